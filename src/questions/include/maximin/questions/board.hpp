#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/questions/combat.hpp"

/// Showing a table, and changing it as an editor does.
namespace maximin::questions {

/// Whether it is a creature now. O(1).
[[nodiscard]] inline bool has_numbers(const combat::Piece& piece) {
  return !piece.card || piece.card->is_creature || piece.animated || piece.face_down;
}

/// Its power and toughness before counters and effects. Empty for a `*`, for what is no creature, and where only its
/// present numbers were given. O(1).
[[nodiscard]] std::optional<combat::Bonus> printed_numbers(const combat::Piece& piece);

/// Whether the player has a card in hand, or one on the battlefield that is more than keywords. O(their cards).
[[nodiscard]] bool has_choices(const combat::Seat& seat);

/// One line of board text that is read back as the table and the sets of `questions`. O(size of the table).
[[nodiscard]] std::string board_text(const CombatQuestions& questions);

/// Why there is no answer: the cards, their lines and the ways on, of which `lenient` is how this front turns `strict`
/// off. One line; O(its length).
[[nodiscard]] std::string refusal_of(const std::vector<combat::CardNote>& lines, std::string_view lenient);

/// A change to one list of a table.
struct Edit {
  combat::Side side = combat::Side::defenders;
  std::vector<combat::Piece> combat::Seat::*list = &combat::Seat::creatures;
  /// The entry to change; without it, `piece` is added at the end.
  std::optional<int> entry{};
  /// How many of its equal pieces change; all unless set. The others stay, in front.
  std::optional<int> copies{};
  /// What takes their place, with its own count; without it, they are removed.
  std::optional<combat::Piece> piece{};
};

/// Makes `edit`, and keeps each `can_block`, `must_block` and target pointing at the piece that it meant. Throws
/// `InputError` if there is no such entry, or not so many copies. O(size of the table).
void apply(const Edit& edit, combat::Table& table);

/// Makes the defending player the one who attacks, with all as it stands and no turn passing. `asker` is then the side
/// that asks. For a block, every creature that can attack does, and the others stay at home. What the opponent may have
/// is dropped if it would be the asker's. Throws as `largest_attack` does. Polynomial in the table.
void turn_round(CombatQuestions& asked, combat::Side asker);

}  // namespace maximin::questions
