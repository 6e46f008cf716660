#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/terms.hpp"

/// What lasts: changes to objects (rule 613), and changes to events (614 and 615).
namespace maximin::combat {

// Until it is complete, a member that holds one has no `{}`, for which clang would instantiate its destructor.
struct Effect;

/// Something that an object may, must or cannot do, for which the fast solvers have no `Keyword`.
struct Rule {
  enum class Kind : std::uint8_t {
    // Of a creature in combat. `objects` is read for the controller of the effect, with `Ref::each` as the creature.
    cant_be_blocked_by,
    cant_block,
    must_block,
    /// It needs `number` or more blockers.
    min_blockers,
    /// It may block `number` more creatures; `max_number` stands for any number.
    blocks_additional,
    banding,
    attacks_only_alone,
    attacks_despite_defender,
    assigns_by_toughness,
    may_assign_as_unblocked,
    trample_over_planeswalkers,

    // Of any permanent, or of a player. `hexproof` and `protection` are from sources in `objects`.
    hexproof,
    shroud,
    protection,
    doesnt_untap,
    phasing,
    cant_activate,
    only_mana_abilities,
    /// Tapped for mana, it also gives one mana of the `ManaKinds` in `number`.
    extra_mana,
    cant_be_regenerated,
    /// Each of its triggered abilities triggers an additional time.
    triggers_again,
    /// On an Aura: it is destroyed in place of its host, whose damage is removed (702.89).
    umbra_armor,

    // Of a card in hand, or a spell:
    flash,
    convoke,
    split_second,
    cant_be_countered,
    /// By `amount` generic mana; less than 0 makes it dearer.
    costs_less,

    // Of a player:
    /// Spells in `objects`.
    cant_cast,
    /// They may play `number` more lands in each of their turns.
    more_lands,
    cant_gain_life,
    cant_lose,
    damage_cant_be_prevented,
    /// They attack or block with no more than `number` creatures.
    max_attackers,
    max_blockers,
  };

  Kind kind = Kind::hexproof;
  int number = 0;
  Filter objects{};
  Amount amount{};

  friend bool operator==(const Rule&, const Rule&) = default;
};

/// A change to objects, by layer. From a spell or a trigger, its amounts are fixed as that resolves (611.2).
struct Modification {
  // Layer 4. Lower-case words.
  /// "Is a Treefolk", without "in addition": it first loses its card types and all subtypes, or its creature types.
  bool loses_card_types = false;
  bool loses_creature_types = false;
  std::vector<std::string> adds_types{};
  std::vector<std::string> removes_types{};

  // Layer 5
  std::optional<Colors> sets_colors{};

  // Layer 6
  bool loses_all_abilities = false;
  std::vector<Keyword> removes_keywords{};
  std::vector<Ability> adds_keywords{};
  std::vector<Rule> adds_rules{};
  std::vector<Effect> adds_effects;

  // Layer 7
  /// The two below stand for a `*`: they apply first, and in every zone (604.3).
  bool defines_star = false;
  std::optional<Amount> sets_power{};
  std::optional<Amount> sets_toughness{};
  Amount power{};
  Amount toughness{};
  bool switches_power_and_toughness = false;

  friend bool operator==(const Modification&, const Modification&) noexcept;
};

/// Which damage a trigger or a replacement is about.
enum class DamageKind : std::uint8_t { any, combat, noncombat };

/// "Prevent", "instead", "enters with".
struct Replacement {
  enum class Kind : std::uint8_t {
    // Of damage from `source` to `objects`:
    prevent_all,
    /// `amount` of each such damage.
    prevent_some,
    /// The next `amount` in all, for each of `objects`. Only from an action.
    prevent_next,
    add_damage,
    multiply_damage,

    // Of life that a player in `objects` gains:
    add_life,
    multiply_life,

    // Of counters called `word`, or any, put on `objects`:
    add_counters,
    multiply_counters,

    /// Of tokens that a player in `objects` creates.
    multiply_tokens,
    /// A permanent in `objects` that would die is exiled or shuffled away instead.
    exile_instead_of_dying,
    /// The same, and for a card from a hand or the stack too.
    exile_instead_of_graveyard,
    enters_tapped,
    /// With `amount` counters called `word`.
    enters_with_counters,
  };

  Kind kind = Kind::prevent_all;
  Filter objects{};
  Filter source{};
  DamageKind damage = DamageKind::any;
  Amount amount{};
  std::string word{};

  friend bool operator==(const Replacement&, const Replacement&) = default;
};

}  // namespace maximin::combat
