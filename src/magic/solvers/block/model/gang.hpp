#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "block/damage/appraiser.hpp"
#include "block/model/kinds.hpp"

namespace maximin::combat {

/// Blockers for one attacker of some kind.
struct Gang {
  int attacker = 0;
  /// Its members are at these places in its `GangList`.
  std::uint32_t first_member = 0;
  std::uint32_t end_member = 0;
  /// Where the list is a block: how many attackers of the kind are blocked so.
  int times = 0;
  /// Its fight's tally less that of the attacker unblocked.
  FightTotals change;
};

/// Gangs, with their members in one array.
class GangList {
 public:
  void clear() {
    gangs_.clear();
    members_.clear();
  }

  /// `members` must not point into this list.
  int add(int attacker, std::span<const Member> members, const FightTotals& change, int times = 0) {
    const auto first = static_cast<std::uint32_t>(members_.size());
    for (const Member& member : members) members_.push_back(member);
    gangs_.push_back({attacker, first, static_cast<std::uint32_t>(members_.size()), times, change});
    return size() - 1;
  }

  /// Keeps only the first gangs, so many.
  void truncate(int size) {
    gangs_.resize(size);
    members_.resize(size == 0 ? 0 : gangs_.back().end_member);
  }

  [[nodiscard]] int size() const { return static_cast<int>(gangs_.size()); }
  [[nodiscard]] Gang& operator[](int index) { return gangs_[index]; }
  [[nodiscard]] const Gang& operator[](int index) const { return gangs_[index]; }
  [[nodiscard]] auto begin() const { return gangs_.begin(); }
  [[nodiscard]] auto end() const { return gangs_.end(); }
  [[nodiscard]] std::span<const Member> members(const Gang& gang) const {
    return {members_.data() + gang.first_member, members_.data() + gang.end_member};
  }
  [[nodiscard]] std::size_t bytes() const { return gangs_.size() * sizeof(Gang) + members_.size() * sizeof(Member); }

 private:
  std::vector<Gang> gangs_;
  std::vector<Member> members_;
};

/// Sets `rest` to `members` less one of `kind`.
inline void leave_out(std::span<const Member> members, int kind, std::vector<Member>& rest) {
  rest.clear();
  for (Member member : members) {
    if (member.kind == kind) --member.count;
    if (member.count > 0) rest.push_back(member);
  }
}

/// A block in terms of kinds, and the tally of the whole combat.
struct Defence {
  GangList gangs;
  FightTotals tally;

  void add(int attacker, std::span<const Member> members, const FightTotals& change, int times) {
    gangs.add(attacker, members, change, times);
    tally.add(change, times);
  }
};

}  // namespace maximin::combat
