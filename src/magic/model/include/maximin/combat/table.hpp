#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/board.hpp"
#include "maximin/combat/card_source.hpp"
#include "maximin/combat/creature.hpp"

/// The one position of which every combat question is asked: both players, with all that they have.
namespace maximin::combat {

enum class Side : std::uint8_t { attackers, defenders };

constexpr Side other_side(Side side) { return side == Side::attackers ? Side::defenders : Side::attackers; }

/// `count` counters called `name`, in lower case: `+1/+1`, `loyalty`, `shield`, `flying`. A mark that rules text asks
/// about, such as `monstrous` or a player's `monarch`, is one too.
struct Counters {
  std::string name;
  int count = 0;

  friend bool operator==(const Counters&, const Counters&) = default;
};

/// The part of a creature's numbers and keywords that ends with the first turn, as a Giant Growth's does.
struct Fading {
  int power = 0;
  int toughness = 0;
  std::vector<Ability> abilities{};

  friend bool operator==(const Fading&, const Fading&) = default;
};

/// A card or token, in any zone; `body.count` equal ones.
struct Piece {
  /// Its name, numbers, keywords, colours and types, the card's included, and its state. For what is no creature, the
  /// numbers are those of a Vehicle, or mean nothing.
  Creature body{};
  /// Its effects, mana cost and card type. Null for a creature that is only numbers and keywords.
  std::shared_ptr<const Card> card{};
  /// Whether the number in `body` is what it shows now, with counters, attachments and static effects already in. If
  /// not, it is the printed one, and they go on top.
  bool power_shown = false;
  bool toughness_shown = false;
  /// The printed number is the card's `*`, to be worked out; the one in `body` counts only if it is shown.
  bool variable_power = false;
  bool variable_toughness = false;
  /// False while `body.colors` comes from a card whose colours the store lacks.
  bool colors_known = true;
  bool token = false;
  /// It is a nameless 2/2 whatever `card` says.
  bool face_down = false;
  /// A Vehicle or a land that is a creature for this turn. One that is listed as attacking is so anyway.
  bool animated = false;
  std::vector<Counters> counters{};
  /// Auras and Equipment.
  std::vector<Piece> attached{};
  /// Of an attachment: it is controlled by the opponent of its host's controller.
  bool opponents = false;
  /// Of an attacker: the planeswalker or battle that it attacks, by index into the defender's `permanents`.
  std::optional<int> attacks{};
  /// Attackers with the same number form a band.
  std::optional<int> band{};
  /// It is in `body` already, and is taken out when the first turn ends.
  Fading fading{};

  /// Cards are compared by value.
  friend bool operator==(const Piece& a, const Piece& b);
};

/// One copy of `card`, untouched, as printed. A planeswalker or battle has no counters: unless some are given, it is
/// played with its printed loyalty.
[[nodiscard]] Piece piece_of(std::shared_ptr<const Card> card);

/// One player. Indices into each list count pieces, not entries.
struct Seat {
  /// The request's `attackers` or `defenders`. Once attackers are declared, all of the attacker's are attacking.
  std::vector<Piece> creatures{};
  /// All else on the battlefield. A creature here stays at home in this combat.
  std::vector<Piece> permanents{};
  /// Known to both players.
  std::vector<Piece> hand{};
  std::vector<Piece> graveyard{};
  /// They may cast any one of these, once.
  std::vector<Piece> may_have{};
  /// Further cards in hand, which are counted and never cast. Empty if nothing is known of the hand, which the rules
  /// then play as 0.
  std::optional<int> unknown_cards{};
  /// Unlimited unless set.
  std::optional<int> life{};
  int poison = 0;
  /// Such as `energy`.
  std::vector<Counters> counters{};
  /// Land types, such as `swamp`, of lands that are not listed. They give no mana.
  std::vector<std::string> lands{};
  /// Instances of exalted on permanents that are not listed.
  int exalted = 0;
  /// What they have done so far in this turn, by `Tally`.
  std::array<int, tally_kinds> this_turn{};

  friend bool operator==(const Seat&, const Seat&) = default;
};

/// Where play starts.
enum class Moment : std::uint8_t {
  /// The attacker's main phase: an attack is to be chosen.
  before_attack,
  /// The beginning of combat is over, and its results are on the table. An attack is to be chosen.
  declaring_attackers,
  /// A block is to be chosen. The attack triggers are waiting.
  attackers_declared,
  /// A block is to be chosen. The attack triggers have resolved, and their results are on the table.
  after_attack_triggers,
};

/// What the player who asks is after.
enum class Goal : std::uint8_t {
  /// The exact score after `turns` combats.
  score,
  /// To win the game: proven as far as the search sees, and estimated from there.
  win,
};

struct Table {
  Seat attacker{};
  Seat defender{};
  Moment moment = Moment::attackers_declared;
  Weights weights{};
  /// As in `Board`. It narrows the defender's choice in the first combat.
  std::optional<int> life_floor{};
  /// Combats to play, this one included.
  std::optional<int> turns{};
  std::optional<Goal> goal{};
  /// Whether text that can matter and is not understood refuses the question. If not, it does nothing.
  bool strict = true;

  [[nodiscard]] Seat& seat(Side side) { return side == Side::attackers ? attacker : defender; }
  [[nodiscard]] const Seat& seat(Side side) const { return side == Side::attackers ? attacker : defender; }

  friend bool operator==(const Table&, const Table&) = default;
};

/// Whether the question is which attack to make, and not which block.
[[nodiscard]] constexpr bool asks_attack(Moment moment) { return moment <= Moment::declaring_attackers; }

/// `goal` if set; else `win` when both life totals are known and `turns` is not given, and otherwise `score`.
[[nodiscard]] inline Goal goal_of(const Table& table) {
  return table.goal.value_or(table.attacker.life && table.defender.life && !table.turns ? Goal::win : Goal::score);
}

/// The table that holds `board` and nothing else, with the goal `score`. O(size of the board).
[[nodiscard]] Table table_of(Board board);

/// The entry of `pieces` for each index, in order. The pointers are into `pieces`. O(pieces).
[[nodiscard]] std::vector<const Piece*> by_index(const std::vector<Piece>& pieces);

}  // namespace maximin::combat
