#include "block/model/kinds.hpp"

#include <bit>

namespace maximin::combat {
namespace {

template <class T>
bool same_set(const std::vector<T>& a, const std::vector<T>& b) {
  const auto covers = [](const std::vector<T>& some, const std::vector<T>& all) {
    return std::ranges::all_of(all, [&](const T& item) { return std::ranges::find(some, item) != some.end(); });
  };
  return covers(a, b) && covers(b, a);
}

}  // namespace

int Kinds::Side::kind_at(int index) const {
  return std::prev(std::ranges::upper_bound(runs, index, {}, &Run::first))->kind;
}

void Kinds::reset(const Board& board, Merge merge) {
  builder_.reset(board);
  merge_ = merge;
  lists_.clear();
  split_listed_attackers(board);

  start_side(attackers_, std::max(board.attackers.size(), listings_.size()));
  for (const Creature& creature : board.attackers) {
    Kind kind{builder_.attacker(creature), listings_.empty() ? creature.count : 1, &creature};
    for (int added = 0; added < creature.count; added += kind.count) {
      if (!listings_.empty()) kind.listing = listings_[attackers_.creatures];
      add(attackers_, kind);
    }
  }
  start_side(defenders_, board.defenders.size());
  for (const Creature& creature : board.defenders) {
    if (creature.count > 0) add_defender(creature);
  }
}

void Kinds::split_listed_attackers(const Board& board) {
  listings_.clear();
  successors_.assign(1, 0);
  for (const Creature& defender : board.defenders) {
    if (defender.count == 0 || (!defender.can_block && defender.must_block.empty())) continue;
    if (listings_.empty()) {
      for (const Creature& attacker : board.attackers) listings_.insert(listings_.end(), attacker.count, 0);
    }
    if (defender.can_block) {
      lists_ = *defender.can_block;
      std::ranges::sort(lists_);
      lists_.erase(std::unique(lists_.begin(), lists_.end()), lists_.end());
      refine(lists_);
    }
    refine(defender.must_block);
  }
  lists_.clear();
}

// Partition refinement: each mention moves an attacker on to the successor of its class.
void Kinds::refine(std::span<const int> listed) {
  touched_.clear();
  for (const int index : listed) {
    const int listing = listings_[index];
    if (successors_[listing] == 0) {
      successors_[listing] = static_cast<int>(successors_.size());
      successors_.push_back(0);
      touched_.push_back(listing);
    }
    listings_[index] = successors_[listing];
  }
  for (const int listing : touched_) successors_[listing] = 0;
}

void Kinds::start_side(Side& side, std::size_t entries) {
  side.kinds.clear();
  side.runs.clear();
  side.creatures = 0;
  slots_.assign(std::bit_ceil(2 * std::min<std::size_t>(entries, max_creatures) + 1), -1);
}

void Kinds::add_defender(const Creature& creature) {
  const auto end = [this] { return static_cast<std::uint32_t>(lists_.size()); };
  const auto append_kinds = [&](const std::vector<int>& indices) {
    const std::uint32_t first = end();
    for (const int index : indices) lists_.push_back(attacker_kind(index));
    std::sort(lists_.begin() + first, lists_.end());
  };
  Kind kind{builder_.defender(creature), creature.count, &creature};
  kind.can_block = end();
  if (creature.can_block) {
    append_kinds(*creature.can_block);
    lists_.erase(std::unique(lists_.begin() + kind.can_block, lists_.end()), lists_.end());
  }
  kind.must_block = end();
  if (!creature.must_block.empty()) append_kinds(creature.must_block);
  kind.lists_end = end();
  add(defenders_, kind);
}

bool Kinds::same(const Kind& a, const Kind& b) const {
  if (a.fighter != b.fighter || a.listing != b.listing) return false;
  const Creature& one = *a.sample;
  const Creature& other = *b.sample;
  if (one.can_block.has_value() != other.can_block.has_value() ||
      a.must_block - a.can_block != b.must_block - b.can_block ||
      !std::equal(lists_.begin() + a.can_block, lists_.begin() + a.lists_end, lists_.begin() + b.can_block,
                  lists_.begin() + b.lists_end)) {
    return false;
  }
  return merge_ == Merge::alike ||
         (one.power == other.power && one.colors == other.colors && one.summoning_sick == other.summoning_sick &&
          same_set(one.abilities, other.abilities) && same_set(one.types, other.types));
}

void Kinds::add(Side& side, const Kind& kind) {
  constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
  const Fighter& fighter = kind.fighter;
  std::uint64_t hash = (std::uint64_t(fighter.power) << 21) + fighter.toughness + (std::uint64_t(kind.listing) << 42);
  hash = hash * mixer + fighter.value + (std::uint64_t{fighter.traits} << 32) + fighter.hit_value + fighter.damage;
  // The rarer fields. Two products are enough to spread a whole side that differs only in one of them.
  hash = hash * mixer + fighter.qualities + fighter.needs * 3 + fighter.shuns * 5 + fighter.shield * 7;
  hash = hash * mixer + (std::uint64_t(fighter.block_bonus.power) << 24) + fighter.block_bonus.toughness +
         fighter.toxic + fighter.rampage + fighter.afflict + fighter.min_blockers + fighter.max_blockers +
         fighter.least_power + fighter.most_power;
  for (std::uint32_t i = kind.can_block; i < kind.lists_end; ++i) hash = hash * mixer + lists_[i] + 1;
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = (hash * mixer >> 40) & mask;
  while (slots_[slot] >= 0 && !same(side.kinds[slots_[slot]], kind)) slot = (slot + 1) & mask;
  if (slots_[slot] < 0) {
    slots_[slot] = static_cast<int>(side.kinds.size());
    side.kinds.push_back(kind);
  } else {
    side.kinds[slots_[slot]].count += kind.count;
  }
  side.runs.push_back({side.creatures, kind.count, slots_[slot]});
  side.creatures += kind.count;
}

}  // namespace maximin::combat
