#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "block/damage/appraiser.hpp"
#include "block/model/gang.hpp"
#include "block/model/kinds.hpp"
#include "maximin/combat/board.hpp"

namespace maximin::combat {

inline constexpr std::int64_t no_cap = std::numeric_limits<std::int64_t>::max();

/// What to look for among the blocks that break no restriction.
struct Objective {
  enum class Aim : std::uint8_t {
    score,
    /// Minus `FightTotals::deepest_loss`.
    life,
    /// The number met.
    requirements,
  };

  Aim aim = Aim::score;
  /// The most that each `Load` of the whole combat may be.
  std::array<std::int64_t, load_count> caps{no_cap, no_cap, no_cap, no_cap, no_cap, no_cap, no_cap};
  /// Whether those that can't block alone stay out.
  bool bench_loners = false;
  /// Whether every block without idle blockers matters, and not only one of the best.
  bool every_block = false;
  /// A value at which to stop looking.
  std::int64_t enough = no_cap;

  /// What is maximised.
  [[nodiscard]] std::int64_t value(const FightTotals& tally) const {
    return aim == Aim::score  ? tally.score
           : aim == Aim::life ? -tally.deepest_loss()
                              : -tally.load[requirements_missed];
  }

  [[nodiscard]] bool admits(const FightTotals& tally) const {
    for (int load = 0; load < load_count; ++load) {
      if (tally.load[load] > caps[load]) return false;
    }
    return true;
  }

  /// Caps the life lost at every check alike; the checks that cannot be the deepest then need no row.
  void cap_life(std::int64_t most_lost) { std::fill_n(caps.begin(), life_checks, most_lost); }
};

/// One board as the block solver sees it: kinds, the appraisal of fights, and bounds that hold for every block.
class Model {
 public:
  Model() = default;
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  /// `board` must be valid, and outlive this. Linear in its size.
  void reset(const Board& board, const Weights& weights, Kinds::Merge merge);

  [[nodiscard]] const Kinds& kinds() const { return kinds_; }
  [[nodiscard]] const Weights& weights() const { return appraiser_.weights(); }

  /// One attacker of this kind, unblocked.
  [[nodiscard]] const FightTotals& unblocked(int attacker) const { return unblocked_[attacker]; }
  /// The whole combat if nothing blocks. Unlike a fight's, its score includes the value of all creatures.
  [[nodiscard]] const FightTotals& no_block() const { return no_block_; }

  /// The fight of `gang`, as a change from the attacker unblocked. Empty if the budget ran out.
  [[nodiscard]] std::optional<Appraisal> appraise(int attacker, std::span<const Member> gang, Budget& budget) {
    std::optional<Appraisal> appraisal = appraiser_.appraise(attacker, gang, budget);
    if (appraisal) appraisal->tally.add(unblocked_[attacker], -1);
    return appraisal;
  }

  /// As `Appraiser::count`.
  [[nodiscard]] FightTotals count(int attacker, std::span<const Member> gang) const {
    return appraiser_.count(attacker, gang);
  }

  /// As much of the fight as `goal` looks at.
  [[nodiscard]] std::optional<Appraisal> appraise(int attacker, std::span<const Member> gang, const Objective& goal,
                                                  Budget& budget) {
    if (goal.aim == Objective::Aim::requirements) return Appraisal{count(attacker, gang)};
    return appraise(attacker, gang, budget);
  }

  /// No block takes a load above `ceiling`, and no block or gang changes the score or a load by more than `reach`.
  [[nodiscard]] const FightTotals& ceiling() const { return ceiling_; }
  [[nodiscard]] const FightTotals& reach() const { return reach_; }
  /// Whether this check of life can be the deepest. Without lifelink, the last one always is.
  [[nodiscard]] bool can_be_deepest(Load check) const;
  /// The scores of any two blocks differ by a multiple of this.
  [[nodiscard]] std::int64_t score_unit() const { return score_unit_; }
  /// The most life that the defenders' lifelink can gain.
  [[nodiscard]] std::int64_t most_life_gained() const { return most_life_gained_; }
  /// Divides the damage that kills any defender.
  [[nodiscard]] std::int64_t damage_unit() const { return damage_unit_; }
  /// Whether no creature has anything that matters but its power, toughness, damage and value, and the goal is the
  /// one best score. A gang of two or more is then of use only as a minimal set that kills.
  [[nodiscard]] bool is_plain_for(const Objective& goal) const {
    return plain_ && goal.aim == Objective::Aim::score && !goal.every_block;
  }
  /// Whether a fight that costs the player this much breaks a cap of `goal`, even with so much life gained besides.
  [[nodiscard]] static bool loses_despite(const FightTotals& fight, std::int64_t life_gained, const Objective& goal) {
    for (int load = 0; load <= commander_wins; ++load) {
      if (fight.load[load] - (load < life_checks ? life_gained : 0) > goal.caps[load]) return true;
    }
    return false;
  }
  /// Whether a fight, given as its change from the attacker unblocked, breaks a cap however well the others go.
  [[nodiscard]] bool loses_alone(int attacker, FightTotals change, const Objective& goal) const {
    change.add(unblocked_[attacker], 1);
    return loses_despite(change, kinds_.attacker_count() > 1 ? most_life_gained_ : 0, goal);
  }
  /// On a plain board, what one blocker adds to the score: `appraise` in a few instructions.
  [[nodiscard]] std::int64_t plain_gain(int attacker, int defender) const {
    return kill_value(kinds_.defender(defender), kinds_.attacker(attacker)) -
           kill_value(kinds_.attacker(attacker), kinds_.defender(defender)) - unblocked_[attacker].score;
  }
  [[nodiscard]] bool plain_kill(int attacker, int defender) const {
    return kills(kinds_.defender(defender), kinds_.attacker(attacker));
  }
  [[nodiscard]] bool has_requirements() const { return reach_.load[requirements_missed] > 0; }
  [[nodiscard]] bool has_loners() const { return (defender_traits_ & needs_company) != 0; }

  /// Whether the only blocker of `defence` is one that can't block alone.
  [[nodiscard]] bool leaves_loner(const Defence& defence) const {
    return defence.tally.load[company_missed] == -1 && any_loner(defence.gangs);
  }
  /// Whether one of the gangs in use is led by such a one.
  [[nodiscard]] bool any_loner(const GangList& gangs) const;

  /// Requirements that no block can exceed: each defender's most, and every "must be blocked" that has enough able
  /// blockers. O(pairs of kinds) at worst, but near linear unless most pairs are kept apart.
  [[nodiscard]] std::int64_t survey_requirements();
  /// The most requirements that one defender of a kind can meet; and if any, a kind of attacker on which it does.
  struct Duty {
    std::int64_t requirements = 0;
    int attacker = 0;
  };
  /// After the survey.
  [[nodiscard]] const Duty& duty(int defender) const { return duties_[defender]; }
  [[nodiscard]] std::int64_t requirements_ceiling() const { return requirements_ceiling_; }

  /// Whether a block for `goal` can have this pair. If the goal takes every requirement that the survey counted, each
  /// defender must go where it meets its most.
  [[nodiscard]] bool may_pair(int attacker, int defender, const Objective& goal) const {
    if (!kinds_.may_block(attacker, defender)) return false;
    if (goal.bench_loners && kinds_.defender(defender).has(needs_company)) return false;
    return !takes_every_requirement(goal) || kinds_.requirements(attacker, defender) == duties_[defender].requirements;
  }
  [[nodiscard]] bool takes_every_requirement(const Objective& goal) const {
    return goal.caps[requirements_missed] == -requirements_ceiling_ && requirements_ceiling_ > 0;
  }

 private:
  [[nodiscard]] static std::int64_t kill_value(const Fighter& source, const Fighter& victim) {
    return victim.value * static_cast<std::int64_t>(kills(source, victim));
  }
  [[nodiscard]] static bool kills(const Fighter& source, const Fighter& victim) {
    return source.power >= victim.toughness - victim.damage;
  }

  [[nodiscard]] bool can_be_blocked(int attacker) const;
  void survey_defenders();
  void survey_attacker(int kind);

  Kinds kinds_;
  Appraiser appraiser_;
  std::vector<FightTotals> unblocked_;
  FightTotals no_block_;
  FightTotals ceiling_;
  FightTotals reach_;
  std::int64_t score_unit_ = 0;
  std::int64_t damage_unit_ = 0;
  bool plain_ = true;
  std::int64_t most_life_gained_ = 0;
  std::uint32_t attacker_traits_ = 0;
  std::uint32_t defender_traits_ = 0;
  std::vector<Duty> duties_;
  std::int64_t requirements_ceiling_ = 0;
};

}  // namespace maximin::combat
