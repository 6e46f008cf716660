#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "block/master/master.hpp"
#include "block/pricing/pricer.hpp"

namespace maximin::combat {

/// Solves the master program's linear relaxation over all gangs by column generation, and proves a bound from it.
///
/// The proof is a price for each row under which no column, listed or not, gains more than it pays. Then every block's
/// gain <= the price of all the capacities. It is checked in integers, so the simplex's rounding errors cannot harm it.
class Relaxation {
 public:
  /// What a round of pricing achieved.
  enum class Round : std::uint8_t { progress, converged, gave_up };

  /// For a master that was just reset, and that must outlive the calls below.
  void reset(Master& master, Pricer::Preference preference);
  /// For a master that was just restricted. `guess` is what `shared_prices` gave for its parent.
  void restart(std::span<const double> guess);

  /// Optimises the simplex, and adds the gangs that its prices favour most. `patience` is as for `Pricer::run`.
  /// Unless the result is `progress`, the simplex covers all columns afterwards, or else the budget has run out.
  [[nodiscard]] Round price(std::int64_t patience, Budget& budget);

  /// No block of the subproblem has a greater value. Empty until a round has seen all gangs.
  [[nodiscard]] std::optional<std::int64_t> bound() const;

  /// Once there is a bound: adds every gang that can be in a block of value `target` or more. False if it gave up,
  /// after `patience` steps for one attacker or `most_gangs` gangs in all, or if the budget ran out.
  [[nodiscard]] bool list_gangs(std::int64_t target, std::int64_t patience, std::int64_t most_gangs, Budget& budget);

  /// Once there is a bound: the proof's prices, but for those of the groups.
  [[nodiscard]] std::vector<double> shared_prices() const;
  /// Once there is a bound: up to `most` of the program's gangs of two or more, those that the proof favours most.
  [[nodiscard]] std::vector<int> best_gangs(std::size_t most) const;

  /// Whether rounds of pricing take long on this board.
  [[nodiscard]] bool is_dear() const { return !master_->is_root() || pricer_.is_dear(); }

 private:
  [[nodiscard]] bool choose_prices();
  [[nodiscard]] bool add_known_gangs(Budget& budget);
  [[nodiscard]] bool add_best_gangs(std::int64_t patience, Budget& budget);
  [[nodiscard]] bool is_close_enough() const;
  void prove(int old_columns, bool replace);

  Master* master_ = nullptr;
  Pricer pricer_;
  packing::Prices prices_;
  /// For each group, by how much its best gang's worth exceeds its price.
  std::vector<std::int64_t> excess_;
  std::vector<int> found_;

  /// The best proof so far, and the price of the capacities under it.
  packing::Prices proof_;
  std::optional<packing::Wide> proof_worth_;

  /// For `choose_prices`.
  std::vector<double> guess_;
  std::vector<double> blend_;
  bool guess_tried_ = false;
  bool blend_failed_ = false;
};

}  // namespace maximin::combat
