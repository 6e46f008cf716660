#include "entry/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "maximin/internal/spelling.hpp"
#include "phrase/facts.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {
namespace {

template <class T>
bool holds(const std::vector<T>& list, const T& item) {
  return std::ranges::find(list, item) != list.end();
}

/// Takes `more` unless it is as it is by default.
template <class T>
void take_stated(T& field, const T& more, const T& by_default = T()) {
  if (more != by_default) field = more;
}

template <class T>
void append_all(std::vector<T>& list, const std::vector<T>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

void merge_state(Creature& body, const Creature& more) {
  body.colors = body.colors | more.colors;
  take_stated(body.damage, more.damage);
  take_stated(body.value, more.value);
  take_stated(body.tapped, more.tapped);
  take_stated(body.summoning_sick, more.summoning_sick);
  take_stated(body.target, more.target);
  take_stated(body.commander_damage, more.commander_damage);
  take_stated(body.min_blockers, more.min_blockers, 1);
  take_stated(body.max_blockers, more.max_blockers);
  take_stated(body.hit_value, more.hit_value);
  take_stated(body.can_block, more.can_block);
  take_stated(body.must_block, more.must_block);
  take_stated(body.block_bonus, more.block_bonus);
}

Size sum_within_limits(Size a, Size b, std::size_t offset, const Scanner& text) {
  const Size sum{a.power + b.power, a.toughness + b.toughness};
  if (std::max(std::abs(sum.power), std::abs(sum.toughness)) > max_number) {
    text.fail_at(offset, fmt::format("these numbers add up to more than {}", max_number));
  }
  return sum;
}

/// The card's creature with what was typed on top. To repeat a printed ability, as in "Samurai (bushido 1)", adds
/// nothing.
Creature on_top_of(const Creature& printed, Creature typed) {
  Creature body = printed;
  for (const Ability& ability : printed.abilities) {
    const auto repeat = std::ranges::find(typed.abilities, ability);
    if (repeat != typed.abilities.end()) typed.abilities.erase(repeat);
  }
  append_all(body.abilities, typed.abilities);
  for (const std::string& type : printed.types) std::erase(typed.types, type);
  append_all(body.types, typed.types);
  take_stated(body.name, typed.name);
  merge_state(body, typed);
  return body;
}

std::string name_in_message(const EntryDraft& draft) {
  const std::string& name = draft.card ? draft.card->creature.name : draft.typed.body.name;
  return name.empty() ? "this creature" : quoted_excerpt(name);
}

/// Whether "Walking Wire 2/2 with two +1/+1 counters" counts the counters in its numbers, as a screen does.
bool numbers_hold_counters(const EntryDraft& draft) {
  const Size counters = counters_change(draft.typed);
  const Creature& printed = draft.card->creature;
  return !draft.card->variable_power && !draft.card->variable_toughness && draft.attached.empty() &&
         draft.size->power == printed.power + counters.power &&
         draft.size->toughness == printed.toughness + counters.toughness;
}

void set_printed_numbers(const EntryDraft& draft, const Scanner& text, Piece& piece) {
  Creature& body = piece.body;
  const Card* card = draft.card.get();
  const bool overrules = overrules_numbers(draft);
  if (overrules && numbers_hold_counters(draft)) return;
  if (overrules && !draft.attached.empty()) refuse_numbers(draft, "what is attached", text);
  if (const Size counters = counters_change(piece); overrules && (counters.power != 0 || counters.toughness != 0)) {
    refuse_numbers(draft, "its counters", text);
  }
  const Size usual = card != nullptr ? Size{body.power, body.toughness} : Size{2, 2};
  const Size size = draft.size.value_or(usual);
  if (draft.size_is_base) {
    piece.variable_power = draft.typed.variable_power;
    piece.variable_toughness = draft.typed.variable_toughness;
    if (card == nullptr && (piece.variable_power || piece.variable_toughness)) {
      text.fail_at(draft.offset, "only a card can have a *; give the numbers as they are now");
    }
  } else if (draft.size && card != nullptr) {
    // A number in place of a * is what it comes to now.
    piece.power_shown = piece.variable_power = piece.variable_power && card->is_creature;
    piece.toughness_shown = piece.variable_toughness = piece.variable_toughness && card->is_creature;
  }
  body.power = draft.size_is_base && piece.variable_power ? usual.power : size.power;
  body.toughness = draft.size_is_base && piece.variable_toughness ? usual.toughness : size.toughness;
}

void set_numbers(const EntryDraft& draft, const Scanner& text, Piece& piece) {
  Creature& body = piece.body;
  if (draft.card != nullptr) {
    body.power = draft.card->creature.power;
    body.toughness = draft.card->creature.toughness;
  }
  set_printed_numbers(draft, text, piece);
  const bool changed = draft.change.power != 0 || draft.change.toughness != 0;
  const bool starred = piece.variable_power || piece.variable_toughness;
  if (changed && !draft.shows_size() && ((starred && !draft.size) || piece.face_down)) {
    text.fail_at(draft.offset, fmt::format("give the numbers that {} shows with this bonus, as in \"now 4/5\"",
                                           name_in_message(draft)));
  }
  const Size size = sum_within_limits({body.power, body.toughness}, draft.change, draft.offset, text);
  body.power = draft.shown_power.value_or(size.power);
  body.toughness = draft.shown_toughness.value_or(size.toughness);
  piece.power_shown = piece.power_shown || draft.shown_power;
  piece.toughness_shown = piece.toughness_shown || draft.shown_toughness;

  const auto [power, toughness] = draft.passing_change;
  const Size fading = sum_within_limits({piece.fading.power, piece.fading.toughness}, draft.passing_change, 0, text);
  piece.fading.power = fading.power;
  piece.fading.toughness = fading.toughness;
  if (body.value || (power == 0 && toughness == 0)) return;
  const Size counters = draft.shows_size() ? Size() : counters_change(piece);
  body.value =
      value_of({body.power + counters.power - power, std::max(body.toughness + counters.toughness - toughness, 0)});
}

void check_face_down(const EntryDraft& draft, const Scanner& text) {
  if (!draft.typed.face_down || !draft.size || draft.size_is_base) return;
  const Size printed = draft.card ? Size{draft.card->creature.power, draft.card->creature.toughness} : Size{2, 2};
  if (draft.size->power != printed.power || draft.size->toughness != printed.toughness) {
    text.fail_at(draft.offset, "a face-down creature is a 2/2; give its counters, or what it shows, as in \"now 3/3\"");
  }
}

}  // namespace

void merge(EntryDraft& draft, const EntryDraft& more, bool describes, const Scanner& text) {
  Piece& piece = draft.typed;
  const auto has_already = [&](const Ability& ability) {
    return holds(piece.body.abilities, ability) || (draft.card && holds(draft.card->creature.abilities, ability));
  };
  for (const Ability& ability : more.typed.body.abilities) {
    if (!describes || !has_already(ability)) piece.body.abilities.push_back(ability);
  }
  for (const std::string& type : more.typed.body.types) {
    if (!describes && !holds(piece.body.types, type)) piece.body.types.push_back(type);
  }
  merge_state(piece.body, more.typed.body);
  piece.body.tapped = piece.body.tapped && !more.untapped;
  for (const Counters& counters : more.typed.counters) {
    if (!describes || !holds(piece.counters, counters)) piece.counters.push_back(counters);
  }
  for (const EntryDraft& attachment : more.attached) {
    const auto is_same = [&](const EntryDraft& other) { return other.card == attachment.card; };
    if (!describes || std::ranges::none_of(draft.attached, is_same)) draft.attached.push_back(attachment);
  }
  take_stated(piece.face_down, more.typed.face_down);
  take_stated(piece.animated, more.typed.animated);
  take_stated(piece.opponents, more.typed.opponents);
  take_stated(piece.attacks, more.typed.attacks);
  take_stated(piece.band, more.typed.band);
  take_stated(piece.fading.power, more.typed.fading.power);
  take_stated(piece.fading.toughness, more.typed.fading.toughness);
  append_all(piece.fading.abilities, more.typed.fading.abilities);
  take_stated(draft.shown_power, more.shown_power);
  take_stated(draft.shown_toughness, more.shown_toughness);
  draft.change = sum_within_limits(draft.change, more.change, more.offset, text);
  draft.passing_change = sum_within_limits(draft.passing_change, more.passing_change, more.offset, text);
  append_all(draft.lost, more.lost);
  take_stated(draft.as_typed, more.as_typed);
  take_stated(draft.token, more.token);
  take_stated(draft.colors_known, more.colors_known);
  if (!more.target.empty()) draft.target = more.target;
  take_stated(draft.owner, more.owner);
  take_stated(draft.place, more.place);
  take_stated(draft.stance, more.stance);
  take_stated(draft.untapped, more.untapped);
  take_stated(draft.loose_commander_damage, more.loose_commander_damage);
  if (std::max({piece.body.abilities.size(), piece.body.types.size(), piece.counters.size(), draft.attached.size(),
                draft.lost.size()}) > longest_list) {
    text.fail_at(more.offset, "too much is said of this creature");
  }
}

bool is_creature(const EntryDraft& draft) {
  return !draft.card || draft.card->is_creature || draft.typed.animated || draft.typed.face_down;
}

bool overrules_numbers(const EntryDraft& draft) {
  const Card* card = draft.card.get();
  return card != nullptr && card->is_creature && draft.size && !draft.size_is_base && !draft.shows_size() &&
         (card->variable_power || card->variable_toughness || draft.size->power != card->creature.power ||
          draft.size->toughness != card->creature.toughness);
}

Size counters_change(const Piece& piece) {
  std::int64_t power = 0;
  std::int64_t toughness = 0;
  for (const Counters& counters : piece.counters) {
    if (counters.name.find_first_not_of("+-/0123456789") != std::string::npos || counters.name.size() > 13) continue;
    Scanner name(counters.name);
    const Size each = read_change(name).value_or(Size());
    power += std::int64_t{each.power} * counters.count;
    toughness += std::int64_t{each.toughness} * counters.count;
  }
  const auto bounded = [](std::int64_t sum) {
    return static_cast<int>(std::clamp<std::int64_t>(sum, -2 * std::int64_t{max_number}, 2 * std::int64_t{max_number}));
  };
  return {bounded(power), bounded(toughness)};
}

void refuse_numbers(const EntryDraft& draft, std::string_view effect, const Scanner& text) {
  text.fail_at(draft.offset, fmt::format("is {0} {1}/{2} with {3} or without? Write \"now {1}/{2}\" for what it shows, "
                                         "or \"base {1}/{2}\"",
                                         name_in_message(draft), draft.size->power, draft.size->toughness, effect));
}

Piece finish(const EntryDraft& draft, const Scanner& text) {
  check_face_down(draft, text);
  Piece piece = draft.typed;
  piece.card = draft.card;
  if (const Card* card = draft.card.get()) {
    if (!draft.as_typed) piece.body = on_top_of(card->creature, std::move(piece.body));
    piece.variable_power = card->variable_power;
    piece.variable_toughness = card->variable_toughness;
    if (piece.animated && !card->is_creature && !has_type(*card, "vehicle") && !draft.size && !draft.shows_size()) {
      text.fail_at(draft.offset, fmt::format("give the numbers that {} has as a creature", name_in_message(draft)));
    }
  }
  piece.token = draft.token.value_or(draft.card && draft.card->token);
  piece.colors_known =
      draft.colors_known.value_or(!draft.card || draft.card->colors_known || draft.typed.body.colors != Colors::none);
  piece.body.count = draft.count.value_or(1);
  set_numbers(draft, text, piece);
  for (const Ability& doubt : draft.doubts) {
    if (has(piece.body, doubt.keyword)) continue;
    text.fail_at(draft.offset, fmt::format("is {} an ability or part of the name {}? Put an ability after the numbers, "
                                           "or a name in quotes",
                                           quoted_excerpt(to_string(doubt)), quoted_excerpt(piece.body.name)));
  }
  std::erase_if(piece.body.abilities, [&](const Ability& ability) { return holds(draft.lost, ability); });
  for (const EntryDraft& attachment : draft.attached) piece.attached.push_back(finish(attachment, text));
  return piece;
}

}  // namespace maximin::combat::notation
