#include "maximin/internal/quality.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "maximin/internal/spelling.hpp"

namespace maximin::combat {
namespace {

/// In the order of the bits of `Colors`.
constexpr std::array<std::string_view, 5> color_words = {"white", "blue", "black", "red", "green"};

/// Types that a changeling does not have, for they are no creature types.
constexpr auto other_types =
    std::to_array<std::string_view>({"artifact", "enchantment", "land", "planeswalker", "battle", "instant", "sorcery",
                                     "legendary", "snow", "token", "vehicle", "equipment", "aura", "arcane"});

/// Words that look like types, but that no field of a creature states.
constexpr auto unknowable =
    std::to_array<std::string_view>({"modified", "historic", "spells", "permanents", "players"});

/// "artifact creatures" is "artifact": everything in combat is a creature.
std::string_view without_noun(std::string_view quality) {
  constexpr std::string_view noun = " creatures";
  if (quality.ends_with(noun)) quality.remove_suffix(noun.size());
  return quality;
}

bool is_every_color(std::string_view word) { return word == "all colors" || word == "each color"; }

bool is_known_word(std::string_view word) {
  if (is_every_color(word) || std::ranges::find(color_words, word) != color_words.end()) return true;
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || c == '-' || c == '\'' || (c & 0x80) != 0; };
  if (word.empty() || word.starts_with("non") || !std::ranges::all_of(word, is_letter)) return false;
  if (std::ranges::find(unknowable, word) != unknowable.end()) return false;
  // Read as a creature type, "blakc" would silently protect from nothing.
  const auto is_slip_of = [&](std::string_view meant) {
    return word.size() > 3 && edit_distance(word, meant, 2) == 1 && !is_plural_of(meant, word);
  };
  return std::ranges::none_of(color_words, is_slip_of) && !is_slip_of("artifacts") && !is_slip_of("creatures") &&
         !is_slip_of("everything");
}

bool has_word(const Creature& creature, std::string_view word) {
  const auto colors = static_cast<unsigned>(colors_of(creature));
  if (const auto color = std::ranges::find(color_words, word); color != color_words.end()) {
    return (colors >> (color - color_words.begin()) & 1) != 0;
  }
  if (word == "creatures" || word == "creature" || word == "everything") return true;
  if (word == "fliers" || word == "flyers" || word == "flying") return has(creature, Keyword::flying);
  if (word == "multicolored") return std::popcount(colors) > 1;
  if (word == "monocolored") return std::popcount(colors) == 1;
  if (word == "colorless") return colors == 0;
  if (is_every_color(word)) return colors != 0;
  const auto is_named = [&](std::string_view type) { return word == type || is_plural_of(word, type); };
  return std::ranges::any_of(creature.types, is_named) ||
         (has(creature, Keyword::changeling) && std::ranges::none_of(other_types, is_named));
}

template <class Predicate>
bool any_alternative(std::string_view quality, Predicate predicate) {
  constexpr std::string_view joint = " or ";
  for (std::size_t end = 0; (end = quality.find(joint)) != std::string_view::npos;) {
    if (predicate(without_noun(quality.substr(0, end)))) return true;
    quality.remove_prefix(end + joint.size());
  }
  return predicate(without_noun(quality));
}

}  // namespace

bool is_plural_of(std::string_view word, std::string_view type) {
  return std::ranges::any_of(plural_endings, [&](const auto& ending) {
    const auto& [many, one] = ending;
    return type.ends_with(one) && word.ends_with(many) &&
           type.substr(0, type.size() - one.size()) == word.substr(0, word.size() - many.size());
  });
}

bool is_known_quality(std::string_view quality) {
  return !any_alternative(quality, [](std::string_view word) { return !is_known_word(word); });
}

bool has_quality(const Creature& creature, std::string_view quality) {
  return any_alternative(quality, [&](std::string_view word) { return has_word(creature, word); });
}

Colors colors_of(const Creature& creature) { return has(creature, Keyword::devoid) ? Colors::none : creature.colors; }

std::string intimidate_quality(const Creature& attacker) {
  std::string quality = "artifact";
  for (std::size_t bit = 0; bit < color_words.size(); ++bit) {
    if (share_a_color(colors_of(attacker), Colors(1U << bit))) quality.append(" or ").append(color_words[bit]);
  }
  return quality;
}

}  // namespace maximin::combat
