#include <algorithm>
#include <utility>

#include "rules/engine.hpp"

namespace maximin::combat::engine {
namespace {

bool any_in_combat(const State& state, SetOf<Keyword> keywords = SetOf<Keyword>::all()) {
  return std::ranges::any_of(state.objects, [&](const Object& object) {
    return (object.attacking || object.blocking) && object.in_play() &&
           (keywords == SetOf<Keyword>::all() || object.view.keywords.meets(keywords));
  });
}

Phase phase_after(const State& state) {
  if (state.phase == Phase::declare_attackers && !any_in_combat(state)) return Phase::end_of_combat;
  if (state.phase == Phase::declare_blockers &&
      !any_in_combat(state, {Keyword::first_strike, Keyword::double_strike})) {
    return Phase::combat_damage;
  }
  return static_cast<Phase>(static_cast<int>(state.phase) + 1);
}

}  // namespace

void Engine::step() {
  switch (state_.stage) {
    case Stage::beginning:
      return begin_phase();
    case Stage::declaring:
      return declare();
    case Stage::declared:
      return state_.phase == Phase::declare_attackers ? attackers_declared() : blockers_declared();
    case Stage::assigning:
      return assign_damage();
    case Stage::settling:
      return settle();
    case Stage::priority:
      return give_priority();
    case Stage::resolving:
      return resolve();
    case Stage::over:
      return;
  }
}

void Engine::refresh() {
  apply_layers(setup_, state_);
  if (narrator_ != nullptr) narrator_->see_changes(state_);
}

void Engine::refresh_after(SetOf<Aspect> changed) {
  if (setup_.climate.statics_ask.meets(changed) || !setup_.options.shortcuts) refresh();
}

void Engine::begin_phase() {
  const auto announce = [&](Happening happening) { raise({happening, id_of(state_.active)}); };
  state_.stage = Stage::settling;
  state_.priority = state_.active;
  state_.passed = false;
  because("");
  switch (state_.phase) {
    case Phase::untap:
      untap_step();
      announce(Happening::untap_step);
      fire_triggers();
      return end_phase();
    case Phase::upkeep:
      announce(Happening::upkeep);
      break;
    case Phase::main:
      announce(Happening::draw_step);
      announce(Happening::first_main_phase);
      break;
    case Phase::beginning_of_combat:
      announce(Happening::beginning_of_combat);
      break;
    case Phase::declare_attackers:
    case Phase::declare_blockers: {
      const bool attack = state_.phase == Phase::declare_attackers;
      raise({attack ? Happening::choosing_attackers : Happening::choosing_blockers,
             id_of(attack ? state_.active : state_.defending())});
      fire_triggers();
      state_.stage = Stage::declaring;
      return;
    }
    case Phase::first_strike_damage:
    case Phase::combat_damage:
      state_.stage = Stage::assigning;
      return;
    case Phase::end_of_combat:
      announce(Happening::end_of_combat);
      break;
    case Phase::second_main:
      announce(Happening::second_main_phase);
      break;
    case Phase::end_step:
      announce(Happening::end_step);
      break;
    case Phase::cleanup:
      return clean_up();
  }
  fire_triggers();
  if (state_.waiting.empty() && is_idle_window()) end_phase();
}

/// Whether the round of priority in this phase repeats the one next to it. Two rounds in a row on one state are worth
/// the same as one: whoever would act in the second can as well act in the first.
bool Engine::is_idle_window() const {
  const Climate& climate = setup_.climate;
  if (!setup_.options.shortcuts || climate.footprint.amounts.has(Amount::Kind::phase)) return false;
  const bool sorceries = climate.has_sorceries;
  switch (state_.phase) {
    case Phase::upkeep:
      return !sorceries && !climate.listens.meets({Happening::draw_step, Happening::first_main_phase});
    case Phase::end_of_combat:
      return true;
    default:
      return false;
  }
}

void Engine::end_phase() {
  const bool combat_goes_on = state_.phase >= Phase::beginning_of_combat && state_.phase < Phase::end_of_combat;
  std::erase_if(state_.pool, [&](const Mana& mana) {
    return mana.lasts_through_turn ? state_.phase >= Phase::end_step : !mana.lasts_through_combat || !combat_goes_on;
  });
  state_.stage = Stage::beginning;
  if (state_.phase == Phase::end_of_combat) {
    if (narrator_ != nullptr) narrator_->end_combat(state_);
    end_combat();
    if (state_.turn == setup_.options.turns) return end_quietly();
  }
  if (state_.phase != Phase::cleanup) {
    state_.phase = phase_after(state_);
    return;
  }
  ++state_.turn;
  state_.active = state_.defending();
  state_.phase = Phase::untap;
}

/// Ends the effects whose `Expiry` passes `ended`.
template <class Ended>
void Engine::expire(const Ended& ended) {
  std::erase_if(state_.boosts, [&](const Boost& boost) { return ended(boost.expiry); });
  std::erase_if(state_.lingering, [&](const Lingering& effect) { return ended(effect.expiry); });
  std::vector<Arrival> returning;
  for (std::size_t at = state_.loans.size(); at-- > 0;) {
    const Loan loan = state_.loans[at];
    if (!ended(loan.expiry)) continue;
    state_.loans.erase(state_.loans.begin() + static_cast<std::ptrdiff_t>(at));
    const Object& object = state_[loan.object];
    if (!loan.exiled && object.zone == Zone::battlefield) change_control(loan.object, loan.returns_to);
    if (loan.exiled && is_current(loan.object)) returning.push_back({object.prototype, object.owner, loan.object});
  }
  if (!returning.empty()) enter(returning);
}

void Engine::expire_with_sources() {
  expire([&](const Expiry& expiry) {
    return expiry.duration == Duration::while_self_remains && state_[expiry.source].zone != Zone::battlefield;
  });
}

/// 511.3.
void Engine::end_combat() {
  for (Object& object : state_.objects) {
    object.attacking = object.blocking = object.blocked = object.struck_first = object.stays_home = false;
    object.attacks = nothing;
    object.band = -1;
  }
  state_.blocks.clear();
  const std::size_t boosts = state_.boosts.size();
  expire([](const Expiry& expiry) { return expiry.duration == Duration::end_of_combat; });
  because("combat ends");
  if (state_.turn < setup_.options.turns || setup_.climate.footprint.asks.has(Aspect::combat) ||
      state_.boosts.size() != boosts) {
    refresh();
    quiet_ = quiet_ || state_.turn == setup_.options.turns;
    while (quiet_ && check_state()) {
    }
  }
}

State Engine::after_cleanup() && {
  quiet_ = true;
  end_combat();
  end_quietly();
  return std::move(state_);
}

/// 502.
void Engine::untap_step() {
  const Side side = state_.active;
  expire([side](const Expiry& expiry) { return expiry.duration == Duration::your_next_turn && expiry.you == side; });
  because("a new turn");
  refresh();
  std::vector<Id> phasing;
  for (Id id = 2; id < state_.size(); ++id) {
    const Object& object = state_[id];
    const bool follows_host = object.attached_to >= 0 && state_[object.attached_to].phased_out;
    if (object.zone == Zone::battlefield && object.controller == side && !follows_host &&
        (object.phased_out || object.view.has(Rule::Kind::phasing))) {
      phasing.push_back(id);
    }
  }
  for (const Id id : phasing) phase(id, !state_[id].phased_out);
  if (!phasing.empty()) refresh();
  for (Id id = 2; id < state_.size(); ++id) {
    Object& object = state_[id];
    if (!object.in_play() || object.controller != side) continue;
    object.summoning_sick = false;
    if (!std::exchange(object.skips_untap, false) && !object.view.has(Rule::Kind::doesnt_untap)) untap(id);
  }
  refresh();
}

/// 514.2. No hand is cut down to seven cards, as none is drawn for the turn.
void Engine::clean_up() {
  for (Object& object : state_.objects) {
    object.damage = object.regenerations = 0;
    object.entered_this_turn = object.attacked_this_turn = object.damaged_this_turn = false;
  }
  for (Player& player : state_.players) player.this_turn = {};

  std::erase_if(state_.counters, [&](const CounterPile& pile) {
    return pile.kind == static_cast<int>(Counter::saddled) ||
           is_of_this_turn(setup_.counter_kinds()[static_cast<std::size_t>(pile.kind)].name);
  });
  state_.damaged.clear();
  state_.plays = state_.resolutions = 0;
  std::erase_if(state_.uses, [](const Use& use) { return use.clause == nullptr || !use.clause->effect.only_once; });
  expire([](const Expiry& expiry) { return expiry.duration == Duration::end_of_turn; });
  because("the turn ends");
  refresh();
  while (check_state()) {
  }
  if (!quiet_ && state_.stage != Stage::over && state_.waiting.empty()) end_phase();
}

/// The last combat is over, and the score is taken when the turn has ended. So what is due to leave at the end step
/// leaves, and what a bonus kept alive dies.
void Engine::end_quietly() {
  quiet_ = true;
  state_.phase = Phase::end_step;
  constexpr SetOf<Action::Kind> departures{Action::Kind::sacrifice, Action::Kind::exile, Action::Kind::return_to_hand,
                                           Action::Kind::destroy};
  const auto is_departure = [&](const Clause& clause) {
    const Effect& effect = clause.effect;
    return effect.kind == Effect::Kind::triggered && clause.footprint.actions.within(departures) &&
           !clause.footprint.writes.has(Aspect::choices) && effect.script.targets.empty() &&
           std::ranges::count(effect.triggers, Happening::end_step, &Trigger::happening) > 0;
  };
  for (const Lingering& delayed : std::vector(state_.lingering)) {
    Context context = *delayed.context;
    if (!is_departure(*delayed.clause) || !reader_.holds(delayed.clause->effect.condition, context)) continue;
    const auto due = [&](const Trigger& trigger) {
      return awaits(trigger, {Happening::end_step, id_of(state_.active)}, context);
    };
    because(delayed.clause->effect.text, context.self);
    if (std::ranges::any_of(delayed.clause->effect.triggers, due))
      carry_out(delayed.clause->effect.script.actions, context);
  }
  state_.phase = Phase::cleanup;
  clean_up();
  state_.stage = Stage::over;
}

}  // namespace maximin::combat::engine
