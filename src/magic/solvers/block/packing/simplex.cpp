#include "block/packing/simplex.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>
#include <numeric>
#include <tuple>

namespace maximin::combat::packing {
namespace {

constexpr double negligible = 1e-11;
constexpr double least_pivot = 1e-8;
constexpr double feasibility_tolerance = 1e-6;
constexpr std::int64_t offset_bits = 0xFFFF;

void add_scaled(double* __restrict target, const double* __restrict source, double factor, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) target[i] += factor * source[i];
}

double dot(const double* a, const double* b, std::size_t size) {
  std::array<double, 4> sums{};
  for (std::size_t i = 0; i < size; i += 4) {
    for (std::size_t lane = 0; lane < 4; ++lane) sums[lane] += a[i + lane] * b[i + lane];
  }
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

}  // namespace

void Simplex::start(const Program& program) {
  program_ = &program;
  rows_ = program.rows();
  stride_ = (rows_ + 3) / 4 * 4;
  cursor_ = 0;
  basis_.clear();
  values_.resize(rows_);
  entries_.resize(rows_);
  nonzeros_.resize(rows_ + 1);
  duals_.assign(stride_, 0);
  places_.assign(program.columns(), nonbasic);
  std::fill_n(places_.begin(), rows_, untouched);
}

void Simplex::reset(const Program& program, double tolerance) {
  start(program);
  tolerance_ = tolerance;
  objective_ = 0;
}

/// Gives `column` the next position, and returns that position's row of the inverse, which is not yet filled.
double* Simplex::add_position(int column, double value) {
  const int position = positions();
  if (inverse_.size() < (position + 1) * stride_) inverse_.resize(std::min(2 * position + 16, rows_) * stride_);
  basis_.push_back(column);
  places_[column] = position;
  values_[position] = value;
  return inverse_row(position);
}

void Simplex::touch(int row, double nudge) {
  double* unit = add_position(row, static_cast<double>(program_->capacity(row)) + nudge);
  std::fill_n(unit, stride_, 0);
  unit[row] = 1;
}

void Simplex::inherit(const Simplex& parent, const Program& program, std::span<const int> rows,
                      std::span<const int> columns) {
  start(program);
  tolerance_ = parent.tolerance_;
  objective_ = parent.objective_;
  const auto old_rows = static_cast<int>(rows.size());
  for (int row = 0; row < old_rows; ++row) duals_[row] = parent.duals_[rows[row]];
  for (int old = 0; old < parent.positions(); ++old) {
    const int column = columns[parent.basis_[old]];
    if (column < 0) continue;
    const std::span<const double> source = parent.multipliers(old);
    double* target = add_position(column, parent.values_[old]);
    for (int row = 0; row < old_rows; ++row) target[row] = source[rows[row]];
    std::fill(target + old_rows, target + stride_, 0);
  }
  // The dual method must see every row. The new ones come last, so their positions are their indices.
  for (int row = 0; row < rows_; ++row) {
    if (row >= old_rows || parent.places_[rows[row]] == untouched) {
      touch(row, 0);
    } else if (places_[row] == untouched) {
      places_[row] = nonbasic;
    }
  }

  // A new row's slack is basic. Its equation is the row, less the equations of the basic columns that it holds.
  for (int position = 0; position < old_rows && old_rows < rows_; ++position) {
    for (const auto& [row, coefficient] : program.terms(basis_[position])) {
      if (row < old_rows) continue;
      add_scaled(inverse_row(row), inverse_row(position), -coefficient, stride_);
      values_[row] -= coefficient * values_[position];
    }
  }
}

double Simplex::reduced_gain(int column) const {
  auto gain = static_cast<double>(program_->column(column).gain);
  for (const Term& term : program_->terms(column)) gain -= duals_[term.row] * term.coefficient;
  return gain;
}

void Simplex::express(int column) {
  for (const Term& term : program_->terms(column)) {
    // Packing programs are full of ties. Slightly uneven capacities break them, so that the primal does not cycle.
    if (places_[term.row] == untouched) touch(term.row, 1e-10 * (64 + (term.row * 37 & 63) + positions()));
  }
  // A pass for each term, then one that keeps the entries that are not 0; none of them has a branch to mispredict.
  const int count = positions();
  double* __restrict entries = entries_.data();
  std::fill_n(entries, count, 0);
  for (const auto& [row, coefficient] : program_->terms(column)) {
    const double* source = inverse_.data() + row;
    for (int position = 0; position < count; ++position) entries[position] += source[position * stride_] * coefficient;
  }
  std::size_t size = 0;
  for (int position = 0; position < count; ++position) {
    nonzeros_[size] = position;
    size += std::abs(entries[position]) > negligible ? 1 : 0;
  }
  direction_ = std::span(nonzeros_).first(size);
}

void Simplex::take(int column, std::int64_t times) {
  const auto step = static_cast<double>(times);
  if (is_basic(column)) {
    values_[places_[column]] -= step;
  } else {
    express(column);
    for (const int position : direction_) values_[position] -= step * entries_[position];
  }
  objective_ += step * (reduced_gain(column) - static_cast<double>(program_->column(column).gain));
}

/// Lets the expressed `column` take `position`, whose variable goes to 0.
void Simplex::pivot(int column, int position) {
  const double scale = 1 / entries_[position];
  const double step = values_[position] * scale;
  const double gain = reduced_gain(column);
  double* pivot_row = inverse_row(position);
  if (scale != 1) {
    for (std::size_t i = 0; i < stride_; ++i) pivot_row[i] *= scale;
  }
  std::swap(*std::ranges::find(direction_, position), direction_.back());
  const std::span<const int> others = direction_.first(direction_.size() - 1);
  eliminate_(inverse_.data(), stride_, others, entries_.data(), pivot_row);
  for (const int other : others) values_[other] -= step * entries_[other];
  add_scaled(duals_.data(), pivot_row, gain, stride_);
  objective_ += step * gain;
  values_[position] = step;
  places_[basis_[position]] = nonbasic;
  places_[column] = position;
  basis_[position] = column;
}

void Simplex::enter(int column, int row) {
  express(column);
  pivot(column, places_[row]);
}

/// The best column of the first stretch, from where the last call left off, that has an improving one; or -1.
int Simplex::choose_entering(std::uint64_t& steps) {
  const int columns = program_->columns();
  const int stretch = rows_ / 2 + 8;
  const double* duals = duals_.data();
  for (int seen = 0; seen < columns;) {
    const int first = cursor_ < columns ? cursor_ : 0;
    cursor_ = std::min(first + stretch, columns);
    seen += cursor_ - first;
    steps += cursor_ - first;
    // Positive doubles order as their bits do. With the offset in the low bits, one branch-free maximum finds both.
    std::int64_t best = 0;
    const Term* term = program_->terms(first).data();
    for (int column = first; column < cursor_; ++column) {
      auto gain = static_cast<double>(program_->column(column).gain);
      const Term* end = std::to_address(program_->terms(column).end());
      for (; term + 1 < end; term += 2)
        gain -= duals[term[0].row] * term[0].coefficient + duals[term[1].row] * term[1].coefficient;
      if (term < end) gain -= duals[term->row] * term->coefficient;
      term = end;
      best = std::max(best, (std::bit_cast<std::int64_t>(gain) & ~offset_bits) | (column - first));
    }
    const int column = first + static_cast<int>(best & offset_bits);
    if (std::bit_cast<double>(best) > tolerance_ && !is_basic(column)) return column;
  }
  return -1;
}

int Simplex::choose_leaving() const {
  int best = -1;
  double best_rate = 0;
  for (const int position : direction_) {
    // The variable that runs out first. The small addend sends a tie to the larger and so steadier pivot.
    const double rate =
        (entries_[position] > least_pivot ? entries_[position] : 0) / (std::max(values_[position], 0.0) + 1e-12);
    best = rate > best_rate ? position : best;
    best_rate = std::max(rate, best_rate);
  }
  return best;
}

void Simplex::run_primal(Budget& budget) {
  note_new_columns();
  for (int pivots = 0; pivots < 200 * (rows_ + 10); ++pivots) {
    if (!budget.allows_memory(2 * bytes(positions(), rows_))) return;
    std::uint64_t steps = 2 * positions();
    const int column = choose_entering(steps);
    if (column < 0) return;
    express(column);
    const int position = choose_leaving();
    if (position < 0) return;
    pivot(column, position);
    if (!budget.spend_steps(steps + (direction_.size() + 1) * stride_ / 4)) return;
  }
}

/// The position whose variable is furthest out of bounds along the steepest dual edge; or -1.
int Simplex::choose_infeasible() {
  int best = -1;
  double best_merit = 0;
  for (int position = 0; position < rows_; ++position) {
    const double value = values_[position];
    if (!(std::abs(value) > feasibility_tolerance) || (value > 0 && program_->column(basis_[position]).most > 0))
      continue;
    const double merit = value * value / dot(inverse_row(position), inverse_row(position), stride_);
    if (merit > best_merit) std::tie(best, best_merit) = std::pair(position, merit);
  }
  return best;
}

/// The dual ratio test: the column that can take `position` at the least loss; or -1.
int Simplex::choose_replacement(int position) {
  const double* row = inverse_row(position);
  const double sense = values_[position] > 0 ? 1 : -1;
  int best = -1;
  double best_loss = 1;
  double best_entry = 0;
  for (int column = 0; column < program_->columns(); ++column) {
    double entry = 0;
    for (const Term& term : program_->terms(column)) entry += row[term.row] * term.coefficient;
    pivot_row_[column] = entry *= sense;
    // With the tolerance added, a tie goes to the larger and so steadier pivot.
    const double loss = std::abs(losses_[column]) + tolerance_;
    if (loss * best_entry < best_loss * entry && entry > least_pivot && !is_basic(column) &&
        program_->column(column).most > 0) {
      std::tie(best, best_loss, best_entry) = std::tuple(column, loss, entry);
    }
  }
  return best;
}

Simplex::Result Simplex::run_dual(double cutoff, Budget& budget) {
  for (int pivots = 0; pivots < 20 * (rows_ + 10); ++pivots) {
    if (objective_ < cutoff) return Result::cut_off;
    const int position = choose_infeasible();
    if (position < 0) return Result::optimal;
    if (!budget.spend_steps(program_->term_count() + rows_ * stride_ / 32)) break;
    if (pivots == 0) {
      losses_.resize(program_->columns());
      pivot_row_.resize(program_->columns());
      for (int column = 0; column < program_->columns(); ++column) losses_[column] = -reduced_gain(column);
    }
    const int column = choose_replacement(position);
    if (column < 0) {
      // Nothing can mend this row, so along it the duals lower the objective without end.
      const double drop = 2 * (objective_ - cutoff) + 1;
      add_scaled(duals_.data(), inverse_row(position), -drop / values_[position], stride_);
      return Result::cut_off;
    }
    express(column);
    if (std::abs(entries_[position]) <= negligible) break;
    add_scaled(losses_.data(), pivot_row_.data(), -losses_[column] / pivot_row_[column], losses_.size());
    pivot(column, position);
  }
  return Result::unfinished;
}

}  // namespace maximin::combat::packing
