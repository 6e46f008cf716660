#include <algorithm>

#include "maximin/internal/trials.hpp"

namespace maximin::combat::referee {
namespace {

/// Takes the creature with `index` out of a list of indices.
void forget(std::vector<int>& indices, int index) {
  std::erase(indices, index);
  for (int& other : indices) other -= other > index ? 1 : 0;
}

void remove_one(std::vector<Creature>& side, std::size_t entry, std::vector<Creature>& other_side) {
  int index = 0;
  for (std::size_t before = 0; before < entry; ++before) index += side[before].count;
  if (--side[entry].count == 0) side.erase(side.begin() + static_cast<std::ptrdiff_t>(entry));
  for (Creature& creature : other_side) {
    if (creature.can_block) forget(*creature.can_block, index);
    forget(creature.must_block, index);
  }
}

/// Lists the copies of `whole` in which one of `fields` has its default value and had another.
template <class T>
void with_a_default(const T& whole, const auto& add, auto... fields) {
  const T plain{};
  const auto reset = [&](auto field) {
    T simpler = whole;
    simpler.*field = plain.*field;
    if (simpler != whole) add(std::move(simpler));
  };
  (reset(fields), ...);
}

void simpler_creatures(const Creature& creature, Sink<Creature> add) {
  for (std::ptrdiff_t ability = 0; ability < std::ssize(creature.abilities); ++ability) {
    Creature simpler = creature;
    simpler.abilities.erase(simpler.abilities.begin() + ability);
    add(std::move(simpler));
  }
  with_a_default(creature, add, &Creature::damage, &Creature::tapped, &Creature::summoning_sick, &Creature::colors,
                 &Creature::types, &Creature::target, &Creature::commander_damage, &Creature::min_blockers,
                 &Creature::max_blockers, &Creature::hit_value, &Creature::can_block, &Creature::must_block,
                 &Creature::block_bonus);
  if (!has(creature, Keyword::persist) && !has(creature, Keyword::undying)) {
    with_a_default(creature, add, &Creature::value);
  }
  Creature weaker = creature;
  if (--weaker.power >= 0) add(weaker);
  Creature frailer = creature;
  if (--frailer.toughness > creature.damage) add(frailer);
}

template <class AnyBoard>
void simplify(const AnyBoard& board, Sink<AnyBoard> add) {
  for (const auto side : {&AnyBoard::attackers, &AnyBoard::defenders}) {
    for (std::size_t entry = 0; entry < (board.*side).size(); ++entry) {
      AnyBoard fewer = board;
      remove_one(fewer.*side, entry, side == &AnyBoard::attackers ? fewer.defenders : fewer.attackers);
      add(std::move(fewer));
      simpler_creatures((board.*side)[entry], [&](Creature creature) {
        AnyBoard simpler = board;
        (simpler.*side)[entry] = std::move(creature);
        add(std::move(simpler));
      });
    }
  }
  with_a_default(board, add, &AnyBoard::life_floor, &AnyBoard::poison, &AnyBoard::lands, &AnyBoard::exalted,
                 &AnyBoard::weights);
  if (!board.life_floor) with_a_default(board, add, &AnyBoard::life);
}

}  // namespace

void simpler_boards(const Board& board, Sink<Board> add) { simplify(board, add); }

void simpler_boards(const AttackBoard& board, Sink<AttackBoard> add) {
  with_a_default(board, add, &AttackBoard::turns, &AttackBoard::defender_exalted, &AttackBoard::attacker_life,
                 &AttackBoard::attacker_poison, &AttackBoard::attacker_lands);
  simplify(board, add);
}

}  // namespace maximin::combat::referee
