#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace maximin {

inline constexpr std::size_t longest_utf8_character = 4;

/// The way on, for every message about bytes that are not text.
inline constexpr std::string_view how_to_save = "save the file as UTF-8 text (in a spreadsheet, as CSV UTF-8)";

/// How many bytes at the start of `bytes` are whole, valid characters. O(result).
[[nodiscard]] std::size_t valid_utf8_length(std::string_view bytes);

struct Utf8Character {
  char32_t code = 0;
  /// In bytes; 0 if there is no valid character.
  std::size_t length = 0;
};

/// The character that `text` starts with. Overlong forms, surrogates and codes past U+10FFFF are not valid. O(1).
[[nodiscard]] Utf8Character first_character(std::string_view text);

/// Appends the encoding of `code`, which is at most U+10FFFF. O(1).
void append_utf8(std::string& text, char32_t code);

/// The escaper for terminals and messages. Appends the first character of `text`, and returns its length. Controls,
/// marks that turn the direction of text and bytes that are not UTF-8 are written as `\x1b`. O(1).
std::size_t append_harmless(std::string& shown, std::string_view text);

/// Whether a terminal would obey `code` and not show it.
[[nodiscard]] constexpr bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); }

}  // namespace maximin
