#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

/// An exact solver for integer packing programs. It knows nothing of combat.
namespace maximin::combat::packing {

__extension__ using Wide = __int128;

/// Stands for "no upper bound" on a variable.
inline constexpr std::int64_t unbounded = std::int64_t{1} << 52;

/// One entry of a column. The coefficient is a whole number, held as a double for the simplex.
struct Term {
  int row = 0;
  double coefficient = 0;
};

/// Row prices in fixed point: whole multiples of 2^-shift. Any prices give a true bound (weak duality), so they may
/// be rounded from doubles, as long as all that follows is done in integers.
struct Prices {
  std::vector<std::int64_t> row;
  int shift = 0;

  [[nodiscard]] std::int64_t scaled(std::int64_t gain) const { return gain * (std::int64_t{1} << shift); }
  [[nodiscard]] Wide wide(std::int64_t gain) const { return Wide{gain} * (Wide{1} << shift); }
};

/// Maximise the sum of gain x value over whole values from 0 to `most`, with each row's sum equal to its capacity.
/// The first columns are the rows' slacks, in order, so a row reads "at most".
class Program {
 public:
  struct Row {
    std::int64_t capacity = 0;
    /// No coefficient, of any column listed or not, exceeds this in size.
    std::int64_t reach = 1;
    /// Whether no coefficient is negative.
    bool packs = true;
    /// Whether the other rows imply it for whole values.
    bool is_cut = false;
  };

  struct Column {
    std::int64_t gain = 0;
    std::int64_t most = 0;
    std::uint32_t first_term = 0;
    std::uint32_t end_term = 0;
    /// The caller's own number for it.
    int label = -1;
    /// Marks one sort among the columns that start with the same row; their count is branched on first.
    bool marked = false;
  };

  /// Starts again. No column's gain, listed or not, may exceed `gain_reach` in size, which must be below 2^59.
  void reset(std::int64_t gain_reach);

  /// Adds a row and its slack. All rows come before the other columns.
  int add_row(const Row& row);

  /// Adds a term to the column that `end_column` completes next.
  void add_term(int row, std::int64_t coefficient) { terms_.push_back({row, static_cast<double>(coefficient)}); }
  int end_column(std::int64_t gain, std::int64_t most, int label = -1, bool marked = false) {
    const auto end = static_cast<std::uint32_t>(terms_.size());
    columns_.push_back({gain, most, std::exchange(open_term_, end), end, label, marked});
    return columns() - 1;
  }

  /// Keeps the column at 0.
  void ban(int column) { columns_[column].most = 0; }
  void lower_most(int column, std::int64_t most) { columns_[column].most = std::min(columns_[column].most, most); }
  /// Takes the column so many times out of the capacities and out of its own bound.
  void take(int column, std::int64_t times);

  [[nodiscard]] int rows() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int columns() const { return static_cast<int>(columns_.size()); }
  [[nodiscard]] std::int64_t capacity(int row) const { return rows_[row].capacity; }
  [[nodiscard]] const Row& row(int index) const { return rows_[index]; }
  [[nodiscard]] std::int64_t gain_reach() const { return gain_reach_; }
  [[nodiscard]] std::size_t term_count() const { return terms_.size(); }
  [[nodiscard]] const Column& column(int index) const { return columns_[index]; }
  [[nodiscard]] std::span<const Term> terms(int column) const {
    return {terms_.data() + columns_[column].first_term, terms_.data() + columns_[column].end_term};
  }

  /// Rounds `duals` as finely as keeps every column's reduced gain below 2^61 in size. O(rows).
  void round_prices(std::span<const double> duals, Prices& prices) const;

  /// The column's gain less the price of its terms, in the prices' fixed point.
  [[nodiscard]] std::int64_t reduced_gain(int column, const Prices& prices) const {
    std::int64_t gain = prices.scaled(columns_[column].gain);
    for (const Term& term : terms(column)) gain -= prices.row[term.row] * static_cast<std::int64_t>(term.coefficient);
    return gain;
  }

  /// The price of all capacities, in the prices' fixed point.
  [[nodiscard]] Wide worth(const Prices& prices) const;

 private:
  std::int64_t gain_reach_ = 0;
  std::uint32_t open_term_ = 0;
  std::vector<Row> rows_;
  std::vector<Column> columns_;
  std::vector<Term> terms_;
};

}  // namespace maximin::combat::packing
