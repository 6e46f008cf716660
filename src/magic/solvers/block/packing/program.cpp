#include "block/packing/program.hpp"

#include <algorithm>
#include <cmath>

namespace maximin::combat::packing {

void Program::reset(std::int64_t gain_reach) {
  gain_reach_ = gain_reach;
  open_term_ = 0;
  rows_.clear();
  columns_.clear();
  terms_.clear();
}

int Program::add_row(const Row& row) {
  rows_.push_back(row);
  add_term(rows() - 1, 1);
  return end_column(0, unbounded);
}

void Program::take(int column, std::int64_t times) {
  for (const Term& term : terms(column))
    rows_[term.row].capacity -= times * static_cast<std::int64_t>(term.coefficient);
  columns_[column].most -= times;
}

void Program::round_prices(std::span<const double> duals, Prices& prices) const {
  constexpr int finest_shift = 32;
  double price_reach = 0;
  for (int row = 0; row < rows(); ++row)
    price_reach += std::abs(duals[row]) * static_cast<double>(rows_[row].reach + 1);
  prices.row.assign(rows(), 0);
  prices.shift = 0;
  if (!std::isfinite(price_reach)) return;
  prices.shift = std::clamp(58 - std::ilogb(static_cast<double>(gain_reach_) + price_reach + 1), 0, finest_shift);
  // Prices too large even at shift 0 are scaled down: still prices, if poorer ones.
  const double scale = std::min(static_cast<double>(std::int64_t{1} << prices.shift), 0x1p59 / (price_reach + 1));
  for (int row = 0; row < rows(); ++row) prices.row[row] = static_cast<std::int64_t>(duals[row] * scale);
}

Wide Program::worth(const Prices& prices) const {
  Wide sum = 0;
  for (int row = 0; row < rows(); ++row) sum += Wide{prices.row[row]} * capacity(row);
  return sum;
}

}  // namespace maximin::combat::packing
