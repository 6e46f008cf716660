#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "block/master/subproblem.hpp"
#include "block/model/model.hpp"
#include "block/packing/node.hpp"
#include "block/packing/program.hpp"
#include "block/packing/simplex.hpp"
#include "block/pricing/dual_prices.hpp"
#include "block/pricing/gang_cache.hpp"

namespace maximin::combat {

/// The values that an objective can take: `offset` plus the program's gain, which is a multiple of `unit`.
struct ValueRange {
  std::int64_t offset = 0;
  std::int64_t unit = 1;
  /// No block's value lies outside these.
  std::int64_t least = 0;
  std::int64_t most = 0;

  [[nodiscard]] std::int64_t round_down(std::int64_t value) const {
    return value - ((value - offset) % unit + unit) % unit;
  }
};

/// The master program of one subproblem, with the gangs known so far as its columns, and its simplex.
///
/// Its rows, in order: one for each group of attackers; one for each kind of defender; one for each load that can
/// bind; for the aim of life, one that caps the life spared; one for the attackers that must be blocked; and below the
/// root, two for the number of kills.
class Master {
 public:
  /// Builds the root's program, with all single blockers. False if the budget ran out; `scale` is set even so.
  /// `model` and `goal` must outlive the calls below. O(pairs of kinds).
  [[nodiscard]] bool reset(Model& model, const Objective& goal, Budget& budget);

  /// Builds the program of `subproblem` in place of the last, with the single blockers and those of the cache's
  /// `gangs` that it allows. O(pairs of kinds + groups x gangs).
  void restrict_to(const Subproblem& subproblem, std::span<const int> gangs, Budget& budget);

  /// Gives a gang of the cache a column in this group, unless it was offered to that group before. Returns whether it
  /// did. With `only_if_useful`, it also passes over a gang that is no better than no block, or has an idle member.
  bool offer(int group, int gang, bool only_if_useful, Budget& budget);

  /// The prices of the rows, as pricing reads them. `prices` must outlive the result.
  [[nodiscard]] DualPrices dual_prices(const packing::Prices& prices) const;
  /// What a gang in this group must be worth to pay for its attacker.
  [[nodiscard]] std::int64_t attacker_price(int group, const packing::Prices& prices) const {
    return prices.row[group] - (groups()[group].blocked ? prices.row[blocked_row_] : 0);
  }

  /// Whether the column, which is no slack, stands for a gang. Its group is then the row of its first term.
  [[nodiscard]] bool is_gang(int column) const { return program_.column(column).label != no_gang; }
  /// The index in the cache of a column's gang, if that has two members or more; or else -1.
  [[nodiscard]] int large_gang(int column) const {
    return program_.column(column).label >= singles_ ? program_.column(column).label : -1;
  }
  /// Whether a column's gang makes a counted kill.
  [[nodiscard]] bool kills(int column) const;
  /// The kind of defender that a row stands for; or -1.
  [[nodiscard]] int defender_of(int row) const {
    const int kind = row - static_cast<int>(groups().size());
    return kind < std::ssize(model_->kinds().defenders()) ? std::max(kind, -1) : -1;
  }
  /// What the simplex charges for a defender of this kind, less what it pays for the requirements that it must meet.
  [[nodiscard]] double net_price(int defender) const;
  /// Sets `defence` to the block that `picks` stand for.
  void translate(std::span<const packing::Pick> picks, Defence& defence) const;

  /// Drops the cache's gangs of two or more. The program is of no use until `restrict_to` has made another.
  void forget_large_gangs() { cache_.truncate(singles_); }

  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] const Objective& goal() const { return *goal_; }
  [[nodiscard]] const ValueRange& scale() const { return scale_; }
  [[nodiscard]] const Subproblem& subproblem() const { return subproblem_; }
  [[nodiscard]] std::span<const AttackerGroup> groups() const { return subproblem_.groups; }
  [[nodiscard]] bool is_root() const { return kills_row_ < 0; }
  [[nodiscard]] const packing::Program& program() const { return program_; }
  [[nodiscard]] packing::Simplex& simplex() { return simplex_; }
  [[nodiscard]] const packing::Simplex& simplex() const { return simplex_; }
  [[nodiscard]] GangCache& cache() { return cache_; }
  /// For the aim of life, the column that counts the life spared, whose first term is in its own row; or else -1.
  [[nodiscard]] int margin_column() const { return margin_column_; }

 private:
  /// A column's label is its gang's index in the cache, or one of these.
  static constexpr int no_gang = -1;
  static constexpr int plain_pair = -2;

  void add_rows(bool is_root);
  [[nodiscard]] bool appraise_single_blockers(int attacker, Budget& budget);
  void add_plain_blockers(int group);
  void add_column(int group, int gang);
  void add_decision_terms(int group, bool kills);
  void start_simplex();
  [[nodiscard]] std::int64_t gain_of(const FightTotals& change) const;
  [[nodiscard]] bool stands_out(const FightTotals& change, const FightTotals& other) const;
  [[nodiscard]] bool is_useful(int gang, Budget& budget);

  Model* model_ = nullptr;
  const Objective* goal_ = nullptr;
  bool plain_ = false;
  ValueRange scale_;
  std::int64_t gain_reach_ = 0;
  /// The price of a point by which a row is broken.
  std::int64_t penalty_ = 0;
  Subproblem subproblem_;
  GangCache cache_;
  /// The cache's first gangs are single blockers, so many.
  int singles_ = 0;
  packing::Program program_;
  packing::Simplex simplex_;

  /// The row of each load, or -1.
  std::array<int, load_count> load_rows_{};
  int margin_column_ = -1;
  /// The row "the groups that must be blocked are", or -1.
  int blocked_row_ = -1;
  /// The row "at most so many kills", which "at least so many" follows; -1 at the root.
  int kills_row_ = -1;
  std::vector<Member> smaller_;
  /// Kinds of defender, or -1.
  std::array<int, 8> lately_idle_{};
};

}  // namespace maximin::combat
