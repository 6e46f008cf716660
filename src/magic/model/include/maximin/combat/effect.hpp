#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "maximin/combat/action.hpp"
#include "maximin/combat/continuous.hpp"
#include "maximin/combat/terms.hpp"

/// An ability, as data. The set of values is closed: the engine plays each, and the lowering visits each.
namespace maximin::combat {

/// What a trigger waits for. Each has a subject, and some have another object and an amount.
enum class Happening : std::uint8_t {
  // The subject is the player whose turn it is.
  untap_step,
  upkeep,
  draw_step,
  first_main_phase,
  beginning_of_combat,
  end_of_combat,
  second_main_phase,
  end_step,

  /// The other is the player, planeswalker or battle that it attacks.
  attacks,
  attacks_alone,
  /// Once for a blocker, and once for an attacker.
  blocks,
  becomes_blocked,
  /// Once for each pair; the other is the creature on the other side.
  blocks_creature,
  becomes_blocked_by,
  attacks_unblocked,
  /// The other is what is dealt it; there is an event for each pair.
  deals_damage_to,
  /// Once for all that the subject deals, or is dealt, at one time.
  deals_damage,
  is_dealt_damage,
  dies,
  leaves,
  enters,
  is_sacrificed,
  becomes_tapped,
  becomes_untapped,
  /// The other is the spell, or the source of the ability.
  becomes_target,
  /// Counters called `Trigger::word`, or any. The other is the player who puts them.
  gets_counters,
  transforms,
  is_turned_face_up,
  leaves_graveyard,

  // The subject is a player.
  gains_life,
  /// Once for all the damage that they are dealt at one time.
  loses_life,
  /// The other is the spell, or the source of the ability. The amount of a cast is the mana that was spent.
  casts,
  activates,
  /// They target an opponent or something of an opponent's (700.13).
  commits_crime,
  draws,
  discards,
  mills,
  scries,
  surveils,
  /// `gain_card`, which stands for searching, revealing and exiling from a library.
  gains_card,
  taps_for_mana,

  // For the heads of unread lines alone:
  /// The line applies as soon as it is in its zone.
  always,
  /// The subject has a known card in hand, or one that they may have.
  holds_card,
  /// The subject is about to choose attackers, or blockers.
  choosing_attackers,
  choosing_blockers,
  /// The subject has untapped mana sources, or mana.
  has_mana,
  /// It is the time at which the subject could cast the other, if they could pay.
  may_cast,
  /// They could activate an ability of the other, if it cost no generic mana.
  may_activate,
  /// Nothing that the engine plays can bring it about: rolling dice, drafting, building a deck.
  never,
};

struct Trigger {
  Happening happening = Happening::always;
  Filter subject{};
  Filter other{};
  DamageKind damage = DamageKind::any;
  std::string word{};
  /// Above 0: it triggers once for events at one time, if there are at least so many: "one or more", "you attack with
  /// three or more". Their subjects are then `Ref::affected`, and their amounts, or their number, `Amount::of_event`.
  int at_least = 0;

  friend bool operator==(const Trigger&, const Trigger&) = default;
};

/// One ability of a card.
struct Effect {
  enum class Kind : std::uint8_t {
    /// While `condition` holds, `modification` applies to `affects`.
    static_ability,
    /// While `condition` holds, `replacement` applies.
    replacement,
    /// On any of `triggers`, if `condition` holds then and on resolving (603.4), `script`.
    /// One that waits for `always` and sets a `mark` on "you" does so at once, without the stack, as ascend does.
    triggered,
    /// For `cost`, if `condition` holds, `script`. With no target and an `add_mana`, it is a mana ability.
    activated,
    /// A way to cast the card. `cost` is paid on top of its mana cost, or with `replaces_mana_cost` in its place. An
    /// Aura's has its target and no action. A card may have several; any other permanent card needs none.
    spell,
    /// A line that is not understood and does not use the stack. There is no answer once any of `triggers` happens.
    /// A trigger, ability or spell of which only the head is understood has an `unread` action instead.
    unread,
  };

  Kind kind = Kind::unread;
  /// The line as printed.
  std::string text{};
  /// Where the card must be. A trigger on its own dying or leaving is on the battlefield; a spell is in the hand.
  Zone zone = Zone::battlefield;
  Condition condition{};
  Filter affects = just(Ref::self);
  Modification modification{};
  Replacement replacement{};
  std::vector<Trigger> triggers{};
  /// "Whenever ~ attacks while you control an Elf": asked only as it triggers.
  Condition trigger_condition{};
  Cost cost{};
  bool replaces_mana_cost = false;
  bool sorcery_speed = false;
  /// Of a spell: this way to cast it has the timing of an instant.
  bool instant_speed = false;
  /// One loyalty ability of a permanent may be used each turn.
  bool loyalty_ability = false;
  bool once_each_turn = false;
  /// Exhaust: once for this object.
  bool only_once = false;
  Script script{};

  friend bool operator==(const Effect&, const Effect&) noexcept = default;
};

inline bool operator==(const Modification&, const Modification&) noexcept = default;
inline bool operator==(const Cost&, const Cost&) noexcept = default;
inline bool operator==(const Action&, const Action&) noexcept = default;

}  // namespace maximin::combat
