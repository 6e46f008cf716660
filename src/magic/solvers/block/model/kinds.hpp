#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "fight/fighter.hpp"
#include "maximin/combat/board.hpp"

namespace maximin::combat {

/// Interchangeable creatures of one side.
struct Kind {
  Fighter fighter;
  int count = 0;
  /// One of them, to tell kinds apart by more than how they fight.
  const Creature* sample = nullptr;
  /// Attackers: equal only for those that every `can_block` and `must_block` treats alike.
  int listing = 0;
  /// Defenders: their `can_block` and `must_block` as sorted attacker kinds, at these places in `Kinds::lists_`.
  std::uint32_t can_block = 0;
  std::uint32_t must_block = 0;
  std::uint32_t lists_end = 0;
};

/// Consecutive indices of one kind.
struct Run {
  int first = 0;
  int count = 0;
  int kind = 0;
};

/// So many defenders of one kind.
struct Member {
  int kind = 0;
  int count = 0;

  friend auto operator<=>(const Member&, const Member&) = default;
};

[[nodiscard]] inline int head_count(std::span<const Member> members) {
  int count = 0;
  for (const Member& member : members) count += member.count;
  return count;
}

/// Appends to a gang whose equal members come in a row.
inline void add_member(std::vector<Member>& members, Member member) {
  if (!members.empty() && members.back().kind == member.kind) {
    members.back().count += member.count;
  } else {
    members.push_back(member);
  }
}

/// A board with interchangeable creatures merged, and who may and must block whom settled kind by kind.
class Kinds {
 public:
  enum class Merge : std::uint8_t {
    /// Creatures that fight alike on this board.
    alike,
    /// Only creatures that differ in nothing but their labels.
    equal,
  };

  /// `board` must be valid, and outlive this. Linear in its size, but for sorting the engine's lists.
  void reset(const Board& board, Merge merge);

  [[nodiscard]] std::span<const Kind> attackers() const { return attackers_.kinds; }
  [[nodiscard]] std::span<const Kind> defenders() const { return defenders_.kinds; }
  [[nodiscard]] std::span<const Run> attacker_runs() const { return attackers_.runs; }
  [[nodiscard]] std::span<const Run> defender_runs() const { return defenders_.runs; }
  [[nodiscard]] const Fighter& attacker(int kind) const { return attackers_.kinds[kind].fighter; }
  [[nodiscard]] const Fighter& defender(int kind) const { return defenders_.kinds[kind].fighter; }
  [[nodiscard]] int attacker_count() const { return attackers_.creatures; }
  [[nodiscard]] int defender_count() const { return defenders_.creatures; }

  /// The kind of the creature with this index. O(log entries).
  [[nodiscard]] int attacker_kind(int index) const { return attackers_.kind_at(index); }
  [[nodiscard]] int defender_kind(int index) const { return defenders_.kind_at(index); }

  /// Whether no restriction keeps these kinds apart, counting rules aside.
  [[nodiscard]] bool may_block(int attacker_kind, int defender_kind) const {
    const Kind& blocker = defenders_.kinds[defender_kind];
    if (blocker.fighter.has(is_tapped)) return false;
    if (!blocker.sample->can_block) return evasion_allows(attacker(attacker_kind), blocker.fighter);
    return std::binary_search(lists_.begin() + blocker.can_block, lists_.begin() + blocker.must_block, attacker_kind);
  }

  /// The ascending attacker kinds in this kind's `must_block`, each as often as its creatures are listed.
  [[nodiscard]] std::span<const int> must_block(int defender_kind) const {
    const Kind& blocker = defenders_.kinds[defender_kind];
    return {lists_.begin() + blocker.must_block, lists_.begin() + blocker.lists_end};
  }

  /// The requirements that one such blocker meets by blocking one such attacker, "must be blocked" aside.
  [[nodiscard]] std::int64_t requirements(int attacker_kind, int defender_kind) const {
    const std::int64_t met = attacker(attacker_kind).lures + defender(defender_kind).requirements;
    const std::span<const int> listed = must_block(defender_kind);
    if (listed.empty()) return met;
    const auto [first, last] = std::equal_range(listed.begin(), listed.end(), attacker_kind);
    return met + (last - first) / attackers_.kinds[attacker_kind].count;
  }

 private:
  struct Side {
    std::vector<Kind> kinds;
    std::vector<Run> runs;
    int creatures = 0;

    [[nodiscard]] int kind_at(int index) const;
  };

  void split_listed_attackers(const Board& board);
  void refine(std::span<const int> listed);
  void start_side(Side& side, std::size_t entries);
  void add(Side& side, const Kind& kind);
  void add_defender(const Creature& creature);
  [[nodiscard]] bool same(const Kind& a, const Kind& b) const;

  FighterBuilder builder_;
  Merge merge_ = Merge::alike;
  Side attackers_;
  Side defenders_;
  std::vector<int> lists_;

  /// An open-addressing table of the kinds of the side being read. Hand-made, as it is cleared for every solve.
  std::vector<int> slots_;
  /// For each attacker its `Kind::listing`; empty if no defender has a list.
  std::vector<int> listings_;
  std::vector<int> successors_;
  std::vector<int> touched_;
};

}  // namespace maximin::combat
