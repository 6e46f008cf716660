#include "maximin/internal/utf8.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace maximin {

std::size_t valid_utf8_length(std::string_view bytes) {
  return utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin();
}

Utf8Character first_character(std::string_view text) {
  if (text.empty()) return {};
  if (const auto lead = static_cast<unsigned char>(text[0]); lead < 0x80) return {lead, 1};
  if (valid_utf8_length(text.substr(0, longest_utf8_character)) == 0) return {};
  const char* end = text.data();
  const char32_t code = utf8::unchecked::next(end);
  return {code, static_cast<std::size_t>(end - text.data())};
}

void append_utf8(std::string& text, char32_t code) { utf8::unchecked::append(code, std::back_inserter(text)); }

std::size_t append_harmless(std::string& shown, std::string_view text) {
  const auto [code, length] = first_character(text);
  const bool turns_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const std::string_view bytes = text.substr(0, std::max<std::size_t>(length, 1));
  if (length > 0 && !is_control(code) && !turns_text) {
    shown += bytes;
  } else {
    for (const char byte : bytes) shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return bytes.size();
}

}  // namespace maximin
