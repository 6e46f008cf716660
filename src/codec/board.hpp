#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "maximin/combat/notation.hpp"
#include "request.hpp"

/// The part of a request that the block and attack games share.
namespace maximin::json {

/// In the order of the bits of `Colors`, and of `Target`.
inline constexpr auto color_letters = std::to_array<std::string_view>({"W", "U", "B", "R", "G"});
inline constexpr auto target_names = std::to_array<std::string_view>({"player", "planeswalker"});

inline constexpr auto board_fields =
    std::to_array<std::string_view>({"attackers", "defenders", "life", "poison", "lands", "exalted", "life_weight",
                                     "poison_weight", "loyalty_weight", "life_floor", "board", "show_board", "strict"});

/// Reads `board_fields`: the creatures as JSON or as text, and the settings, which override the text's. With `strict`,
/// card text that is not modelled is refused. The board is not yet validated as a whole.
[[nodiscard]] combat::ParsedBoard read_board(const Request& request, combat::Side asker);

/// Whether the answer is to show how the board was read: it came as text, or the request asks.
[[nodiscard]] bool shows_board(const Request& request);

/// A creature's index, and an array of them.
[[nodiscard]] int read_index(const Node& index);
[[nodiscard]] std::vector<int> read_indices(const Node& list);

/// An array of land types, in lower case and in the singular.
[[nodiscard]] std::vector<std::string> read_lands(const Node& list);

/// An array of exactly two values, which `wanted` describes.
[[nodiscard]] std::array<Node, 2> read_pair(const Node& pair, std::string_view wanted);

}  // namespace maximin::json
