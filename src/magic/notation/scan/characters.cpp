#include "scan/characters.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>

#include "maximin/internal/utf8.hpp"

namespace maximin::combat::notation {
namespace {

/// What word processors, phones and East Asian keyboards put in place of ASCII.
char plain_form(char32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFF01 + '!');  // Full-width forms.
  if (code >= 0x2000 && code <= 0x200F) return ' ';
  if (code >= 0x2010 && code <= 0x2015) return '-';
  // Controls, and the marks that reverse the direction of a terminal's text.
  if (code < 0xA0 || (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069)) return Character::unfit;
  struct Form {
    std::u32string_view codes;
    char plain;
  };
  static constexpr auto forms = std::to_array<Form>({
      {U"\u00A0\u202F\u205F\u2060\u3000\uFEFF", ' '},
      {U"\u2028\u2029", '\n'},
      {U"\u2018\u2019\u02BC\u00B4", '\''},
      {U"\u201C\u201D\u201E\u00AB\u00BB\u300C\u300D", '"'},
      {U"\u2212\u2022\u25E6\u25AA", '-'},
      {U"\u00D7\u2715\u2716", Character::times},
      {U"\u2044\u2215", '/'},
      {U"\u3001", ','},
      {U"\u3002\u2026", '.'},
      {U"\u2192\u21D2", '>'},
      {U"\u2605", '*'},
  });
  for (const Form& form : forms) {
    if (form.codes.find(code) != std::u32string_view::npos) return form.plain;
  }
  return Character::foreign;
}

std::string escaped(std::string_view text, bool for_quotes) {
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    const Character c = character_at(text, at);
    const std::string_view bytes = text.substr(at, c.size);
    if (c.plain == Character::unfit || c.plain == '\n' || static_cast<unsigned char>(bytes[0]) < ' ') {
      for (const char byte : bytes) result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    } else {
      if (for_quotes && (c.plain == '"' || c.plain == '\\')) result += '\\';
      result += bytes;
    }
    at += c.size;
  }
  return result;
}

}  // namespace

Character character_at(std::string_view text, std::size_t at) {
  if (at >= text.size()) return {};
  const auto lead = static_cast<unsigned char>(text[at]);
  if (lead >= ' ' && lead < 0x7F) return {text[at], 1};
  if (lead == '\n' || lead == '\r') return {'\n', 1};
  if (lead == '\t' || lead == '\f' || lead == '\v') return {' ', 1};
  const auto [code, size] = first_character(text.substr(at));
  return size == 0 ? Character{Character::unfit, 1} : Character{plain_form(code), size};
}

std::string printable(std::string_view text) { return escaped(text, false); }

std::string in_quotes(std::string_view text) { return '"' + escaped(text, true) + '"'; }

std::string without_escapes(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    Character c = character_at(text, at);
    if (text[at] == '\\') {
      const std::string_view code = text.substr(at + 1, 3);
      unsigned byte = 0;
      if (code.size() == 3 && code[0] == 'x' &&
          std::from_chars(&code[1], code.data() + 3, byte, 16).ptr == code.data() + 3) {
        result += static_cast<char>(byte);
        at += 4;
        continue;
      }
      if (const Character after = character_at(text, at + 1); after.plain == '"' || after.plain == '\\') {
        c = after;
        ++at;
      }
    }
    result += text.substr(at, c.size);
    at += c.size;
  }
  return result;
}

}  // namespace maximin::combat::notation
