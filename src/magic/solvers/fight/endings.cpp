#include <algorithm>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

#include "fight/deadliest_endings.hpp"
#include "fight/fight.hpp"

namespace maximin::combat {
namespace {

/// The damage past which more changes nothing for this blocker.
std::int64_t saturation(const FightState& state, std::size_t i) {
  const Body& body = state.bodies()[i];
  if (body.dead) return 0;
  const Fighter& attacker = state.attacker();
  const std::int64_t killing = killing_damage(body, *state.blockers()[i], attacker);
  // On a blocker that cannot die, marked damage still lowers what a trampler must assign next.
  return killing != unkillable ? killing : std::max<std::int64_t>(body.toughness - body.marked, 0);
}

/// Steps `split` to the next vector below `caps` whose sum is at most `power`. False after the last.
bool advance(Split& split, const Split& caps, std::int64_t power) {
  std::int64_t sum = std::reduce(split.begin(), split.end());
  for (std::size_t i = 0; i < split.size(); ++i) {
    if (split[i] < caps[i] && sum < power) {
      ++split[i];
      return true;
    }
    sum -= std::exchange(split[i], 0);
  }
  return false;
}

/// Calls `visit` with enough allowed splits to reach every result of the step. Damage past a blocker's saturation
/// matters only by its total and by whether it is prevented, so one blocker of each sort stands for all.
template <class Visit>
void for_each_split(const FightState& state, Trait strike, Budget& budget, Visit visit) {
  const Fighter& attacker = state.attacker();
  const std::size_t size = state.bodies().size();
  const std::int64_t power = state.power_to_assign(strike);
  Split caps(size);
  for (std::size_t i = 0; i < size; ++i) caps[i] = saturation(state, i);
  Split base(size);
  Split split;
  do {
    if (!budget.spend_steps(size + 8)) return;
    std::array<std::optional<std::size_t>, 2> sinks;
    for (std::size_t i = 0; i < size; ++i) {
      if (!state.bodies()[i].dead && base[i] == caps[i]) sinks[is_shielded(*state.blockers()[i], attacker)] = i;
    }
    const std::int64_t rest = power - std::reduce(base.begin(), base.end());
    const std::int64_t least_sunk = attacker.has(has_trample) || size == 0 ? 0 : rest;
    for (std::int64_t sunk = least_sunk; sunk <= (sinks[0] || sinks[1] ? rest : 0); ++sunk) {
      const std::int64_t least_prevented = sinks[0] ? 0 : sunk;
      const std::int64_t most_prevented = sinks[1] && attacker.has(has_lifelink) ? sunk : least_prevented;
      for (std::int64_t prevented = least_prevented; prevented <= most_prevented; ++prevented) {
        if (!budget.spend_steps(size + 8)) return;
        split = base;
        if (sinks[0]) split[*sinks[0]] += sunk - prevented;
        if (sinks[1]) split[*sinks[1]] += prevented;
        if (state.allows(split, strike)) visit(split);
      }
    }
  } while (advance(base, caps, power));
}

/// Steps `split` to the next set of kills that `power` affords; of equal blockers, the last die. False after the last.
bool advance_kills(Split& split, const FightState& state, std::int64_t power) {
  const std::span<const Fighter* const> blockers = state.blockers();
  const std::vector<Body>& bodies = state.bodies();
  std::int64_t sum = std::reduce(split.begin(), split.end());
  for (std::size_t i = 0; i < split.size(); ++i) {
    const bool is_next =
        i + 1 == split.size() || split[i + 1] > 0 || blockers[i + 1] != blockers[i] || bodies[i + 1] != bodies[i];
    if (split[i] == 0 && is_next && !bodies[i].dead) {
      const std::int64_t killing = killing_damage(bodies[i], *blockers[i], state.attacker());
      if (sum + killing <= power) {
        split[i] = killing;
        return true;
      }
    }
    sum -= std::exchange(split[i], 0);
  }
  return false;
}

/// For the last step in which an attacker without wither strikes, where damage short of a kill does nothing: calls
/// `visit` with a split for each set of kills to which none can be added, with the rest where lifelink counts it, and
/// with the most trample.
template <class Visit>
void for_each_kill(const FightState& state, Trait strike, Budget& budget, Visit visit) {
  const std::size_t size = state.bodies().size();
  const std::int64_t power = state.power_to_assign(strike);
  std::optional<std::size_t> sink;
  Split split(size);
  for (std::size_t i = 0; i < size; ++i) {
    if (state.bodies()[i].dead) continue;
    split[i] = lethal_damage(state.bodies()[i], state.attacker());
    if (!sink || !is_shielded(*state.blockers()[i], state.attacker())) sink = i;
  }
  if (state.allows(split, strike)) visit(split);
  if (!sink) return;
  Split kills(size);
  do {
    if (!budget.spend_steps(size + 8)) return;
    const std::int64_t rest = power - std::reduce(kills.begin(), kills.end());
    bool kills_no_more = true;
    for (std::size_t i = 0; i < size && kills_no_more; ++i) {
      const Body& body = state.bodies()[i];
      kills_no_more = body.dead || kills[i] > 0 || killing_damage(body, *state.blockers()[i], state.attacker()) > rest;
    }
    if (!kills_no_more) continue;
    split = kills;
    split[*sink] += rest;
    visit(split);
  } while (advance_kills(kills, state, power));
}

/// For the first step of a double striker, where no creature has wither and all can die. Damage that is spread
/// over several blockers which live does no more than it would on one after another, and an early kill never hurts. So
/// `visit` gets each set that can be saturated, with the rest on one blocker for which it is too little.
template <class Visit>
void for_each_first_blow(const FightState& state, Budget& budget, Visit visit) {
  const std::size_t size = state.bodies().size();
  const std::int64_t power = state.power_to_assign(strikes_first);
  Split caps(size);
  for (std::size_t i = 0; i < size; ++i) caps[i] = saturation(state, i);
  if (std::reduce(caps.begin(), caps.end()) <= power) {
    // To kill all at once may leave lifelink nothing to strike in the second step.
    const bool may_linger = state.attacker().has(has_lifelink) && !state.attacker().has(has_trample);
    return may_linger ? for_each_split(state, strikes_first, budget, visit)
                      : for_each_kill(state, strikes_first, budget, visit);
  }
  Split full(size);
  Split split;
  for (std::int64_t rest = power; budget.spend_steps(size + 8);) {
    if (rest == 0) visit(full);
    for (std::size_t i = 0; i < size && rest > 0; ++i) {
      if (full[i] > 0 || caps[i] <= rest) continue;
      split = full;
      split[i] = rest;
      visit(split);
    }
    // The next set; of equal blockers, the last are taken.
    std::size_t i = 0;
    for (; i < size; ++i) {
      const bool is_next = i + 1 == size || full[i + 1] > 0 || state.blockers()[i + 1] != state.blockers()[i];
      if (full[i] == 0 && is_next && caps[i] > 0 && caps[i] <= rest) break;
      rest += std::exchange(full[i], 0);
    }
    if (i == size) return;
    rest -= full[i] = caps[i];
  }
}

/// For each creature, the attacker last: its counters, or -1 if it is gone.
std::vector<std::int64_t> fates(const FightState& state) {
  const auto fate = [](const Body& body, const Fighter& fighter) {
    return is_gone_after_turn(body, fighter) ? -1 : body.counters;
  };
  std::vector<std::int64_t> result;
  result.reserve(state.bodies().size() + 1);
  for (std::size_t i = 0; i < state.bodies().size(); ++i)
    result.push_back(fate(state.bodies()[i], *state.blockers()[i]));
  result.push_back(fate(state.attacker_body(), state.attacker()));
  return result;
}

/// The distinct endings when only kills are tried in the steps `kills_only`, and perhaps only first blows.
std::vector<Ending> endings_of(const Fighter& attacker, std::span<const Fighter* const> blockers,
                               std::uint32_t kills_only, bool by_blows, Budget& budget) {
  const auto for_each_choice = [&](const FightState& state, Trait strike, auto visit) {
    if ((kills_only & strike) != 0) return for_each_kill(state, strike, budget, visit);
    if (by_blows) return for_each_first_blow(state, budget, visit);
    return for_each_split(state, strike, budget, visit);
  };
  std::vector<Ending> endings;
  std::set<std::pair<PlayerDamage, std::vector<std::int64_t>>> seen;
  FightState start;
  FightState middle;
  FightState end;
  start.begin(attacker, blockers);
  const std::size_t bytes_each = 2 * sizeof(Ending) + blockers.size() * 2 * sizeof(Body);
  for_each_choice(start, strikes_first, [&](const Split& first) {
    middle = start;
    middle.deal(first, strikes_first);
    for_each_choice(middle, strikes_second, [&](const Split& second) {
      end = middle;
      end.deal(second, strikes_second);
      if (budget.allows_memory(endings.size() * bytes_each) && seen.emplace(end.player_damage(), fates(end)).second) {
        endings.push_back({first, second, end});
      }
    });
  });
  return endings;
}

}  // namespace

std::vector<Ending> all_endings(const Fighter& attacker, std::span<const Fighter* const> blockers, Budget& budget) {
  return endings_of(attacker, blockers, 0, false, budget);
}

std::vector<Ending> deadliest_endings(const Fighter& attacker, std::span<const Fighter* const> blockers,
                                      Budget& budget) {
  if (attacker.has(has_wither)) return all_endings(attacker, blockers, budget);
  // An early kill of a blocker with wither changes the attacker's counters, which is another ending and no better one.
  const bool withers = std::ranges::any_of(blockers, [](const Fighter* blocker) { return blocker->has(has_wither); });
  const bool first_is_last = !attacker.has(strikes_second) && !withers;
  const bool all_can_die = std::ranges::none_of(blockers, [&](const Fighter* blocker) {
    return blocker->has(is_indestructible) || is_shielded(*blocker, attacker);
  });
  return endings_of(attacker, blockers, first_is_last ? strikes_first | strikes_second : strikes_second,
                    !withers && all_can_die, budget);
}

}  // namespace maximin::combat
