#include <algorithm>
#include <utility>
#include <vector>

#include "maximin/internal/engine/reader.hpp"

namespace maximin::combat::engine {
namespace {

/// A static ability, or one that a spell has set up, in one working-out of the layers.
struct Continuous {
  const Clause* clause = nullptr;
  Id source = nothing;
  /// Null for a static ability of `source`.
  const Context* context = nullptr;
  /// It is printed on `source`, and so lost with its abilities.
  bool printed = false;
  /// Its objects are fixed in the first layer in which it applies (613.6), as this range of `Layers::affected_`.
  bool started = false;
  std::size_t first = 0;
  std::size_t last = 0;
};

/// Rule 613. The table does not say which permanent is older, so static abilities apply in the order of their objects,
/// and before all that has resolved in play. Within a layer, an effect that asks about that layer comes after the rest.
class Layers {
 public:
  Layers(const Setup& setup, State& state) : setup_(setup), state_(state), reader_(setup, state) {}

  void apply() {
    reset();
    if (!effects_.empty() || !state_.boosts.empty() || !state_.counters.empty()) {
      types_and_colors();
      abilities();
    }
    numbers();
    // "Creatures with power 1 or less can't be blocked" changes the rules and not the creatures, so it comes last.
    for (std::size_t at = 0; at < effects_.size(); ++at) {
      if (asks(at, Aspect::numbers) && !effects_[at].started) give_abilities(at);
    }
  }

 private:
  [[nodiscard]] bool asks(std::size_t at, Aspect aspect) const {
    return effects_[at].clause->footprint.asks.has(aspect);
  }
  [[nodiscard]] const Change& change(std::size_t at) const { return *effects_[at].clause->change; }
  [[nodiscard]] static bool is_layered(const Object& object) {
    return object.in_play() || object.zone == Zone::hand || object.zone == Zone::stack;
  }

  void add_statics(const Grant& grant, Id id, bool printed) {
    if (!grant.clause_kinds.has(Effect::Kind::static_ability)) return;
    const Zone zone = state_[id].zone;
    for (const Clause* clause : grant.clauses) {
      if (clause->change == nullptr) continue;
      const Zone wanted = clause->effect.zone;
      if (wanted == zone || (wanted == Zone::hand && zone == Zone::stack)) {
        effects_.push_back({.clause = clause, .source = id, .printed = printed});
      }
    }
  }

  void reset() {
    effects_.clear();
    affected_.clear();
    state_.granted.clear();
    for (Id id = 0; id < state_.size(); ++id) {
      Object& object = state_[id];
      if (is_layered(object)) object.view = object.prototype->printed;
      if (!object.phased_out) add_statics(object.prototype->grant, id, true);
    }
    for (const Lingering& effect : state_.lingering) {
      if (effect.clause->change != nullptr)
        effects_.push_back({effect.clause, effect.context->self, effect.context.get()});
    }
  }

  [[nodiscard]] Context context_of(std::size_t at) const {
    const Continuous& effect = effects_[at];
    return effect.context != nullptr ? *effect.context : reader_.context_of(effect.source);
  }

  void start(std::size_t at) {
    Continuous& effect = effects_[at];
    if (std::exchange(effect.started, true)) return;
    effect.first = effect.last = affected_.size();
    const Effect& data = effect.clause->effect;
    Context context = context_of(at);
    if (effect.printed && state_[effect.source].view.lost_abilities) return;
    const bool asks_of_each = effect.clause->footprint.refs.has(Ref::each);
    if (!asks_of_each && !reader_.holds(data.condition, context)) return;
    const auto consider = [&](Id id) {
      context.each = id;
      if (id >= 0 && is_layered(state_[id]) && reader_.selects(data.affects, id, context) &&
          (!asks_of_each || reader_.holds(data.condition, context))) {
        affected_.push_back(id);
      }
    };
    if (is_only(data.affects, Ref::self)) {
      consider(effect.source);
    } else if (is_only(data.affects, Ref::host)) {
      consider(state_[effect.source].attached_to);
    } else {
      for (Id id = 0; id < state_.size(); ++id) consider(id);
    }
    effect.last = affected_.size();
  }

  void each_affected(std::size_t at, const auto& visit) {
    start(at);
    for (std::size_t place = effects_[at].first; place < effects_[at].last; ++place) visit(affected_[place]);
  }

  void retype(View& view, const Change& by) const {
    const Modification& data = *by.data;
    if (data.loses_card_types) {
      TypeSet supertypes;
      for (const Type type : {Type::legendary, Type::basic, Type::snow}) supertypes.set(static_cast<std::size_t>(type));
      view.types &= supertypes;
    }
    if (data.loses_creature_types) view.types &= ~setup_.creature_types();
    view.lost_subtypes = view.lost_subtypes || data.loses_card_types || data.loses_creature_types;
    view.types = (view.types & ~by.removes_types) | by.adds_types;
    if (data.sets_colors) {
      view.colors = *data.sets_colors;
      view.colors_known = true;
    }
  }

  /// Layers 4 and 5.
  void types_and_colors() {
    for (std::size_t at = 0; at < effects_.size(); ++at) {
      if (change(at).changes_types) each_affected(at, [&](Id id) { retype(state_[id].view, change(at)); });
    }
    for (const Boost& boost : state_.boosts) {
      if (boost.change != nullptr && boost.change->changes_types) retype(state_[boost.object].view, *boost.change);
    }
  }

  void give(const Granted& granted) {
    if (granted.grant->empty()) return;
    View& view = state_[granted.object].view;
    view.keywords.add(granted.grant->keywords);
    view.rules.add(granted.grant->rule_kinds);
    if (granted.grant->keywords.has(Keyword::changeling)) view.types |= setup_.creature_types();
    state_.granted.push_back(granted);
    add_statics(*granted.grant, granted.object, false);
  }

  void change_abilities(const Change& by, const Granted& granted) {
    const Id id = granted.object;
    View& view = state_[id].view;
    if (by.data->loses_all_abilities) {
      view.lost_abilities = true;
      view.keywords = {};
      view.rules = {};
      std::erase_if(state_.granted, [&](const Granted& old) {
        return old.object == id && (!old.grant->only_restricts || old.source == id);
      });
      for (const Granted& kept : state_.granted) {
        if (kept.object != id) continue;
        view.keywords.add(kept.grant->keywords);
        view.rules.add(kept.grant->rule_kinds);
      }
      for (Continuous& effect : effects_) {
        if (effect.source == id && effect.context == nullptr) effect.started = true;
      }
    }
    view.keywords.remove(by.removes_keywords);
    give(granted);
  }

  void give_abilities(std::size_t at) {
    if (!change(at).changes_abilities) return;
    const Continuous effect = effects_[at];
    const Side you = effect.context != nullptr ? effect.context->you : state_[effect.source].controller;
    each_affected(at, [&](Id id) {
      change_abilities(change(at), {id, &change(at).grant, effect.source, you, effect.context});
    });
  }

  /// Layer 6. An effect that takes all abilities away comes first, since those that it ends depend on it (613.8a).
  void abilities() {
    for (const CounterPile& pile : state_.counters) {
      const Grant* grant = setup_.counter_kinds()[static_cast<std::size_t>(pile.kind)].grant;
      if (grant != nullptr && state_[pile.object].in_play()) give({pile.object, grant, pile.object});
    }
    const auto is_loss = [](const Change* by) { return by != nullptr && by->data->loses_all_abilities; };
    const auto apply_boost = [&](const Boost& boost) {
      if (boost.change == nullptr || !boost.change->changes_abilities || !state_[boost.object].in_play()) return;
      const Context* context = boost.context.get();
      change_abilities(*boost.change, {boost.object, &boost.change->grant, context != nullptr ? context->self : nothing,
                                       boost.expiry.you, context});
    };
    for (const Boost& boost : state_.boosts) {
      if (is_loss(boost.change)) state_[boost.object].view.lost_abilities = true;
    }
    for (std::size_t at = 0; at < effects_.size(); ++at) {
      if (is_loss(&change(at))) give_abilities(at);
    }
    const auto in_turn = [&](std::size_t at, bool late) {
      return !is_loss(&change(at)) && (effects_[at].started || !asks(at, Aspect::numbers)) &&
             asks(at, Aspect::abilities) == late;
    };
    // The list grows as static abilities are given.
    std::size_t done = 0;
    const auto apply_statics = [&] {
      for (; done < effects_.size(); ++done) {
        if (in_turn(done, false)) give_abilities(done);
      }
    };
    apply_statics();
    std::ranges::for_each(state_.boosts, apply_boost);
    apply_statics();
    for (std::size_t at = 0, end = effects_.size(); at < end; ++at) {
      if (in_turn(at, true)) give_abilities(at);
    }
    apply_statics();
  }

  void set_numbers(std::size_t at) {
    Context context = context_of(at);
    const Modification& data = *change(at).data;
    each_affected(at, [&](Id id) {
      context.each = id;
      if (data.sets_power) state_[id].view.power = reader_.amount(*data.sets_power, context);
      if (data.sets_toughness) state_[id].view.toughness = reader_.amount(*data.sets_toughness, context);
    });
  }

  void add(Id id, std::int64_t power, std::int64_t toughness) {
    if (!state_[id].in_play()) return;
    View& view = state_[id].view;
    view.power = within_range(view.power + power);
    view.toughness = within_range(view.toughness + toughness);
  }

  void add_numbers(std::size_t at) {
    Context context = context_of(at);
    const Modification& data = *change(at).data;
    each_affected(at, [&](Id id) {
      context.each = id;
      add(id, reader_.amount(data.power, context), reader_.amount(data.toughness, context));
    });
  }

  void each_effect(const auto& wanted, const auto& apply) {
    for (std::size_t at = 0; at < effects_.size(); ++at) {
      if (wanted(at, change(at))) apply(at);
    }
  }

  /// Layers 7a and 7b.
  void base_numbers() {
    const auto set = [&](std::size_t at) { set_numbers(at); };
    each_effect([](std::size_t, const Change& by) { return by.sets_numbers && by.data->defines_star; }, set);
    if (setup_.has_extras) {
      for (Id id = 2; id < state_.size(); ++id) add(id, state_[id].base_extra.power, state_[id].base_extra.toughness);
    }
    each_effect([](std::size_t, const Change& by) { return by.sets_numbers && !by.data->defines_star; }, set);
    for (const Boost& boost : state_.boosts) {
      if (boost.change == nullptr || !state_[boost.object].in_play()) continue;
      if (boost.change->data->sets_power) state_[boost.object].view.power = boost.power;
      if (boost.change->data->sets_toughness) state_[boost.object].view.toughness = boost.toughness;
    }
  }

  /// Layer 7.
  void numbers() {
    base_numbers();
    if (setup_.has_extras) {
      for (Id id = 2; id < state_.size(); ++id) add(id, state_[id].extra.power, state_[id].extra.toughness);
    }
    for (const CounterPile& pile : state_.counters) {
      const CounterKind& kind = setup_.counter_kinds()[static_cast<std::size_t>(pile.kind)];
      add(pile.object, std::int64_t{kind.power} * pile.count, std::int64_t{kind.toughness} * pile.count);
    }
    for (const Boost& boost : state_.boosts) {
      if (boost.change == nullptr) add(boost.object, boost.power, boost.toughness);
    }
    for (const bool late : {false, true}) {
      each_effect(
          [&](std::size_t at, const Change& by) { return by.adds_numbers && asks(at, Aspect::numbers) == late; },
          [&](std::size_t at) { add_numbers(at); });
    }
    const auto exchange = [&](Id id) { std::swap(state_[id].view.power, state_[id].view.toughness); };
    each_effect([](std::size_t, const Change& by) { return by.data->switches_power_and_toughness; },
                [&](std::size_t at) { each_affected(at, exchange); });
    for (const Boost& boost : state_.boosts) {
      if (boost.change != nullptr && boost.change->data->switches_power_and_toughness) exchange(boost.object);
    }
  }

  const Setup& setup_;
  State& state_;
  Reader reader_;
  // Kept between calls, since the layers are worked out after nearly every event.
  static thread_local std::vector<Continuous> effects_;
  static thread_local std::vector<Id> affected_;
};

thread_local std::vector<Continuous> Layers::effects_;
thread_local std::vector<Id> Layers::affected_;

/// Whether a player has gained a mark.
bool designate(const Setup& setup, State& state) {
  const Reader reader(setup, state);
  bool gained = false;
  for (Id id = 2; id < state.size(); ++id) {
    if (!state[id].in_play()) continue;
    reader.each_clause(id, Effect::Kind::triggered, [&](const Clause& clause) {
      if (!is_designation(clause.effect) || !reader.holds(clause.effect.condition, reader.context_of(id))) return;
      state.add_counters(id_of(state[id].controller), setup.counter_named(clause.effect.script.actions[0].word), 1);
      gained = true;
    });
  }
  return gained;
}

}  // namespace

void apply_layers(const Setup& setup, State& state) {
  Layers(setup, state).apply();
  if (setup.has_designations && designate(setup, state)) Layers(setup, state).apply();
}

}  // namespace maximin::combat::engine
