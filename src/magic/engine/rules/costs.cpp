#include <algorithm>
#include <numeric>

#include "rules/engine.hpp"

namespace maximin::combat::engine {

/// Whether `action` can be done in full, as a cost or a "may" needs (118.3).
bool Engine::can_carry_out(const Action& action, const Context& context) const {
  using enum Action::Kind;
  if (action.kind == sequence && !action.then.empty()) return can_carry_out(action.then.front(), context);
  if (action.kind >= optional || action.kind == unread || action.kind == nothing) return true;
  const std::vector<Id> objects = candidates_of(action, context, true);
  if (action.selection && !action.selection->up_to) {
    const auto counts_for = [&](Id id) {
      return action.selection->by_total_power ? std::max(state_[id].view.power, 0) : 1;
    };
    const auto total = std::transform_reduce(objects.begin(), objects.end(), std::int64_t{0}, std::plus{}, counts_for);
    return total >= reader_.amount(action.selection->count, context);
  }
  const auto is_able = [&](Id id) {
    const Side side = state_[id].controller;
    if (action.kind == lose_life && setup_.starting_life[static_cast<std::size_t>(side)]) {
      return reader_.life(side) >= reader_.amount(action.amount, context);
    }
    if (action.kind != discard || !is_player(id)) return true;
    const bool being_cast = state_[context.self].zone == Zone::hand && !state_[context.self].supposed;
    return reader_.cards_in_hand(side) - (being_cast ? 1 : 0) >= reader_.amount(action.amount, context);
  };
  const bool needs_objects = action.kind == sacrifice || action.kind == exile || action.kind == return_to_hand ||
                             action.kind == tap || action.kind == untap || action.kind == remove_counters ||
                             action.kind == discard || action.kind == put_in_library;
  return std::ranges::all_of(objects, is_able) && (!objects.empty() || !needs_objects || action.selection);
}

bool Engine::can_pay(const Cost& cost, const Price& price, const Context& context) const {
  const Object& self = state_[context.self];
  if (cost.tap && !(self.in_play() && can_tap_for_cost(self))) return false;
  if (cost.untap && (!self.tapped || (self.summoning_sick && !self.view.has(Keyword::haste)))) return false;
  return std::ranges::all_of(cost.actions, [&](const Action& action) { return can_carry_out(action, context); }) &&
         can_afford(reader_, context.you, price);
}

/// Mana comes first (601.2g), so a creature can be tapped for it and then sacrificed.
bool Engine::pay(const Cost& cost, const Price& price, Context& context) {
  const bool plainly = price.is_free() || pay_mana(price, context.you);
  pay_but_mana(cost, context);
  return plainly;
}

void Engine::pay_but_mana(const Cost& cost, Context& context) {
  if (cost.tap && !state_[context.self].in_play()) return get_stuck(context.you);
  if (cost.tap) tap(context.self);
  if (cost.untap) untap(context.self);
  for (const Action& action : cost.actions) {
    if (!can_carry_out(action, context)) return get_stuck(context.you);
    carry_out(action, context);
  }
}

bool Engine::pay_mana(const Price& price, Side side) {
  const std::shared_ptr<const std::vector<Payment>> ways = ways_to_pay(reader_, side, price);
  const std::vector<Payment>& payments = *ways;
  if (payments.empty()) {
    get_stuck(side);
    return false;
  }
  const Payment& payment = payments[static_cast<std::size_t>(choose(payments.size(), side))];
  lose_life(side, payment.life);
  // From the back, so that the places in the pool stay true.
  for (auto source = payment.sources.rbegin(); source != payment.sources.rend(); ++source) {
    if (source->object == nothing) {
      state_.pool.erase(state_.pool.begin() + static_cast<std::ptrdiff_t>(source->place));
      continue;
    }
    raise({Happening::taps_for_mana, id_of(side), source->object});
    if (source->clause == nullptr) {
      tap(source->object);
      continue;
    }
    const Effect& effect = source->clause->effect;
    // The pool does not keep what its mana may be spent on.
    if (!payment.left_over.empty() && effect.script.actions.front().mana_limit)
      reach_unread(*source->clause, source->object);
    Context context = reader_.context_of(source->object);
    if (effect.once_each_turn || effect.only_once) count_use(source->object, source->clause);
    pay_but_mana(effect.cost, context);
    for (const Action& action : effect.script.actions) {
      if (action.kind != Action::Kind::add_mana) carry_out(action, context);
    }
  }
  for (const ManaKinds kinds : payment.left_over) state_.pool.push_back({side, kinds});
  return payment.life == 0 && std::ranges::all_of(payment.sources, &Source::plain);
}

}  // namespace maximin::combat::engine
