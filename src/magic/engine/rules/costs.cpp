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
    if ((action.kind != discard && action.kind != put_away) || !is_player(id)) return true;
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
  const bool plainly = price.is_free() || pay_mana(price, context);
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

bool Engine::pay_mana(const Price& price, const Context& paid_for) {
  const Side side = paid_for.you;
  const std::shared_ptr<const std::vector<Payment>> ways = ways_to_pay(reader_, price, paid_for);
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
      const Mana& mana = state_.pool[source->place];
      if (mana.limit != nullptr && mana.limit->unread) reach_unread(*mana.limited_by, nothing);
      state_.pool.erase(state_.pool.begin() + static_cast<std::ptrdiff_t>(source->place));
      continue;
    }
    raise({Happening::taps_for_mana, id_of(side), source->object});
    if (source->clause == nullptr) {
      tap(source->object);
      continue;
    }
    const Effect& effect = source->clause->effect;
    // What is left over does not keep what it may be spent on.
    const std::optional<ManaLimit>& limit = effect.script.actions.front().mana_limit;
    if (limit && (limit->unread || !payment.left_over.empty())) reach_unread(*source->clause, source->object);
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

/// What an activated ability costs less (118.7).
void Engine::reduce(const Play& play, ManaCost& mana) const {
  const Cost& cost = play.clause->effect.cost;
  const Object& source = state_[play.source];
  mana.generic -= reader_.amount(cost.discount, reader_.context_of(play.source));
  if (!cost.power_up || !source.entered_this_turn || reader_.mana_value(play.source) == 0) return;
  const ManaCost less = source.prototype->card->mana_cost.value_or(ManaCost{});
  mana.generic -= less.generic;
  for (const ManaSymbol& symbol : less.symbols) {
    const auto same =
        std::ranges::find_if(mana.symbols, [&](const ManaSymbol& one) { return (one.kinds & symbol.kinds) != 0; });
    if (same == mana.symbols.end()) {
      --mana.generic;
    } else {
      mana.symbols.erase(same);
    }
  }
}

/// It is the price of a spell, unless there is a way to pay that with more mana or less.
int Engine::mana_spent(const Item& spell, const Price& price) {
  const Climate& climate = setup_.climate;
  if (!climate.listens.has(Happening::casts) || !climate.footprint.amounts.has(Amount::Kind::of_event)) return 0;
  const Context& context = spell.context;
  if ((price.convoke || std::ranges::any_of(price.mana.symbols, has_another_way)) && setup_.strict) {
    throw ReachedUnread(reader_.label(context.self), "The mana that is spent on it is counted, and can vary.");
  }
  // A discount for a target is a second way to cast it, which must be taken.
  reader_.each_clause(context.self, Effect::Kind::spell, [&](const Clause& clause) {
    const Effect& way = clause.effect;
    if (way.replaces_mana_cost && way.zone == Zone::hand && !way.instant_speed && !way.script.targets.empty() &&
        !clause.unread && spell.has_targets && !spell.clause->effect.replaces_mana_cost &&
        reader_.matches(way.script.targets[0].objects, context.targets[0].id, context)) {
      get_stuck(context.you);
    }
  });
  return std::max(price.mana.generic, 0) + static_cast<int>(price.mana.symbols.size());
}

/// Lets a line that is not understood see a play that it may make cheaper.
void Engine::offer(const Play& play) {
  const bool is_spell = play.clause == nullptr || play.clause->effect.kind == Effect::Kind::spell;
  const Happening happening = is_spell ? Happening::may_cast : Happening::may_activate;
  if (!setup_.climate.listens.has(happening)) return;
  const Side side = state_[play.source].controller;
  if (!is_spell) {
    Price price = price_of(play, 0);
    price.mana.generic = 0;
    if (is_used_in_paying(*play.clause) || !can_afford(reader_, side, price)) return;
  }
  raise({happening, id_of(side), play.source});
  fire_triggers();
}

/// Of a source that is used with nothing to pay for.
void Engine::tapped_for_mana(Id id) {
  const Side side = state_[id].controller;
  raise({Happening::taps_for_mana, id_of(side), id});
  if (running_ != nullptr && !running_->effect.cost.tap) return;
  for (const ManaKinds kinds : extra_mana(reader_, id)) state_.pool.push_back({side, kinds});
}

/// 305.2. The lands that the table says have entered are taken to have been played.
bool Engine::may_play_land(Side side) const {
  int left = 1 - uses_of(id_of(side), nullptr);
  if (state_.turn == 1) left -= setup_.opening->player(side).this_turn[static_cast<std::size_t>(Tally::lands_entered)];
  reader_.each_rule(id_of(side), Rule::Kind::more_lands,
                    [&](const Rule& rule, const Context&) { left += rule.number; });
  return left > 0;
}

}  // namespace maximin::combat::engine
