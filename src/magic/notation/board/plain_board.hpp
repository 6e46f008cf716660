#pragma once

#include <optional>
#include <string_view>

#include "maximin/combat/board.hpp"

namespace maximin::combat::notation {

/// The board, if `text` is spaced just like "2/2, 2x 3/3 flying vs 1/4" and has only small numbers and the commonest
/// keywords. O(length).
///
/// Programs write such boards by the million, and the general reader takes as long over one as the solver does. It
/// reads them the same, and is left to read or refuse all else.
[[nodiscard]] std::optional<Board> read_plain_board(std::string_view text);

}  // namespace maximin::combat::notation
