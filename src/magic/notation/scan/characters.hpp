#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "maximin/internal/letters.hpp"

namespace maximin::combat::notation {

/// One character of UTF-8 text.
struct Character {
  /// The ASCII character that it stands for, as `"` for a curly quote and a space for any blank; or a constant below.
  char plain = 0;
  std::size_t size = 0;

  static constexpr char end = 0;
  /// A letter of another script, or any other sign that can be part of a name.
  static constexpr char foreign = 1;
  /// A control character, or a byte that is not UTF-8.
  static constexpr char unfit = 2;
  static constexpr char times = 3;
};

/// The character that starts at byte `at`. O(1).
[[nodiscard]] Character character_at(std::string_view text, std::size_t at);

constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c) || c == Character::foreign; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

/// `text` with `\xNN` for each byte that is unfit for one line of a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// `text` in double quotes, with the escapes that `without_escapes` undoes.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// `text` with `\xNN` made that byte, and a backslash before a quote or a backslash dropped.
[[nodiscard]] std::string without_escapes(std::string_view text);

}  // namespace maximin::combat::notation
