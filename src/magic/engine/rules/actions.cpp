#include <algorithm>
#include <utility>

#include "rules/engine.hpp"

namespace maximin::combat::engine {
namespace {

/// What was announced for the target `id` of an action that divides.
int share_of(Id id, const Action& action, const Context& context) {
  const auto target = std::ranges::find_if(
      context.targets, [&](const Chosen& one) { return one.id == id && one.slot == action.objects.index; });
  return target == context.targets.end() ? 0 : target->share;
}

/// Whether the action can do anything to a card that is not on the battlefield.
bool moves_cards(Action::Kind kind) {
  using enum Action::Kind;
  return kind == exile || kind == return_to_hand || kind == put_in_library || kind == put_on_battlefield ||
         kind == counter_spell || kind == discard || kind == for_each;
}

}  // namespace

Expiry expiry_of(const Action& action, const Context& context) {
  // Only what is needed is kept, so that more states are equal.
  return {action.duration, action.duration == Duration::your_next_turn ? context.you : Side::attackers,
          action.duration == Duration::while_self_remains ? context.self : nothing};
}

void Engine::carry_out(const std::vector<Action>& actions, Context& context) {
  for (const Action& action : actions) carry_out(action, context);
}

void Engine::carry_out(const Action& action, Context& context) {
  if (state_.stuck || steer(action, context)) return;
  // An effect "for as long as" its source remains never starts if that has gone (611.2b).
  const bool needs_self =
      action.duration == Duration::while_self_remains || action.kind == Action::Kind::exile_while_self_remains;
  std::vector<Id> objects;
  if (!needs_self || state_[context.self].zone == Zone::battlefield) objects = objects_of(action, context);
  act_on_all(action, objects, context);
  const bool counts_cards = action.kind == Action::Kind::discard || action.kind == Action::Kind::put_away ||
                            action.kind == Action::Kind::remove_counters;
  context.done = counts_cards ? context.of_last_action > 0 : !objects.empty();
  // What is done to a player leaves "it" and "those creatures" as they were.
  if (objects.empty() || !is_player(objects.front())) context.affected = std::move(objects);
  refresh();
  fire_triggers();
}

/// Whether the last combat damage has been dealt, and a counter or token more cannot lead to a change of life.
bool Engine::is_down_to_the_score() const {
  const Climate& climate = setup_.climate;
  const auto changes_life = [](const Item& item) {
    return item.clause == nullptr || item.clause->wake.writes.has(Aspect::life);
  };
  const bool nothing_follows =
      climate.players_with_plays.empty() &&
      !climate.listens.meets({Happening::enters, Happening::gets_counters, Happening::end_of_combat}) &&
      std::ranges::none_of(state_.stack, changes_life) && std::ranges::none_of(state_.waiting, changes_life);
  return state_.turn == setup_.options.turns && state_.phase >= Phase::combat_damage &&
         (nothing_follows || !climate.footprint.writes.has(Aspect::life));
}

/// A basic land that is not named has mana that is not understood, and no answer may turn on its type.
void Engine::find_lands(const Action& action, Id player, const Context& context) {
  const Footprint& all = setup_.climate.footprint;
  const auto walks = [](const Object& object) { return object.view.has(Keyword::landwalk); };
  const bool type_matters =
      all.minds_land_types || all.keywords.has(Keyword::landwalk) || std::ranges::any_of(state_.objects, walks);
  if (type_matters && setup_.strict && !action.token->effects.empty()) reach_unread(*running_, context.self);
  raise({Happening::gains_card, player});
}

/// The actions that only say what else is done. False for any other.
bool Engine::steer(const Action& action, Context& context) {
  using enum Action::Kind;
  const auto player = [&] {
    const std::vector<Id> players = reader_.select(action.objects, context);
    return players.empty() ? context.you : state_[players.front()].controller;
  };
  const auto branch = [&](bool taken) {
    context.done = taken;
    carry_out(taken ? action.then : action.otherwise, context);
    context.done = taken;
  };
  switch (action.kind) {
    case unread:
      reach_unread(*running_, context.self);
    case nothing:
      return true;
    case sequence:
      carry_out(action.then, context);
      return true;
    case conditional:
      if (action.condition.kind == Condition::Kind::unseen && setup_.strict && !is_down_to_the_score())
        reach_unread(*running_, context.self);
      carry_out(reader_.holds(action.condition, context) ? action.then : action.otherwise, context);
      return true;
    case optional:
      branch((action.then.empty() || can_carry_out(action.then.front(), context)) && choose(2, player()) == 0);
      return true;
    case pay: {
      // In a cost, "you" is whoever pays.
      const Side you = std::exchange(context.you, player());
      const Cost& cost = action.cost.front();
      Price price{cost.mana, false, cost.tap ? context.self : engine::nothing};
      if (cost.mana.x > 0 && you == context.you) {
        context.x = choose(static_cast<std::size_t>(mana_available(reader_, you)) + 1, you);
      }
      price.mana.generic += cost.mana.x * context.x;
      const bool pays = can_pay(cost, price, context) && choose(2, context.you) == 0;
      if (pays) Engine::pay(cost, price, context);
      context.you = you;
      branch(pays);
      return true;
    }
    case one_of:
      carry_out(action.then[static_cast<std::size_t>(choose(action.then.size(), player()))], context);
      return true;
    case for_each: {
      const Id outer = context.each;
      for (const Id id : objects_of(action, context)) {
        context.each = id;
        carry_out(action.then, context);
      }
      context.each = outer;
      return true;
    }
    case establish:
    case delay:
      linger(action, context);
      return true;
    default:
      return false;
  }
}

std::vector<Id> Engine::candidates_of(const Action& action, const Context& context, bool in_full) const {
  using enum Action::Kind;
  std::vector<Id> objects = reader_.select(action.objects, context);
  std::erase_if(objects, [&](Id id) {
    const Object& object = state_[id];
    if (action.kind == put_on_battlefield) return object.zone == Zone::battlefield || !is_current(id);
    if (!object.in_play()) {
      return !moves_cards(action.kind) || object.phased_out ||
             (action.kind != counter_spell && action.kind != for_each && !is_current(id));
    }
    if (!in_full && !action.selection) return false;
    if (action.kind == remove_counters) {
      const int kind = action.word.empty() ? -1 : setup_.counter_named(action.word);
      return state_.counters_on(id, kind) < reader_.amount(action.amount, context);
    }
    return (action.kind == tap && object.tapped) || (action.kind == untap && !object.tapped && in_full);
  });
  return objects;
}

Side Engine::chooser_of(const Selection& selection, const Context& context) const {
  const std::vector<Id> choosers = reader_.select(selection.chooser, context);
  return choosers.empty() ? context.you : state_[choosers.front()].controller;
}

std::vector<Id> Engine::objects_of(const Action& action, const Context& context) {
  std::vector<Id> candidates = candidates_of(action, context, false);
  if (!action.selection) return candidates;
  const Selection& selection = *action.selection;
  const Side chooser = chooser_of(selection, context);
  const int count = std::max(reader_.amount(selection.count, context), 0);
  if (!selection.by_total_power) return choose_some(candidates, selection.up_to ? 0 : count, count, chooser, context);
  std::vector<Id> crew = choose_some(candidates, count > 0 ? 1 : 0, max_objects, chooser, context);
  std::int64_t power = 0;
  for (const Id id : crew) power += state_[id].view.power;
  if (power < count) get_stuck(chooser);
  return crew;
}

/// Leaves in `objects` what was acted on, or made.
void Engine::act_on_all(const Action& action, std::vector<Id>& objects, Context& context) {
  using enum Action::Kind;
  const auto amount_for = [&](Id id) {
    if (action.kind == divide_damage || action.kind == divide_counters) return share_of(id, action, context);
    const Id outer =
        std::exchange(context.each, action.kind == deal_damage || context.each == engine::nothing ? id : context.each);
    const int amount = std::max(reader_.amount(action.amount, context), 0);
    context.each = outer;
    return amount;
  };
  std::vector<Blow> blows;
  std::vector<Arrival> arrivals;
  switch (action.kind) {
    case deal_damage:
    case divide_damage:
      for (const Id source : reader_.select(action.source, context)) {
        for (const Id id : objects) blows.push_back({source, id, amount_for(action.by_each_source ? source : id)});
      }
      context.of_last_action = Engine::deal_damage(std::move(blows), false);
      return;
    case fight:
      for (const Id one : reader_.select(action.source, context)) {
        for (const Id two : objects) {
          if (!state_[one].is_creature_in_play() || !state_[two].is_creature_in_play()) continue;
          blows.push_back({one, two, state_[one].view.power});
          blows.push_back({two, one, state_[two].view.power});
        }
      }
      context.of_last_action = Engine::deal_damage(std::move(blows), false);
      return;
    case destroy:
      objects = Engine::destroy(objects, !action.cant_be_regenerated);
      break;
    case sacrifice:
      objects = move(objects, Zone::graveyard, true);
      break;
    case exile:
    case put_in_library:
    case exile_while_self_remains:
      objects = move(objects, Zone::elsewhere);
      for (const Id id : objects) {
        // Nothing finds it in a library, as it would in exile.
        if (action.kind == put_in_library) add_object(state_[id].prototype, state_[id].owner, Zone::elsewhere, id);
        if (action.kind == exile_while_self_remains) {
          state_.loans.push_back({id, {Duration::while_self_remains, Side::attackers, context.self}, true});
        }
      }
      break;
    case return_to_hand:
      objects = move(objects, Zone::hand);
      break;
    case put_on_battlefield:
      for (const Id id : objects) {
        // To choose what it enchants (303.4f) is not played.
        if (state_[id].prototype->printed.is(Type::aura) && setup_.strict) reach_unread(*running_, context.self);
        arrivals.push_back(
            {state_[id].prototype, state_[id].owner, id, engine::nothing, action.tapped, action.attacking});
        if (!action.word.empty()) arrivals.back().counters = {id, setup_.counter_named(action.word), amount_for(id)};
      }
      objects = enter(arrivals);
      break;
    case create_token:
      for (const Id id : objects) {
        std::int64_t count = amount_for(id);
        if (action.token->token) {
          count = replaced(count, id, Replacement::Kind::multiply_tokens, Replacement::Kind::multiply_tokens);
        } else {
          find_lands(action, id, context);
        }
        arrivals.insert(arrivals.end(), static_cast<std::size_t>(std::min<std::int64_t>(count, max_objects)),
                        {setup_.token_of(*action.token), state_[id].controller, engine::nothing, engine::nothing,
                         action.tapped, action.attacking});
      }
      objects = enter(arrivals);
      break;
    default: {
      // All amounts are read before anything changes, for the action is done to all at once.
      for (const Id id : objects) blows.push_back({context.self, id, amount_for(id)});
      std::int64_t total = 0;
      for (const Blow& each : blows) total += act_on(action, each.to, static_cast<int>(each.amount), context);
      context.of_last_action = total;
      return;
    }
  }
  context.of_last_action = std::ssize(objects);
}

void Engine::modify(const Action& action, Id id, Context context) {
  const Change& change = *setup_.change_in(action.modification);
  const Modification& data = action.modification;
  if (context.each == nothing) context.each = id;
  const Expiry expiry = expiry_of(action, context);
  std::vector<Boost>& boosts = state_.boosts;
  const auto after_its_own = [&] { return std::ranges::upper_bound(boosts, id, {}, &Boost::object); };
  if (change.changes_types || change.changes_abilities || change.sets_numbers || data.switches_power_and_toughness) {
    Boost boost{id, expiry, &change, data.sets_power ? reader_.amount(*data.sets_power, context) : 0,
                data.sets_toughness ? reader_.amount(*data.sets_toughness, context) : 0};
    if (!change.grant.rules.empty()) boost.context = std::make_shared<const Context>(context);
    boosts.insert(after_its_own(), std::move(boost));
  }
  if (!change.adds_numbers) return;
  const int power = reader_.amount(data.power, context);
  const int toughness = reader_.amount(data.toughness, context);
  // Bonuses that end together are kept as one, in front, so that their order leaves no trace.
  auto sum = std::ranges::find_if(boosts, [&](const Boost& boost) {
    return boost.object == id && boost.change == nullptr && boost.expiry == expiry;
  });
  if (sum == boosts.end()) sum = boosts.insert(std::ranges::lower_bound(boosts, id, {}, &Boost::object), {id, expiry});
  sum->power = within_range(std::int64_t{sum->power} + power);
  sum->toughness = within_range(std::int64_t{sum->toughness} + toughness);
}

/// 603.7 and 611.2.
void Engine::linger(const Action& action, const Context& context) {
  const Clause* clause = setup_.clause_in(action.effects.front());
  if (clause == nullptr) return;
  if (action.kind == Action::Kind::delay && clause->effect.triggers.empty()) {
    state_.waiting.push_back({clause, context});
    return;
  }
  if (action.duration == Duration::while_self_remains && state_[context.self].zone != Zone::battlefield) return;
  Lingering effect{clause, std::make_shared<const Context>(context), expiry_of(action, context), action.repeats};
  const Replacement& replacement = clause->effect.replacement;
  if (clause->effect.kind == Effect::Kind::replacement && replacement.kind == Replacement::Kind::prevent_next) {
    effect.left = reader_.amount(replacement.amount, context);
    for (const Id id : reader_.select(replacement.objects, context)) {
      effect.guards = id;
      state_.lingering.push_back(effect);
    }
    return;
  }
  state_.lingering.push_back(std::move(effect));
  refresh();
}

}  // namespace maximin::combat::engine
