#include <algorithm>
#include <optional>

#include "lowering/gains.hpp"
#include "lowering/steadiness.hpp"

/// What one resolution can do for the defending player. An action that is not named here has no bound.
namespace maximin::combat {
namespace {

using engine::Id;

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
  if (engine::is_only(filter, Ref::affected) && scene.made_for) return false;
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
  if (script.modes.empty()) {
    Gain total = of_actions(script.actions, scene);
    for (const TargetSpec& target : script.targets) total.add(of_targeting(target, scene));
    return total;
  }
  Gain best;
  for (const Script& mode : script.modes) best = best.or_else(of_script(mode, scene));
  Gain total;
  total.add(best, script.most_modes);
  return total;
}

/// What is set off by the choice of a target.
Gain Gains::of_targeting(const TargetSpec& target, const Scene& scene) {
  if (!reader_.setup().climate.listens.meets({Happening::becomes_target, Happening::commits_crime}) ||
      (scene.you != defending_ && target.least == 0)) {
    return {};
  }
  Gain best =
      prospects_.may.has_newcomers() ? of_event(Happening::becomes_target, engine::nothing, scene.early) : Gain{};
  for (Id id = 0; id < state_.size(); ++id) {
    if (state_[id].in_play() && may_be(true, target.objects, id, scene.ability))
      best = best.or_else(of_event(Happening::becomes_target, id, scene.early));
  }
  Gain total = of_event(Happening::commits_crime, engine::id_of(scene.you), scene.early).if_at_all();
  total.add(best.if_at_all(), target.most);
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
      [[fallthrough]];
    case conditional: {
      Gain taken;
      if (action.kind == pay) {
        // In a cost, "you" is whoever pays.
        if (!action.cost.front().actions.empty() && scene.you != defending_) return no_bound;
        taken = of_actions(action.cost.front().actions, aside);
        scene.made_for.reset();
      }
      taken.add(branch(action.then));
      const Gain either = taken.or_else(branch(action.otherwise));
      scene.drawn = 0;
      scene.made_for.reset();
      return either;
    }
    case one_of: {
      Gain best;
      for (const Action& option : action.then) {
        Scene own = scene;
        best = best.or_else(of_action(option, own));
      }
      scene.drawn = 0;
      scene.made_for.reset();
      return best;
    }
    case delay: {
      // One that waits for an event is among the abilities itself.
      const engine::Clause* delayed = reader_.setup().clause_in(action.effects.front());
      const bool follows = delayed != nullptr && delayed->effect.triggers.empty();
      return follows ? of_script(delayed->effect.script, scene).if_at_all() : of_giving(delayed);
    }
    default: {
      const Gain gain = on_objects(action, scene);
      if (action.kind == create_token && engine::is_only(action.objects, Ref::you)) {
        scene.made_for = scene.you;
      } else if (!engine::is_only(action.objects, Ref::affected)) {
        scene.made_for.reset();
      }
      return gain;
    }
  }
}

/// The attacker picks the target, and here can pick none, or the defending player.
std::optional<Gain> Gains::on_harmless_target(const Action& action, const TargetSpec& target, Scene& scene) {
  if (scene.you == defending_) return std::nullopt;
  if (target.least == 0) return Gain{};
  const Id player = engine::id_of(defending_);
  const bool is_open =
      state_[player].view.rules.empty() && state_[player].view.keywords.empty() &&
      !prospects_.may.all.rules.meets({Rule::Kind::hexproof, Rule::Kind::shroud, Rule::Kind::protection}) &&
      !prospects_.may.all.keywords.has(Keyword::protection);
  if (scene.script->targets.size() > 1 || target.least > 1 || !is_open || scene.ability.holder == engine::nothing ||
      may_be(false, target.objects, player, scene.ability)) {
    return std::nullopt;
  }
  return on_player(action, player, scene).if_at_all();
}

/// On one permanent that enters in this combat.
Gain Gains::on_newcomer(const Action& action, const Filter& filter, const Scene& scene) {
  Gain best;
  for (const Side side : {Side::attackers, Side::defenders}) {
    const bool is_ruled_out = engine::is_only(filter, Ref::affected) && scene.made_for
                                  ? side != scene.made_for
                                  : !may_pass({nullptr, side}, filter, scene.you);
    if (!is_ruled_out) best = best.or_else(on_permanent(action, {engine::nothing, side}, scene));
  }
  return best;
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

  if (const std::optional<Gain> gain = by_target ? on_harmless_target(action, *spec, scene) : std::nullopt)
    return *gain;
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
    const bool is_known =
        action.kind == exile || action.kind == put_in_library || (action.kind == return_to_hand && is_own_graveyard);
    Gain total{.endless = !is_known || scene.ability.clause->footprint.asks.has(engine::Aspect::stack) ||
                          scene.ability.clause->footprint.asks.has(engine::Aspect::hand)};
    total.add(each, each.does_something() ? most : 0);
    return total;
  }

  Gain all;
  Gain best;
  int candidates = 0;
  Gain last;
  for (Id id = 0; id < state_.size(); ++id) {
    if (!state_[id].in_play() || !may_be_object(action.objects, id, scene)) continue;
    last =
        engine::is_player(id) ? on_player(action, id, scene) : on_permanent(action, {id, state_[id].controller}, scene);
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
    const Gain fresh = on_newcomer(action, filter, scene);
    if (most == engine::max_objects && fresh.does_something()) return no_bound;
    best = best.or_else(fresh);
    all.add(fresh, most);
  }
  Gain few;
  few.add(best, std::min<std::int64_t>(most, engine::max_objects - 1));
  if (few.endless || all.points < few.points || all.strikes < few.strikes) few = all;
  // Each creature gets it once at most, but each time may set off more.
  const engine::SetOf<Happening> echoes{Happening::gets_counters, Happening::is_dealt_damage,
                                        Happening::deals_damage_to, Happening::deals_damage, Happening::is_sacrificed};
  if (!reader_.setup().climate.listens.meets(echoes)) {
    few.to_blockers = best.to_blockers;
    few.wound = best.wound;
  }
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
      if (source == engine::nothing || may_have(source, {Keyword::lifelink, Keyword::infect}) ||
          action.kind == divide_damage)
        return no_bound;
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
    case modify:
      return {.endless = !action.modification.adds_rules.empty()};
    default:
      // What only acts on permanents does nothing to a player.
      return action.kind == counter_spell || action.kind == destroy || action.kind == sacrifice ||
                     action.kind == exile || action.kind == tap || action.kind == untap ||
                     action.kind == return_to_hand || (action.kind == put_counters && action.word != "poison")
                 ? Gain{}
                 : no_bound;
  }
}

}  // namespace maximin::combat
