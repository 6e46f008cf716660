#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "maximin/error.hpp"
#include "maximin/internal/engine/declarations.hpp"
#include "rules/engine.hpp"

namespace maximin::combat::engine {

/// Whether `card` is where its card now is, and not what that once was.
bool Engine::is_current(Id card) const {
  const Object& object = state_[card];
  return !object.prototype->token && std::none_of(state_.objects.begin() + card + 1, state_.objects.end(),
                                                  [&](const Object& later) { return later.origin == object.origin; });
}

void Engine::leave_graveyard(Id card) {
  raise({Happening::leaves_graveyard, card});
  // The mark is kept only if a card asks for it.
  const int mark = setup_.counter_named(left_graveyard_mark);
  const Id owner = id_of(state_[card].owner);
  if (mark < std::ssize(setup_.counter_kinds()) && state_.counters_on(owner, mark) == 0)
    state_.add_counters(owner, mark, 1);
}

Zone Engine::graveyard_for(Id card) {
  Zone zone = Zone::graveyard;
  each_replacement({Replacement::Kind::exile_instead_of_graveyard}, card,
                   [&](const Replacement&, const Context&, Lingering*) { zone = Zone::elsewhere; });
  return zone;
}

Id Engine::add_object(const Prototype* prototype, Side owner, Zone zone, Id card) {
  const Id id = state_.size();
  if (id == max_objects) throw InputError(fmt::format("play makes more than {} objects", max_objects));
  Object object{.prototype = prototype,
                .view = prototype->printed,
                .origin = id,
                .zone = zone,
                .owner = owner,
                .controller = owner};
  if (card != nothing) {
    Object& old = state_[card];
    if (old.zone == Zone::graveyard) leave_graveyard(card);
    old.zone = Zone::elsewhere;
    object.origin = old.origin;
    object.owner = old.owner;
    object.commander_damage = std::exchange(old.commander_damage, 0);
    // It comes back with its front face up (712.14).
    if (prototype->other_face != nullptr && prototype->other_face->number < prototype->number)
      object.prototype = prototype->other_face;
  }
  state_.objects.push_back(object);
  return id;
}

/// What is settled as it enters: its counters (614.12), its worth, and what it attacks (508.4).
void Engine::complete_arrival(Id id, const Arrival& arrival) {
  using enum Replacement::Kind;
  const Prototype& prototype = *state_[id].prototype;
  const View& view = state_[id].view;
  const bool star = prototype.card && (prototype.card->variable_power || prototype.card->variable_toughness);
  if (prototype.undefined_star) throw ReachedUnread(reader_.label(id), "Its power or toughness is a *.");
  Points worth = prototype.token ? setup_.weights.token : setup_.weights.card;
  if (view.is(Type::creature))
    worth = star ? Points::whole(std::max(view.power, 0) + view.toughness) : value_of(prototype.body);
  state_[id].worth = prototype.body.value.value_or(worth);
  note(Event::Kind::enter, id, nothing, 0, arrival.attacking ? "enters attacking" : "enters");

  std::vector<CounterPile> counters{arrival.counters};
  if (prototype.card && prototype.card->loyalty) {
    counters.push_back(
        {id, static_cast<int>(view.is(Type::battle) ? Counter::defense : Counter::loyalty), *prototype.card->loyalty});
  }
  each_replacement(
      {enters_tapped, enters_with_counters}, id, [&](const Replacement& replacement, Context context, Lingering*) {
        if (context.self == id) context.x = arrival.x;
        if (replacement.kind == enters_tapped) {
          state_[id].tapped = true;
        } else {
          counters.push_back({id, setup_.counter_named(replacement.word), reader_.amount(replacement.amount, context)});
        }
      });
  for (const CounterPile& pile : counters) put_counters(id, pile.kind, pile.count, arrival.controller);

  const bool in_combat = state_.phase >= Phase::declare_attackers && state_.phase <= Phase::end_of_combat;
  if (arrival.attacking && in_combat && arrival.controller == state_.active && view.is(Type::creature)) {
    const std::vector<Id> targets = attackable(state_);
    state_[id].attacking = true;
    state_[id].attacks = targets[static_cast<std::size_t>(choose(targets.size(), state_.active))];
    number_creature(id);
  }
  if (view.is(Type::creature)) tally(arrival.controller, Tally::creatures_entered);
  if (view.is(Type::land)) tally(arrival.controller, Tally::lands_entered);
  raise({Happening::enters, id});
}

/// 704.5j, for a legend that enters. The table itself is taken as given.
void Engine::keep_one_legend(Id id) {
  if (!state_[id].in_play() || !state_[id].view.is(Type::legendary)) return;
  for (Id other = 2; other < id; ++other) {
    const Object& rival = state_[other];
    if (rival.in_play() && rival.view.is(Type::legendary) && rival.controller == state_[id].controller &&
        rival.prototype->body.name == state_[id].prototype->body.name) {
      move({choose(2, rival.controller) == 0 ? other : id}, Zone::graveyard);
      return;
    }
  }
}

std::vector<Id> Engine::enter(const std::vector<Arrival>& arrivals) {
  std::vector<Id> entered;
  for (const Arrival& arrival : arrivals) {
    const Id id = add_object(arrival.prototype, arrival.controller, Zone::battlefield, arrival.card);
    Object& object = state_[id];
    object.controller = arrival.controller;
    object.attached_to = arrival.attached_to;
    object.tapped = arrival.tapped;
    object.summoning_sick = object.entered_this_turn = true;
    entered.push_back(id);
  }
  apply_layers(setup_, state_);
  for (std::size_t at = 0; at < entered.size(); ++at) complete_arrival(entered[at], arrivals[at]);
  refresh();
  fire_triggers();
  for (const Id id : entered) keep_one_legend(id);
  return entered;
}

std::vector<Id> Engine::move(const std::vector<Id>& objects, Zone to, bool sacrificed) {
  // Where each goes is settled before any has gone.
  std::vector<Id> exiled_instead;
  for (const Id id : objects) {
    if (to != Zone::graveyard || !state_[id].in_play()) continue;
    if (state_.counters_on(id, Counter::finality) > 0 || graveyard_for(id) != to) exiled_instead.push_back(id);
    each_replacement({Replacement::Kind::exile_instead_of_dying}, id,
                     [&](const Replacement&, const Context&, Lingering*) { exiled_instead.push_back(id); });
  }
  std::vector<Id> moved;
  moved.reserve(objects.size());
  for (const Id id : objects) {
    if (is_player(id)) continue;
    Object& object = state_[id];
    const bool dies = to == Zone::graveyard && std::ranges::count(exiled_instead, id) == 0;
    if (object.zone == Zone::graveyard) leave_graveyard(id);
    if (object.zone == Zone::stack)
      std::erase_if(state_.stack, [id](const Item& item) { return item.is_spell && item.context.self == id; });
    object.leaving = object.zone == Zone::battlefield;
    object.zone = dies && !object.prototype->token ? Zone::graveyard : Zone::elsewhere;
    moved.push_back(id);
    if (narrator_ != nullptr)
      narrator_->see_leave(state_, id, dies ? Zone::graveyard : std::min(to, Zone::elsewhere), sacrificed);
    if (!object.leaving) continue;
    tally(object.controller, Tally::permanents_left);
    if (dies && object.view.is(Type::creature)) tally(object.controller, Tally::creatures_died);
    if (dies) raise({Happening::dies, id});
    if (sacrificed) raise({Happening::is_sacrificed, id});
    raise({Happening::leaves, id});
  }
  fire_triggers();
  for (Id& id : moved) {
    state_[id].leaving = false;
    state_[id].controller = state_[id].owner;
    std::erase_if(state_.boosts, [id](const Boost& boost) { return boost.object == id; });
    if (to == Zone::hand && !state_[id].prototype->token)
      id = add_object(state_[id].prototype, state_[id].owner, Zone::hand, id);
  }
  if (!state_.boosts.empty() || !state_.lingering.empty() || !state_.loans.empty()) expire_with_sources();
  return moved;
}

/// 701.19a and 702.89a.
bool Engine::is_saved(Id id, bool may_regenerate, std::vector<Id>& doomed) {
  Object& object = state_[id];
  if (may_regenerate && object.regenerations > 0 && !object.view.has(Rule::Kind::cant_be_regenerated)) {
    --object.regenerations;
    object.damage = 0;
    note(Event::Kind::change, id, nothing, 0, "regenerates");
    tap(id);
    remove_from_combat(id);
    return true;
  }
  if (!setup_.climate.footprint.rules.has(Rule::Kind::umbra_armor)) return false;
  std::vector<Id> armors;
  for (Id aura = 2; aura < state_.size(); ++aura) {
    if (state_[aura].in_play() && state_[aura].attached_to == id && state_[aura].view.has(Rule::Kind::umbra_armor))
      armors.push_back(aura);
  }
  if (armors.empty()) return false;
  object.damage = 0;
  doomed.push_back(armors[static_cast<std::size_t>(choose(armors.size(), object.controller))]);
  return true;
}

/// 701.8, with 122.1c.
std::vector<Id> Engine::destroy(const std::vector<Id>& objects, bool may_regenerate) {
  std::vector<Id> doomed;
  for (const Id id : objects) {
    if (is_player(id) || state_[id].view.has(Keyword::indestructible)) continue;
    if (remove_counters(id, "shield", 1, state_[id].controller) == 0 && !is_saved(id, may_regenerate, doomed))
      doomed.push_back(id);
  }
  return move(doomed, Zone::graveyard);
}

}  // namespace maximin::combat::engine
