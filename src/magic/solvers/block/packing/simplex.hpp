#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "block/packing/kernels.hpp"
#include "block/packing/program.hpp"
#include "maximin/limits.hpp"

namespace maximin::combat::packing {

/// The linear relaxation of a `Program`, by the revised simplex method with a dense inverse.
///
/// It works in doubles and only guides the search: nothing that it returns is trusted. Hand-written, because these
/// programs have some dozens of rows, and a general solver takes longer to set one up than this takes to solve it.
class Simplex {
 public:
  enum class Result : std::uint8_t { optimal, cut_off, unfinished };

  /// The bytes that it needs for a program of `rows` once pivots have touched so many of them.
  [[nodiscard]] static std::size_t bytes(std::size_t touched, std::size_t rows) {
    return touched * (rows + 4) * sizeof(double);
  }

  /// Starts from the basis of slacks. `program` must outlive this, and may gain columns. Gains that differ by less
  /// than `tolerance` count as equal.
  void reset(const Program& program, double tolerance);

  /// Makes `column` basic in place of the slack of `row`. O(rows^2).
  void enter(int column, int row);

  /// Takes over the basis of `parent` for `program`, which is the parent's with columns and rows left out and rows
  /// added at the end. `rows` lists the parent's rows that remain, and `columns` gives each of its columns' new index
  /// or -1. A column left out must be nonbasic, or the basic slack of a row left out. O(rows^2 + columns).
  void inherit(const Simplex& parent, const Program& program, std::span<const int> rows, std::span<const int> columns);

  /// Follows `Program::take`.
  void take(int column, std::int64_t times);

  /// Follows `Program::end_column`: the new columns are not basic. `run_primal` begins with this.
  void note_new_columns() { places_.resize(program_->columns(), nonbasic); }

  /// Raises the objective from a feasible basis. It ignores the columns' upper bounds.
  void run_primal(Budget& budget);

  /// Restores feasibility from an inherited optimal basis; of the upper bounds it heeds only those of 0. Returns
  /// `cut_off` once the duals seem to prove that the objective is below `cutoff`.
  [[nodiscard]] Result run_dual(double cutoff, Budget& budget);

  [[nodiscard]] double objective() const { return objective_; }
  [[nodiscard]] bool is_basic(int column) const { return places_[column] != nonbasic; }
  [[nodiscard]] double value(int column) const {
    if (places_[column] == untouched) return static_cast<double>(program_->capacity(column));
    return is_basic(column) ? values_[places_[column]] : 0;
  }
  /// By position; without the slacks of rows that no pivot has touched, which have no position yet.
  [[nodiscard]] std::span<const int> basis() const { return basis_; }
  [[nodiscard]] std::span<const double> basic_values() const { return {values_.data(), basis_.size()}; }
  [[nodiscard]] std::span<const double> duals() const { return {duals_.data(), static_cast<std::size_t>(rows_)}; }
  /// The multiples of the program's rows that add up to the equation of the variable at `position`.
  [[nodiscard]] std::span<const double> multipliers(int position) const {
    return {inverse_.data() + position * stride_, static_cast<std::size_t>(rows_)};
  }

 private:
  /// A column's place is its position in the basis, or one of these. A row joins the inverse only when a column needs
  /// it, so thousands of creatures that take no part cost next to nothing.
  static constexpr int nonbasic = -1;
  static constexpr int untouched = -2;

  [[nodiscard]] int positions() const { return static_cast<int>(basis_.size()); }
  [[nodiscard]] double* inverse_row(int position) { return inverse_.data() + position * stride_; }
  [[nodiscard]] double reduced_gain(int column) const;
  [[nodiscard]] int choose_entering(std::uint64_t& steps);
  [[nodiscard]] int choose_leaving() const;
  [[nodiscard]] int choose_infeasible();
  [[nodiscard]] int choose_replacement(int position);
  void start(const Program& program);
  double* add_position(int column, double value);
  void touch(int row, double nudge);
  void express(int column);
  void pivot(int column, int position);

  Eliminate eliminate_ = best_eliminate();
  const Program* program_ = nullptr;
  int rows_ = 0;
  std::size_t stride_ = 0;
  double tolerance_ = 0;
  double objective_ = 0;
  int cursor_ = 0;

  std::vector<double> inverse_;
  std::vector<int> basis_;
  std::vector<double> values_;
  std::vector<double> duals_;
  std::vector<int> places_;
  /// The last column expressed in the basis, by position; and the positions at which that is not 0.
  std::vector<double> entries_;
  std::span<int> direction_;
  std::vector<int> nonzeros_;
  /// For the dual method, by column: minus the reduced gain, and the entry in the row that is being mended.
  std::vector<double> losses_;
  std::vector<double> pivot_row_;
};

}  // namespace maximin::combat::packing
