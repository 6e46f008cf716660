#pragma once

#include <string>
#include <string_view>

#include "maximin/heaps/rules.hpp"

namespace maximin::heaps {

/// Reads an octal code (`0.77`, `.137`, `4.07`), a subtraction set (`2,3,7`, `{2, 3, 7}`, `subtract 1-3, 10`), `nim`,
/// `half`, `kayles` or `grundy`. Throws `InputError` with the place. O(length + amounts).
[[nodiscard]] Rule parse_rule(std::string_view text);

/// `0.77`, `subtract 2, 3, 7`, `nim`, `half` or `grundy`, which `parse_rule` reads back. O(result).
[[nodiscard]] std::string to_string(const Rule& rule);

/// Reads heaps between spaces, commas or line ends: `12 7 30`, `[12, 7, 30]`, `10^18`, `1e9`.
/// Throws `InputError` with the place, also if there is none. O(length).
[[nodiscard]] Position parse_position(std::string_view text);

/// `12 7 30`, which `parse_position` reads back. O(heaps).
[[nodiscard]] std::string to_string(const Position& position);

}  // namespace maximin::heaps
