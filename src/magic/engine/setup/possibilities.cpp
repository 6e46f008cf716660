#include "maximin/internal/engine/possibilities.hpp"

#include <algorithm>

#include "rules/mana.hpp"

namespace maximin::combat::engine {
namespace {

constexpr int endless_mana = 1'000'000'000;
constexpr SetOf<Action::Kind> dealing{Action::Kind::deal_damage, Action::Kind::divide_damage, Action::Kind::fight};

bool is_of_a_player(Happening happening) { return happening >= Happening::gains_life; }

bool is_before(const State& state, Phase phase, Stage stage) {
  return state.phase < phase || (state.phase == phase && state.stage <= stage);
}

}  // namespace

Possibilities::Possibilities(const Reader& reader)
    : reader_(reader),
      state_(reader.state()),
      later_turns_(state_.turn < reader.setup().options.turns),
      attack_open_(is_before(state_, Phase::declare_attackers, Stage::declaring)),
      attack_triggers_open_(is_before(state_, Phase::declare_attackers, Stage::declared)),
      block_open_(is_before(state_, Phase::declare_blockers, Stage::declared)) {
  using enum Happening;
  happenings = {always,       holds_card, has_mana, end_of_combat, deals_damage_to,
                deals_damage, dies,       leaves,   loses_life,    is_dealt_damage};
  happenings.add({may_cast, may_activate});
  if (later_turns_) {
    happenings.add({untap_step, upkeep, draw_step, first_main_phase, second_main_phase, end_step, becomes_untapped});
  }
  if (later_turns_ || is_before(state_, Phase::beginning_of_combat, Stage::beginning))
    happenings.add(beginning_of_combat);
  if (later_turns_ || attack_open_) happenings.add(choosing_attackers);
  if (later_turns_ || attack_triggers_open_) happenings.add({attacks, attacks_alone, becomes_tapped});
  if (later_turns_ || block_open_) {
    happenings.add(
        {choosing_blockers, blocks, becomes_blocked, blocks_creature, becomes_blocked_by, attacks_unblocked});
  }
  for (const Mana& mana : state_.pool) {
    ++purses_[static_cast<std::size_t>(mana.owner)].amount;
    purses_[static_cast<std::size_t>(mana.owner)].kinds |= mana.kinds;
  }
  for (Id id = 2; id < state_.size(); ++id) {
    const Object& object = state_[id];
    if (object.zone != Zone::battlefield) continue;
    take_in(object.view.keywords);
    take_in(object.prototype->printed.keywords);
    if (object.view.is(Type::land) && (!object.tapped || later_turns_)) count_mana(id);
    harm_ = harm_ || (object.view.is(Type::creature) && object.damage >= object.view.toughness);
  }
}

void Possibilities::count_mana(Id id) {
  const ManaKinds kinds = kinds_of_land(state_[id].view);
  Purse& purse = purses_[static_cast<std::size_t>(state_[id].controller)];
  purse.kinds |= kinds;
  purse.amount += kinds != 0 ? 1 : 0;
}

void Possibilities::open_purses(SetOf<Side> sides) {
  for (const Side side : {Side::attackers, Side::defenders}) {
    if (sides.has(side)) purses_[static_cast<std::size_t>(side)] = {endless_mana, any_color | colorless_mana};
  }
}

void Possibilities::take_in(SetOf<Keyword> keywords) {
  if (keywords.has(Keyword::lifelink)) happenings.add(Happening::gains_life);
  if (keywords.meets({Keyword::wither, Keyword::infect, Keyword::toxic})) happenings.add(Happening::gets_counters);
}

void Possibilities::take_in(const Prototype& newcomer, SetOf<Side> controllers) {
  newcomers_ = true;
  happenings.add({Happening::enters, Happening::gets_counters});
  take_in(newcomer.printed.keywords);
  harm_ = harm_ || newcomer.printed.is(Type::legendary);
  if (newcomer.printed.is(Type::land)) open_purses(controllers);
}

void Possibilities::take_in(const Live& ability) {
  const Clause& clause = *ability.clause;
  const Footprint& footprint = clause.footprint;
  // It may make anything cheaper.
  if (clause.listens.meets({Happening::may_cast, Happening::may_activate}) ||
      footprint.rules.has(Rule::Kind::extra_mana))
    open_purses({Side::attackers, Side::defenders});
  // What is not understood ends the search where it is reached, so nothing follows from it.
  const std::vector<Action>& actions = clause.effect.script.actions;
  if (clause.effect.kind == Effect::Kind::unread || (!actions.empty() && actions[0].kind == Action::Kind::unread))
    return;
  all.add(footprint);
  happenings.add(footprint.raises);
  take_in(footprint.keywords);
  const bool is_static = clause.effect.kind == Effect::Kind::static_ability;
  harm_ = harm_ || footprint.raises.has(Happening::leaves) || (is_static && footprint.writes.has(Aspect::numbers)) ||
          footprint.actions.meets({Action::Kind::attach, Action::Kind::transform, Action::Kind::gain_control});

  const bool frees_mana =
      footprint.actions.meets({Action::Kind::untap, Action::Kind::gain_control}) || footprint.writes.has(Aspect::types);
  if (frees_mana) open_purses(ability.controllers);
  if (!footprint.actions.has(Action::Kind::add_mana)) return;
  if (!is_used_in_paying(clause) || ability.holder == nothing) return open_purses(ability.controllers);
  Purse& purse = purses_[static_cast<std::size_t>(state_[ability.holder].controller)];
  for (const Action& action : clause.effect.script.actions) {
    if (action.kind != Action::Kind::add_mana) continue;
    if (!is_natural(action.amount)) return open_purses(ability.controllers);
    purse.amount = std::min(purse.amount + action.amount.number * static_cast<int>(action.mana.size()), endless_mana);
    for (const ManaKinds kinds : action.mana) purse.kinds |= kinds;
  }
}

bool Possibilities::has_main_phase(SetOf<Side> sides) const {
  return later_turns_ || (state_.phase <= Phase::main && sides.has(state_.active));
}

bool Possibilities::may_attack(const Object& object) const {
  if (!attack_open_) return object.attacking;
  const bool may_be_creature = object.view.is(Type::creature) || all.writes.has(Aspect::types);
  return may_be_creature &&
         (all.actions.has(Action::Kind::gain_control) || (object.controller == state_.active && !object.stays_home));
}

bool Possibilities::may_block(const Object& object) const {
  if (!block_open_) return object.blocking;
  const bool may_be_creature = object.view.is(Type::creature) || all.writes.has(Aspect::types);
  const bool may_be_untapped = !object.tapped || all.actions.has(Action::Kind::untap);
  return may_be_creature && may_be_untapped &&
         (all.actions.has(Action::Kind::gain_control) || (object.controller != state_.active && !object.stays_home));
}

bool Possibilities::happens_to(Id id, Happening happening) const {
  using enum Happening;
  const Object& object = state_[id];
  if (happening == enters) return false;
  if (later_turns_)
    return !is_player(id) || happening == is_dealt_damage || happening == becomes_target || happening == gets_counters;
  const bool fights = may_attack(object) || may_block(object);
  const bool is_attacked = object.controller != state_.active &&
                           (is_player(id) || object.view.is(Type::planeswalker) || object.view.is(Type::battle));
  switch (happening) {
    case attacks_alone:
      return may_attack(object) && (attack_open_ || std::ranges::count(state_.objects, true, &Object::attacking) == 1);
    case attacks:
    case becomes_blocked:
    case becomes_blocked_by:
    case attacks_unblocked:
      return may_attack(object);
    case blocks:
    case blocks_creature:
      return may_block(object);
    case deals_damage_to:
    case deals_damage:
      return fights || all.actions.meets(dealing);
    case is_dealt_damage:
      return fights || is_attacked || all.actions.meets(dealing);
    case dies:
    case leaves:
      return !is_player(id) &&
             (fights || harm_ || object.attached_to >= 0 || object.view.is(Type::planeswalker) || is_attacked);
    default:
      return true;
  }
}

bool Possibilities::may_be(bool wanted, const Filter& filter, Id id, const Context& context) const {
  using enum Filter::Kind;
  const bool plainly = wanted != filter.negated;
  const auto part_may = [&](const Filter& part) { return may_be(plainly, part, id, context); };
  if (filter.kind == all_of || filter.kind == any_of) {
    return plainly == (filter.kind == all_of) ? std::ranges::all_of(filter.parts, part_may)
                                              : std::ranges::any_of(filter.parts, part_may);
  }
  const bool sides_stay = !all.actions.has(Action::Kind::gain_control);
  const auto is_fixed_ref = [&](const Filter& test) {
    return test.kind == is &&
           (test.ref == Ref::self || (test.ref == Ref::host && !all.actions.has(Action::Kind::attach)) ||
            ((test.ref == Ref::you || test.ref == Ref::opponent) && sides_stay));
  };
  const bool is_fixed = is_fixed_ref(filter) || filter.kind == player || filter.kind == token ||
                        (filter.kind == controlled_by && sides_stay && is_fixed_ref(filter.parts.front())) ||
                        (filter.kind == type && !all.writes.has(Aspect::types) &&
                         state_[id].view.types == state_[id].prototype->printed.types);
  return !is_fixed || reader_.matches(filter, id, context) == wanted;
}

bool Possibilities::can_trigger(const Trigger& trigger, const Live& ability) const {
  const Happening happening = trigger.happening;
  if (!happenings.has(happening)) return false;
  if (ability.holder == nothing) return true;
  // A mark that is due has been set, and no other can be until a player has more permanents.
  if (happening == Happening::always)
    return !is_designation(ability.clause->effect) || newcomers_ || all.writes.has(Aspect::types) ||
           all.actions.meets({Action::Kind::gain_control, Action::Kind::phase_out});
  const Context context = reader_.context_of(ability.holder);
  const auto may_be_subject = [&](Id id) { return may_be(true, trigger.subject, id, context); };
  if (happening <= Happening::end_step || happening == Happening::choosing_attackers) {
    return later_turns_ || may_be_subject(id_of(state_.active));
  }
  if (happening == Happening::choosing_blockers) return later_turns_ || may_be_subject(id_of(state_.defending()));
  if (happening == Happening::may_activate) {
    const auto is_play = [](const Clause* clause) {
      return clause->effect.kind == Effect::Kind::activated && !is_used_in_paying(*clause);
    };
    return newcomers_ || all.writes.has(Aspect::abilities) ||
           std::ranges::any_of(state_.objects, [&](const Object& object) {
             return std::ranges::any_of(object.prototype->grant.clauses, is_play) &&
                    may_be(true, trigger.other, static_cast<Id>(&object - state_.objects.data()), context);
           });
  }
  if (happening == Happening::has_mana || happening == Happening::holds_card || happening == Happening::may_cast) {
    return std::ranges::any_of(std::array{Side::attackers, Side::defenders}, [&](Side side) {
      const auto held = [side](const Object& card) {
        const bool casts_again =
            card.zone == Zone::graveyard && card.prototype->grant.clause_kinds.has(Effect::Kind::spell);
        return (card.zone == Zone::hand || casts_again) && card.owner == side;
      };
      const bool has = happening == Happening::has_mana
                           ? purses_[static_cast<std::size_t>(side)].amount > 0
                           : std::ranges::any_of(state_.objects, held) || all.actions.has(Action::Kind::return_to_hand);
      return has && may_be_subject(id_of(side));
    });
  }
  if (is_of_a_player(happening)) return true;
  const bool of_one = is_only(trigger.subject, Ref::self) ||
                      (is_only(trigger.subject, Ref::host) && !all.actions.has(Action::Kind::attach));
  if ((newcomers_ && !of_one) || happening == Happening::leaves_graveyard) return true;

  for (Id id = 0; id < state_.size(); ++id) {
    if (state_[id].zone == Zone::elsewhere || !may_be_subject(id)) continue;
    if (state_[id].zone != Zone::battlefield) {
      if (happening == Happening::deals_damage || happening == Happening::deals_damage_to ||
          happening == Happening::becomes_target)
        return true;
      continue;
    }
    // A blocker's combat damage goes to creatures only.
    const bool only_blocks = happening == Happening::deals_damage_to && !later_turns_ && !may_attack(state_[id]) &&
                             (trigger.damage == DamageKind::combat || !all.actions.meets(dealing));
    const auto may_be_hit = [&](const Object& other) {
      return may_attack(other) && may_be(true, trigger.other, static_cast<Id>(&other - state_.objects.data()), context);
    };
    if (happens_to(id, happening) && (!only_blocks || newcomers_ || std::ranges::any_of(state_.objects, may_be_hit)))
      return true;
  }
  return false;
}

bool Possibilities::can_replace(const Live& ability) const {
  const Replacement& replacement = ability.clause->effect.replacement;
  switch (replacement.kind) {
    case Replacement::Kind::prevent_all:
    case Replacement::Kind::prevent_some:
    case Replacement::Kind::prevent_next:
    case Replacement::Kind::add_damage:
    case Replacement::Kind::multiply_damage:
      return replacement.damage != DamageKind::noncombat || all.actions.meets(dealing);
    case Replacement::Kind::add_life:
    case Replacement::Kind::multiply_life:
      return happenings.has(Happening::gains_life);
    case Replacement::Kind::add_counters:
    case Replacement::Kind::multiply_counters:
      return happenings.has(Happening::gets_counters);
    case Replacement::Kind::exile_instead_of_dying:
    case Replacement::Kind::exile_instead_of_graveyard:
      return true;
    case Replacement::Kind::multiply_tokens:
    case Replacement::Kind::enters_tapped:
    case Replacement::Kind::enters_with_counters:
      return newcomers_ && (ability.holder == nothing || !is_only(replacement.objects, Ref::self));
  }
  return true;
}

bool Possibilities::can_pay(const ManaCost& cost, SetOf<Side> sides) const {
  return std::ranges::any_of(std::array{Side::attackers, Side::defenders}, [&](Side side) {
    const Purse purse = purses_[static_cast<std::size_t>(side)];
    int needed = cost.generic;
    for (const ManaSymbol& symbol : cost.symbols) {
      if (symbol.or_two_life) continue;
      if ((symbol.kinds & purse.kinds) == 0 && !symbol.or_two_generic) return false;
      ++needed;
    }
    return (sides.has(side) || all.actions.has(Action::Kind::gain_control)) && needed <= purse.amount;
  });
}

bool Possibilities::can_carry_out(const Action& cost, const Live& ability) const {
  if (ability.holder == nothing) return true;
  const Context context = reader_.context_of(ability.holder);
  const bool needs_some = is_natural(cost.amount) && cost.amount.number > 0;
  if (cost.kind == Action::Kind::discard && is_only(cost.objects, Ref::you) && needs_some) {
    return all.writes.has(Aspect::hand) || reader_.cards_in_hand(context.you) > 0;
  }
  if (cost.kind == Action::Kind::remove_counters && needs_some && !happenings.has(Happening::gets_counters)) {
    return std::ranges::any_of(
        state_.counters, [&](const CounterPile& pile) { return may_be(true, cost.objects, pile.object, context); });
  }
  if (!cost.selection || cost.selection->up_to || newcomers_ || !is_natural(cost.selection->count) ||
      cost.selection->count.number == 0) {
    return true;
  }
  for (Id id = 2; id < state_.size(); ++id) {
    if (may_be(true, cost.objects, id, context)) return true;
  }
  return false;
}

bool Possibilities::can_activate(const Live& ability) const {
  const Effect& effect = ability.clause->effect;
  const bool any_time = effect.loyalty_ability ? all.rules.has(Rule::Kind::flash) : !effect.sorcery_speed;
  if (!any_time && !has_main_phase(ability.controllers)) return false;
  const bool has_a_turn =
      later_turns_ || ability.controllers.has(state_.active) || all.actions.has(Action::Kind::gain_control);
  if (!has_a_turn && effect.condition == Condition{.kind = Condition::Kind::your_turn}) return false;
  if (effect.cost.tap && ability.holder != nothing && !later_turns_ && !all.actions.has(Action::Kind::untap)) {
    const Object& holder = state_[ability.holder];
    const bool may_lose_sickness = all.keywords.has(Keyword::haste) || all.writes.has(Aspect::types);
    if (holder.tapped || (!can_tap_for_cost(holder) && !may_lose_sickness)) return false;
    if (holder.attacking && state_.stage == Stage::declared && !holder.view.has(Keyword::vigilance)) return false;
  }
  const bool is_new = ability.holder == nothing || state_[ability.holder].entered_this_turn;
  const bool may_cost_less =
      effect.cost.waterbend || effect.cost.discount != Amount{} || (effect.cost.power_up && is_new);
  return (may_cost_less || can_pay(effect.cost.mana, ability.controllers)) &&
         std::ranges::all_of(effect.cost.actions, [&](const Action& cost) { return can_carry_out(cost, ability); });
}

bool Possibilities::can_cast(const Prototype& card, const Effect* way, SetOf<Side> sides) const {
  const bool any_time =
      card.printed.is(Type::instant) || all.rules.has(Rule::Kind::flash) || (way != nullptr && way->instant_speed);
  if (!any_time && !has_main_phase(sides)) return false;
  ManaCost cost = way != nullptr ? way->cost.mana : ManaCost{};
  if ((way == nullptr || !way->replaces_mana_cost) && card.card->mana_cost) {
    cost.generic += card.card->mana_cost->generic;
    cost.symbols.insert(cost.symbols.end(), card.card->mana_cost->symbols.begin(), card.card->mana_cost->symbols.end());
  }
  return all.rules.meets({Rule::Kind::costs_less, Rule::Kind::convoke}) || can_pay(cost, sides);
}

}  // namespace maximin::combat::engine
