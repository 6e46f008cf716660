#include "race/exact/stall.hpp"

#include <algorithm>
#include <utility>

namespace maximin::combat::race {

/// Makes one player's claim from the result of a search, if that gave them a bound.
void StallProof::note(const Position& position, bool is_movers, Window window, Value value) {
  if (!is_movers) {
    window = window.turned();
    value = -value;
  }
  const Value least = std::min(value, window.beta);
  // That a win comes by some turn, or that a loss does not, stays true when more turns follow.
  if (value <= window.alpha || is_decisive(value) || least < -decisive) return;
  const Player& own = is_movers ? position.mover : position.waiter;
  const Player& other = is_movers ? position.waiter : position.mover;
  std::vector<Standing>& made = made_[{armies_.armies(position), own.poison, other.poison, is_movers ? 1 : 0}];
  Rules& rules = search_.rules();
  rules.spend(Budget::steps_per_node / 16 + made.size());
  // More life is never worse.
  const auto implies = [&](const Standing& known) {
    return known.own_life <= own.life && known.other_life >= other.life && known.least >= least;
  };
  if (std::ranges::any_of(made, implies)) return;
  made.push_back({own.life, other.life, least});
  unchecked_.push_back({position, is_movers, least});
  const std::size_t squads = own.squads.size() + other.squads.size();
  planning::require_memory(rules.budget(),
                           (made_.size() + unchecked_.size()) * (sizeof(Claim) + squads * sizeof(Squad)));
}

// Claims about the second player's turns start at depth `horizon - 1`, and those about the first's at `horizon - 2`.
// Each was true at its first depth when it was made, and the search below takes it one round further.
bool StallProof::holds(const std::function<void()>& first_combat) {
  search_.observe(horizon_, [&](const Position& next, Window window, Value value) {
    note(next, true, window, value);
    note(next, false, window, value);
  });
  first_combat();
  bool all_hold = true;
  for (; all_hold && !unchecked_.empty(); unchecked_.pop_front()) {
    const Claim& claim = unchecked_.front();
    const int turns = horizon_ - claim.position.side;
    const auto follow_up = [&](const Position& next, Window window, Value value) {
      note(next, !claim.is_movers, window, value);
    };
    search_.observe(turns, follow_up, claim.is_movers);
    const Window window{claim.least - 1, claim.least};
    const Value found = search_.choose_attack(claim.position, turns, claim.is_movers ? window : window.turned());
    all_hold = (claim.is_movers ? found : -found) >= claim.least;
  }
  search_.observe(0);
  return all_hold;
}

}  // namespace maximin::combat::race
