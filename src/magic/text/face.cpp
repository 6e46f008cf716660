#include "maximin/cards/face.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "reading.hpp"

namespace maximin::cards {
namespace {

/// Empty for `*`, `1+*` and whatever else is not a whole number within the limits.
std::optional<int> printed_number(std::string_view text) {
  int number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  const bool fits = number >= -combat::max_number && number <= combat::max_number;
  return error == std::errc() && end == last && fits ? std::optional(number) : std::nullopt;
}

std::vector<std::string> types_in(std::string_view type_line) {
  std::vector<std::string> types;
  for (const std::string_view word : split_at(type_line, " ")) {
    std::string type = lower_case(word);
    if (type[0] >= 'a' && type[0] <= 'z' && type != "creature" && type != "token") types.push_back(std::move(type));
  }
  return types;
}

/// The face without its rules text.
combat::Card frame_of(const Face& face) {
  const std::optional<int> power = printed_number(face.power);
  const std::optional<int> toughness = printed_number(face.toughness);
  const bool has_numbers = is_creature(face) || !face.power.empty();
  const bool has_cost = face.mana_cost && !face.mana_cost->empty();
  const std::optional<combat::ManaCost> cost = has_cost ? combat::parse_mana_cost(*face.mana_cost) : std::nullopt;
  return {.creature = {.power = power.value_or(0),
                       .toughness = toughness.value_or(1),
                       .colors = face.colors.value_or(combat::Colors::none),
                       .types = types_in(face.type_line),
                       .name = face.name},
          .variable_power = has_numbers && !power,
          .variable_toughness = has_numbers && !toughness,
          .is_creature = is_creature(face),
          .token = face.kind == Kind::token,
          .colors_known = face.colors.has_value(),
          .mana_cost_known = face.mana_cost && (cost || !has_cost),
          .mana_cost = cost,
          .loyalty = printed_number(face.loyalty)};
}

}  // namespace

bool is_creature(const Face& face) {
  return std::ranges::any_of(split_at(face.type_line, " "), [](std::string_view word) {
    return word == "Creature" || word == "creature" || word == "Summon";
  });
}

combat::Card read_card(const Face& face) {
  combat::Card card = frame_of(face);
  for (LineEffects& reading : read_lines(face)) {
    std::ranges::move(reading.given.creature.abilities, std::back_inserter(card.creature.abilities));
    std::ranges::move(reading.given.effects, std::back_inserter(card.effects));
  }
  return card;
}

std::vector<combat::Effect> effects_of_keyword(const combat::Ability& ability) {
  using combat::Keyword;
  if (ability.keyword != Keyword::by_rules_text && ability.keyword != Keyword::without_effect) return {};
  combat::Card given = read_line({ability.quality, words_of_line(ability.quality)}).given;
  if (!given.creature.abilities.empty()) {
    given.effects.push_back({.kind = combat::Effect::Kind::static_ability,
                             .text = ability.quality,
                             .modification = {.adds_keywords = given.creature.abilities}});
  }
  return given.effects;
}

std::string_view to_string(Understanding understanding) noexcept {
  constexpr std::array<std::string_view, 4> names = {"read", "head only", "unread", "cannot matter"};
  return names[static_cast<std::size_t>(understanding)];
}

}  // namespace maximin::cards
