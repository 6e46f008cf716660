#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "block/pricing/matchup.hpp"

namespace maximin::combat {

/// A bound on what a matchup's ordinary candidates can still add to a gang, for long searches against a large attacker.
///
/// It is the value of a game that favours the defender: the defender names its blockers one by one, and the attacker
/// must say at once whether it kills each. Any way of playing that game is one real damage split, so the attacker does
/// at least as well in the real one.
class CompletionBound {
 public:
  /// The attacker, after it has dealt with the gang so far.
  struct State {
    /// Damage that is not yet assigned, over both steps. The first step's goes first.
    std::int64_t damage = 0;
    /// The harm that would still kill it; 0 if it is dead.
    std::int64_t missing = 0;
    /// Whether every blocker has been given lethal damage, so that the rest tramples over.
    bool spills = false;
  };

  struct Prices {
    /// Of one defender of each kind, of a thousandth of a point of value killed, and of a point that tramples over.
    std::span<const std::int64_t> defenders;
    std::int64_t value = 0;
    std::int64_t spill = 0;
    std::int64_t kill_worth = 0;
  };

  /// The steps that `compute` takes.
  [[nodiscard]] static std::int64_t cost(const Matchup& matchup);

  /// The most that is stored at that cost: a number for each step, and one layer again.
  [[nodiscard]] static std::size_t bytes(std::int64_t cost) { return cost * sizeof(std::int64_t) * 3 / 2; }

  /// The attacker must have no rampage, and nothing may stop or shrink it before its last strike.
  void compute(const Matchup& matchup, const Prices& prices);

  /// The most that candidates from `index` on, none or more, are worth: the kill, less prices, deaths and trample
  /// damage.
  [[nodiscard]] std::int64_t at(int index, State state) const {
    return worths_[(index - first_) * layer_size_ + place(state)];
  }

 private:
  [[nodiscard]] std::int64_t place(State state) const {
    return ((state.spills ? damages_ : 0) + state.damage) * missings_ + std::max<std::int64_t>(state.missing, 0);
  }
  void add_copy(const Matchup& matchup, const Candidate& candidate, const Prices& prices, std::int64_t* layer);

  int first_ = 0;
  std::int64_t damages_ = 0;
  std::int64_t missings_ = 0;
  std::int64_t layer_size_ = 0;
  std::vector<std::int64_t> worths_;
  std::vector<std::int64_t> before_;
};

}  // namespace maximin::combat
