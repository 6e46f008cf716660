#include "race/search/memory.hpp"

#include <array>

namespace maximin::combat::race {
namespace {

constexpr std::size_t bytes_per_allocation = 16;

}  // namespace

// A squad is one word of the key:  | unit | count: 16 bits | tapped: 16 bits |
int Memory::armies(const Position& position) {
  constexpr int field = 16;
  static_assert(max_creatures < 1 << field);
  key_.assign(1, 2 * std::ssize(position.mover.squads) + position.side);
  for (const Player* player : {&position.mover, &position.waiter}) {
    for (const Squad& squad : player->squads) {
      key_.push_back((std::int64_t{squad.unit} << field | squad.count) << field | squad.tapped);
    }
  }
  const int number = armies_.number(key_);
  if (number == std::ssize(good_attacks_)) {
    good_attacks_.emplace_back();
    bytes_ += sizeof(Counts) + bytes_per_allocation + position.mover.squads.size() * sizeof(int);
  }
  return number;
}

Bounds& Memory::bounds(int armies, const Position& position, std::int64_t question) {
  const std::int64_t poison = position.mover.poison * lethal_poison + position.waiter.poison;
  const int number = positions_.number(std::array{std::int64_t{armies} * lethal_poison * lethal_poison + poison,
                                                  question, position.mover.life, position.waiter.life});
  if (number < std::ssize(bounds_)) return bounds_[number];
  bytes_ += sizeof(Bounds);
  return bounds_.emplace_back();
}

Defence& Memory::good_block(int armies, const Counts& attack) {
  key_.assign(attack.begin(), attack.end());
  key_.push_back(armies);
  const int number = attacks_.number(key_);
  if (number < std::ssize(good_blocks_)) return good_blocks_[number];
  bytes_ += sizeof(Defence) + bytes_per_allocation;
  for (const int count : attack) bytes_ += count * sizeof(void*);
  return good_blocks_.emplace_back();
}

}  // namespace maximin::combat::race
