#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "attack/aftermaths.hpp"
#include "attack/arena.hpp"

namespace maximin::combat::planning {

/// Numbers the sets of defenders, up to symmetry, in mixed radix: one digit for each group that can block anything.
/// So the number of a union is a sum, and 0 is nobody.
class Crowds {
 public:
  /// Exhausts the budget's memory if there are too many sets.
  Crowds(const Roster& roster, const Arena& arena, Budget& budget);

  [[nodiscard]] int size() const { return static_cast<int>(fields_.size()); }
  [[nodiscard]] int everyone() const { return size() - 1; }
  /// The set of one creature of a group that can block.
  [[nodiscard]] int one_of(int group) const { return unit_[group]; }
  /// Replaces `members` by the set's groups, ascending, as `Member::kind`s.
  void list(int crowd, std::vector<Member>& members) const;

  /// O(1): a field of `part` that is too large borrows the guard bit above it.
  [[nodiscard]] bool contains(int crowd, int part) const {
    return (((fields_[crowd] | guard_bits_) - fields_[part]) & guard_bits_) == guard_bits_;
  }

 private:
  /// The groups that have a digit, with their sizes.
  std::vector<Member> digits_;
  std::vector<int> unit_;
  /// By set, its digits as bit fields with a zero above each:  | 0 | digit 2 | 0 | digit 1 | 0 | digit 0 |
  std::vector<std::uint64_t> fields_;
  std::uint64_t guard_bits_ = 0;
};

/// One way in which the mover can make a fight end.
struct Upshot {
  Gain gain = 0;
  int aftermath = 0;
  /// For the gang's members in the order of their groups.
  Split first;
  Split second;
};

/// A gang of legal size on one attacker.
struct Candidate {
  int crowd = 0;
  /// It is one blocker that can't block alone.
  bool is_lonely = false;
  FightTotals tally;
  // Both are found when first needed.
  std::vector<Upshot> upshots;
  std::optional<bool> is_redundant;
};

/// What a block must keep low: the mover's gain in this combat, the life lost in all, and the requirements missed.
enum Measure : std::uint8_t { first_gain, life_lost, unmet_requirements };
inline constexpr int measure_count = 3;

[[nodiscard]] inline std::int64_t measure_of(const FightTotals& tally, Measure measure) {
  return measure == first_gain ? -tally.score : tally.load[measure == life_lost ? life_in_all : requirements_missed];
}

/// Every gang that can block each group of attackers in one arena, with the ways in which their fight can end.
/// A group's gangs are listed when first asked for, in O(sets of defenders).
class GangTable {
 public:
  /// All but `widest` must outlive it.
  GangTable(const Roster& roster, Counts widest, Aftermaths& aftermaths, Budget& budget);

  [[nodiscard]] const Counts& widest() const { return arena_.widest(); }
  [[nodiscard]] const Crowds& crowds() const { return crowds_; }

  /// Ascending by crowd, so the first is no block.
  [[nodiscard]] std::span<Candidate> candidates(int group);
  /// Null if that crowd may not block it.
  [[nodiscard]] Candidate* find(int group, int crowd);

  /// The same for a crowd that may block it, without listing the others.
  [[nodiscard]] Candidate& legal_gang(int group, int crowd);

  /// The mover's choices in this fight, but for those that another covers.
  [[nodiscard]] const std::vector<Upshot>& upshots(int group, Candidate& gang);
  /// Whether the gang serves the defending player no better than it would without one of its members.
  [[nodiscard]] bool is_redundant(int group, Candidate& gang);

  /// For each set of defenders, the least `measure` of one attacker of `group` and others, if `others` has theirs.
  void add_attacker(int group, Measure measure, std::span<const std::int64_t> others, std::span<std::int64_t> least);

 private:
  struct Row {
    std::vector<Candidate> candidates;
    /// By crowd: those that were asked for before there was a list.
    std::map<int, Candidate> unlisted;
    /// By measure: the candidates that are lower in it than every part of them.
    std::array<std::vector<const Candidate*>, measure_count> lean;
  };

  [[nodiscard]] std::optional<Candidate> appraise(int group, int crowd, std::vector<Member>& gang);
  void fill(int group, Row& row);
  [[nodiscard]] int kind_of_defenders(int group) const;
  [[nodiscard]] Aftermath aftermath_of(int group, std::span<const int> blocker_groups, const FightState& end) const;
  [[nodiscard]] bool covers(const Upshot& better, const Upshot& worse) const;
  void claim(std::size_t bytes);

  const Roster& roster_;
  Aftermaths& aftermaths_;
  Budget& budget_;
  Arena arena_;
  Crowds crowds_;
  bool needs_company_;
  std::vector<Row> rows_;
  std::size_t bytes_ = 0;
};

}  // namespace maximin::combat::planning
