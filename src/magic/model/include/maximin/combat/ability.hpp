#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace maximin::combat {

/// An ability that the solvers model. New ones are added at the end.
enum class Keyword : std::uint8_t {
  /// Changes nothing in one combat without spells: `hexproof`, `flash`. `Ability::quality` keeps its words.
  without_effect,

  // Damage
  first_strike,
  double_strike,
  deathtouch,
  trample,
  lifelink,
  indestructible,
  protection,
  wither,
  infect,
  toxic,
  deals_no_damage,
  takes_no_damage,

  // Who may block
  flying,
  reach,
  menace,
  fear,
  intimidate,
  shadow,
  horsemanship,
  skulk,
  landwalk,
  cant_be_blocked,
  cant_be_blocked_by,
  cant_be_blocked_except_by,
  cant_be_blocked_by_power_at_most,
  cant_be_blocked_by_power_at_least,
  cant_be_blocked_by_more_than_one,
  cant_be_blocked_except_by_three,
  cant_block,
  cant_block_alone,
  cant_block_power_at_least,
  can_block_only_fliers,
  decayed,
  changeling,
  devoid,

  // Who must block
  must_be_blocked,
  blocks_each_combat,
  lure,

  // Triggers
  exalted,
  battle_cry,
  bushido,
  flanking,
  rampage,
  afflict,
  bonus_when_attacking,
  bonus_when_blocking,
  bonus_when_blocked,

  // On a `Board`, accepted where the creature's `value` says what its death costs
  persist,
  undying,

  // Who may attack
  vigilance,
  haste,
  defender,
  cant_attack,
  cant_attack_alone,
  attacks_each_combat,

  /// Played only on a `Table`, as the effects that it stands for: `mentor`, `mobilize 2`. `Ability::quality` keeps its
  /// words.
  by_rules_text,
};

/// An addition to power and toughness that ends with the turn. Both parts are 0 or more.
struct Bonus {
  int power = 0;
  int toughness = 0;

  friend bool operator==(const Bonus&, const Bonus&) = default;
};

/// One instance of a keyword, with what follows it on the card.
struct Ability {
  Keyword keyword = Keyword::without_effect;
  /// The 2 of `bushido 2`.
  int number = 0;
  /// The `red` of `protection from red` or the `swamp` of `swampwalk`, in lower case.
  std::string quality{};
  /// The +0/+2 of `+0/+2 when blocking`.
  Bonus bonus{};

  friend bool operator==(const Ability&, const Ability&) = default;
};

/// Reads an ability as printed, in any case: `first strike`, `bushido 2`, `protection from red`. Throws `InputError`
/// that names an ability which is not modelled, or suggests the nearest one. O(number of keywords).
[[nodiscard]] Ability parse_ability(std::string_view text);

/// The words that `parse_ability` reads back as `ability`.
[[nodiscard]] std::string to_string(const Ability& ability);

}  // namespace maximin::combat
