#include "maximin/internal/engine/state.hpp"

#include <algorithm>
#include <utility>

namespace maximin::combat::engine {

bool Context::points_at(Id id) const {
  return self == id || host == id || subject == id || other == id || each == id ||
         std::ranges::count(affected, id) > 0 || std::ranges::count(targets, id, &Chosen::id) > 0;
}

int State::counters_on(Id id, int kind) const {
  int count = 0;
  for (const CounterPile& pile : counters) {
    if (pile.object == id && (pile.kind == kind || (kind < 0 && !is_mark(pile.kind)))) count += pile.count;
  }
  return count;
}

void State::add_counters(Id id, int kind, int count) {
  auto pile = std::ranges::lower_bound(counters, std::pair(id, kind), {},
                                       [](const CounterPile& some) { return std::pair(some.object, some.kind); });
  if (pile == counters.end() || pile->object != id || pile->kind != kind) pile = counters.insert(pile, {id, kind, 0});
  pile->count += count;
  if (pile->count <= 0) counters.erase(pile);
}

Points worth_of_counters(const Setup& setup, const State& state, Id id) {
  Points worth;
  for (const CounterPile& pile : state.counters) {
    if (pile.object != id) continue;
    const CounterKind& kind = setup.counter_kinds()[static_cast<std::size_t>(pile.kind)];
    const auto name = static_cast<Counter>(std::min(pile.kind, 255));
    if (name == Counter::loyalty || name == Counter::defense) worth = worth + setup.weights.loyalty * pile.count;
    // A +1/+1 counter has two halves, and a +1/+0 counter one.
    const std::int64_t halves = name == Counter::shield ? 2 : kind.power + kind.toughness;
    worth = worth + Points::from_thousandths(setup.weights.counter.thousandths() * halves * pile.count / 2);
  }
  return worth;
}

Points worth_of(const Setup& setup, const State& state, Id id) {
  return std::max(Points{}, state[id].worth + worth_of_counters(setup, state, id));
}

Points standing(const Setup& setup, const State& state, Side side) {
  const Player& player = state.player(side);
  const Weights& weights = setup.weights;
  Points total = weights.card * player.unknown_cards - weights.life * player.life_lost - player.paid -
                 weights.poison * state.counters_on(id_of(side), Counter::poison);
  for (Id id = 2; id < state.size(); ++id) {
    const Object& object = state[id];
    if (object.controller != side) continue;
    if (object.zone == Zone::battlefield) total = total + worth_of(setup, state, id);
    if (object.zone == Zone::hand && !object.supposed) total = total + weights.card;
  }
  return total;
}

}  // namespace maximin::combat::engine
