#include <algorithm>

#include <utility>

#include "rules/engine.hpp"

/// What one action does to one permanent or player.
namespace maximin::combat::engine {

void Engine::tap(Id id) {
  if (std::exchange(state_[id].tapped, true)) return;
  raise({Happening::becomes_tapped, id});
  if (state_[id].view.is(Type::creature)) note(Event::Kind::change, id, nothing, 0, "becomes tapped");
}

/// 122.1d.
void Engine::untap(Id id) {
  if (!state_[id].tapped) return;
  if (state_.counters_on(id, Counter::stun) > 0) {
    state_.add_counters(id, static_cast<int>(Counter::stun), -1);
    return note(Event::Kind::counters, id, nothing, -1, "stun");
  }
  state_[id].tapped = false;
  raise({Happening::becomes_untapped, id});
  if (state_[id].view.is(Type::creature)) note(Event::Kind::change, id, nothing, 0, "untaps");
}

std::int64_t Engine::put_counters(Id id, int kind, std::int64_t count, Side by) {
  if (count <= 0) return 0;
  count = replaced(count, id, Replacement::Kind::add_counters, Replacement::Kind::multiply_counters, kind);
  state_.add_counters(id, kind, within_range(count + state_.counters_on(id, kind)) - state_.counters_on(id, kind));
  raise({Happening::gets_counters, id, id_of(by), count, false, kind});
  note(Event::Kind::counters, id, nothing, count, setup_.counter_kinds()[static_cast<std::size_t>(kind)].name);
  return count;
}

std::int64_t Engine::copy_counters(const std::vector<Id>& sources, Id id, int of_each_kind, Side by) {
  std::int64_t total = 0;
  for (const CounterPile& pile : std::vector(state_.counters)) {
    const std::string& name = setup_.counter_kinds()[static_cast<std::size_t>(pile.kind)].name;
    if (std::ranges::count(sources, pile.object) == 0 || is_mark(pile.kind) || name == "monarch" || name == "speed")
      continue;
    total += put_counters(id, pile.kind, of_each_kind > 0 ? of_each_kind : pile.count, by);
  }
  return total;
}

/// With no name, the player picks the kind of each.
std::int64_t Engine::remove_counters(Id id, std::string_view name, int count, Side chooser) {
  int removed = 0;
  while (removed < count) {
    std::vector<CounterPile> piles = state_.counters;
    std::erase_if(piles, [&](const CounterPile& pile) {
      return pile.object != id || (name.empty() ? is_mark(pile.kind) : pile.kind != setup_.counter_named(name));
    });
    if (piles.empty()) break;
    const bool takes_all = piles.size() == 1 || count - removed >= state_.counters_on(id, -1);
    const CounterPile pile = piles[takes_all ? 0 : static_cast<std::size_t>(choose(piles.size(), chooser))];
    const int taken = takes_all ? std::min(pile.count, count - removed) : 1;
    state_.add_counters(id, pile.kind, -taken);
    note(Event::Kind::counters, id, nothing, -taken, setup_.counter_kinds()[static_cast<std::size_t>(pile.kind)].name);
    removed += taken;
  }
  return removed;
}

void Engine::turn_over(Id id) {
  Object& object = state_[id];
  const Prototype* other = object.prototype->other_face;
  if (other == nullptr) throw ReachedUnread(reader_.label(id), "It turns over, and its other face is not known.");
  note(Event::Kind::change, id, nothing, 0, "transforms");
  if (!object.prototype->body.value && other->printed.is(Type::creature)) {
    const bool was_creature = object.prototype->printed.is(Type::creature);
    object.worth = value_of(other->body) + (was_creature ? object.worth - value_of(object.prototype->body) : Points{});
  }
  object.prototype = other;
  raise({Happening::transforms, id});
}

/// 702.26. What is attached goes with it.
void Engine::phase(Id id, bool out) {
  note(Event::Kind::change, id, nothing, 0, out ? "phases out" : "phases in");
  remove_from_combat(id);
  for (Id other = 2; other < state_.size(); ++other) {
    Object& object = state_[other];
    if (object.zone == Zone::battlefield && (other == id || object.attached_to == id)) object.phased_out = out;
  }
}

void Engine::change_control(Id id, Side side) {
  if (std::exchange(state_[id].controller, side) == side) return;
  remove_from_combat(id);
  state_[id].summoning_sick = true;
  state_[id].stays_home = false;
  note(Event::Kind::change, id, nothing, 0, "changes sides");
}

/// They are counted only if something looks at a graveyard.
void Engine::bury_unknown(Side side, int count) {
  int& unknown = state_.player(side).graveyard_unknown;
  if (setup_.climate.footprint.asks.has(Aspect::graveyard)) unknown = std::min(unknown + count, max_objects);
}

/// The discarder picks. A card that no one has named is never cast, so one of those goes first.
std::int64_t Engine::discard(Side side, int count, const Context& context, bool puts_away) {
  Player& player = state_.player(side);
  const bool known_may_be_better = !setup_.options.shortcuts || setup_.climate.footprint.asks.has(Aspect::graveyard) ||
                                   setup_.climate.listens.has(Happening::discards);
  std::vector<Id> known;
  for (Id id = 2; id < state_.size(); ++id) {
    if (state_[id].zone == Zone::hand && state_[id].owner == side && !state_[id].supposed) known.push_back(id);
  }
  count = std::min(count, player.unknown_cards + static_cast<int>(known.size()));
  const int least = std::max(count - player.unknown_cards, 0);
  const std::vector<Id> chosen = choose_some(known, least, known_may_be_better ? count : least, side, context);

  const int unknown = count - static_cast<int>(chosen.size());
  player.unknown_cards -= unknown;
  if (puts_away) {
    for (const Id id : chosen) state_[id].zone = Zone::elsewhere;
    if (count > 0) note(Event::Kind::cards, id_of(side), nothing, count, "puts away");
    return count;
  }
  bury_unknown(side, unknown);
  for (int card = 0; card < count; ++card) {
    raise({Happening::discards, id_of(side),
           card < std::ssize(chosen) ? chosen[static_cast<std::size_t>(card)] : nothing, 1});
  }
  // A card sees its own discarding from the hand, as one with madness does.
  fire_triggers();
  for (const Id id : chosen) state_[id].zone = graveyard_for(id);
  if (count > 0) note(Event::Kind::cards, id_of(side), nothing, count, "discards");
  return count;
}

/// Returns how much was done, for "this way".
std::int64_t Engine::act_on_player(const Action& action, Side side, int amount, const Context& context) {
  using enum Action::Kind;
  Player& player = state_.player(side);
  const Id id = id_of(side);
  const auto with_cards = [&](Happening happening, const char* verb) {
    if (amount > 0) raise({happening, id, engine::nothing, amount});
    if (amount > 0) note(Event::Kind::cards, id, engine::nothing, amount, verb);
  };
  switch (action.kind) {
    case gain_life:
      return Engine::gain_life(side, amount);
    case lose_life:
      Engine::lose_life(side, amount);
      return amount;
    case set_life:
      Engine::gain_life(side, amount - reader_.life(side));
      Engine::lose_life(side, reader_.life(side) - amount);
      return amount;
    case lose_game:
      player.lost = player.lost || !state_[id].view.has(Rule::Kind::cant_lose);
      if (player.lost) note(Event::Kind::lose, id);
      return 1;
    case add_mana:
      for (int times = std::min(amount, max_objects); times > 0; --times) {
        for (const ManaKinds kinds : action.mana)
          state_.pool.push_back(
              {side, kinds, action.duration != Duration::end_of_turn, action.duration == Duration::for_good,
               action.mana_limit ? &*action.mana_limit : nullptr, action.mana_limit ? running_ : nullptr});
      }
      return amount;
    case draw:
      note(Event::Kind::cards, id, engine::nothing, amount, "draws");
      // One at a time (121.2), for "your second card each turn".
      for (int card = 0; card < std::min(amount, max_objects); ++card) {
        ++player.unknown_cards;
        tally(side, Tally::cards_drawn);
        raise({Happening::draws, id, engine::nothing, 1});
        fire_triggers();
      }
      return amount;
    case discard:
    case put_away:
      if (action.or_more) amount += choose(static_cast<std::size_t>(reader_.cards_in_hand(side)) + 1, side);
      return Engine::discard(side, amount, context, action.kind == put_away);
    case mill:
    case surveil:
      bury_unknown(side, action.or_more ? max_objects : amount);
      with_cards(action.kind == mill ? Happening::mills : Happening::surveils,
                 action.kind == mill ? "mills" : "surveils");
      return amount;
    case scry:
      with_cards(Happening::scries, "scries");
      return amount;
    case gain_card:
      player.unknown_cards += amount;
      with_cards(Happening::gains_card, "gets");
      return amount;
    default:
      return 0;
  }
}

std::int64_t Engine::act_on(const Action& action, Id id, int amount, const Context& context) {
  using enum Action::Kind;
  Object& object = state_[id];
  switch (action.kind) {
    case put_counters:
    case divide_counters:
      // A player who blights puts the counters themselves.
      return Engine::put_counters(id, setup_.counter_named(action.word), amount,
                                  action.selection ? chooser_of(*action.selection, context) : context.you);
    case copy_counters:
      return Engine::copy_counters(reader_.select(action.source, context), id, amount, context.you);
    case remove_counters:
      return Engine::remove_counters(id, action.word, amount, context.you);
    case mark:
      if (state_.counters_on(id, setup_.counter_named(action.word)) == 0)
        state_.add_counters(id, setup_.counter_named(action.word), 1);
      return 1;
    case modify:
      Engine::modify(action, id, context);
      return 1;
    default:
      if (is_player(id)) return act_on_player(action, object.controller, amount, context);
  }
  switch (action.kind) {
    case tap:
      Engine::tap(id);
      break;
    case untap:
      Engine::untap(id);
      break;
    case skip_untap:
      object.skips_untap = true;
      break;
    case remove_from_combat:
      note(Event::Kind::change, id, engine::nothing, 0, "is removed from combat");
      Engine::remove_from_combat(id);
      break;
    case regenerate:
      ++object.regenerations;
      break;
    case gain_control:
      if (action.duration != Duration::for_good && object.controller != context.you) {
        state_.loans.push_back({id, expiry_of(action, context), false, object.controller});
      }
      change_control(id, context.you);
      break;
    case attach:
      for (const Id attachment : reader_.select(action.source, context)) {
        if (!state_[attachment].in_play() || attachment == id || reader_.is_protected(id, attachment)) continue;
        state_[attachment].attached_to = id;
        note(Event::Kind::change, attachment, id, 0, "is attached to");
      }
      break;
    case transform:
    case turn_face_up:
      if (object.prototype->face_down || action.kind == transform) turn_over(id);
      break;
    case phase_out:
      phase(id, true);
      break;
    case counter_spell:
      counter_item(id, context);
      if (action.exiles && object.zone == Zone::graveyard) object.zone = Zone::elsewhere;
      break;
    case discard:
      object.zone = Zone::graveyard;
      raise({Happening::discards, id_of(object.owner), id, 1});
      // "When you cycle this card" triggers from the graveyard, wherever the card then goes.
      fire_triggers();
      object.zone = graveyard_for(id);
      break;
    default:
      return 0;
  }
  return 1;
}

}  // namespace maximin::combat::engine
