#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "maximin/error.hpp"
#include "maximin/internal/engine/reader.hpp"
#include "maximin/internal/letters.hpp"

namespace maximin::combat::engine {
namespace {

bool compares(std::int64_t a, Comparison comparison, std::int64_t b) {
  switch (comparison) {
    case Comparison::less:
      return a < b;
    case Comparison::at_most:
      return a <= b;
    case Comparison::equal:
      return a == b;
    case Comparison::at_least:
      return a >= b;
    case Comparison::greater:
      return a > b;
  }
  return false;
}

bool is_list(const Filter& filter) {
  return !filter.negated && (filter.kind == Filter::Kind::all_of || filter.kind == Filter::Kind::any_of);
}

/// Whether some test at the top level of `filter` passes `test`.
bool any_at_top(const Filter& filter, const auto& test) {
  if (!is_list(filter)) return !filter.negated && test(filter);
  return std::ranges::any_of(filter.parts, [&](const Filter& part) { return any_at_top(part, test); });
}

}  // namespace

bool Reader::is_ref(const Filter& filter, Id id, const Context& context) const {
  switch (filter.ref) {
    case Ref::self:
      return id == context.self;
    case Ref::host:
      return id == (context.self >= 0 && state_[context.self].attached_to >= 0 ? state_[context.self].attached_to
                                                                               : context.host);
    case Ref::you:
      return id == id_of(context.you);
    case Ref::opponent:
      return id == id_of(other_side(context.you));
    case Ref::active_player:
      return id == id_of(state_.active);
    case Ref::defending_player:
      return id == id_of(state_.defending());
    case Ref::target:
      return std::ranges::any_of(context.targets,
                                 [&](const Chosen& target) { return target.id == id && target.slot == filter.index; });
    case Ref::subject:
      return id == context.subject;
    case Ref::other:
      return id == context.other;
    case Ref::affected:
      return std::ranges::find(context.affected, id) != context.affected.end();
    case Ref::each:
      return id == context.each;
  }
  return false;
}

bool Reader::is_modified(Id id) const {
  return state_.counters_on(id, -1) > 0 || std::ranges::any_of(state_.objects, [&](const Object& other) {
           return other.in_play() && other.attached_to == id &&
                  (other.view.is(Type::equipment) || other.controller == state_[id].controller);
         });
}

/// The tests that look at a second object, which passes `parts[0]`.
bool Reader::is_related(const Filter& filter, Id id, const Context& context) const {
  using enum Filter::Kind;
  const Filter& part = filter.parts.front();
  const auto found = [&](Id other) { return other >= 0 && selects(part, other, context); };
  const auto any_object = [&](const auto& test) {
    for (Id other = 0; other < state_.size(); ++other) {
      if (test(state_[other]) && found(other)) return true;
    }
    return false;
  };
  switch (filter.kind) {
    case controlled_by:
      return matches(part, id_of(state_[id].controller), context);
    case controller_of:
      return is_player(id) && any_object([&](const Object& other) { return id_of(other.controller) == id; });
    case blocks:
      return std::ranges::any_of(state_.blocks, [&](Pair pair) { return pair.first == id && found(pair.second); });
    case blocked_by:
      return std::ranges::any_of(state_.blocks, [&](Pair pair) { return pair.second == id && found(pair.first); });
    case bears:
      return any_object([&](const Object& other) { return other.attached_to == id; });
    case attached_to:
      return found(state_[id].attached_to);
    case targets:
      return std::ranges::any_of(state_.stack, [&](const Item& item) {
        return item.context.self == id &&
               std::ranges::any_of(item.context.targets, [&](const Chosen& target) { return found(target.id); });
      });
    default:
      return false;
  }
}

bool Reader::passes(const Filter& filter, Id id, const View& view, const Context& context) const {
  using enum Filter::Kind;
  const Object& object = state_[id];
  const auto matched = [&](const Filter& part) { return matches(part, id, view, context); };
  const auto stands = [&](int number) {
    return !is_player(id) && compares(number, filter.comparison, amount(filter.amount.front(), context));
  };
  switch (filter.kind) {
    case all_of:
      return std::ranges::all_of(filter.parts, matched);
    case any_of:
      return std::ranges::any_of(filter.parts, matched);
    case is:
      return is_ref(filter, id, context);
    case player:
      return is_player(id);
    case in_zone:
      return object.zone == filter.zone && !is_player(id) && !object.phased_out;
    case controlled_by:
    case controller_of:
    case blocks:
    case blocked_by:
    case bears:
    case attached_to:
    case targets:
      return is_related(filter, id, context);
    case owned:
      return object.owner == context.you && !is_player(id);
    case has_flash:
      return object.prototype->card && std::ranges::any_of(object.prototype->card->effects, [](const Effect& effect) {
               return std::ranges::count(effect.modification.adds_rules, Rule::Kind::flash, &Rule::kind) > 0;
             });
    case type:
      return view.types[static_cast<std::size_t>(filter.index)];
    case color:
      return share_a_color(colors(id, view), filter.colors);
    case multicolored:
      return std::popcount(static_cast<unsigned>(colors(id, view))) > 1;
    case keyword:
      return view.has(filter.keyword);
    case named: {
      const std::string& name = filter.word.empty() ? state_[context.self].prototype->body.name : filter.word;
      return !name.empty() && object.prototype->card &&
             lower_case(object.prototype->card->creature.name) == lower_case(name);
    }
    case token:
      return object.prototype->token;
    case tapped:
      return object.tapped;
    case face_down:
      return object.prototype->face_down;
    case attacking:
      return object.attacking;
    case attacking_alone:
      return object.attacking && std::ranges::count_if(state_.objects, [](const Object& each) {
                                   return each.attacking && each.in_play();
                                 }) == 1;
    case blocking:
      return object.blocking;
    case blocked:
      return object.attacking && object.blocked;
    case unblocked:
      return object.attacking && !object.blocked && state_.phase >= Phase::declare_blockers;
    case banded_with_self:
      return id != context.self && object.band >= 0 && object.band == state_[context.self].band;
    case has_counter:
      return state_.counters_on(id, filter.index) > 0;
    case modified:
      return !is_player(id) && is_modified(id);
    case entered_this_turn:
      return object.entered_this_turn;
    case attacked_this_turn:
      return object.attacked_this_turn;
    case damaged_this_turn:
      return object.damaged_this_turn;
    case damaged_by_self:
      return std::ranges::binary_search(state_.damaged, Pair{context.self, id});
    case power:
      return stands(view.power);
    case toughness:
      return stands(view.toughness);
    case toughness_above_power:
      return view.toughness > view.power;
    case mana_value:
      return stands(Reader::mana_value(id));
  }
  return false;
}

bool Reader::matches(const Filter& filter, Id id, const View& view, const Context& context) const {
  return passes(filter, id, view, context) != filter.negated;
}

bool Reader::names(const Filter& filter, Id id, const Context& context) const {
  return any_at_top(filter,
                    [&](const Filter& test) { return test.kind == Filter::Kind::is && is_ref(test, id, context); });
}

bool Reader::looks_in_zone_of(const Filter& filter, Id id) const {
  return any_at_top(
      filter, [&](const Filter& test) { return test.kind == Filter::Kind::in_zone && test.zone == state_[id].zone; });
}

bool Reader::selects(const Filter& filter, Id id, const Context& context) const {
  const Object& object = state_[id];
  if (object.in_play() || names(filter, id, context)) return matches(filter, id, object.view, context);
  if (object.zone == Zone::battlefield || !looks_in_zone_of(filter, id)) return false;
  // A card in a graveyard is as printed, whatever it last was.
  return matches(filter, id, object.zone == Zone::graveyard ? object.prototype->printed : object.view, context);
}

int Reader::unknown_among(const Filter& filter, const Context& context) const {
  int count = 0;
  for (const Side side : {Side::attackers, Side::defenders}) {
    if (state_.player(side).graveyard_unknown == 0 || !setup_.strict) continue;
    const auto in_graveyard = [](const Filter& test) {
      return test.kind == Filter::Kind::in_zone && test.zone == Zone::graveyard;
    };
    const auto rules_it_out = [&](const Filter& test) {
      return test.kind == Filter::Kind::is ||
             (test.kind == Filter::Kind::controlled_by && !matches(test, id_of(side), context));
    };
    if (any_at_top(filter, in_graveyard) && !any_at_top(filter, rules_it_out))
      count += state_.player(side).graveyard_unknown;
  }
  return count;
}

void Reader::require_known_zone(const Filter& filter, const Context& context) const {
  if (unknown_among(filter, context) > 0) {
    throw ReachedUnread(label(context.self), "It looks at a graveyard after unknown cards were put there.");
  }
}

/// "Three or more cards in your graveyard" may be settled whatever the unknown ones are.
bool Reader::compared(const Condition& condition, const Context& context) const {
  const Amount& first = condition.amounts[0];
  const int second = amount(condition.amounts[1], context);
  const int unknown = first.kind == Amount::Kind::count ? unknown_among(first.objects, context) : 0;
  if (unknown > 0 && condition.comparison != Comparison::equal) {
    int known = 0;
    for (Id id = 0; id < state_.size(); ++id) known += selects(first.objects, id, context) ? 1 : 0;
    const bool with_none = compares(known, condition.comparison, second);
    if (with_none == compares(known + unknown, condition.comparison, second)) return with_none;
  }
  return compares(amount(first, context), condition.comparison, second);
}

std::vector<Id> Reader::select(const Filter& filter, const Context& context) const {
  if (filter.kind == Filter::Kind::is && !filter.negated && filter.ref == Ref::self) return {context.self};
  require_known_zone(filter, context);
  std::vector<Id> found;
  for (Id id = 0; id < state_.size(); ++id) {
    if (!state_[id].supposed && selects(filter, id, context)) found.push_back(id);
  }
  return found;
}

bool Reader::exists(const Filter& filter, const Context& context) const {
  for (Id id = 0; id < state_.size(); ++id) {
    if (!state_[id].supposed && selects(filter, id, context)) return true;
  }
  require_known_zone(filter, context);
  return false;
}

bool Reader::holds(const Condition& condition, const Context& context) const {
  const auto held = [&](const Condition& part) { return holds(part, context); };
  const auto is_true = [&] {
    switch (condition.kind) {
      case Condition::Kind::all_of:
        return std::ranges::all_of(condition.parts, held);
      case Condition::Kind::any_of:
        return std::ranges::any_of(condition.parts, held);
      case Condition::Kind::exists:
        return exists(condition.objects, context);
      case Condition::Kind::compare:
        return compared(condition, context);
      case Condition::Kind::your_turn:
        return state_.active == context.you;
      case Condition::Kind::done:
        return context.done;
      case Condition::Kind::unseen:
        return true;
    }
    return false;
  };
  return is_true() != condition.negated;
}

}  // namespace maximin::combat::engine
