#include <algorithm>

#include "lowering/gains.hpp"
#include "lowering/steadiness.hpp"

/// What an action on one permanent can do for the defending player. One that is not named here has no bound.
namespace maximin::combat {

using engine::Id;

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
  gain.add(of_event(Happening::enters, engine::nothing, scene.early, {&card, side}).if_at_all());
  return gain;
}

/// `id` may lose so much toughness, or be dealt so much damage; with `Gain::fatal` it may leave in any way.
Gain Gains::of_harm(Id id, const Scene& scene, std::int64_t wound) {
  // One that has entered has been counted as if it went, and each creature's death is counted once.
  if (id == engine::nothing) return {};
  harmed_.add(state_[id].controller);
  left_out_ = left_out_ || scene.early;
  if (!state_[id].view.is(engine::Type::creature)) return no_bound;
  if (state_[id].controller == defending_) return {};
  // A blow that kills nothing may still take a shield counter, which has a price.
  if (state_.counters_on(id, engine::Counter::shield) > 0) return no_bound;
  if (!may_strike(id)) struck_.push_back(id);
  strikes_early_ = strikes_early_ || scene.early;
  return {.strikes = 1, .wound = std::min(wound, Gain::fatal)};
}

Gain Gains::of_bonus(Bonus bonus, Id blocker) {
  if (!helps(blocker)) helped_.push_back(blocker);
  return {.to_blockers = bonus};
}

Gain Gains::of_change(const Modification& change, Permanent permanent, const Scene& scene) {
  const engine::Change& compiled = *reader_.setup().change_in(change);
  engine::SetOf<Keyword> keywords = compiled.grant.keywords;
  keywords.remove(spent_keywords);
  const bool is_number = change.power.kind == Amount::Kind::number && change.toughness.kind == Amount::Kind::number;
  if (compiled.changes_types || compiled.sets_numbers || change.switches_power_and_toughness ||
      change.loses_all_abilities || !change.removes_keywords.empty() || !keywords.within(helpful_keywords) ||
      !is_number || !compiled.grant.rule_kinds.within({Rule::Kind::hexproof})) {
    return no_bound;
  }
  if (std::ranges::any_of(compiled.grant.clauses,
                          [&](const engine::Clause* given) { return of_giving(given).endless; }))
    return no_bound;
  const Id id = permanent.id;
  const int power = change.power.number;
  const int toughness = change.toughness.number;
  const bool early = scene.early && id != engine::nothing;
  const bool defends = permanent.controller == defending_;
  left_out_ = left_out_ || early;
  Gain gain;
  // A strike that comes early takes as much power as toughness.
  const int loss = std::max(-toughness, early && !defends ? -power : 0);
  if (loss > 0) gain = of_harm(id, scene, loss);
  if (!early || !defends || (power <= 0 && toughness <= 0 && keywords.empty())) return gain;
  if (keywords.has(Keyword::lifelink)) return no_bound;
  given_.add(keywords);
  gain.add(of_bonus({std::max(power, 0), std::max(toughness, 0)}, id));
  return gain;
}

Gain Gains::of_counters(const Action& action, Permanent permanent, const Scene& scene) {
  const Id id = permanent.id;
  const bool defends = permanent.controller == defending_;
  const Points price = reader_.setup().weights.counter;
  const auto growth = [&] {
    Gain each = scene.early && id != engine::nothing ? of_bonus({1, 1}, id) : Gain{};
    each.points = price;
    return times(each, action.amount);
  };
  left_out_ = left_out_ || scene.early;
  if (action.kind == Action::Kind::remove_counters) {
    if (action.word == "-1/-1") return defends ? growth() : Gain{};
    return action.word == "+1/+1" && defends ? of_harm(id, scene) : no_bound;
  }
  Gain gain = of_event(Happening::gets_counters, id, scene.early).if_at_all();
  if (action.kind == Action::Kind::copy_counters) {
    const auto is_plus = [](const engine::CounterPile& pile) {
      return pile.kind == static_cast<int>(engine::Counter::plus) || engine::is_mark(pile.kind);
    };
    const auto may_shrink = [](const engine::Live& other) {
      const engine::Footprint& footprint = other.clause->footprint;
      using enum Action::Kind;
      return footprint.lowers_toughness && footprint.actions.meets({put_counters, divide_counters, put_on_battlefield});
    };
    bool only_grows =
        std::ranges::all_of(state_.counters, is_plus) && std::ranges::none_of(prospects_.abilities, may_shrink);
    for (Id other = 2; other < state_.size(); ++other)
      only_grows = only_grows && !may_have(other, {Keyword::wither, Keyword::infect});
    return !defends && only_grows ? gain : no_bound;
  }
  if (action.word == "+1/+1") {
    if (defends) gain.add(growth());
    return gain;
  }
  if (action.word != "-1/-1") return action.word == "stun" ? gain : no_bound;
  // A counter outlasts a bonus, and kills when that ends.
  const bool is_known =
      engine::is_natural(action.amount) && std::ranges::count(state_.boosts, id, &engine::Boost::object) == 0;
  gain.add(of_harm(id, scene, is_known ? action.amount.number : Gain::fatal));
  if (!defends) gain.add(times({price}, action.amount));
  return gain;
}

Gain Gains::on_permanent(const Action& action, Permanent permanent, const Scene& scene) {
  using enum Action::Kind;
  const Id id = permanent.id;
  const engine::SetOf<Happening> listens = reader_.setup().climate.listens;
  switch (action.kind) {
    case tap:
    case untap:
    case skip_untap:
      return {.endless = listens.meets({Happening::becomes_tapped, Happening::becomes_untapped})};
    case mark:
      return {};
    case counter_spell:
      // As by ward. What has a target is never counted as sure.
      return {.endless = !scene.ability.clause->listens.has(Happening::becomes_target)};
    case modify:
      return of_change(action.modification, permanent, scene);
    case deal_damage:
    case divide_damage: {
      const Id source = engine::is_only(action.source, Ref::self) ? scene.ability.holder : engine::nothing;
      if (source == engine::nothing || may_have(source, {Keyword::lifelink, Keyword::wither, Keyword::infect}))
        return no_bound;
      const bool is_known = engine::is_natural(action.amount) && !may_have(source, {Keyword::deathtouch});
      Gain gain = of_harm(id, scene, is_known ? action.amount.number : Gain::fatal);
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
      gain.add(action.kind == sacrifice
                   ? of_event(Happening::is_sacrificed, id, scene.early).if_at_all()
                   : Gain{permanent.controller == defending_ ? reader_.setup().weights.card : Points{}});
      return gain;
    }
    case put_counters:
    case divide_counters:
    case copy_counters:
    case remove_counters:
      return of_counters(action, permanent, scene);
    default:
      return id == engine::nothing && action.kind >= draw ? Gain{} : no_bound;
  }
}

}  // namespace maximin::combat
