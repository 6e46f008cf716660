#pragma once

#include <cstdint>
#include <vector>

#include "block/pricing/game_search.hpp"
#include "block/pricing/gang_search.hpp"

namespace maximin::combat {

/// The pricing step of column generation: finds the gangs of two or more that are worth their price.
///
/// It has two searches. `GangSearch` needs no preparation and takes any fight, so it goes first. Where that turns out
/// slow, `GameSearch` takes over: its bound costs a table, but sees the attacker's damage split.
class Pricer {
 public:
  /// For tests: which search gets the fights that both can take.
  enum class Preference : std::uint8_t { by_effort, game_search };

  /// All three must outlive the calls below.
  void reset(const Model& model, const Objective& goal, GangCache& cache, Preference preference);

  /// For the runs that follow, which `duals` must outlive. O(defender kinds).
  void set_prices(const DualPrices& duals);

  /// Visits every gang on `attacker` that `restriction` allows and that is worth `threshold` or more, some perhaps
  /// twice. It may leave out a gang that a part of itself matches in all respects, or that loses the game alone.
  /// False if it gave up after about `patience` steps, or the budget ran out. Exponential in the gangs' size at worst.
  [[nodiscard]] bool run(int attacker, const Restriction& restriction, std::int64_t threshold, std::int64_t patience,
                         Budget& budget, const VisitGang& visit);

  /// Whether some attacker has needed `GameSearch`, so that rounds of pricing are dear.
  [[nodiscard]] bool is_dear() const { return !hard_.empty(); }

 private:
  [[nodiscard]] bool run_gang_search(int attacker, const Restriction& restriction, std::int64_t threshold,
                                     std::int64_t patience, Budget& budget, const VisitGang& visit);

  const Model* model_ = nullptr;
  const Objective* goal_ = nullptr;
  GangCache* cache_ = nullptr;
  const DualPrices* duals_ = nullptr;
  Preference preference_ = Preference::by_effort;
  Matchups matchups_;
  GangSearch gang_search_;
  GameSearch game_search_;
  /// For each kind of attacker, whether `GangSearch` has been too slow for it; empty if for none.
  std::vector<bool> hard_;
};

}  // namespace maximin::combat
