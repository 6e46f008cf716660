#include <algorithm>
#include <utility>

#include "rules/mana.hpp"

namespace maximin::combat::engine {
namespace {

bool only_taps(const Effect& effect) {
  return effect.cost.tap && effect.cost.actions.empty() && !effect.once_each_turn && !effect.only_once &&
         effect.script.actions.size() == 1;
}

bool is_ready(const Reader& reader, Id id, const Clause& clause, const Context& context) {
  const State& state = reader.state();
  const Effect& effect = clause.effect;
  const auto used = [&](const Use& use) { return use.object == id && use.clause == &clause; };
  const auto is_possible = [&](const Action& action) {
    if (action.kind != Action::Kind::remove_counters) return true;
    return state.counters_on(id, reader.setup().counter_named(action.word)) >= reader.amount(action.amount, context);
  };
  return (!effect.cost.tap || can_tap_for_cost(state[id])) && std::ranges::none_of(state.uses, used) &&
         std::ranges::all_of(effect.cost.actions, is_possible) && reader.holds(effect.condition, context);
}

bool allows(const Reader& reader, const ManaLimit& limit, const Price& price, const Context& context) {
  if (limit.unread) return reader.setup().strict;
  if (price.mana == ManaCost{}) return true;
  if (price.purpose == nothing) return limit.all_else;
  return reader.matches(price.for_spell ? limit.spells : limit.abilities, price.purpose, context);
}

/// Whether all the mana of the ability may be spent on `price`.
bool may_pay(const Reader& reader, const Effect& effect, const Price& price, const Context& context) {
  return std::ranges::all_of(effect.script.actions, [&](const Action& action) {
    return !action.mana_limit || allows(reader, *action.mana_limit, price, context);
  });
}

Alternatives sources_of(const Reader& reader, Id id, const Price& price) {
  const Object& object = reader.state()[id];
  const View& view = object.view;
  Alternatives sources;
  ManaKinds by_tapping = 0;
  bool does_more =
      view.is(Type::creature) || view.is(Type::artifact) || view.is(Type::enchantment) || !view.is(Type::land);
  if (view.is(Type::land) && can_tap_for_cost(object) && !view.lost_abilities) by_tapping = kinds_of_land(view);
  reader.each_clause(id, Effect::Kind::activated, [&](const Clause& clause) {
    does_more = does_more || !is_used_in_paying(clause);
    if (!is_used_in_paying(clause) || clause.effect.zone != Zone::battlefield) return;
    const Context context = reader.context_of(id);
    if (!is_ready(reader, id, clause, context) || !may_pay(reader, clause.effect, price, context)) return;
    Source source{id, 0, &clause};
    for (const Action& action : clause.effect.script.actions) {
      for (int times = action.kind == Action::Kind::add_mana ? reader.amount(action.amount, context) : 0; times > 0;
           --times) {
        source.yield.insert(source.yield.end(), action.mana.begin(), action.mana.end());
      }
    }
    const std::optional<ManaLimit>& limit = clause.effect.script.actions.front().mana_limit;
    does_more = does_more || limit;
    if (only_taps(clause.effect) && source.yield.size() == 1 && !(limit && limit->unread)) {
      by_tapping |= source.yield.front();
    } else if (!source.yield.empty()) {
      sources.push_back(std::move(source));
    }
  });
  if (view.has(Rule::Kind::cant_activate)) return {};
  if (view.has(Rule::Kind::extra_mana)) {
    // To tap it for convoke, below, gives no more.
    if (by_tapping != 0) sources.push_back({id, 0, nullptr, {std::exchange(by_tapping, 0)}});
    for (Source& source : sources) {
      if (source.clause != nullptr && !source.clause->effect.cost.tap) continue;
      for (const ManaKinds kinds : extra_mana(reader, id)) source.yield.push_back(kinds);
    }
  }
  const bool bends = price.waterbend && (view.is(Type::creature) || view.is(Type::artifact));
  const bool convokes = ((price.convoke && view.is(Type::creature)) || bends) && !object.tapped;
  if (convokes && !bends) by_tapping |= static_cast<ManaKinds>(reader.colors(id));
  const Climate& climate = reader.setup().climate;
  const bool plain = !does_more && sources.empty() && !climate.footprint.minds_lands &&
                     reader.setup().options.shortcuts &&
                     !climate.listens.meets({Happening::becomes_tapped, Happening::taps_for_mana});
  if (by_tapping != 0 || convokes) sources.insert(sources.begin(), {id, 0, nullptr, {by_tapping}, plain});
  if (id == price.reserved) {
    std::erase_if(sources,
                  [](const Source& source) { return source.clause == nullptr || source.clause->effect.cost.tap; });
  }
  return sources;
}

}  // namespace

std::vector<Alternatives> all_sources(const Reader& reader, Side side, const Price& price) {
  const State& state = reader.state();
  std::vector<Alternatives> all;
  for (std::size_t place = 0; place < state.pool.size(); ++place) {
    const Mana& mana = state.pool[place];
    if (mana.owner != side ||
        (mana.limit != nullptr && !allows(reader, *mana.limit, price, reader.context_of(id_of(side)))))
      continue;
    all.push_back({{nothing, place, nullptr, {mana.kinds}, !mana.lasts_through_combat && mana.limit == nullptr}});
  }
  for (Id id = 2; id < state.size(); ++id) {
    const Object& object = state[id];
    if (!object.in_play() || object.controller != side) continue;
    const bool may_give = object.view.is(Type::land) || price.convoke || price.waterbend || !state.granted.empty() ||
                          object.prototype->grant.clause_kinds.has(Effect::Kind::activated);
    if (!may_give) continue;
    if (Alternatives sources = sources_of(reader, id, price); !sources.empty()) all.push_back(std::move(sources));
  }
  return all;
}

std::vector<ManaKinds> extra_mana(const Reader& reader, Id id) {
  std::vector<ManaKinds> mana;
  reader.each_rule(id, Rule::Kind::extra_mana,
                   [&](const Rule& rule, const Context&) { mana.push_back(static_cast<ManaKinds>(rule.number)); });
  return mana;
}

ManaKinds kinds_of_land(const View& land) {
  ManaKinds kinds = 0;
  for (int bit = 0; bit < 5; ++bit)
    kinds |= land.is(static_cast<Type>(static_cast<int>(Type::plains) + bit)) ? 1 << bit : 0;
  return kinds;
}

bool is_used_in_paying(const Clause& clause) {
  const Effect& effect = clause.effect;
  return clause.mana_ability && !clause.unread && effect.cost.mana == ManaCost{} && !effect.cost.untap &&
         !clause.footprint.writes.has(Aspect::choices) && effect.script.modes.empty() &&
         (effect.cost.tap || effect.once_each_turn ||
          std::ranges::count(effect.cost.actions, Action::Kind::sacrifice, &Action::kind) > 0) &&
         std::ranges::count(effect.script.actions, Action::Kind::add_mana, &Action::kind) > 0;
}

bool is_worth_using_alone(const Clause* clause, const View& source, const Footprint& all, SetOf<Happening> listens) {
  const bool is_land = clause == nullptr || source.is(Type::land);
  const bool may_untap = all.actions.has(Action::Kind::untap) && (!is_land || all.minds_lands);
  const bool may_be_lost =
      is_land && all.minds_lands && all.actions.meets({Action::Kind::sacrifice, Action::Kind::return_to_hand});
  const bool is_seen = listens.has(Happening::taps_for_mana) ||
                       (clause != nullptr && listens.has(Happening::becomes_tapped)) ||
                       (is_land && all.minds_lands && all.asks.has(Aspect::tapped));
  if (may_untap || may_be_lost || is_seen || clause == nullptr) return may_untap || may_be_lost || is_seen;
  const Effect& effect = clause->effect;
  const auto only_hurts = [](const Action& action) {
    const bool takes_life = action.kind == Action::Kind::deal_damage || action.kind == Action::Kind::lose_life;
    return action.kind == Action::Kind::add_mana || (takes_life && is_only(action.objects, Ref::you));
  };
  const bool does_more = effect.script.actions.size() > 1 || !effect.cost.actions.empty();
  SetOf<Aspect> asked = all.asks;
  asked.remove({Aspect::presence, Aspect::types, Aspect::numbers});
  const bool is_looked_at = clause->footprint.raises.meets(listens) || clause->footprint.writes.meets(asked);
  // A blocker may sacrifice itself to deny lifelink.
  return !std::ranges::all_of(effect.script.actions, only_hurts) ||
         (!effect.cost.actions.empty() && source.is(Type::creature)) || (does_more && is_looked_at);
}

bool can_tap_for_cost(const Object& object) {
  return !object.tapped &&
         (!object.summoning_sick || !object.view.is(Type::creature) || object.view.has(Keyword::haste));
}

int mana_available(const Reader& reader, Side side) {
  int total = 0;
  for (const Alternatives& sources : all_sources(reader, side, {})) {
    total += static_cast<int>(
        std::ranges::max(sources, {}, [](const Source& source) { return source.yield.size(); }).yield.size());
  }
  return total;
}

}  // namespace maximin::combat::engine
