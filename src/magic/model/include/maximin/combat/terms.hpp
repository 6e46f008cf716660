#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/creature.hpp"

// A member that holds its own kind cannot have a default, and is meant to be left out.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/// The nouns of rules text, as data: which objects, how much, and whether. effect.hpp builds the verbs on them.
///
/// A player is an object too, controlled by themselves, so one `Filter` says "any target" and "each opponent".
namespace maximin::combat {

/// An object that the text points at. "You" is whoever controls the effect.
enum class Ref : std::uint8_t {
  /// The object that has the ability.
  self,
  /// "Enchanted creature", "equipped creature": what `self` is attached to.
  host,
  you,
  opponent,
  /// The player whose turn it is, and the other.
  active_player,
  defending_player,
  /// All that was chosen for `Script::targets[Filter::index]` and is still a legal target.
  target,
  /// The two objects of the event that triggered; `Happening` says which is which.
  subject,
  other,
  /// What the last action or cost acted on or made: "those creatures", "that token", "the sacrificed creature".
  affected,
  /// In a static effect, the object that it is changing. In `for_each`, the object whose turn it is.
  each,
};

enum class Comparison : std::uint8_t { less, at_most, equal, at_least, greater };

enum class Zone : std::uint8_t { battlefield, hand, graveyard, stack, elsewhere };

// A type that holds its own kind says that its comparison is `noexcept`: clang 21 crashes when it must work that out.
struct Amount;

/// Which objects. It ranges over the players and the battlefield, unless it has a test of `in_zone` or `is` at its top
/// level. An object that has left is seen as it last was.
struct Filter {
  enum class Kind : std::uint8_t {
    /// Of `parts`. With none, `all_of` is every object and `any_of` is none.
    all_of,
    any_of,
    /// It is `ref`. "Another" is a negated `is` of `self`.
    is,
    player,
    in_zone,
    /// By a player in `parts[0]`.
    controlled_by,
    /// It is the player who controls an object in `parts[0]`.
    controller_of,
    /// By "you". A table's cards are owned by those who control them.
    owned,
    /// It is printed with flash.
    has_flash,
    /// `word`, in lower case and the singular, is one of its supertypes, types or subtypes.
    type,
    /// It has one of `colors`. Negated with all five, it is colourless.
    color,
    multicolored,
    /// It has `keyword`.
    keyword,
    /// Its name is `word`, or with no word that of `self`.
    named,
    token,
    tapped,
    face_down,
    attacking,
    attacking_alone,
    blocking,
    /// It is attacking and has been blocked, or is attacking, blockers are declared, and it has not.
    blocked,
    unblocked,
    /// It blocks, or is blocked by, an object in `parts[0]`.
    blocks,
    blocked_by,
    banded_with_self,
    /// It has a counter or mark called `word`; with no word, any counter.
    has_counter,
    /// An object in `parts[0]` is attached to it: "enchanted", "equipped".
    bears,
    /// It is attached to an object in `parts[0]`.
    attached_to,
    /// It has a counter, Equipment, or an Aura of its controller's (700.9).
    modified,
    entered_this_turn,
    attacked_this_turn,
    damaged_this_turn,
    /// `self` dealt damage to it this turn.
    damaged_by_self,
    /// Its own number stands in `comparison` to `amount[0]`.
    power,
    toughness,
    mana_value,
    toughness_above_power,
    /// It is a spell or ability on the stack with a target in `parts[0]`.
    targets,
  };

  Kind kind = Kind::all_of;
  bool negated = false;
  Ref ref = Ref::self;
  int index = 0;
  Zone zone = Zone::battlefield;
  std::string word{};
  Colors colors = Colors::none;
  Keyword keyword = Keyword::without_effect;
  Comparison comparison = Comparison::equal;
  std::vector<Amount> amount;
  std::vector<Filter> parts{};

  friend bool operator==(const Filter&, const Filter&) noexcept;
};

/// What is counted for each player over a turn.
enum class Tally : std::uint8_t {
  life_gained,
  life_lost,
  cards_drawn,
  spells_cast,
  noncreature_spells_cast,
  creatures_died,
  creatures_entered,
  lands_entered,
  permanents_left,
  attackers_declared,
};
inline constexpr int tally_kinds = 10;

/// Whether a player's mark of this name tells of the present turn, and so ends with it.
[[nodiscard]] constexpr bool is_of_this_turn(std::string_view mark) { return mark.ends_with(" this turn"); }
inline constexpr std::string_view left_graveyard_mark = "left graveyard this turn";

/// How much.
struct Amount {
  enum class Kind : std::uint8_t {
    number,
    /// The X that was paid.
    x,
    /// "That much": the damage, life or counters of the event that triggered.
    of_event,
    /// "This way": the damage dealt, life lost or objects affected by the last action.
    of_last_action,
    /// The present `Phase`, as a number. Only for the condition of an activated or triggered ability, or of a spell.
    phase,
    /// The number of `objects`.
    count,
    // Summed over `objects`:
    power,
    toughness,
    mana_value,
    /// Counters called `word`; with no word, all. A player's are such as `poison`, `energy` and `speed`.
    counters,
    life,
    cards_in_hand,
    /// `tally`, of the players in `objects`.
    this_turn,
    /// Mana symbols of `colors`.
    devotion,
    // Over `objects` together:
    greatest_power,
    greatest_toughness,
    greatest_mana_value,
    least_toughness,
    distinct_colors,
    distinct_card_types,
    distinct_basic_land_types,
    distinct_powers,
    // Of `parts`:
    sum,
    product,
    least,
    greatest,
    half_rounded_down,
    half_rounded_up,
  };

  Kind kind = Kind::number;
  int number = 0;
  Filter objects{};
  std::string word{};
  Tally tally = Tally::life_gained;
  Colors colors = Colors::none;
  std::vector<Amount> parts{};

  friend bool operator==(const Amount&, const Amount&) noexcept = default;
};

inline bool operator==(const Filter&, const Filter&) noexcept = default;

/// Whether.
struct Condition {
  enum class Kind : std::uint8_t {
    /// Of `parts`. With none, `all_of` always holds.
    all_of,
    any_of,
    /// There is an object in `objects`: "you control a Forest", "it is attacking".
    exists,
    /// `amounts[0]` stands in `comparison` to `amounts[1]`.
    compare,
    your_turn,
    /// "If you do": the last optional action or payment was made, or the last action affected something.
    done,
    /// An unseen card is of the kind that is asked for, as in connive. Only as the whole condition of an action. It is
    /// taken to hold where nothing but the score can still turn on it; before that there is no answer.
    unseen,
  };

  Kind kind = Kind::all_of;
  bool negated = false;
  Filter objects{};
  Comparison comparison = Comparison::at_least;
  std::vector<Amount> amounts{};
  std::vector<Condition> parts{};

  friend bool operator==(const Condition&, const Condition&) noexcept = default;
};

/// The filter of `ref` alone.
[[nodiscard]] inline Filter just(Ref ref, int index = 0) {
  return {.kind = Filter::Kind::is, .ref = ref, .index = index};
}

/// The filter of objects with the type `word`.
[[nodiscard]] inline Filter of_type(std::string word) { return {.kind = Filter::Kind::type, .word = std::move(word)}; }

[[nodiscard]] inline Filter all_of(std::vector<Filter> parts) { return {.parts = std::move(parts)}; }

[[nodiscard]] inline Filter other_than(Filter filter) {
  filter.negated = !filter.negated;
  return filter;
}

[[nodiscard]] inline Filter controlled_by(Ref player) {
  return {.kind = Filter::Kind::controlled_by, .parts = {just(player)}};
}

[[nodiscard]] inline Amount exactly(int number) { return {.number = number}; }

}  // namespace maximin::combat

#pragma GCC diagnostic pop
