#pragma once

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
  /// What it may add to each blocker before the last damage is dealt.
  Bonus to_blockers{};
  /// No bound is known.
  bool endless = false;

  void add(const Gain& other, std::int64_t times = 1);
  /// For what happens in one of two ways, or may not happen.
  [[nodiscard]] Gain or_else(const Gain& other) const;
  [[nodiscard]] Gain if_at_all() const { return or_else({}); }
};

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

  /// What follows from the death of `id`, beside the loss of its own worth.
  [[nodiscard]] Gain of_death(engine::Id id);
  /// What follows when `attacker` deals combat damage to the defending player, in one step.
  [[nodiscard]] Gain of_hit(engine::Id attacker);
  /// All else together, at its most.
  [[nodiscard]] Gain of_the_rest();

  /// So far: an effect may kill an attacker's permanent, or a defender's.
  [[nodiscard]] bool harms(Side side) const { return harmed_.has(side); }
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
  };

  [[nodiscard]] Gain of_event(Happening happening, engine::Id subject, bool early);
  [[nodiscard]] Gain of_ability(const engine::Live& ability, engine::Id subject, bool early);
  [[nodiscard]] Gain of_script(const Script& script, Scene scene);
  [[nodiscard]] Gain of_actions(const std::vector<Action>& actions, Scene& scene);
  [[nodiscard]] Gain of_action(const Action& action, Scene& scene);
  [[nodiscard]] Gain on_objects(const Action& action, Scene& scene);
  [[nodiscard]] Gain on_player(const Action& action, engine::Id player, Scene& scene);
  [[nodiscard]] Gain on_permanent(const Action& action, engine::Id id, const Scene& scene);
  [[nodiscard]] Gain of_change(const Modification& change, engine::Id id, const Scene& scene);
  [[nodiscard]] Gain of_harm(engine::Id id, const Scene& scene);
  [[nodiscard]] Gain of_entering(const engine::Prototype& card, Side side, const Scene& scene);
  [[nodiscard]] Gain of_trigger(const engine::Live& ability, const Trigger& trigger);
  [[nodiscard]] Gain of_play(const engine::Live& ability);
  [[nodiscard]] bool may_be(bool wanted, const Filter& filter, engine::Id id, const engine::Live& ability) const;
  [[nodiscard]] bool may_be_object(const Filter& filter, engine::Id id, const Scene& scene) const;
  [[nodiscard]] bool is_sure(const engine::Live& ability, const Trigger& trigger, engine::Id subject) const;
  [[nodiscard]] Points for_side(Side side, Points worth) const { return side == defending_ ? worth : -worth; }

  engine::Reader reader_;
  const engine::State& state_;
  const engine::Prospects& prospects_;
  Side defending_;
  bool early_ = false;
  /// Who has a creature that strikes first.
  engine::SetOf<Side> strike_first_{};
  engine::SetOf<Side> harmed_{};
  bool left_out_ = false;
  /// The abilities that are being followed. One that sets itself off again has no bound.
  std::vector<const engine::Live*> open_;
};

/// The keywords that never make a creature worse for its controller, while no blocker has lifelink.
inline constexpr engine::SetOf<Keyword> helpful_keywords{Keyword::first_strike, Keyword::double_strike,
                                                         Keyword::deathtouch,   Keyword::trample,
                                                         Keyword::lifelink,     Keyword::indestructible};

}  // namespace maximin::combat
