#include <algorithm>
#include <optional>

#include "lowering/gains.hpp"
#include "lowering/steadiness.hpp"

/// What one resolution can do for the defending player. An action that is not named here has no bound.
namespace maximin::combat {
namespace {

using engine::Id;

constexpr Gain no_bound{.endless = true};

/// `each` for an amount, which is not known unless it is a number, and is then 0 or more.
Gain times(const Gain& each, const Amount& amount) {
  if (engine::is_natural(amount)) {
    Gain total;
    total.add(each, amount.number);
    return total;
  }
  const bool helps = each.points > Points{} || each.life > 0 || each.attacker_life > 0 || each.to_blockers != Bonus{};
  return {.endless = helps || each.endless};
}

bool only_moves_cards(const Filter& filter) {
  const auto is_elsewhere = [](const Filter& test) {
    return test.kind == Filter::Kind::in_zone && !test.negated && test.zone != Zone::battlefield;
  };
  return is_elsewhere(filter) ||
         (filter.kind == Filter::Kind::all_of && !filter.negated && std::ranges::any_of(filter.parts, is_elsewhere));
}

}  // namespace

bool Gains::may_be_object(const Filter& filter, Id id, const Scene& scene) const {
  if (engine::is_only(filter, Ref::subject) && scene.subject != engine::nothing) return id == scene.subject;
  if (engine::is_only(filter, Ref::you)) return id == engine::id_of(scene.you);
  if (engine::is_only(filter, Ref::opponent)) return id == engine::id_of(other_side(scene.you));
  if (engine::is_only(filter, Ref::defending_player)) return id == engine::id_of(defending_);
  if (filter.kind == Filter::Kind::is && !filter.negated && filter.ref == Ref::target &&
      filter.index < std::ssize(scene.script->targets)) {
    return may_be(true, scene.script->targets[static_cast<std::size_t>(filter.index)].objects, id, scene.ability);
  }
  return may_be(true, filter, id, scene.ability);
}

Gain Gains::of_script(const Script& script, Scene scene) {
  scene.script = &script;
  if (script.modes.empty()) return of_actions(script.actions, scene);
  Gain best;
  for (const Script& mode : script.modes) best = best.or_else(of_script(mode, scene));
  Gain total;
  total.add(best, script.most_modes);
  return total;
}

Gain Gains::of_actions(const std::vector<Action>& actions, Scene& scene) {
  Gain total;
  for (const Action& action : actions) total.add(of_action(action, scene));
  return total;
}

Gain Gains::of_action(const Action& action, Scene& scene) {
  using enum Action::Kind;
  Scene aside = scene;
  const auto branch = [&](const std::vector<Action>& actions) {
    Scene own = scene;
    return of_actions(actions, own);
  };
  switch (action.kind) {
    case nothing:
      return {};
    case sequence:
      return of_actions(action.then, scene);
    case optional:
    case pay:
      // The attacker may always decline.
      if (!may_be_object(action.objects, engine::id_of(defending_), scene)) return of_actions(action.otherwise, scene);
      if (action.kind == pay && !action.cost.front().actions.empty()) return no_bound;
      [[fallthrough]];
    case conditional: {
      const Gain either = branch(action.then).or_else(branch(action.otherwise));
      scene.drawn = 0;
      return either;
    }
    case one_of: {
      Gain best;
      for (const Action& option : action.then) best = best.or_else(of_action(option, aside));
      scene.drawn = 0;
      return best;
    }
    case delay:
      // One that waits for an event is among the abilities itself.
      return action.effects.front().triggers.empty() ? of_script(action.effects.front().script, scene).if_at_all()
                                                     : Gain{};
    default:
      return on_objects(action, scene);
  }
}

Gain Gains::on_objects(const Action& action, Scene& scene) {
  using enum Action::Kind;
  const bool by_target = action.objects.kind == Filter::Kind::is && action.objects.ref == Ref::target &&
                         action.objects.index < std::ssize(scene.script->targets);
  const TargetSpec* spec = by_target ? &scene.script->targets[static_cast<std::size_t>(action.objects.index)] : nullptr;
  const Filter& filter = by_target ? spec->objects : action.objects;
  std::int64_t most = by_target ? spec->most : engine::max_objects;
  if (action.selection && engine::is_natural(action.selection->count) && !action.selection->by_total_power)
    most = action.selection->count.number;
  if (!by_target && filter.kind == Filter::Kind::is && filter.ref != Ref::affected && filter.ref != Ref::target &&
      !filter.negated)
    most = 1;

  if (action.kind == put_on_battlefield) {
    const Id self = scene.ability.holder;
    if (!engine::is_only(filter, Ref::self) || self == engine::nothing || state_[self].prototype->token ||
        action.attacking)
      return no_bound;
    Gain gain = of_entering(*state_[self].prototype, state_[self].owner, scene);
    gain.add(times({.points = reader_.setup().weights.counter}, action.amount), action.word == "-1/-1" ? 0 : 1);
    gain.add(of_event(Happening::leaves_graveyard, self, scene.early));
    gain.endless |= reader_.setup().climate.listens.has(Happening::gets_counters);
    return gain.if_at_all();
  }
  if (only_moves_cards(filter)) {
    Gain each = of_event(Happening::leaves_graveyard, engine::nothing, scene.early).if_at_all();
    if (action.kind == return_to_hand)
      each.add({.points = reader_.setup().weights.card}, scene.you == defending_ ? 1 : 0);
    const bool is_own_graveyard = !may_be(true, filter, engine::id_of(other_side(scene.you)), scene.ability);
    Gain total{.endless = (action.kind != exile && action.kind != return_to_hand) || !is_own_graveyard ||
                          scene.ability.clause->footprint.asks.has(engine::Aspect::hand)};
    total.add(each, each.points > Points{} || each.endless ? most : 0);
    return total;
  }

  Gain all;
  Gain best;
  int candidates = 0;
  Gain last;
  for (Id id = 0; id < state_.size(); ++id) {
    if (!state_[id].in_play() || !may_be_object(action.objects, id, scene)) continue;
    last = engine::is_player(id) ? on_player(action, id, scene) : on_permanent(action, id, scene);
    all.add(last.if_at_all());
    best = best.or_else(last);
    ++candidates;
  }
  const bool is_one_player = engine::is_only(filter, Ref::you) || engine::is_only(filter, Ref::opponent) ||
                             engine::is_only(filter, Ref::defending_player);
  if (is_one_player) return candidates == 1 && filter.kind == Filter::Kind::is && !by_target ? last : last.if_at_all();
  // What enters in this combat is a candidate too.
  const bool of_self = engine::is_only(filter, Ref::self) && scene.ability.holder != engine::nothing;
  if (prospects_.may.has_newcomers() && !of_self) {
    if (most == engine::max_objects) return no_bound;
    best = best.or_else(on_permanent(action, engine::nothing, scene));
    all.add(best, most);
  }
  Gain few;
  few.add(best, std::min<std::int64_t>(most, engine::max_objects - 1));
  if (few.endless || all.points < few.points) few = all;
  // Each blocker gets it once at most.
  few.to_blockers = best.to_blockers;
  return few;
}

Gain Gains::on_player(const Action& action, Id player, Scene& scene) {
  using enum Action::Kind;
  const Side side = state_[player].controller;
  const bool defends = side == defending_;
  const Weights& weights = reader_.setup().weights;
  const auto with_event = [&](Gain gain, Happening happening) {
    gain.add(of_event(happening, player, scene.early).if_at_all());
    return gain;
  };
  const auto loss_of_life = [&] {
    return with_event(times({.points = -for_side(side, weights.life), .attacker_life = defends ? 0 : 1}, action.amount),
                      Happening::loses_life);
  };
  switch (action.kind) {
    case draw:
      if (engine::is_natural(action.amount) && side == scene.you) scene.drawn += action.amount.number;
      return times(with_event({for_side(side, weights.card)}, Happening::draws), action.amount);
    case gain_card:
      return times(with_event({for_side(side, weights.card)}, Happening::gains_card), action.amount);
    case discard: {
      const bool sure = side == scene.you && engine::is_natural(action.amount) && scene.drawn >= action.amount.number;
      scene.drawn = 0;
      const Gain each = with_event({-for_side(side, weights.card)}, Happening::discards);
      return times(sure ? each : each.if_at_all(), action.amount);
    }
    case mill:
      return with_event({}, Happening::mills);
    case scry:
      return with_event({}, Happening::scries);
    case surveil:
      return with_event({}, Happening::surveils);
    case gain_life:
      return with_event(times({.points = for_side(side, weights.life), .life = defends ? 1 : 0}, action.amount),
                        Happening::gains_life);
    case lose_life:
      return loss_of_life();
    case deal_damage:
    case divide_damage: {
      const Id source = engine::is_only(action.source, Ref::self) ? scene.ability.holder : engine::nothing;
      if (source == engine::nothing || state_[source].view.keywords.meets({Keyword::lifelink, Keyword::infect}) ||
          prospects_.may.all.keywords.meets({Keyword::lifelink, Keyword::infect}) || action.kind == divide_damage) {
        return no_bound;
      }
      Gain gain = loss_of_life();
      gain.add(of_event(Happening::deals_damage_to, source, scene.early).if_at_all());
      gain.add(of_event(Happening::deals_damage, source, scene.early).if_at_all());
      return with_event(gain, Happening::is_dealt_damage);
    }
    case create_token:
      if (action.attacking) return no_bound;
      return times(of_entering(*reader_.setup().token_of(*action.token), side, scene), action.amount);
    case add_mana:
      return {};
    default:
      // What only acts on permanents does nothing to a player.
      return action.kind == destroy || action.kind == sacrifice || action.kind == exile || action.kind == tap ||
                     action.kind == untap || action.kind == return_to_hand ||
                     (action.kind == put_counters && action.word != "poison")
                 ? Gain{}
                 : no_bound;
  }
}

Gain Gains::of_entering(const engine::Prototype& card, Side side, const Scene& scene) {
  const Weights& weights = reader_.setup().weights;
  const engine::Footprint& all = prospects_.may.all;
  const bool creature = card.printed.is(engine::Type::creature);
  const bool is_simple = card.card && !card.card->variable_power && !card.card->variable_toughness &&
                         !card.card->loyalty && !card.grant.clause_kinds.has(Effect::Kind::static_ability) &&
                         !card.printed.is(engine::Type::legendary);
  if (!is_simple) return no_bound;
  const Points worth = card.body.value.value_or(creature     ? value_of(card.body)
                                                : card.token ? weights.token
                                                             : weights.card);
  Gain gain{for_side(side, worth)};
  // The attacker's may not stay, and then its death may set something off.
  const bool may_go = all.lowers_toughness || all.raises.has(Happening::leaves) ||
                      all.actions.has(Action::Kind::delay) || (card.printed.toughness <= 0 && creature);
  if (may_go) gain = gain.if_at_all();
  if (may_go) gain.add(of_event(Happening::dies, engine::nothing, scene.early).if_at_all());
  if (may_go) gain.add(of_event(Happening::leaves, engine::nothing, scene.early).if_at_all());
  gain.add(of_event(Happening::enters, engine::nothing, scene.early).if_at_all());
  return gain;
}

/// `id` may die, or leave otherwise.
Gain Gains::of_harm(Id id, const Scene& scene) {
  // One that has entered has been counted as if it went, and a defender's death is counted for each creature once.
  if (id == engine::nothing) return {};
  harmed_.add(state_[id].controller);
  if (state_[id].controller == defending_) {
    left_out_ = left_out_ || scene.early;
    return state_[id].view.is(engine::Type::creature) ? Gain{} : no_bound;
  }
  if ((scene.early && state_[id].attacking) || !state_[id].view.is(engine::Type::creature)) return no_bound;
  Gain gain{worth_of(reader_.setup(), state_, id)};
  for (Id aura = 2; aura < state_.size(); ++aura) {
    if (state_[aura].attached_to == id) gain.points = gain.points + worth_of(reader_.setup(), state_, aura);
  }
  gain.add(of_death(id).if_at_all());
  return gain;
}

Gain Gains::of_change(const Modification& change, Id id, const Scene& scene) {
  const engine::Change& compiled = *reader_.setup().change_in(change);
  engine::SetOf<Keyword> keywords = compiled.grant.keywords;
  keywords.remove(spent_keywords);
  const bool is_bonus = engine::is_natural(change.power) && engine::is_natural(change.toughness);
  const bool is_number = change.power.kind == Amount::Kind::number && change.toughness.kind == Amount::Kind::number;
  if (compiled.changes_types || compiled.sets_numbers || change.switches_power_and_toughness ||
      change.loses_all_abilities || !change.removes_keywords.empty() || !keywords.within(helpful_keywords) ||
      !is_number || !compiled.grant.rule_kinds.within({Rule::Kind::hexproof})) {
    return no_bound;
  }
  if (change.toughness.number < 0) return change.power.number > 0 && scene.early ? no_bound : of_harm(id, scene);
  if (!scene.early || id == engine::nothing) return {};
  const bool blocks = state_[id].controller == defending_;
  if (blocks ? !keywords.empty() : !is_bonus) return no_bound;
  left_out_ = true;
  return {.to_blockers = blocks ? Bonus{std::max(change.power.number, 0), change.toughness.number} : Bonus{}};
}

/// `id` is `nothing` for a permanent that is not there yet.
Gain Gains::on_permanent(const Action& action, Id id, const Scene& scene) {
  using enum Action::Kind;
  const bool defends = id == engine::nothing || state_[id].controller == defending_;
  const Weights& weights = reader_.setup().weights;
  const engine::SetOf<Happening> listens = reader_.setup().climate.listens;
  switch (action.kind) {
    case tap:
    case untap:
    case skip_untap:
      return {.endless = listens.meets({Happening::becomes_tapped, Happening::becomes_untapped})};
    case mark:
      return {};
    case modify:
      return of_change(action.modification, id, scene);
    case deal_damage:
    case divide_damage: {
      const Id source = engine::is_only(action.source, Ref::self) ? scene.ability.holder : engine::nothing;
      const engine::SetOf<Keyword> with_results{Keyword::lifelink, Keyword::wither, Keyword::infect};
      if (source == engine::nothing || state_[source].view.keywords.meets(with_results) ||
          prospects_.may.all.keywords.meets(with_results)) {
        return no_bound;
      }
      Gain gain = of_harm(id, scene);
      for (const Happening happening : {Happening::deals_damage_to, Happening::deals_damage})
        gain.add(of_event(happening, source, scene.early).if_at_all());
      gain.add(of_event(Happening::is_dealt_damage, id, scene.early).if_at_all());
      return gain;
    }
    case destroy:
    case exile:
    case put_in_library:
      return of_harm(id, scene);
    case sacrifice:
    case return_to_hand: {
      Gain gain = of_harm(id, scene);
      gain.add(action.kind == sacrifice ? of_event(Happening::is_sacrificed, id, scene.early).if_at_all()
                                        : Gain{defends ? weights.card : Points{}});
      return gain;
    }
    case put_counters:
    case divide_counters: {
      Gain gain = of_event(Happening::gets_counters, id, scene.early).if_at_all();
      left_out_ = left_out_ || scene.early;
      if (action.word == "-1/-1") {
        gain.add(of_harm(id, scene));
        return id == engine::nothing ? gain.or_else(times({weights.counter}, action.amount)) : gain;
      }
      if (action.word != "+1/+1") return action.word == "stun" ? gain : no_bound;
      if (defends)
        gain.add(times({.points = weights.counter, .to_blockers = scene.early ? Bonus{1, 1} : Bonus{}}, action.amount));
      return gain;
    }
    default:
      return id == engine::nothing && action.kind >= draw ? Gain{} : no_bound;
  }
}

}  // namespace maximin::combat
