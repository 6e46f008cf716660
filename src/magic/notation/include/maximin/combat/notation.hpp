#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/board.hpp"
#include "maximin/combat/card_source.hpp"
#include "maximin/combat/table.hpp"

/// Boards, blocks and attacks as players type them; docs/boards.md has the grammar.
///
/// Text is UTF-8 or UTF-16, with any byte order mark and line ends. Each `parse_` function throws `InputError`
/// with a line and a column. Every function is linear in its text and its board, card look-ups apart.
namespace maximin::combat {

/// All that a board's text says.
struct ParsedBoard {
  /// Its `life` is the defending player's, if stated.
  Board board;
  std::optional<int> attacker_life{};
  /// What the named cards say that is not modelled, each card once.
  std::vector<CardNote> notes{};

  friend bool operator==(const ParsedBoard&, const ParsedBoard&) = default;
};

/// Reads a board such as "Serra Angel and two 2/2 fliers vs my Wall of Omens, I'm at 4". Names are looked up in
/// `cards`, which may be null. `asker` is the side of whoever asks, and so of "I" unless the text says otherwise: the
/// defenders for a block, the attackers for an attack. The board is not yet validated as a whole.
[[nodiscard]] ParsedBoard parse_board(std::string_view text, CardSource* cards = nullptr, Side asker = Side::defenders);

/// One entry with every field that it sets, on one line: `2x "Serra Angel" 4/4 flying vigilance`.
[[nodiscard]] std::string to_string(const Creature& creature);

/// The entries of one side, parted by commas, or `nothing`.
[[nodiscard]] std::string to_string(const std::vector<Creature>& side);

/// One line that `parse_board` reads back as the same board, for either asker and with any cards or none. It holds no
/// control characters.
[[nodiscard]] std::string to_string(const Board& board, std::optional<int> attacker_life = std::nullopt);

/// What to call each creature of `side` in an answer, by index: its name or else its numbers, followed by `#1`, `#2`
/// where several would be called the same. Labels differ from each other and hold no control characters.
[[nodiscard]] std::vector<std::string> labels(const std::vector<Creature>& side);

/// Reads a block on `board`: `Wall blocks Serra Angel; 1/1 and 0/1 block 3/3`, `0->1, 2->1`, `[[0,1],[2,1]]` or
/// `none`. Creatures go by their labels, their numbers or their indices, which count from `first_index`. The result is
/// ascending and in range; it need not be legal.
[[nodiscard]] Block parse_block(std::string_view text, const Board& board, int first_index = 0);

/// Reads a choice among `creatures`, named as in `parse_block`: `Serra Angel and two 2/2s`, `0, 2`, `all` or `none`.
/// The result is ascending indices.
[[nodiscard]] std::vector<int> parse_attack(std::string_view text, const std::vector<Creature>& creatures,
                                            int first_index = 0);

}  // namespace maximin::combat
