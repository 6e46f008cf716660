#include "lowering/gains.hpp"

#include <algorithm>

/// Which abilities an event sets off, and how often. gains_of_actions.cpp has what each then does.
namespace maximin::combat {
namespace {

using engine::Id;
using engine::Live;

constexpr engine::SetOf<Happening> of_blocking{Happening::blocks, Happening::becomes_blocked,
                                               Happening::blocks_creature, Happening::becomes_blocked_by,
                                               Happening::attacks_unblocked};

bool is_played_out(const Live& ability) {
  return ability.clause->effect.kind == Effect::Kind::triggered && !ability.clause->native;
}

/// Whether `trigger` waits only for damage to a player.
bool is_about_a_hit(const Trigger& trigger) {
  const auto is_a_player = [](const Filter& filter) {
    return (filter.kind == Filter::Kind::player && !filter.negated) || engine::is_only(filter, Ref::opponent);
  };
  return trigger.happening == Happening::deals_damage_to &&
         (is_a_player(trigger.other) || (trigger.other.kind == Filter::Kind::all_of && !trigger.other.negated &&
                                         std::ranges::any_of(trigger.other.parts, is_a_player)));
}

/// An ability that is not there yet may come to be there many times. One that waits for its own permanent is counted
/// with each permanent, and `Gains::of_giving` sees to it that none gets it twice.
Gain for_all_copies(const Live& ability, const Trigger& trigger, Gain gain) {
  const bool is_its_own = engine::is_only(trigger.subject, Ref::self) && trigger.happening != Happening::end_of_combat;
  gain.endless |= ability.holder == engine::nothing && !is_its_own && gain.does_something();
  return gain;
}

}  // namespace

void Gain::add(const Gain& other, std::int64_t times) {
  if (times == 0) return;
  // Past this, sums might overflow, and the bound is of no use.
  constexpr std::int64_t most = 100'000;
  endless =
      endless || other.endless || times > most || std::abs(other.points.thousandths()) > most * Points::scale ||
      std::max<std::int64_t>({other.life, other.attacker_life, other.to_blockers.power, other.to_blockers.toughness}) *
              times >
          most;
  if (endless) return;
  points = points + other.points * times;
  life += other.life * times;
  attacker_life += other.attacker_life * times;
  to_blockers.power += static_cast<int>(other.to_blockers.power * times);
  to_blockers.toughness += static_cast<int>(other.to_blockers.toughness * times);
  strikes = std::min(strikes + other.strikes * times, most);
  wound = std::min(wound + other.wound * times, fatal);
}

Gain Gain::or_else(const Gain& other) const {
  return {std::max(points, other.points),
          std::max(life, other.life),
          std::max(attacker_life, other.attacker_life),
          {std::max(to_blockers.power, other.to_blockers.power),
           std::max(to_blockers.toughness, other.to_blockers.toughness)},
          std::max(strikes, other.strikes),
          std::max(wound, other.wound),
          endless || other.endless};
}

Gain Gains::times(const Gain& each, const Amount& amount) {
  if (!engine::is_natural(amount)) return {.endless = each.does_something()};
  Gain total;
  total.add(each, amount.number);
  return total;
}

Gains::Gains(const engine::Reader& reader, const engine::Prospects& prospects)
    : reader_(reader), state_(reader.state()), prospects_(prospects), defending_(state_.defending()) {
  constexpr engine::SetOf<Keyword> early_keywords{Keyword::first_strike, Keyword::double_strike, Keyword::flanking};
  before_damage_ = !prospects.players_with_plays.empty();
  for (const Live& ability : prospects.abilities) {
    const engine::Clause& clause = *ability.clause;
    const bool is_static = clause.effect.kind == Effect::Kind::static_ability;
    if (is_static ? clause.footprint.asks.has(engine::Aspect::combat) && clause.footprint.keywords.meets(early_keywords)
                  : !clause.native && clause.listens.meets(of_blocking)) {
      before_damage_ = true;
    }
  }
  if (before_damage_) strike_first_ = {Side::attackers, Side::defenders};
  for (const engine::Object& object : state_.objects) {
    if (!object.is_creature_in_play()) continue;
    if (object.view.keywords.meets(early_keywords)) strike_first_.add(object.controller);
    before_damage_ = before_damage_ || object.view.keywords.meets({Keyword::afflict, Keyword::flanking});
  }
  early_ = before_damage_ || !strike_first_.empty();
  late_deaths_ = has_late_deaths();
}

bool Gains::may_die_early(Id id) const {
  // An early death on one side may lead to one on the other.
  return strike_first_.has(other_side(state_[id].controller)) ||
         (early_ && prospects_.may.all.raises.meets({Happening::dies, Happening::leaves}));
}

bool Gains::may_be(bool wanted, const Filter& filter, Id id, const Live& ability) const {
  if (id == engine::nothing) return !wanted || ability.holder == engine::nothing || !engine::is_only(filter, Ref::self);
  if (ability.holder != engine::nothing)
    return prospects_.may.may_be(wanted, filter, id, reader_.context_of(ability.holder));
  return true;
}

bool Gains::may_pass(Newcomer newcomer, const Filter& filter, Side you) const {
  if (filter.negated) return true;
  if (filter.kind == Filter::Kind::all_of)
    return std::ranges::all_of(filter.parts, [&](const Filter& part) { return may_pass(newcomer, part, you); });
  if (filter.kind == Filter::Kind::controlled_by)
    return !engine::is_only(filter.parts.front(), newcomer.controller == you ? Ref::opponent : Ref::you);
  return filter.kind != Filter::Kind::type || newcomer.card == nullptr ||
         newcomer.card->printed.types[static_cast<std::size_t>(filter.index)] ||
         prospects_.may.all.writes.has(engine::Aspect::types) || prospects_.may.all.keywords.has(Keyword::changeling);
}

bool Gains::may_have(Id id, engine::SetOf<Keyword> keywords) const {
  const auto may_give = [&](const Live& ability) {
    const Effect& effect = ability.clause->effect;
    return ability.clause->footprint.keywords.meets(keywords) &&
           (effect.kind != Effect::Kind::static_ability || may_be(true, effect.affects, id, ability));
  };
  return state_[id].view.keywords.meets(keywords) || std::ranges::any_of(prospects_.abilities, may_give);
}

/// Whether the ability triggers and resolves each time that `subject` is the subject of the happening.
bool Gains::is_sure(const Live& ability, const Trigger& trigger, Id subject) const {
  const Effect& effect = ability.clause->effect;
  if (ability.holder == engine::nothing || subject == engine::nothing || !open_.empty()) return false;
  // Another's ability must still be there: a creature may die in a second round, after the one that watches for it.
  const bool watches_in_time = !may_die_early(ability.holder) &&
                               !prospects_.may.all.writes.has(engine::Aspect::numbers) &&
                               !prospects_.may.all.raises.has(Happening::dies);
  return (ability.holder == subject || watches_in_time) &&
         std::ranges::count(state_[ability.holder].prototype->grant.clauses, ability.clause) > 0 &&
         effect.zone == Zone::battlefield && !state_[ability.holder].view.lost_abilities &&
         prospects_.players_with_plays.empty() && trigger.at_least == 0 && !effect.once_each_turn &&
         !effect.only_once && effect.condition == Condition{} && effect.trigger_condition == Condition{} &&
         effect.script.targets.empty() && effect.script.modes.empty() &&
         !may_be(false, trigger.subject, subject, ability);
}

Gain Gains::of_ability(const Live& ability, Id subject, bool early) {
  if (std::ranges::count(open_, &ability) > 0 || open_.size() > 6) return {.endless = true};
  open_.push_back(&ability);
  std::optional<Gain> most;
  for (const Side side : {Side::attackers, Side::defenders}) {
    if (!ability.controllers.has(side)) continue;
    const Gain gain = of_script(ability.clause->effect.script, {ability, side, early, subject});
    most = most ? most->or_else(gain) : gain;
  }
  open_.pop_back();
  Gain total = most.value_or(Gain{});
  for (const Live& other : prospects_.abilities) {
    if (!other.clause->footprint.rules.has(Rule::Kind::triggers_again)) continue;
    total.add(most.value_or(Gain{}).if_at_all());
    total.endless |= other.holder == engine::nothing && total.does_something();
  }
  return total;
}

/// `subject` is `nothing` for a permanent that is not there yet.
Gain Gains::of_event(Happening happening, Id subject, bool early, Newcomer newcomer) {
  Gain total;
  for (const Live& ability : prospects_.abilities) {
    if (!is_played_out(ability) || !ability.clause->listens.has(happening)) continue;
    // Its own event does not come twice: a creature dies once.
    if (std::ranges::count(open_, &ability) > 0 && (happening == Happening::dies || happening == Happening::leaves) &&
        std::ranges::all_of(ability.clause->effect.triggers,
                            [](const Trigger& one) { return engine::is_only(one.subject, Ref::self); })) {
      continue;
    }
    for (const Trigger& trigger : ability.clause->effect.triggers) {
      if (trigger.happening != happening || !may_be(true, trigger.subject, subject, ability)) continue;
      const auto may_see_it = [&](Side you) {
        return ability.controllers.has(you) && may_pass(newcomer, trigger.subject, you);
      };
      if (newcomer.card != nullptr && !may_see_it(Side::attackers) && !may_see_it(Side::defenders)) continue;
      const bool sure = is_sure(ability, trigger, subject);
      const Gain gain = for_all_copies(ability, trigger, of_ability(ability, subject, early));
      total.add(sure ? gain : gain.if_at_all());
    }
  }
  return total;
}

/// Of giving a trigger to a permanent or setting it to wait. What it then does is counted with its events, but only
/// once.
Gain Gains::of_giving(const engine::Clause* clause) {
  const auto is_its_own = [](const Trigger& trigger) { return engine::is_only(trigger.subject, Ref::self); };
  const auto gains = [&](const Live& ability) {
    return ability.clause == clause && ability.holder == engine::nothing && is_played_out(ability) &&
           std::ranges::any_of(clause->effect.triggers, is_its_own) &&
           of_ability(ability, engine::nothing, early_).does_something();
  };
  return {.endless = std::ranges::any_of(prospects_.abilities, gains)};
}

/// Whether a creature may die only as bonuses end, when play is over and nothing triggers.
bool Gains::has_late_deaths() const {
  const auto ends_with_combat = [](const Live& ability) {
    return ability.clause->change != nullptr &&
           ability.clause->footprint.asks.meets({engine::Aspect::combat, engine::Aspect::blocks});
  };
  const auto adds_toughness = [](const engine::Boost& boost) { return boost.toughness > 0 || boost.change != nullptr; };
  return std::ranges::any_of(prospects_.abilities, ends_with_combat) ||
         std::ranges::any_of(state_.boosts, adds_toughness) || prospects_.may.all.actions.has(Action::Kind::modify);
}

Gain Gains::of_death(Id id) {
  Gain gain;
  for (Id part = 2; part < state_.size(); ++part) {
    const bool goes_too = part == id || (state_[part].in_play() && state_[part].attached_to == id &&
                                         state_[part].view.is(engine::Type::aura));
    if (!goes_too) continue;
    const bool surely_dies = state_.counters_on(part, engine::Counter::finality) == 0 && !late_deaths_;
    const Gain dying = of_event(Happening::dies, part, may_die_early(id));
    gain.add(surely_dies ? dying : dying.if_at_all());
    const Gain leaving = of_event(Happening::leaves, part, may_die_early(id));
    gain.add(late_deaths_ ? leaving.if_at_all() : leaving);
  }
  return gain;
}

Gain Gains::of_hit(Id attacker) {
  Gain total;
  const bool early = strike_first_.has(state_.active);
  for (const Live& ability : prospects_.abilities) {
    for (const Trigger& trigger : ability.clause->effect.triggers) {
      if (!is_played_out(ability) || !is_about_a_hit(trigger) || !may_be(true, trigger.subject, attacker, ability))
        continue;
      const bool sure = is_sure(ability, trigger, attacker) && trigger.damage != DamageKind::noncombat &&
                        !may_be(false, trigger.other, engine::id_of(defending_), ability);
      const Gain gain = for_all_copies(ability, trigger, of_ability(ability, attacker, early));
      total.add(sure ? gain : gain.if_at_all());
    }
  }
  return total;
}

/// What a trigger gains from the events of combat itself, deaths and hits apart.
Gain Gains::of_trigger(const Live& ability, const Trigger& trigger) {
  using enum Happening;
  const Happening happening = trigger.happening;
  const bool of_damage = happening == deals_damage_to || happening == deals_damage || happening == is_dealt_damage;
  const bool of_results = happening == gains_life || happening == loses_life || happening == gets_counters;
  const bool of_combat = of_damage || of_results || of_blocking.has(happening) || happening == end_of_combat;
  if (is_about_a_hit(trigger) || !of_combat) return {};
  if (happening == end_of_combat) return of_ability(ability, engine::nothing, false).if_at_all();

  const std::int64_t steps = of_blocking.has(happening) || strike_first_.empty() ? 1 : 2;
  const bool of_pairs = happening == deals_damage_to || happening == becomes_blocked_by || happening == loses_life;
  Gain total;
  for (Id id = 0; id < state_.size(); ++id) {
    if (!state_[id].in_play() || !may_be(true, trigger.subject, id, ability)) continue;
    const auto causes = [&](const engine::Object& cause) {
      const engine::SetOf<Keyword> keywords = cause.view.keywords;
      if (!cause.is_creature_in_play() || (cause.controller == state_[id].controller) != (happening == gains_life))
        return false;
      if (happening == gains_life)
        return keywords.has(Keyword::lifelink) || prospects_.may.all.keywords.has(Keyword::lifelink);
      return happening != gets_counters || keywords.meets({Keyword::wither, Keyword::infect, Keyword::toxic});
    };
    const bool is_of_players = happening == gains_life || happening == loses_life;
    if (is_of_players ? !engine::is_player(id) : !prospects_.may.happens_to(id, happening)) continue;
    const std::int64_t times = of_pairs || of_results ? std::ranges::count_if(state_.objects, causes) : 1;
    if (times > 0)
      total.add(of_ability(ability, id, early_).if_at_all(), steps * times + (happening == loses_life ? times : 0));
  }
  return total;
}

/// Of a spell, or of an ability that taps its source. Whatever can be repeated has no bound.
Gain Gains::of_play(const Live& ability) {
  const engine::Clause& clause = *ability.clause;
  const Effect& effect = clause.effect;
  const engine::SetOf<Action::Kind> actions = prospects_.may.all.actions;
  if (clause.mana_ability && effect.script.actions.size() == 1) {
    if (effect.cost.actions.empty()) return {};
    // A Treasure that is yet to be made has been counted as kept.
    const Action& cost = effect.cost.actions.front();
    if (ability.holder == engine::nothing && effect.cost.actions.size() == 1 && cost.kind == Action::Kind::sacrifice &&
        engine::is_only(cost.objects, Ref::self)) {
      Gain echo;
      for (const Happening happening : {Happening::is_sacrificed, Happening::dies, Happening::leaves})
        echo.add(of_event(happening, engine::nothing, true).if_at_all());
      return {.endless = echo.does_something()};
    }
  }
  const bool spell = effect.kind == Effect::Kind::spell;
  const bool once =
      spell ? !actions.has(Action::Kind::return_to_hand)
            : effect.once_each_turn || effect.only_once || (effect.cost.tap && !actions.has(Action::Kind::untap));
  if (ability.holder == engine::nothing) return {.endless = true};
  const engine::Object& holder = state_[ability.holder];
  if (spell && !holder.view.is(engine::Type::instant)) return {.endless = true};
  Scene scene{ability, holder.controller, true};
  open_.push_back(&ability);
  Gain gain = of_actions(effect.cost.actions, scene);
  gain.add(of_script(effect.script, scene));
  for (const Happening happening : {Happening::casts, Happening::activates}) {
    gain.add(of_event(happening, engine::id_of(holder.controller), true));
  }
  open_.pop_back();
  if (spell && effect.zone != Zone::graveyard)
    gain.points = gain.points - for_side(holder.controller, reader_.setup().weights.card);
  gain = gain.if_at_all();
  gain.endless = gain.endless || (gain.does_something() && !once);
  return gain;
}

Gain Gains::of_the_rest() {
  const auto is_harmless = [&](const Live& ability) {
    const Replacement& replacement = ability.clause->effect.replacement;
    const bool grows_an_attacker = replacement.kind == Replacement::Kind::enters_with_counters &&
                                   replacement.word == "+1/+1" && !ability.controllers.has(defending_) &&
                                   engine::is_only(replacement.objects, Ref::self) &&
                                   !reader_.setup().climate.listens.has(Happening::gets_counters);
    return replacement.kind == Replacement::Kind::enters_tapped || grows_an_attacker;
  };
  Gain total{.endless = !prospects_.players_with_plays.empty() &&
                        reader_.setup().climate.listens.has(Happening::taps_for_mana)};
  const bool untaps =
      prospects_.may.all.actions.has(Action::Kind::untap) ||
      std::ranges::any_of(prospects_.abilities, [](const Live& one) { return one.clause->effect.cost.untap; });
  total.endless |= untaps && reader_.setup().climate.listens.has(Happening::becomes_untapped);
  // Mana and other costs may tap anything of theirs, and again once it is untapped.
  for (Id id = engine::nothing; id < state_.size() && !prospects_.players_with_plays.empty(); ++id) {
    if (id == engine::nothing ? !prospects_.may.has_newcomers()
                              : state_[id].controller != defending_ || !state_[id].in_play())
      continue;
    const Gain tapping = of_event(Happening::becomes_tapped, id, true).if_at_all();
    total.add(tapping);
    const bool is_once = id != engine::nothing && !untaps;
    total.endless |= tapping.does_something() && !is_once;
  }
  for (const engine::Object& card : state_.objects) {
    // A permanent that is cast has no ability to speak for it.
    const bool castable = card.zone == Zone::hand || prospects_.may.all.actions.has(Action::Kind::return_to_hand);
    total.endless |= castable && card.prototype->is_cast_plainly && prospects_.players_with_plays.has(card.owner) &&
                     prospects_.may.can_cast(*card.prototype, nullptr, {card.owner});
  }
  for (const Live& ability : prospects_.abilities) {
    const engine::Clause& clause = *ability.clause;
    switch (clause.effect.kind) {
      case Effect::Kind::static_ability:
        break;
      case Effect::Kind::triggered:
        for (const Trigger& trigger : clause.effect.triggers) {
          if (!clause.native) total.add(for_all_copies(ability, trigger, of_trigger(ability, trigger)));
        }
        break;
      case Effect::Kind::activated:
      case Effect::Kind::spell:
        total.add(of_play(ability));
        break;
      case Effect::Kind::replacement:
        total.endless |= !is_harmless(ability);
        break;
      case Effect::Kind::unread:
        total.endless = true;
    }
    total.endless |= clause.unread;
  }
  return total;
}

}  // namespace maximin::combat
