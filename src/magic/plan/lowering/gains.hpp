#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "maximin/internal/engine/prospects.hpp"

namespace maximin::combat {

/// The most that something can do for the defending player, once blockers are declared.
struct Gain {
  /// Below 0 for what is sure to cost them.
  Points points{};
  /// Life that they gain, and life that the attacking player loses.
  std::int64_t life = 0;
  std::int64_t attacker_life = 0;
  /// What it may add to each blocker that `Gains::helps` before the last damage is dealt.
  Bonus to_blockers{};
  /// How many times it may strike one of the attacker's creatures that `Gains::may_strike`, and the most that this
  /// takes from the toughness of any one; `fatal` if it may remove it.
  std::int64_t strikes = 0;
  std::int64_t wound = 0;
  /// No bound is known.
  bool endless = false;

  static constexpr std::int64_t fatal = max_number;

  [[nodiscard]] bool does_something() const {
    return endless || points > Points{} || life > 0 || attacker_life > 0 || to_blockers != Bonus{} || strikes > 0;
  }
  void add(const Gain& other, std::int64_t times = 1);
  /// For what happens in one of two ways, or may not happen.
  [[nodiscard]] Gain or_else(const Gain& other) const;
  [[nodiscard]] Gain if_at_all() const { return or_else({}); }
};

inline constexpr Gain no_bound{.endless = true};

/// Bounds on what the triggers and plays of a combat can do for the defending player, with all that they set off.
/// Whatever only helps the attacker may be counted as nothing. It fails closed: what it does not know is `endless`.
class Gains {
 public:
  /// `prospects` must outlive it.
  Gains(const engine::Reader& reader, const engine::Prospects& prospects);

  /// Whether anything can happen between the declaration of blockers and the last damage; and whether `id` can die
  /// then.
  [[nodiscard]] bool has_early_events() const { return early_; }
  [[nodiscard]] bool may_die_early(engine::Id id) const;
  /// Whether that can be so before the first damage too.
  [[nodiscard]] bool has_events_before_damage() const { return before_damage_; }

  /// What follows from the death of `id`, beside the loss of its own worth.
  [[nodiscard]] Gain of_death(engine::Id id);
  /// What follows when `attacker` deals combat damage to the defending player, in one step.
  [[nodiscard]] Gain of_hit(engine::Id attacker);
  /// All else together, at its most.
  [[nodiscard]] Gain of_the_rest();

  /// So far: an effect may kill an attacker's permanent, or a defender's.
  [[nodiscard]] bool harms(Side side) const { return harmed_.has(side); }
  /// So far: `id` may be struck; may get a bonus as a blocker; and the keywords that come with such a bonus.
  [[nodiscard]] bool may_strike(engine::Id id) const { return std::ranges::count(struck_, id) > 0; }
  [[nodiscard]] bool helps(engine::Id id) const { return std::ranges::count(helped_, id) > 0; }
  [[nodiscard]] engine::SetOf<Keyword> keywords_for_blockers() const { return given_; }
  /// So far: a strike may come before the last damage.
  [[nodiscard]] bool strikes_early() const { return strikes_early_; }
  /// So far: an early effect that makes attackers stronger or blockers weaker was left out.
  [[nodiscard]] bool leaves_out_early_effects() const { return left_out_; }

 private:
  /// One resolution of one ability.
  struct Scene {
    const engine::Live& ability;
    Side you;
    bool early;
    engine::Id subject = engine::nothing;
    const Script* script = nullptr;
    /// Cards that it has drawn so far, which a discard is sure to find.
    int drawn = 0;
    /// Its last action made tokens for this player, and so "that token" is nothing else.
    std::optional<Side> made_for{};
  };

  /// `id` is `nothing` for one that is not there yet.
  struct Permanent {
    engine::Id id;
    Side controller;
  };

  /// What is known of such a one.
  struct Newcomer {
    const engine::Prototype* card;
    Side controller;
  };

  /// `each` for an amount, which is not known unless it is a number, and is then 0 or more.
  [[nodiscard]] static Gain times(const Gain& each, const Amount& amount);
  [[nodiscard]] Gain of_event(Happening happening, engine::Id subject, bool early, Newcomer newcomer = {});
  [[nodiscard]] Gain of_ability(const engine::Live& ability, engine::Id subject, bool early);
  [[nodiscard]] Gain of_giving(const engine::Clause* clause);
  [[nodiscard]] Gain of_script(const Script& script, Scene scene);
  [[nodiscard]] Gain of_targeting(const TargetSpec& target, const Scene& scene);
  [[nodiscard]] Gain of_actions(const std::vector<Action>& actions, Scene& scene);
  [[nodiscard]] Gain of_action(const Action& action, Scene& scene);
  [[nodiscard]] Gain on_objects(const Action& action, Scene& scene);
  [[nodiscard]] Gain on_player(const Action& action, engine::Id player, Scene& scene);
  [[nodiscard]] std::optional<Gain> on_harmless_target(const Action& action, const TargetSpec& target, Scene& scene);
  [[nodiscard]] Gain on_newcomer(const Action& action, const Filter& filter, const Scene& scene);
  [[nodiscard]] Gain on_permanent(const Action& action, Permanent permanent, const Scene& scene);
  [[nodiscard]] Gain of_change(const Modification& change, Permanent permanent, const Scene& scene);
  [[nodiscard]] Gain of_counters(const Action& action, Permanent permanent, const Scene& scene);
  [[nodiscard]] Gain of_bonus(Bonus bonus, engine::Id blocker);
  [[nodiscard]] Gain of_harm(engine::Id id, const Scene& scene, std::int64_t wound = Gain::fatal);
  [[nodiscard]] Gain of_entering(const engine::Prototype& card, Side side, const Scene& scene);
  [[nodiscard]] Gain of_trigger(const engine::Live& ability, const Trigger& trigger);
  [[nodiscard]] Gain of_play(const engine::Live& ability);
  [[nodiscard]] bool may_be(bool wanted, const Filter& filter, engine::Id id, const engine::Live& ability) const;
  [[nodiscard]] bool may_be_object(const Filter& filter, engine::Id id, const Scene& scene) const;
  [[nodiscard]] bool may_pass(Newcomer newcomer, const Filter& filter, Side you) const;
  [[nodiscard]] bool may_have(engine::Id id, engine::SetOf<Keyword> keywords) const;
  [[nodiscard]] bool has_late_deaths() const;
  [[nodiscard]] bool is_sure(const engine::Live& ability, const Trigger& trigger, engine::Id subject) const;
  [[nodiscard]] Points for_side(Side side, Points worth) const { return side == defending_ ? worth : -worth; }

  engine::Reader reader_;
  const engine::State& state_;
  const engine::Prospects& prospects_;
  Side defending_;
  bool early_ = false;
  bool before_damage_ = false;
  bool late_deaths_ = false;
  /// Who has a creature that strikes first.
  engine::SetOf<Side> strike_first_{};
  engine::SetOf<Side> harmed_{};
  std::vector<engine::Id> struck_;
  std::vector<engine::Id> helped_;
  engine::SetOf<Keyword> given_{};
  bool strikes_early_ = false;
  bool left_out_ = false;
  /// The abilities that are being followed. One that sets itself off again has no bound.
  std::vector<const engine::Live*> open_;
};

/// The keywords that never make a creature worse for its controller, while no blocker has lifelink.
inline constexpr engine::SetOf<Keyword> helpful_keywords{Keyword::first_strike, Keyword::double_strike,
                                                         Keyword::deathtouch,   Keyword::trample,
                                                         Keyword::lifelink,     Keyword::indestructible};

}  // namespace maximin::combat
