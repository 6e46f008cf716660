#include <algorithm>
#include <utility>

#include "rules/engine.hpp"

namespace maximin::combat::engine {
namespace {

/// A player who could go on for ever stops after so many uses of one ability that costs nothing, so many plays in a
/// turn, or at this X. The answer is then not proven, unless they win anyway.
constexpr int most_free_uses = 4;
constexpr int most_plays = 100;
constexpr int most_x = 200;

const Effect no_effect{.kind = Effect::Kind::spell, .zone = Zone::hand};

const Effect& effect_of(const Play& play) { return play.clause != nullptr ? play.clause->effect : no_effect; }

bool is_free(const Effect& effect) {
  // With an X of 0 a cost of {X} is none.
  return effect.kind == Effect::Kind::activated && effect.cost == Cost{.mana = {.x = effect.cost.mana.x}} &&
         !effect.once_each_turn && !effect.only_once && !effect.loyalty_ability;
}

bool is_land_card(const Play& play, const State& state) {
  return play.clause == nullptr && state[play.source].view.is(Type::land);
}

void add_to(ManaCost& total, const ManaCost& more) {
  total.x += more.x;
  total.generic += more.generic;
  total.symbols.insert(total.symbols.end(), more.symbols.begin(), more.symbols.end());
}

}  // namespace

/// 117.1a and 307.1.
bool Engine::is_timely(const Play& play) const {
  const Object& source = state_[play.source];
  const Effect& effect = effect_of(play);
  bool any_time = !effect.sorcery_speed && !effect.loyalty_ability;
  if (effect.kind == Effect::Kind::spell)
    any_time &= effect.instant_speed || source.view.is(Type::instant) || source.view.has(Rule::Kind::flash);
  // On the battlefield, the rule `flash` says that loyalty abilities may be used as instants.
  if (effect.loyalty_ability && source.view.has(Rule::Kind::flash)) any_time = true;
  return any_time || (source.controller == state_.active && state_.stack.empty() &&
                      (state_.phase == Phase::main || state_.phase == Phase::second_main));
}

/// Whether the player does at least as well by not making this play now.
bool Engine::is_pointless(const Play& play) const {
  if (play.clause == nullptr) return false;
  const Clause& clause = *play.clause;
  const Object& source = state_[play.source];
  if (is_used_in_paying(clause))
    return !is_worth_using_alone(&clause, source.view, setup_.climate.footprint, setup_.climate.listens);
  if (!setup_.options.shortcuts) return false;
  // A pump that nothing looks at before damage can wait until blocks are known, or until something needs an answer.
  const bool before_damage = state_.phase == Phase::declare_blockers || state_.phase == Phase::first_strike_damage;
  if (clause.pure_pump && !setup_.climate.pumps_matter_early && state_.stack.empty() && !before_damage &&
      state_.pool.empty() && (source.zone != Zone::hand || source.view.is(Type::instant))) {
    return true;
  }
  const bool last_turn = state_.turn == setup_.options.turns && !setup_.options.has_horizon;
  const auto attacks = [](const Object& object) { return object.attacking && object.in_play(); };
  const bool last_window = state_.phase >= Phase::combat_damage ||
                           (state_.phase == Phase::declare_attackers && std::ranges::none_of(state_.objects, attacks));
  // Once the last damage is dealt, what ends with the turn is of use only as an answer.
  if (clause.fades && last_turn && last_window && state_.stack.empty() && !setup_.climate.looks_matter_late)
    return true;
  // A card that is never cast is as good later, when it is known whether the mana is needed.
  if (clause.only_cards && source.view.is(Type::instant) && last_turn && (!last_window || !state_.stack.empty()) &&
      !setup_.climate.cards_matter_early) {
    return true;
  }
  const bool on_top =
      !state_.stack.empty() && state_.stack.back().clause == &clause && state_.stack.back().context.self == play.source;
  // Damage destroys only once between two chances to regenerate, so one shield at a time is enough.
  const auto is_spare_shield = [&](const Action& action) {
    using enum Action::Kind;
    return action.kind == regenerate && is_only(action.objects, Ref::self) && (on_top || source.regenerations > 0) &&
           clause.effect.condition == Condition{} && !clause.effect.sorcery_speed &&
           setup_.climate.footprint.actions.within({regenerate, deal_damage, gain_life, lose_life, draw}) &&
           !setup_.climate.kinds.has(Effect::Kind::static_ability);
  };
  // To give itself a keyword again, for nothing, changes nothing.
  const auto gives_what_it_has = [&](const Action& action) {
    if (action.kind != Action::Kind::modify || !is_only(action.objects, Ref::self)) return false;
    const Modification& change = action.modification;
    return change == Modification{.adds_keywords = change.adds_keywords} &&
           (on_top ||
            (state_.stack.empty() && setup_.change_in(change)->grant.keywords.within(source.view.keywords))) &&
           setup_.change_in(change)->grant.clauses.empty();
  };
  const auto changes_nothing = [&](const Action& action) {
    return gives_what_it_has(action) || is_spare_shield(action);
  };
  return is_free(clause.effect) && !setup_.climate.listens.has(Happening::activates) &&
         !clause.effect.script.actions.empty() && std::ranges::all_of(clause.effect.script.actions, changes_nothing);
}

bool Engine::is_allowed(const Play& play) const {
  const Object& source = state_[play.source];
  const Effect& effect = effect_of(play);
  const Side side = source.controller;
  const bool too_late =
      setup_.blocks_are_due && state_.turn == 1 && state_.phase == Phase::declare_attackers && state_.plays == 0;
  if (too_late && side == state_.active) return false;
  if (is_land_card(play, state_)) return may_play_land(side);
  if (effect.kind == Effect::Kind::spell) {
    if (reader_.rules_about(id_of(side), Rule::Kind::cant_cast, play.source) > 0) return false;
  } else if (source.view.has(Rule::Kind::cant_activate) ||
             (source.view.has(Rule::Kind::only_mana_abilities) && !play.clause->mana_ability)) {
    return false;
  }
  if ((effect.once_each_turn || effect.only_once) && uses_of(play.source, play.clause) > 0) return false;
  if (effect.loyalty_ability && uses_of(play.source, nullptr) > 0) return false;
  return reader_.holds(effect.condition, reader_.context_of(play.source));
}

/// 601.2f.
Price Engine::price_of(const Play& play, int x, const std::vector<int>& modes) const {
  const Effect& effect = effect_of(play);
  const Object& source = state_[play.source];
  Price price{effect.cost.mana, false, effect.cost.tap ? play.source : nothing};
  for (const int mode : modes) add_to(price.mana, effect.script.modes[static_cast<std::size_t>(mode)].extra_cost);
  const bool spell = effect.kind == Effect::Kind::spell;
  price.waterbend = effect.cost.waterbend;
  price.purpose = play.source;
  price.for_spell = spell;
  if (spell && !effect.replaces_mana_cost) {
    static_cast<void>(reader_.mana_value(play.source));  // It asks for a cost that is not known.
    add_to(price.mana, source.prototype->card->mana_cost.value_or(ManaCost{}));
  }
  price.mana.generic += price.mana.x * x;
  if (!spell) {
    reduce(play, price.mana);
    return price;
  }
  // Static effects do not reach a card in a graveyard.
  if (source.zone == Zone::graveyard && setup_.climate.footprint.rules.has(Rule::Kind::costs_less)) {
    reach_unread(*play.clause, play.source);
  }
  price.convoke = source.view.has(Rule::Kind::convoke);
  reader_.each_rule(play.source, Rule::Kind::costs_less, [&](const Rule& rule, const Context& context) {
    price.mana.generic -= reader_.amount(rule.amount, context);
  });
  return price;
}

bool Engine::is_affordable(const Play& play, int x) const {
  if (is_land_card(play, state_)) return true;
  Context context = reader_.context_of(play.source);
  context.x = x;
  return can_pay(effect_of(play).cost, price_of(play, x), context);
}

bool Engine::can_pay_for(Id card) const {
  bool has_ways = false;
  bool pays = false;
  for (const Effect::Kind kind : {Effect::Kind::spell, Effect::Kind::activated}) {
    reader_.each_clause(card, kind, [&](const Clause& clause) {
      has_ways = has_ways || (kind == Effect::Kind::spell && !clause.effect.replaces_mana_cost);
      pays = pays || (clause.effect.zone == Zone::hand && is_affordable({card, &clause}, 0));
    });
  }
  return pays || (!has_ways && state_[card].prototype->card && is_affordable({card}, 0));
}

/// Whether `side` has just cast a spell and gains nothing by putting more on top of it. They could as well play the
/// other thing first, let it resolve, and then cast this spell if they still want to: the opponent has the same chances
/// to act, and knows less. That needs a spell that costs only the mana of lands, and nothing that sees it cast.
bool Engine::can_wait_for_own_spell(Side side) const {
  if (!setup_.options.shortcuts || setup_.climate.casting_matters || state_.passed || state_.stack.empty())
    return false;
  const Item& top = state_.stack.back();
  return top.is_spell && top.just_cast && top.context.you == side && top.clause != nullptr &&
         top.clause->effect.cost.actions.empty() && state_[top.context.self].view.is(Type::instant);
}

void Engine::list_plays(Side side, std::vector<Option>& plays) {
  const bool waits = can_wait_for_own_spell(side);
  const bool floats = is_worth_using_alone(nullptr, {}, setup_.climate.footprint, setup_.climate.listens);
  // At other times a pump is not offered on an empty stack, so it cannot be asked to come first.
  const bool before_damage = state_.phase == Phase::declare_blockers || state_.phase == Phase::first_strike_damage;
  if (waits && (before_damage || state_.stack.size() > 1)) return;
  if (std::ranges::any_of(state_.stack, [&](const Item& item) {
        return item.is_spell && state_[item.context.self].view.has(Rule::Kind::split_second);
      })) {
    return;
  }
  const auto consider = [&](const Play& play) {
    const auto same = [&](const Option& old) {
      return old.play.clause == play.clause && reader_.are_twins(old.play.source, play.source);
    };
    if (waits && (play.clause == nullptr || !(play.clause->pure_pump || play.clause->fades))) return;
    if (!is_timely(play)) return;
    offer(play);
    if (is_pointless(play) || !is_allowed(play) || std::ranges::any_of(plays, same)) return;
    Context context = reader_.context_of(play.source);
    context.x = most_x;
    if (!is_affordable(play, 0) || !has_targets(effect_of(play).script, context)) return;
    if (state_.plays >= most_plays ||
        (is_free(effect_of(play)) && uses_of(play.source, play.clause) >= most_free_uses)) {
      next_.withheld.add(side);
    } else {
      const int clause = play.clause != nullptr ? play.clause->number : 0;
      plays.push_back(
          {static_cast<int>(plays.size()) + 1, static_cast<std::uint32_t>(play.source * 1021 + clause), play});
    }
  };
  for (Id id = 2; id < state_.size(); ++id) {
    const Object& object = state_[id];
    if (object.controller != side || object.phased_out || object.zone > Zone::graveyard) continue;
    if (object.half_of != nothing && (object.zone != Zone::hand || state_[object.half_of].zone != Zone::hand)) continue;
    if (floats && object.in_play() && object.view.is(Type::land) && kinds_of_land(object.view) != 0 &&
        can_tap_for_cost(object)) {
      const auto same = [&](const Option& old) {
        return old.play.clause == nullptr && reader_.are_twins(old.play.source, id);
      };
      if (!waits && std::ranges::none_of(plays, same))
        plays.push_back({static_cast<int>(plays.size()) + 1, static_cast<std::uint32_t>(id), {id}});
    }
    if (object.zone != Zone::hand && object.prototype->grant.clauses.empty() && state_.granted.empty()) continue;
    for (const Effect::Kind kind : {Effect::Kind::activated, Effect::Kind::spell}) {
      reader_.each_clause(id, kind, [&](const Clause& clause) {
        const Zone zone = clause.effect.zone;
        if (object.zone == (kind == Effect::Kind::spell && zone == Zone::battlefield ? Zone::hand : zone))
          consider({id, &clause});
      });
    }
    if (object.zone == Zone::hand && object.prototype->is_cast_plainly) consider({id});
  }
}

/// 117.3 and 117.4.
void Engine::give_priority() {
  const Side side = state_.priority;
  if (setup_.options.between_turns && state_.phase == Phase::main && state_.stack.empty()) {
    state_.stage = Stage::over;
    return;
  }
  if (setup_.climate.listens.meets({Happening::has_mana, Happening::holds_card})) {
    const auto held = [side](const Object& card) { return card.zone == Zone::hand && card.owner == side; };
    if (std::ranges::any_of(state_.objects, held)) raise({Happening::holds_card, id_of(side)});
    if (mana_available(reader_, side) > 0) raise({Happening::has_mana, id_of(side)});
    fire_triggers();
  }
  std::vector<Option> plays;
  const bool is_answered = std::exchange(at_start_, false);
  if (!is_answered && setup_.climate.players_with_plays.has(side)) list_plays(side, plays);
  if (is_answered || !plays.empty()) {
    if (!is_answered) plays.insert(plays.begin(), Option{});
    const Move* move = decide(Decision::priority, side, std::move(plays));
    if (move == nullptr) return;
    if (move->option.play.source != nothing) return make(move->option.play);
  }
  if (!state_.stack.empty()) state_.stack.back().just_cast = false;
  if (!state_.passed) {
    state_.passed = true;
    state_.priority = other_side(side);
  } else if (state_.stack.empty()) {
    end_phase();
  } else {
    state_.stage = Stage::resolving;
  }
}

/// `card`, which its owner was only supposed to have, is about to be played. They then have no other such card.
void Engine::reveal(Id card) {
  const Side side = state_[card].owner;
  const Id whole = state_[card].half_of == nothing ? card : state_[card].half_of;
  if (std::exchange(state_[whole].supposed, false)) {
    for (Object& other : state_.objects) {
      if (other.supposed && other.owner == side && other.half_of == nothing) other.zone = Zone::elsewhere;
    }
    state_.player(side).paid = state_.player(side).paid + setup_.weights.card;
  }
  state_[card].supposed = false;
  // After its Adventure the card waits in exile, from where it is cast as from the hand (715.3d).
  const bool comes_back = std::ranges::count(state_[card].prototype->body.types, "adventure") > 0;
  if (whole != card && !comes_back) state_[whole].zone = Zone::elsewhere;
}

/// 601.2 and 602.2. The player keeps priority.
void Engine::make(const Play play) {
  const Effect& effect = effect_of(play);
  const Side side = state_[play.source].controller;
  ++state_.plays;
  state_.passed = false;
  state_.stage = Stage::settling;
  running_ = play.clause;
  because("");
  if (play.clause == nullptr && state_[play.source].in_play()) {
    state_.pool.push_back({side, kinds_of_land(state_[play.source].view)});
    note(Event::Kind::activate, play.source, nothing, 0, "is tapped for mana");
    tap(play.source);
    tapped_for_mana(play.source);
    refresh();
    return fire_triggers();
  }
  if (state_[play.source].supposed) reveal(play.source);
  if (is_land_card(play, state_)) {
    count_use(id_of(side), nullptr);
    enter({{state_[play.source].prototype, side, play.source}});
    return;
  }
  Item item{play.clause, reader_.context_of(play.source), effect.kind == Effect::Kind::spell};
  if (price_of(play, 0).mana.x > 0 || (play.clause != nullptr && play.clause->x_in_cost)) {
    int most = 0;
    while (most < most_x && is_affordable(play, most + 1)) ++most;
    if (most == most_x) next_.withheld.add(side);
    item.context.x = most - choose(static_cast<std::size_t>(most) + 1, side);
  }
  if (!choose_modes(item)) return get_stuck(side);
  const Price price = price_of(play, item.context.x, item.modes);
  if (item.is_spell && state_[play.source].zone == Zone::graveyard) leave_graveyard(play.source);
  if (item.is_spell) state_[play.source].zone = Zone::stack;
  if (!choose_targets(item)) return get_stuck(side);
  if (narrator_ != nullptr) narrator_->announce(state_, item);
  if (effect.once_each_turn || effect.only_once || is_free(effect)) count_use(play.source, play.clause);
  if (effect.loyalty_ability) count_use(play.source, nullptr);
  because("a cost", play.source);
  const bool paid_by_lands = pay(effect.cost, price, item.context);
  if (item.is_spell) {
    tally(side, Tally::spells_cast);
    if (!state_[play.source].view.is(Type::creature)) tally(side, Tally::noncreature_spells_cast);
  }
  item.just_cast = item.is_spell && paid_by_lands;
  refresh_after({Aspect::tapped, Aspect::hand, Aspect::history, Aspect::stack, Aspect::life});
  if (play.clause != nullptr && play.clause->mana_ability) {
    // It does not use the stack (605.3b).
    because(effect.text, play.source);
    tapped_for_mana(play.source);
    return carry_out(effect.script.actions, item.context);
  }
  raise({item.is_spell ? Happening::casts : Happening::activates, id_of(side), play.source,
         item.is_spell ? mana_spent(item, price) : 0});
  put_on_stack(std::move(item));
}

}  // namespace maximin::combat::engine
