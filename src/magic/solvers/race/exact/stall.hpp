#pragma once

#include <deque>
#include <map>
#include <vector>

#include "race/search/search.hpp"

namespace maximin::combat::race {

/// Proves that what a search of `horizon` combats found stays true with any even number of combats more.
///
/// That search rested on bounds for the positions after its first combat. Each becomes a claim: "this player gets at
/// least so much from this position, at this depth and at every greater one of its parity". A claim is checked by
/// searching one combat from its position, which makes claims of the positions that follow. If they close up, all hold,
/// by induction on the depth. In a stalled game they soon do: a player waits, and each attack is repelled.
class StallProof {
 public:
  /// `search` must outlive it. `horizon` is at least `least_horizon`.
  StallProof(Search& search, int horizon) : search_(search), horizon_(horizon) {}

  /// The last two turns are searched by shortcuts that do not look at the positions that follow.
  static constexpr int least_horizon = 4;

  /// Whether all that `first_combat`, a search of the start at the horizon, finds is lasting. Throws `OutOfBudget`.
  [[nodiscard]] bool holds(const std::function<void()>& first_combat);

 private:
  struct Claim {
    Position position;
    /// Whose claim it is.
    bool is_movers = false;
    Value least = 0;
  };

  /// The part of a claim in which claims about the same creatures differ.
  struct Standing {
    std::int64_t own_life = 0;
    std::int64_t other_life = 0;
    Value least = 0;
  };

  void note(const Position& position, bool is_movers, Window window, Value value);

  Search& search_;
  int horizon_;
  Memory armies_;
  /// By armies, poison and whose claims they are.
  std::map<std::array<std::int64_t, 4>, std::vector<Standing>> made_;
  std::deque<Claim> unchecked_;
};

}  // namespace maximin::combat::race
