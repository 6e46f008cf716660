#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "block/model/kinds.hpp"
#include "fight/fight.hpp"
#include "race/rules/units.hpp"

namespace maximin::combat::race {

/// One creature becomes another unit, or is `gone`. Both are units of the next turn.
struct Change {
  int from = 0;
  int to = gone;

  friend auto operator<=>(const Change&, const Change&) = default;
};

/// One way in which the attacker can make a fight end.
struct Result {
  /// The blockers that change, ascending.
  std::vector<Change> casualties;
  Change attacker;
  PlayerDamage damage;
  /// The blockers' loss of `Unit::value` less the attacker's.
  std::int64_t material = 0;
  /// The price of the hits and the loyalty, on the same scale.
  std::int64_t paid = 0;
  /// Its place among `Fights::endings`.
  int ending = 0;
};

/// The most that fights can do to the defending player, each part under the split that is worst for it.
struct Harm {
  std::array<std::int64_t, life_checks> life{};
  std::int64_t poison = 0;
  std::int64_t commander_wins = 0;

  void add(const Harm& other, int times) {
    for (int check = 0; check < life_checks; ++check) life[check] += times * other.life[check];
    poison += times * other.poison;
    commander_wins += times * other.commander_wins;
  }

  /// By how much it is more than `player` can take and stay above `floor`; 0 if it is not.
  [[nodiscard]] std::int64_t excess(const Player& player, int floor = 0) const {
    const std::int64_t too_much_life = std::max({life[0], life[1], life[2]}) - (player.life - 1 - floor);
    return commander_wins + std::max<std::int64_t>(too_much_life, 0) +
           std::max<std::int64_t>(player.poison + poison - max_poison, 0);
  }
};

struct Engagement;

/// A unit that attacks, with the attack's boosts.
struct Assailant {
  int unit = 0;
  Bonus boost;
  Fighter fighter;
  Engagement* unblocked = nullptr;
  /// By unit: 1 if it may block this one, -1 if not, 0 if that has not been asked.
  std::vector<std::int8_t> blockable;
};

/// One attacker with its blockers. There is one object for each, so pointers compare.
struct Engagement {
  Assailant* assailant = nullptr;
  /// Greater for one made later, so least for no block.
  int id = 0;
  /// Ascending units.
  std::vector<Member> blockers;
  int size = 0;
  /// The requirements to block that it meets.
  std::int64_t requirements = 0;
  /// What the blockers can deal in all; very much with deathtouch.
  std::int64_t blockers_power = 0;
  /// By unit: this with one more such blocker, once that was asked for.
  std::vector<Engagement*> with;

  // These are set by `Fights::resolve`:

  /// Each ending is one of them, or is covered by one. The attacker's best by `material` is first.
  std::vector<Result> results;
  Harm harm;
  /// The most `material` and `paid`, and the most life that the attacking player gains.
  std::int64_t material = 0;
  std::int64_t life_gained = 0;
  bool kills_attacker = false;

  std::optional<bool> is_dominated;

  /// Whether the counting rules allow so many blockers.
  [[nodiscard]] bool has_legal_size() const {
    return size == 0 || (size >= assailant->fighter.min_blockers && size <= assailant->fighter.max_blockers);
  }
};

/// Every fight of one race, each played out once and when it is first needed. Calls may throw `OutOfBudget`.
class Fights {
 public:
  /// `units` must outlive it.
  explicit Fights(Units& units) : units_(units) {}

  /// What the calls below spend. It must outlive them.
  void spend_from(Budget& budget) { budget_ = &budget; }

  [[nodiscard]] Engagement* unblocked(int unit, Bonus boost);
  /// Whether no restriction keeps the pair apart, counting rules aside. O(1) when asked again.
  [[nodiscard]] bool may_block(Assailant& assailant, int unit) {
    const bool is_known = unit < std::ssize(assailant.blockable) && assailant.blockable[unit] != 0;
    return is_known ? assailant.blockable[unit] > 0 : learn_block(assailant, unit);
  }
  /// With one more blocker. O(1) when asked again.
  [[nodiscard]] Engagement* with(Engagement* fight, int unit) {
    return unit < std::ssize(fight->with) && fight->with[unit] != nullptr ? fight->with[unit] : extend(*fight, unit);
  }
  /// With one blocker less. O(blockers).
  [[nodiscard]] Engagement* without(const Engagement* fight, int unit);

  /// Fills in its results if that has not been done. The first call is exponential in the different blockers.
  const Engagement& resolve(Engagement* fight) {
    if (fight->results.empty()) play(*fight);
    return *fight;
  }

  /// Whether the defending player is sure to do as well without one of the blockers, were that legal.
  [[nodiscard]] bool is_dominated(Engagement* fight);
  /// Whether one of the blockers changes nothing at all.
  [[nodiscard]] bool has_idle_blocker(Engagement* fight);

  /// The ways to split the damage from which the results come. They last until the next fight is played.
  [[nodiscard]] std::span<const Ending> endings(const Engagement& fight);
  /// What the blocker at `place` of an ending is in the next turn.
  [[nodiscard]] int fate_of_blocker(const FightState& end, std::size_t place, int unit);

 private:
  bool learn_block(Assailant& assailant, int unit);
  Engagement* extend(Engagement& fight, int unit);
  void play(Engagement& fight);
  bool play_simply(const Engagement& fight, Ending& ending);
  [[nodiscard]] Result result_of(const Engagement& fight, const FightState& end, int ending);
  void keep(std::vector<Result>& results, Result result);
  [[nodiscard]] bool covers(const Result& better, const Result& worse) const;
  [[nodiscard]] bool covers(Engagement* better, Engagement* worse);
  void claim(std::size_t bytes);

  Units& units_;
  Budget* budget_ = nullptr;
  std::deque<Assailant> assailants_;
  /// By unit, for each boost that it has had.
  std::vector<std::vector<Assailant*>> assailants_of_;
  std::deque<Engagement> engagements_;
  std::size_t bytes_ = 0;

  std::vector<const Fighter*> fighters_;
  Ending only_ending_;
  std::vector<Ending> endings_;
};

}  // namespace maximin::combat::race
