#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "block/damage/knapsack.hpp"
#include "block/damage/split_search.hpp"
#include "block/model/kinds.hpp"
#include "maximin/limits.hpp"

namespace maximin::combat {

/// A *load* is a sum over all fights that a block may have to keep under a cap, and so a row of the integer program.
/// The first three are the `LifeCheck`s.
enum Load : std::uint8_t {
  life_after_triggers,
  life_after_first_strike,
  life_in_all,
  poison_taken,
  commander_wins,
  /// Minus the requirements met.
  requirements_missed,
  /// Minus the blockers, counting at most two a fight.
  company_missed,
};
inline constexpr int load_count = 7;

/// What fights mean to the defending player. Each number is the worst that any damage split makes of it. The attacker
/// splits each fight on its own, so the totals of fights add up.
struct FightTotals {
  /// In thousandths of a point, leaving out the value of all creatures before combat.
  std::int64_t score = 0;
  std::array<std::int64_t, load_count> load{};

  void add(const FightTotals& other, std::int64_t times) {
    score += times * other.score;
    for (int i = 0; i < load_count; ++i) load[i] += times * other.load[i];
  }

  /// The most life that is gone at any check, or at the start.
  [[nodiscard]] std::int64_t deepest_loss() const {
    return std::max({std::int64_t{0}, load[life_after_triggers], load[life_after_first_strike], load[life_in_all]});
  }
};

struct Appraisal {
  FightTotals tally;
  /// Whether the attacker is killed whatever it does.
  bool doomed = false;
};

/// Answers "how can this one fight end?" for the block solver, by keeping the worst of its endings in each respect.
class Appraiser {
 public:
  /// `kinds` must outlive the calls below.
  void reset(const Kinds& kinds, const Weights& weights);

  /// One attacker of that kind, unblocked. O(1).
  [[nodiscard]] FightTotals unblocked(int attacker) const;

  /// Only the loads that need no fight: the requirements met and the company. `gang` must not be empty. O(members).
  [[nodiscard]] FightTotals count(int attacker, std::span<const Member> gang) const;

  /// The fight of one attacker of that kind with `gang`, which may be empty and need not be legal. Empty if the budget
  /// ran out. The cost is that of the attacker's knapsack.
  [[nodiscard]] std::optional<Appraisal> appraise(int attacker, std::span<const Member> gang, Budget& budget);

  [[nodiscard]] const Weights& weights() const { return weights_; }

 private:
  void fold(Appraisal& appraisal, const Fighter& attacker, std::int64_t score, const PlayerDamage& to_players) const;
  [[nodiscard]] bool fold_last_strike(Appraisal& appraisal, const Fighter& attacker, std::span<const Member> gang,
                                      Budget& budget);
  [[nodiscard]] bool fold_any_strike(Appraisal& appraisal, const Fighter& attacker, std::span<const Member> gang,
                                     Budget& budget);
  [[nodiscard]] std::optional<std::int64_t> most_killed(std::int64_t power, Budget& budget);

  const Kinds* kinds_ = nullptr;
  Weights weights_;
  SplitSearch splits_;
  std::vector<const Fighter*> blockers_;
  std::vector<Kill> victims_;
  std::array<std::vector<Kill>, 2> lists_;
  /// An attacker and its gang, sorted.
  using Fight = std::pair<int, std::vector<Member>>;
  Fight fight_;
  std::map<Fight, Appraisal> remembered_;
};

}  // namespace maximin::combat
