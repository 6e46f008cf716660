#include <algorithm>
#include <bit>
#include <set>

#include "maximin/error.hpp"
#include "maximin/internal/engine/reader.hpp"

namespace maximin::combat::engine {

int within_range(std::int64_t number) {
  constexpr std::int64_t most = 1'000'000'000;
  if (number > most || number < -most) throw InputError("a number grows past 1,000,000,000 in play");
  return static_cast<int>(number);
}

/// One object's share of an amount that is summed.
std::int64_t Reader::measure(const Amount& amount, Id id) const {
  using enum Amount::Kind;
  const Object& object = state_[id];
  switch (amount.kind) {
    case power:
      return object.view.power;
    case toughness:
      return object.view.toughness;
    case mana_value:
      return Reader::mana_value(id);
    case counters:
      return state_.counters_on(id, amount.number);
    case life:
      return is_player(id) ? Reader::life(object.controller) : 0;
    case cards_in_hand:
      return is_player(id) ? Reader::cards_in_hand(object.controller) : 0;
    case this_turn:
      return is_player(id) ? state_.player(object.controller).this_turn[static_cast<std::size_t>(amount.tally)] : 0;
    case devotion:
      if (Reader::mana_value(id) == 0) return 0;
      return std::ranges::count_if(
          object.prototype->card->mana_cost.value_or(ManaCost{}).symbols,
          [&](const ManaSymbol& symbol) { return (symbol.kinds & ManaKinds(amount.colors)) != 0; });
    default:
      return 1;
  }
}

/// An amount that is taken over objects together.
std::int64_t Reader::variety(const Amount& amount, const Context& context) const {
  using enum Amount::Kind;
  std::set<int> seen;
  const auto see_types = [&](const View& view, Type first, Type last) {
    for (int type = static_cast<int>(first); type <= static_cast<int>(last); ++type) {
      if (view.is(static_cast<Type>(type))) seen.insert(type);
    }
  };
  for (const Id id : select(amount.objects, context)) {
    const Object& object = state_[id];
    const View& view = object.zone == Zone::graveyard ? object.prototype->printed : object.view;
    if (amount.kind == greatest_power || amount.kind == distinct_powers) seen.insert(object.view.power);
    if (amount.kind == greatest_toughness || amount.kind == least_toughness) seen.insert(object.view.toughness);
    if (amount.kind == greatest_mana_value) seen.insert(Reader::mana_value(id));
    if (amount.kind == distinct_card_types) see_types(view, Type::creature, Type::kindred);
    if (amount.kind == distinct_basic_land_types) see_types(view, Type::plains, Type::forest);
    for (int bit = 0; bit < 5 && amount.kind == distinct_colors; ++bit) {
      if (share_a_color(colors(id, view), static_cast<Colors>(1 << bit))) seen.insert(bit);
    }
  }
  if (seen.empty() || amount.kind >= distinct_colors) return std::ssize(seen);
  return amount.kind == least_toughness ? *seen.begin() : *seen.rbegin();
}

std::int64_t Reader::combine(const Amount& amount, const Context& context) const {
  using enum Amount::Kind;
  if (amount.parts.empty()) return amount.kind == product ? 1 : 0;
  std::int64_t result = Reader::amount(amount.parts.front(), context);
  for (std::size_t at = 1; at < amount.parts.size(); ++at) {
    const std::int64_t part = Reader::amount(amount.parts[at], context);
    if (amount.kind == least) {
      result = std::min(result, part);
    } else if (amount.kind == greatest) {
      result = std::max(result, part);
    } else {
      result = within_range(amount.kind == product ? result * part : result + part);
    }
  }
  if (amount.kind == half_rounded_down) return result >> 1;
  return amount.kind == half_rounded_up ? (result + 1) >> 1 : result;
}

int Reader::amount(const Amount& amount, const Context& context) const {
  using enum Amount::Kind;
  switch (amount.kind) {
    case number:
      return amount.number;
    case x:
      return context.x;
    case of_event:
      return within_range(context.of_event);
    case of_last_action:
      return within_range(context.of_last_action);
    case phase:
      return static_cast<int>(state_.phase);
    case count:
    case power:
    case toughness:
    case mana_value:
    case counters:
    case life:
    case cards_in_hand:
    case this_turn:
    case devotion: {
      require_known_zone(amount.objects, context);
      std::int64_t total = 0;
      for (Id id = 0; id < state_.size(); ++id) {
        if (!state_[id].supposed && selects(amount.objects, id, context)) total += measure(amount, id);
      }
      return within_range(total);
    }
    case greatest_power:
    case greatest_toughness:
    case greatest_mana_value:
    case least_toughness:
    case distinct_colors:
    case distinct_card_types:
    case distinct_basic_land_types:
    case distinct_powers:
      return within_range(variety(amount, context));
    case sum:
    case product:
    case least:
    case greatest:
    case half_rounded_down:
    case half_rounded_up:
      return within_range(combine(amount, context));
  }
  return 0;
}

}  // namespace maximin::combat::engine
