#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/board.hpp"
#include "maximin/combat/card_source.hpp"
#include "maximin/combat/table.hpp"

/// Boards, blocks and attacks as players type them; docs/boards.md has the grammar.
///
/// Text is UTF-8, with any line ends. Each `parse_` function throws `InputError`
/// with a line and a column. Every function is linear in its text and its board, card look-ups apart.
namespace maximin::combat {

/// All that a board's text says.
struct ParsedTable {
  Table table;
  /// The side that the text calls "I".
  Side me = Side::defenders;
  /// A move that the text states, to be graded: "I block the 5/5 with the 3/3". Ascending and in range; it need not be
  /// legal. There is a block only if the defenders ask, and an attack only if the attackers do.
  std::optional<Block> block{};
  std::optional<std::vector<int>> attack{};
  /// As `MayHave::sets`, for the asker's opponent. Their cards are not in the table.
  std::vector<std::string> may_have_sets{};

  friend bool operator==(const ParsedTable&, const ParsedTable&) = default;
};

/// Reads a board such as "Serra Angel and two 2/2 fliers vs my Wall of Omens, I'm at 4". Names are looked up in
/// `cards`, which may be null. `asker` is the side of whoever asks, and so of "I" unless the text says otherwise: the
/// defenders for a block, the attackers for an attack. The table's moment suits that question. Its goal and turns are
/// empty unless the text states them. It is not yet validated as a whole.
[[nodiscard]] ParsedTable parse_table(std::string_view text, CardSource* cards = nullptr, Side asker = Side::defenders);

/// Reads one entry: the name of a card of any type, `2 Forest (ISD) 263`, `Grizzly Bears with Rancor`, `a Food`, `2/2`.
[[nodiscard]] Piece parse_piece(std::string_view text, CardSource* cards = nullptr);

/// Reads entries, parted by commas.
[[nodiscard]] std::vector<Piece> parse_pieces(std::string_view text, CardSource* cards = nullptr);

struct MayHave {
  std::vector<Piece> cards{};
  /// Codes in lower case, for `CardSource::tricks_of_set`.
  std::vector<std::string> sets{};
};

/// Reads a list of what a player may have: cards, as in `Giant Growth, Lightning Strike`; sets, as in `set:fdn`; and
/// the tricks `+3/+3`, `removal` and `3 damage`, which become instants that cost nothing.
[[nodiscard]] MayHave parse_may_have(std::string_view text, CardSource* cards = nullptr);

/// A card that no source holds. Every field is as a card prints it, and may be empty.
struct OwnCard {
  std::string name{};
  /// `Creature` if empty.
  std::string type_line{};
  std::string power{};
  std::string toughness{};
  Colors colors = Colors::none;
  std::string mana_cost{};
  std::string loyalty{};
  /// Rules text, an ability a line. The card is `~`, `this creature` or its name.
  std::string text{};
};

/// The card, with its text read and a `Card::spelling` by which `to_string` can write it. Throws `InputError`, without
/// a place, if the mana cost is none.
[[nodiscard]] std::shared_ptr<const Card> own_card(const OwnCard& card);

/// One entry with every field that it sets, on one line: `2x [[Serra Angel]] 4/4 flying vigilance (tapped)`.
[[nodiscard]] std::string to_string(const Piece& piece);

/// The entries of one list, parted by commas, or `nothing`.
[[nodiscard]] std::string to_string(const std::vector<Piece>& pieces);

/// One line that `parse_table` reads back as the same table, given the same cards and the asker whom its moment suits.
/// It holds no control characters.
[[nodiscard]] std::string to_string(const Table& table);

/// What to call each of `pieces` in an answer, by index: its name or else its numbers, followed by `#1`, `#2` where
/// several would be called the same. Labels differ from each other and hold no control characters.
[[nodiscard]] std::vector<std::string> labels(const std::vector<Piece>& pieces);

/// Reads a block: `Wall blocks Serra Angel; 1/1 and 0/1 block 3/3`, `0->1, 2->1`, `[[0,1],[2,1]]` or `none`. Creatures
/// go by their labels, their numbers or their indices, which count from `first_index`. The result is ascending and in
/// range. It need not be legal, and a defender may occur in it more than once.
[[nodiscard]] Block parse_block(std::string_view text, const Table& table, int first_index = 0);

/// Reads a choice among the attacker's creatures, named as in `parse_block`: `Serra Angel and two 2/2s`, `0, 2`, `all`
/// or `none`. The result is ascending indices.
[[nodiscard]] std::vector<int> parse_attack(std::string_view text, const Table& table, int first_index = 0);

// The same for a `Board`, which holds only creatures, as finished numbers and keywords.

struct ParsedBoard {
  /// Its `life` is the defending player's, if stated.
  Board board;
  std::optional<int> attacker_life{};
  /// What the named cards say that a `Board` does not carry, each card once.
  std::vector<CardNote> notes{};

  friend bool operator==(const ParsedBoard&, const ParsedBoard&) = default;
};

/// As `parse_table`, with counters added to the numbers. It refuses what a `Board` has no room for, such as an Aura.
[[nodiscard]] ParsedBoard parse_board(std::string_view text, CardSource* cards = nullptr, Side asker = Side::defenders);

/// These name no card, so they read back the same for either asker and with any cards or none.
[[nodiscard]] std::string to_string(const Creature& creature);
[[nodiscard]] std::string to_string(const std::vector<Creature>& side);
[[nodiscard]] std::string to_string(const Board& board, std::optional<int> attacker_life = std::nullopt);

[[nodiscard]] std::vector<std::string> labels(const std::vector<Creature>& side);
[[nodiscard]] Block parse_block(std::string_view text, const Board& board, int first_index = 0);
[[nodiscard]] std::vector<int> parse_attack(std::string_view text, const std::vector<Creature>& creatures,
                                            int first_index = 0);

}  // namespace maximin::combat
