#include "maximin/internal/card_names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "maximin/internal/spelling.hpp"
#include "maximin/internal/utf8.hpp"

namespace maximin::cards {
namespace {

constexpr char32_t first_accented = 0xC0;
/// The plain letter of each character from U+00C0 to U+017F; a space where it is no single letter.
constexpr std::string_view plain_letters =
    "aaaaaa ceeeeiiiidnooooo ouuuuyt aaaaaa ceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooo  rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// Latin-1's signs, combining accents, Unicode's punctuation and spaces, and the modifier letter colon.
constexpr bool is_mark(char32_t code) {
  return code < first_accented || (code >= 0x2B0 && code <= 0x36F) || (code >= 0x2000 && code <= 0x2BFF) ||
         code == 0x3000 || code == 0xA789 || code == 0xFEFF;
}

void append_folded(std::string& key, char32_t code) {
  if (code >= 'A' && code <= 'Z') {
    key += static_cast<char>(code - 'A' + 'a');
  } else if ((code >= 'a' && code <= 'z') || (code >= '0' && code <= '9')) {
    key += static_cast<char>(code);
  } else if (code == '&') {
    key += "and";
  } else if (code == U'Æ' || code == U'æ') {
    key += "ae";
  } else if (code == U'Œ' || code == U'œ') {
    key += "oe";
  } else if (code == U'ß') {
    key += "ss";
  } else if (code >= first_accented && code - first_accented < plain_letters.size()) {
    if (const char letter = plain_letters[code - first_accented]; letter != ' ') key += letter;
  } else if (!is_mark(code)) {
    append_utf8(key, code);
  }
}

}  // namespace

std::string name_key(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    const Utf8Character character = first_character(name);
    if (character.length > 0) append_folded(key, character.code);
    name.remove_prefix(std::max<std::size_t>(character.length, 1));
  }
  return key;
}

std::vector<std::string> singular_keys(std::string_view name) {
  constexpr auto endings =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"s", ""}, {"es", ""}, {"ves", "f"}, {"ies", "y"}});
  const std::size_t noun_end = std::min({name.find(" of "), name.find(" Of "), name.find(" OF "), name.size()});
  const std::string noun = name_key(name.substr(0, noun_end));
  const std::string rest = name_key(name.substr(noun_end));
  std::vector<std::string> keys;
  for (const auto& [plural, singular] : endings) {
    if (noun.ends_with(plural))
      keys.push_back(noun.substr(0, noun.size() - plural.size()).append(singular).append(rest));
  }
  if (rest.ends_with('s')) keys.push_back(noun + rest.substr(0, rest.size() - 1));
  return keys;
}

bool has_word_starting(std::string_view name, std::string_view key) {
  for (std::size_t at = name.find_first_of(" -"); at != std::string_view::npos; at = name.find_first_of(" -", at + 1)) {
    if (name_key(name.substr(at + 1)).starts_with(key)) return true;
  }
  return false;
}

std::optional<std::size_t> remoteness(std::string_view typed_key, std::string_view key, std::string_view name) {
  constexpr std::size_t shortest_part = 3;
  constexpr std::size_t long_name = 14;
  // In this order: one slip or a legend's short name; a start; more slips; a later part; a slip in a short name.
  const std::size_t tolerated = tolerated_slips(typed_key) + (typed_key.size() >= long_name ? 1 : 0);
  const std::size_t slips = edit_distance(typed_key, key, tolerated + 1);
  if (slips <= std::min<std::size_t>(tolerated, 1)) return 0;
  const std::size_t comma = name.find(',');
  const std::size_t slips_in_short_name =
      comma == std::string_view::npos ? 2 : edit_distance(typed_key, name_key(name.substr(0, comma)), 2);
  if (slips_in_short_name == 0) return 0;
  if (typed_key.size() < shortest_part) return std::nullopt;
  if (key.starts_with(typed_key)) return 1;
  if (slips <= tolerated) return slips;
  if (key.find(typed_key) != std::string_view::npos && has_word_starting(name, typed_key)) return 4;
  if (slips_in_short_name == 1 && tolerated > 0) return 5;
  return std::nullopt;
}

}  // namespace maximin::cards
