#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "block/master/master.hpp"
#include "block/master/relaxation.hpp"
#include "block/model/model.hpp"
#include "block/packing/tree.hpp"

namespace maximin::combat {

/// Answers "which gangs to pick?" as a weighted set packing: a row for each kind and each load that can bind, and a
/// column for each gang. It ignores "can't block alone", but for what the goal says.
///
/// 1. Solve the linear relaxation, pricing gangs on demand. Its prices give a bound.
/// 2. Dive among the gangs met so far, which most often reaches that bound.
/// 3. Otherwise list every gang whose reduced gain still allows a better block, and search those in full.
/// 4. If they are too many, split the problem by a `Branching` and treat each part likewise: branch and price.
class Optimiser {
 public:
  /// Told of a block that the goal admits. Returns the least value that is still of interest.
  using Report = std::function<std::int64_t(const Defence&)>;

  /// Which method takes over when. None of this changes a value that is proven; tests use it to reach on small boards
  /// what otherwise only large ones need.
  struct Strategy {
    Pricer::Preference pricing = Pricer::Preference::by_effort;
    /// Step 3 gives way to step 4 after so many gangs.
    std::int64_t most_listed = 3000;
    /// Without step 2, all that is found is found by steps 3 and 4.
    bool dives = true;
    /// A small plain board may be left to the `SubsetTable`.
    bool tabulates = true;
  };

  void set_strategy(const Strategy& strategy) { strategy_ = strategy; }
  [[nodiscard]] const Strategy& strategy() const { return strategy_; }

  /// Steps 1 and 2: reports some blocks of value `target` or more. `model` and `goal` must outlive `finish`.
  void start(Model& model, const Objective& goal, std::int64_t target, Budget& budget, const Report& report);

  /// Steps 3 and 4: reports all the blocks that reach the target of the moment, unless the budget runs out. Blocks may
  /// be left out for one that is as good in all respects, unless the goal asks for every block.
  void finish(std::int64_t target, Budget& budget, const Report& report);

  /// No block that is not yet reported, and is of interest, has a greater value.
  [[nodiscard]] std::int64_t bound() const { return bound_; }
  /// Whether nothing of interest is left.
  [[nodiscard]] bool done() const { return bound_ < target_; }

 private:
  void relax(Budget& budget, const Report& report);
  void close_gap(std::int64_t most_gangs, Budget& budget, const Report& report);
  void try_to_close_gap(Budget& budget, const Report& report);
  void branch_and_price(Budget& budget, const Report& report);
  [[nodiscard]] bool search(std::int64_t target, std::uint64_t patience, Budget& budget, const Report& report,
                            int columns = std::numeric_limits<int>::max());
  void set_target(std::int64_t target);

  Strategy strategy_;
  Master master_;
  Relaxation relaxation_;
  packing::Tree tree_;
  bool formulated_ = false;
  std::int64_t target_ = 0;
  /// While step 4 is at work, this is about the current subproblem alone.
  std::int64_t bound_ = 0;
  /// The widest gap between the bound and the target on which step 3 is still tried below the root.
  std::int64_t closable_gap_ = 0;
  Defence defence_;
};

}  // namespace maximin::combat
