#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "block/model/model.hpp"

namespace maximin::combat {

/// What one defender can bring to a gang on one attacker, at best.
///
/// *Harm* is damage toward killing the attacker: none if it is indestructible, and enough from a deathtouch. *Soak* is
/// damage that a trampler must assign to a blocker before any *spills* over to the player.
struct Candidate {
  int kind = 0;
  int count = 0;
  /// Over both steps, and in the first; net of the rampage that it causes.
  std::int64_t harm = 0;
  std::int64_t first_harm = 0;
  /// The part of `harm` that it does not deal if a first strike kills it.
  std::int64_t late_harm = 0;
  /// The -1/-1 counters that it puts on the attacker.
  std::int64_t counters = 0;
  /// These differ for a blocker that outlives a double striker's first strike, and may be owed damage again.
  std::int64_t least_soak = 0;
  std::int64_t most_soak = 0;
  /// Damage with which the attacker surely kills it, and the value that is then lost.
  Kill kill;
  /// The value that is lost if flanking alone kills it.
  std::int64_t flanked_value = 0;
  std::int64_t life_gained = 0;
  std::int64_t first_life_gained = 0;
  std::int64_t requirements = 0;
  /// Whether every copy must be in the gang.
  bool forced = false;
  /// Whether it is of use whatever the rest of the gang does, by lifelink or by meeting a requirement.
  bool always_useful = false;
  /// Whether it deals damage in the first step.
  bool strikes_early = false;

  // Over all copies of this candidate and the later ones.
  std::int64_t harm_left = 0;
  std::int64_t first_harm_left = 0;
  std::int64_t counters_left = 0;
  int count_left = 0;
  bool shrinks_early_left = false;
};

/// One attacker, with the defenders that could be in its gangs of two or more. Their order lets one be judged by
/// the gang before it and by sums over those after it: forced, always useful, striking early, then by falling harm.
struct Matchup {
  const Fighter* attacker = nullptr;
  std::span<const Candidate> candidates;
  /// The harm that kills it.
  std::int64_t deadly = 0;
  /// Its power in each step, rampage aside.
  std::int64_t first_power = 0;
  std::int64_t second_power = 0;
  /// The size up to which any blocker is of use, if only to make the block legal: 2 against menace.
  int quorum = 0;
  /// How many blockers every gang must hold to meet the requirements.
  int forced_size = 0;
  /// The candidates from this one on have no lifelink, first strike or wither, and meet no requirement. Once nothing
  /// spills over, they can only help to kill the attacker.
  int first_ordinary = 0;
  bool kill_matters = false;
  bool trample_matters = false;
  /// Whether a gang that it can survive by striking first is of no use, unless a member always is. Such a gang loses
  /// some member and kills nothing, and that member alone does as well.
  bool kill_or_nothing = false;
  /// Whether it has lifelink and every gang holds a blocker that it can deal damage to.
  bool lifelink_is_sure = false;
  /// Whether a blocker that does not die can still make the fight worse for the defender.
  bool living_blockers_can_hurt = false;
  /// What any gang of two or more changes, before damage is dealt: no unblocked damage, but the block triggers.
  FightTotals least_change;

  /// How much of `deadly` it is when `blocker` deals `damage` to the attacker, net of the rampage that it causes.
  [[nodiscard]] std::int64_t harm_of(const Fighter& blocker, std::int64_t damage) const {
    if (damage == 0 || (attacker->has(is_indestructible) && !blocker.has(has_wither))) return 0;
    if (blocker.has(has_deathtouch) && !attacker->has(is_indestructible)) return deadly;
    return std::clamp<std::int64_t>(damage - attacker->rampage, 0, deadly);
  }
};

/// Builds each attacker's matchup when it is first needed.
class Matchups {
 public:
  /// `model` and `goal` must outlive the calls below.
  void reset(const Model& model, const Objective& goal);

  /// All defender kinds, by falling power.
  [[nodiscard]] std::span<const int> by_power() const { return by_power_; }

  /// Valid until the next call. O(defender kinds x log) the first time.
  [[nodiscard]] const Matchup& of(int attacker);

 private:
  [[nodiscard]] Candidate candidate(const Matchup& matchup, int attacker, int defender) const;
  [[nodiscard]] bool is_forced(int attacker, int defender) const;
  void build(int attacker);

  const Model* model_ = nullptr;
  const Objective* goal_ = nullptr;
  std::vector<Matchup> matchups_;
  /// Where each built matchup's candidates begin.
  std::vector<std::size_t> firsts_;
  std::vector<Candidate> candidates_;
  std::vector<int> by_power_;
};

}  // namespace maximin::combat
