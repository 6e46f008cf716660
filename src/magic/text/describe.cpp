#include <algorithm>

#include "maximin/cards/face.hpp"
#include "maximin/internal/phrases.hpp"
#include "paraphrase/paraphrase.hpp"
#include "reading.hpp"

namespace maximin::cards {
namespace {

Understanding understanding_of(const combat::Card& given, std::string_view meaning) {
  const auto waits_for = [](combat::Happening happening) {
    return [happening](const combat::Effect& effect) {
      return std::ranges::count(effect.triggers, happening, &combat::Trigger::happening) ==
                 std::ssize(effect.triggers) &&
             !effect.triggers.empty() && effect.condition == combat::Condition{};
    };
  };
  if (given.creature.abilities.empty() && std::ranges::all_of(given.effects, waits_for(combat::Happening::never))) {
    return Understanding::cannot_matter;
  }
  if (std::ranges::any_of(given.effects, waits_for(combat::Happening::always))) return Understanding::unread;
  return meaning.find(unread_mark) == std::string_view::npos ? Understanding::read : Understanding::head_only;
}

}  // namespace

std::vector<LineReading> describe(const Face& face) {
  std::vector<LineReading> readings;
  std::optional<Understanding> of_spell;
  for (const LineEffects& line : read_lines(face)) {
    std::vector<std::string> parts;
    parts.reserve(line.given.creature.abilities.size() + line.given.effects.size());
    for (const combat::Ability& ability : line.given.creature.abilities) parts.push_back(to_string(ability));
    if (!parts.empty()) parts = {listed(parts)};
    for (const combat::Effect& effect : line.given.effects) parts.push_back(paraphrase(effect));
    LineReading& reading =
        readings.emplace_back(LineReading{.printed = line.line.printed, .meaning = joined(parts, " | ")});
    reading.understanding = understanding_of(line.given, reading.meaning);
    if (line.part_of_spell && of_spell) reading = {reading.printed, *of_spell, "part of the spell above"};
    if (line.part_of_spell) of_spell = reading.understanding;
  }
  return readings;
}

}  // namespace maximin::cards
