#include "maximin/combat/ability.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "maximin/combat/creature.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/ability_table.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/quality.hpp"
#include "maximin/internal/spelling.hpp"

namespace maximin::combat {
namespace {

/// A pattern around its one placeholder, whose letter is `slot`; 0 if it has none.
struct Pattern {
  std::string_view before;
  char slot = 0;
  std::string_view after;

  explicit Pattern(std::string_view pattern) : before(pattern) {
    const std::size_t brace = pattern.find('{');
    if (brace == std::string_view::npos) return;
    before = pattern.substr(0, brace);
    slot = pattern[brace + 1];
    after = pattern.substr(brace + 3);
  }
};

bool read_amount(std::string_view text, int& amount) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), amount);
  return error == std::errc() && end == text.data() + text.size() && amount >= 0 && amount <= max_number;
}

bool read_bonus(std::string_view text, Bonus& bonus) {
  const std::size_t slash = text.find("/+");
  return text.starts_with('+') && slash != std::string_view::npos &&
         read_amount(text.substr(1, slash - 1), bonus.power) && read_amount(text.substr(slash + 2), bonus.toughness);
}

bool fill_slot(const Pattern& pattern, std::string_view text, Ability& ability) {
  if (text.size() <= pattern.before.size() + pattern.after.size() || !text.starts_with(pattern.before) ||
      !text.ends_with(pattern.after)) {
    return false;
  }
  text.remove_prefix(pattern.before.size());
  text.remove_suffix(pattern.after.size());
  if (pattern.slot == 'N') return read_amount(text, ability.number);
  if (pattern.slot == 'B') return read_bonus(text, ability.bonus);
  // Glued to its keyword, a quality is one word: "swampwalk", not "flying swampwalk".
  if (pattern.after == "walk" && (text.find(' ') != std::string_view::npos || text == "land")) return false;
  ability.quality = text;
  return true;
}

std::string normalised(std::string_view text) {
  constexpr std::string_view curly_apostrophe = "\u2019";
  std::string words = lower_case(text);
  if (const std::size_t at = words.find(curly_apostrophe); at != std::string::npos) {
    words.replace(at, curly_apostrophe.size(), "'");
  }
  return words;
}

}  // namespace

std::optional<AbilityMatch> match_ability(std::string_view text) {
  for (const AbilityEntry& entry : ability_table()) {
    if (text.empty() || (entry.pattern[0] != text[0] && entry.pattern[0] != '{')) continue;
    const Pattern pattern(entry.pattern);
    Ability ability{entry.keyword};
    if (pattern.slot == 0 ? text != entry.pattern : !fill_slot(pattern, text, ability)) continue;
    if (asks_for_quality(entry.keyword) && !is_known_quality(ability.quality)) continue;
    if (entry.support != Support::modelled) ability = {entry.keyword, 0, std::string(text)};
    return AbilityMatch{&entry, std::move(ability)};
  }
  return std::nullopt;
}

std::optional<std::string> nearest_ability(std::string_view text) {
  std::optional<std::string> nearest;
  std::size_t least = tolerated_slips(text) + 1;
  for (const AbilityEntry& entry : ability_table()) {
    const Pattern pattern(entry.pattern);
    if (pattern.before.empty()) continue;
    // Compare the fixed words alone: "bushdo 2" is one slip from "bushido".
    const std::string_view name = pattern.before.substr(0, pattern.before.find_last_not_of(' ') + 1);
    const std::string_view typed = pattern.slot == 0 ? text : text.substr(0, text.find(' ', name.size() - 2));
    if (const std::size_t slips = edit_distance(typed, name, least); slips < least) {
      least = slips;
      nearest = pattern.slot == 0 ? std::string(name) : fmt::format("{} {}", name, pattern.slot == 'N' ? "1" : "red");
    }
  }
  return nearest;
}

Ability parse_ability(std::string_view text) {
  const std::string words = normalised(text);
  std::optional<AbilityMatch> match = match_ability(words);
  if (!match && (words.starts_with("protection from ") || words.starts_with("can't be blocked "))) {
    throw InputError(quoted_excerpt(words) +
                     " is not modelled; a quality is a colour, a type, creatures or everything");
  }
  if (!match) {
    const std::optional<std::string> nearest = nearest_ability(words);
    throw InputError(fmt::format("unknown keyword {}{}", quoted_excerpt(text),
                                 nearest ? fmt::format("; did you mean \"{}\"?", *nearest) : ""));
  }
  if (match->entry->support == Support::refused) {
    throw InputError(fmt::format("{} is not modelled; {}", quoted_excerpt(words), match->entry->note));
  }
  return std::move(match->ability);
}

std::string to_string(const Ability& ability) {
  if (ability.keyword == Keyword::without_effect || ability.keyword == Keyword::by_rules_text) return ability.quality;
  if (ability.keyword == Keyword::landwalk && ability.quality.find(' ') == std::string::npos &&
      ability.quality != "nonbasic" && ability.quality != "legendary" && ability.quality != "snow") {
    return ability.quality + "walk";
  }
  const auto table = ability_table();
  const Pattern pattern(std::ranges::find(table, ability.keyword, &AbilityEntry::keyword)->pattern);
  std::string filling;
  if (pattern.slot == 'N') filling = std::to_string(ability.number);
  if (pattern.slot == 'Q') filling = ability.quality;
  if (pattern.slot == 'B') filling = fmt::format("+{}/+{}", ability.bonus.power, ability.bonus.toughness);
  return fmt::format("{}{}{}", pattern.before, filling, pattern.after);
}

}  // namespace maximin::combat
