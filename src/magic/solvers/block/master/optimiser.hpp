#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "block/model/model.hpp"
#include "block/packing/program.hpp"
#include "block/packing/simplex.hpp"
#include "block/packing/tree.hpp"
#include "block/pricing/gang_cache.hpp"
#include "block/pricing/gang_search.hpp"

namespace maximin::combat {

/// Answers "which gangs to pick?" as a weighted set packing: a row for each kind and each load that can bind, and a
/// column for each gang. It ignores "can't block alone", but for what the goal says.
///
/// 1. Solve the linear relaxation, pricing gangs on demand. Its prices give a bound.
/// 2. Dive among the gangs met so far, which most often reaches that bound.
/// 3. Otherwise list every gang whose reduced gain still allows a better block, and search those in full.
class Optimiser {
 public:
  /// Told of a block that the goal admits. Returns the least value that is still of interest.
  using Report = std::function<std::int64_t(const Defence&)>;

  /// Steps 1 and 2: reports some blocks of value `target` or more. `model` and `goal` must outlive `finish`.
  void start(Model& model, const Objective& goal, std::int64_t target, Budget& budget, const Report& report);

  /// Step 3: reports all the blocks that reach the target of the moment, unless the budget runs out. Blocks may be
  /// left out for one that is as good in all respects, unless the goal asks for every block.
  void finish(std::int64_t target, Budget& budget, const Report& report);

  /// No block that is not yet reported, and is of interest, has a greater value.
  [[nodiscard]] std::int64_t bound() const { return bound_; }
  /// Whether nothing of interest is left.
  [[nodiscard]] bool done() const { return bound_ < target_; }

 private:
  /// What a round of pricing achieved.
  enum class Round : std::uint8_t { added, converged, gave_up };

  [[nodiscard]] bool formulate(Budget& budget);
  void add_load_rows();
  [[nodiscard]] bool add_single_blockers(Budget& budget);
  void add_plain_blockers(int attacker);
  void add_column(int gang);
  void add_to_defence(packing::Pick pick);
  void start_simplex();
  [[nodiscard]] std::int64_t gain_of(const FightTotals& change) const;
  [[nodiscard]] bool stands_out(const FightTotals& change, const FightTotals& other) const;
  [[nodiscard]] bool is_useful(int index, Budget& budget);
  [[nodiscard]] DualPrices duals(const packing::Prices& prices) const;
  [[nodiscard]] Round price(std::int64_t patience, Budget& budget);
  void list_gangs(std::int64_t target, Budget& budget);
  [[nodiscard]] bool search(std::int64_t target, std::uint64_t patience, Budget& budget, const Report& report,
                            int columns = std::numeric_limits<int>::max());
  [[nodiscard]] std::int64_t round_down(std::int64_t value) const;
  void set_target(std::int64_t target);

  Model* model_ = nullptr;
  const Objective* goal_ = nullptr;
  GangCache cache_;
  GangSearch gang_search_;
  packing::Program program_;
  packing::Simplex simplex_;
  packing::Tree tree_;

  bool plain_ = false;
  int attackers_ = 0;
  /// The row of each load, or -1.
  std::array<int, load_count> load_rows_{};
  /// For the aim of life: the column that counts the life spared.
  int margin_column_ = -1;

  /// The goal's value is this plus the program's gain, and all values are this plus a multiple of the score_unit.
  std::int64_t offset_ = 0;
  std::int64_t score_unit_ = 1;
  std::int64_t least_value_ = 0;
  std::int64_t target_ = 0;
  std::int64_t bound_ = 0;

  /// The prices of the best bound so far, under which no column has a positive reduced gain; and that bound.
  packing::Prices proof_;
  std::optional<packing::Wide> proof_worth_;
  packing::Prices prices_;
  std::vector<std::int64_t> excess_;
  std::vector<int> found_;
  std::vector<Member> smaller_;
  Defence defence_;
};

}  // namespace maximin::combat
