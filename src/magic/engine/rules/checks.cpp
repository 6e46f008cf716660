#include <algorithm>
#include <utility>

#include "rules/engine.hpp"

namespace maximin::combat::engine {

/// 117.5: state-based actions until none applies, and then one trigger at a time, before anyone has priority.
void Engine::settle() {
  while (state_.stage != Stage::over && !is_waiting() && check_state()) {
  }
  if (state_.stage == Stage::over || is_waiting()) return;
  raise({Happening::always});
  fire_triggers();
  if (state_.waiting.empty()) {
    state_.stage = Stage::priority;
  } else {
    stack_a_trigger();
  }
}

/// 704.5a, 704.5c and 704.6c.
void Engine::check_losses() {
  for (const Side side : {Side::attackers, Side::defenders}) {
    Player& player = state_.player(side);
    if (state_.turn == 1 && side == Side::defenders && setup_.options.minds_lowest_life) {
      player.most_life_lost = std::max(player.most_life_lost, player.life_lost);
    }
    const std::optional<int> life = setup_.starting_life[static_cast<std::size_t>(side)];
    const auto commands = [side](const Object& object) {
      return object.commander_damage >= lethal_commander_damage && object.owner != side;
    };
    const char* how = nullptr;
    if (setup_.has_commanders && std::ranges::any_of(state_.objects, commands)) how = "commander_damage";
    if (state_.counters_on(id_of(side), Counter::poison) >= lethal_poison) how = "poison";
    if (life && player.life_lost >= *life) how = "life";
    if (how != nullptr && !player.lost && !state_[id_of(side)].view.has(Rule::Kind::cant_lose)) {
      player.lost = true;
      note(Event::Kind::lose, id_of(side), nothing, 0, how);
    }
    if (player.lost) state_.stage = Stage::over;
  }
}

/// Whether an Aura or Equipment has lost its host (704.5m, 704.5n).
bool Engine::falls_off(Id id) const {
  const Object& attachment = state_[id];
  const Id host = attachment.attached_to;
  if (state_[host].zone != Zone::battlefield) return true;
  // What the table gives is legal. Only a change of type, or protection that came in play, ends that.
  const State& opening = *setup_.opening;
  if (host < opening.size() && id < opening.size() && opening[id].attached_to == host) {
    if (state_[host].view == opening[host].view) return false;
    if (opening[host].view.is(Type::creature) && !state_[host].view.is(Type::creature)) return true;
    return reader_.is_protected(host, id) && !Reader(setup_, opening).is_protected(host, id);
  }
  return (attachment.view.is(Type::equipment) && !state_[host].view.is(Type::creature)) ||
         reader_.is_protected(host, id);
}

/// 704.5q.
void Engine::cancel_counters() {
  for (std::size_t at = 0; at + 1 < state_.counters.size(); ++at) {
    const CounterPile plus = state_.counters[at];
    const CounterPile minus = state_.counters[at + 1];
    if (plus.object != minus.object || minus.kind != static_cast<int>(Counter::minus) || !state_[plus.object].in_play())
      continue;
    const int pairs = std::min(plus.count, minus.count);
    state_.add_counters(plus.object, plus.kind, -pairs);
    state_.add_counters(plus.object, minus.kind, -pairs);
    at = static_cast<std::size_t>(-1);
  }
}

/// 310.11b: the attacker exiles a defeated battle, and casts its other face.
void Engine::defeat(Id battle) {
  const Prototype* back = state_[battle].prototype->other_face;
  const Side victor = other_side(state_[battle].controller);
  move({battle}, Zone::elsewhere);
  if (back == nullptr) {
    ++state_.player(victor).unknown_cards;
  } else if (back->printed.is(Type::sorcery) || back->printed.is(Type::instant)) {
    throw ReachedUnread(reader_.label(battle), "The spell on its other face is cast when it is defeated.");
  } else {
    enter({{back, victor}});
  }
}

/// One round of state-based actions (704.3). Whether any applied.
bool Engine::check_state() {
  std::vector<Id> doomed;
  std::vector<Id> defeated;
  bool changed = false;
  for (Id id = 2; id < state_.size(); ++id) {
    Object& object = state_[id];
    if (!object.in_play()) continue;
    const View& view = object.view;
    const bool deathtouched = std::exchange(object.deathtouched, false);
    if (view.is(Type::creature)) {
      const bool destroyed = (object.damage >= view.toughness || deathtouched) && !view.has(Keyword::indestructible);
      if (view.toughness <= 0 || (destroyed && !is_saved(id, true, doomed))) doomed.push_back(id);
      changed = changed || destroyed;
    } else if (object.attacking || object.blocking) {
      remove_from_combat(id);
    }
    if (view.is(Type::planeswalker) && state_.counters_on(id, Counter::loyalty) == 0) doomed.push_back(id);
    if (view.is(Type::battle) && state_.counters_on(id, Counter::defense) == 0) defeated.push_back(id);
    if (object.attached_to >= 0 && falls_off(id)) {
      changed = true;
      if (view.is(Type::aura) && !view.is(Type::creature) && !object.prototype->printed.is(Type::creature)) {
        doomed.push_back(id);
      } else {
        object.attached_to = nothing;
      }
    }
  }
  if (!quiet_) check_losses();
  if (!doomed.empty()) {
    std::ranges::sort(doomed);
    doomed.erase(std::unique(doomed.begin(), doomed.end()), doomed.end());
    if (narrator_ != nullptr) narrator_->by_the_rules();
    move(doomed, Zone::graveyard);
  }
  cancel_counters();
  for (const Id battle : defeated) defeat(battle);
  changed = changed || !doomed.empty() || !defeated.empty();
  if (changed) {
    // With no static ability, what leaves changes nothing that stays.
    if (setup_.climate.kinds.has(Effect::Kind::static_ability) || narrator_ != nullptr || !state_.granted.empty())
      refresh();
    fire_triggers();
  }
  return changed && state_.stage != Stage::over;
}

}  // namespace maximin::combat::engine
