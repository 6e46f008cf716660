#include "board/likeness.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "maximin/internal/quality.hpp"
#include "scan/characters.hpp"

namespace maximin::combat::notation {
namespace {

std::vector<std::string> lower_words(std::string_view text) {
  std::vector<std::string> words{""};
  for (const char c : text.substr(0, longest_card_name)) {
    if (c == ' ' || c == ',' || c == '-') {
      if (!words.back().empty()) words.emplace_back();
    } else {
      words.back() += to_lower(c);
    }
  }
  return words;
}

/// Whether each word is in the name or among the types, in the singular or the plural.
bool is_called(const EntryDraft& entry, std::string_view words) {
  std::vector<std::string> known = lower_words(entry.typed.body.name);
  known.insert(known.end(), entry.typed.body.types.begin(), entry.typed.body.types.end());
  if (entry.card) {
    const std::vector<std::string> printed = lower_words(entry.card->creature.name);
    known.insert(known.end(), printed.begin(), printed.end());
    known.insert(known.end(), entry.card->creature.types.begin(), entry.card->creature.types.end());
  }
  return std::ranges::all_of(lower_words(words), [&](const std::string& word) {
    return std::ranges::any_of(known, [&](const std::string& own) {
      return word == own || is_plural_of(word, own) || is_plural_of(own, word);
    });
  });
}

/// Whether it is printed with these numbers, or has them with its counters and bonuses.
bool has_size(const EntryDraft& entry, Size size) {
  const auto is = [&](int power, int toughness) { return power == size.power && toughness == size.toughness; };
  if (entry.shown_power == size.power && entry.shown_toughness == size.toughness) return true;
  const bool by_card = entry.card && !entry.typed.face_down;
  if (!entry.size && (by_card ? !is_creature(entry) : entry.shows_size())) return false;
  const Size usual = by_card ? Size{entry.card->creature.power, entry.card->creature.toughness} : Size{2, 2};
  const Size base = entry.size.value_or(usual);
  const Size counters = counters_change(entry.typed);
  return is(base.power, base.toughness) || is(base.power + entry.change.power + counters.power,
                                              base.toughness + entry.change.toughness + counters.toughness);
}

bool has_ability(const EntryDraft& draft, const Ability& ability) {
  const auto in = [&](const std::vector<Ability>& list) { return std::ranges::find(list, ability) != list.end(); };
  return (in(draft.typed.body.abilities) || (draft.card && in(draft.card->creature.abilities))) && !in(draft.lost);
}

}  // namespace

bool has_keyword(const EntryDraft& draft, Keyword keyword) { return has_ability(draft, {keyword}); }

bool fits(const EntryDraft& pointer, const EntryDraft& earlier) {
  const std::string& words = pointer.pointer.words;
  if (!pointer.size && words.empty()) return is_creature(earlier) && fits_in_detail(pointer, earlier);
  if (pointer.size && !has_size(earlier, *pointer.size)) return false;
  return words.empty() || is_called(earlier, words) ||
         (pointer.card && earlier.card && pointer.card->creature.name == earlier.card->creature.name);
}

bool fits_in_detail(const EntryDraft& pointer, const EntryDraft& earlier) {
  const Creature& said = pointer.typed.body;
  const Creature& body = earlier.typed.body;
  const Colors colors = earlier.card ? body.colors | earlier.card->creature.colors : body.colors;
  const auto is_attached = [&](const EntryDraft& attachment) {
    return std::ranges::any_of(earlier.attached, [&](const EntryDraft& own) { return own.card == attachment.card; });
  };
  return std::ranges::all_of(said.abilities, [&](const Ability& ability) { return has_ability(earlier, ability); }) &&
         std::ranges::all_of(pointer.attached, is_attached) && (colors | said.colors) == colors &&
         (!said.tapped || body.tapped) && !(pointer.untapped && body.tapped) &&
         (!pointer.typed.face_down || earlier.typed.face_down) && (!said.commander_damage || body.commander_damage) &&
         (!pointer.token.value_or(false) || earlier.token.value_or(earlier.card && earlier.card->token));
}

}  // namespace maximin::combat::notation
