#include "maximin/cards/face.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "hints.hpp"
#include "keyword_line.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "relevance.hpp"
#include "sentences.hpp"
#include "wording.hpp"

namespace maximin::cards {
namespace {

/// Empty for `*`, `1+*` and whatever else is not a whole number within the limits.
std::optional<int> printed_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const bool fits = number >= -combat::max_number && number <= combat::max_number;
  return error == std::errc() && end == text.end() && fits ? std::optional(number) : std::nullopt;
}

std::vector<std::string> types_in(std::string_view type_line) {
  std::vector<std::string> types;
  for (const std::string_view word : split_at(type_line, " ")) {
    std::string type = lower_case(word);
    if (type[0] >= 'a' && type[0] <= 'z' && type != "creature" && type != "token") types.push_back(std::move(type));
  }
  return types;
}

/// Whether the line only defines a `*`, for which the user is asked, and not by what is in the fight.
bool only_defines_numbers(const RulesLine& line, const combat::Card& card) {
  return (card.variable_power || card.variable_toughness) && opens_with(line.words, "~'s power|~'s toughness") &&
         mentions(line.words, "is equal to|are each equal to") && split_at(line.words, ".").size() == 1 &&
         mentions(line.words, "land|lands|plains|islands|swamps|mountains|forests|card|cards|counters") &&
         !mentions(line.words, "creature*|plus the number|has|gets");
}

void read_line(const RulesLine& line, combat::Card& card) {
  if (line.levelled) {
    card.unmodelled.push_back({line.printed, std::string(hints::level)});
    return;
  }
  if (read_keyword_line(line.printed, card) || only_defines_numbers(line, card)) return;
  if (const std::vector<combat::Ability> abilities = read_sentences(line); !abilities.empty()) {
    card.creature.abilities.insert(card.creature.abilities.end(), abilities.begin(), abilities.end());
  } else if (const std::optional<Concern> concern = concern_about(line.words)) {
    card.unmodelled.push_back({line.printed, std::string(concern->hint), concern->scope == Scope::choice_of_attackers,
                               concern->scope == Scope::own_side_attacks});
  }
}

}  // namespace

bool is_creature(const Face& face) { return mentions(face.type_line, "Creature|creature|Summon"); }

combat::Card read_card(const Face& face) {
  const std::optional<int> power = printed_number(face.power);
  const std::optional<int> toughness = printed_number(face.toughness);
  combat::Card card{.creature = {.power = power.value_or(0),
                                 .toughness = toughness.value_or(1),
                                 .colors = face.colors.value_or(combat::Colors::none),
                                 .types = types_in(face.type_line),
                                 .name = face.name},
                    .variable_power = !power,
                    .variable_toughness = !toughness};
  for (const RulesLine& line : rules_lines(face)) read_line(line, card);
  return card;
}

std::vector<combat::Effect> effects_of_keyword(const combat::Ability& ability) {
  using combat::Rule;
  const auto ruled = [&](Rule::Kind kind, combat::Zone zone = combat::Zone::battlefield) {
    return std::vector<combat::Effect>{{.kind = combat::Effect::Kind::static_ability,
                                        .text = ability.quality,
                                        .zone = zone,
                                        .modification = {.adds_rules = {{kind}}}}};
  };
  if (ability.keyword != combat::Keyword::by_rules_text && ability.keyword != combat::Keyword::without_effect)
    return {};
  if (ability.quality == "hexproof") return ruled(Rule::Kind::hexproof);
  if (ability.quality == "shroud") return ruled(Rule::Kind::shroud);
  if (ability.quality == "banding") return ruled(Rule::Kind::banding);
  if (ability.quality == "flash") return ruled(Rule::Kind::flash, combat::Zone::hand);
  const auto when =
      ability.keyword == combat::Keyword::by_rules_text ? combat::Happening::always : combat::Happening::casts;
  return {{.text = ability.quality, .triggers = {{when}}}};
}

std::string_view to_string(Understanding understanding) noexcept {
  constexpr std::array<std::string_view, 4> names = {"read", "head only", "unread", "cannot matter"};
  return names[static_cast<std::size_t>(understanding)];
}

std::vector<LineReading> describe(const Face& face) {
  std::vector<LineReading> readings;
  for (const RulesLine& line : rules_lines(face)) {
    combat::Card card;
    read_line(line, card);
    std::vector<std::string> abilities;
    for (const combat::Ability& ability : card.creature.abilities) abilities.push_back(to_string(ability));
    const Understanding idle = abilities.empty() ? Understanding::cannot_matter : Understanding::read;
    readings.push_back({line.printed, card.unmodelled.empty() ? idle : Understanding::unread, listed(abilities)});
  }
  return readings;
}

}  // namespace maximin::cards
