#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "maximin/internal/quality.hpp"
#include "maximin/internal/referee.hpp"

namespace maximin::combat::referee {
namespace {

constexpr std::array<std::pair<std::string_view, Colors>, 5> color_words{{{"white", Colors::white},
                                                                          {"blue", Colors::blue},
                                                                          {"black", Colors::black},
                                                                          {"red", Colors::red},
                                                                          {"green", Colors::green}}};

/// Card types and supertypes (205.2a, 205.4a), which a changeling does not get.
constexpr auto not_creature_types = std::to_array<std::string_view>(
    {"artifact", "enchantment", "land", "planeswalker", "battle", "instant", "sorcery", "legendary", "snow", "token"});

/// Whether `word` is `type` in the singular or the plural.
bool names(std::string_view word, std::string_view type) { return word == type || is_plural_of(word, type); }

}  // namespace

bool is(const Creature& creature, std::string_view quality) {
  constexpr std::string_view joint = " or ";
  if (const std::size_t at = quality.find(joint); at != std::string_view::npos) {
    return is(creature, quality.substr(0, at)) || is(creature, quality.substr(at + joint.size()));
  }
  if (quality == "everything" || names(quality, "creature")) return true;
  if (quality == "fliers") return has(creature, Keyword::flying);

  const Colors colors = has(creature, Keyword::devoid) ? Colors::none : creature.colors;
  const int color_count = std::popcount(static_cast<unsigned>(colors));
  if (quality == "colorless") return color_count == 0;
  if (quality == "monocolored") return color_count == 1;
  if (quality == "multicolored") return color_count > 1;
  if (quality == "all colors") return color_count > 0;
  for (const auto& [word, color] : color_words) {
    if (quality == word) return share_a_color(colors, color);
  }

  const auto is_named = [quality](std::string_view type) { return names(quality, type); };
  return std::ranges::any_of(creature.types, is_named) ||
         (has(creature, Keyword::changeling) && std::ranges::none_of(not_creature_types, is_named));
}

bool is_protected(const Permanent& creature, const Permanent& source) {
  return std::ranges::any_of(creature.card->abilities, [&](const Ability& ability) {
    return ability.keyword == Keyword::protection && is(*source.card, ability.quality);
  });
}

}  // namespace maximin::combat::referee
