#include "block/packing/cuts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace maximin::combat::packing {
namespace {

constexpr std::int64_t largest_denominator = 12;
/// Rows with larger numbers get no weight, which keeps a cut's numbers small and far from overflow.
constexpr std::int64_t largest_reach = 1 << 20;
constexpr double fraction_tolerance = 1e-6;

std::int64_t floor_divide(std::int64_t number, std::int64_t divisor) {
  return number / divisor - (number % divisor < 0 ? 1 : 0);
}

std::int64_t nearest(double number) { return static_cast<std::int64_t>(number + std::copysign(0.5, number)); }

/// The denominator of `number` by its continued fraction, or one that is too large.
std::int64_t denominator_of(double number) {
  std::int64_t previous = 0;
  std::int64_t denominator = 1;
  double rest = number - std::floor(number);
  while (denominator <= largest_denominator) {
    const double multiple = number * static_cast<double>(denominator);
    if (std::abs(multiple - static_cast<double>(nearest(multiple))) < fraction_tolerance) break;
    rest = 1 / rest;
    const auto whole = static_cast<std::int64_t>(std::min(rest + fraction_tolerance, 2.0 * largest_denominator));
    rest = std::max(rest - static_cast<double>(whole), 1e-12);
    previous = std::exchange(denominator, whole * denominator + previous);
  }
  return denominator;
}

}  // namespace

void CutFinder::propose(const Node& node, std::span<const char> keep, int position) {
  const Program& program = node.program;
  const std::span<const double> multipliers = node.simplex.multipliers(position);
  std::int64_t denominator = 1;
  for (const double multiplier : multipliers) {
    if (multiplier == 0) continue;
    if (!(std::abs(multiplier) < 1e6)) return;
    denominator *= denominator_of(multiplier * static_cast<double>(denominator));
    if (denominator > largest_denominator) return;
  }
  const auto modulo = [&](std::int64_t number) { return number - floor_divide(number, denominator) * denominator; };
  const std::int64_t remainder =
      modulo(nearest(node.simplex.basic_values()[position] * static_cast<double>(denominator)));
  if (remainder == 0) return;

  // Any whole multiple of the equation will do. Take the one whose right side loses most in the rounding.
  const std::int64_t wanted = denominator - std::gcd(remainder, denominator);
  std::int64_t factor = 1;
  for (std::int64_t sum = remainder; sum != wanted; ++factor)
    sum += remainder - (sum + remainder >= denominator ? denominator : 0);

  const std::size_t first = numerators_.size();
  numerators_.resize(first + multipliers.size());
  double size = 0;
  for (int row = 0; row < program.rows(); ++row) {
    if (multipliers[row] == 0 || program.row(row).reach > largest_reach) continue;
    const std::int64_t numerator = modulo(factor * nearest(multipliers[row] * static_cast<double>(denominator)));
    numerators_[first + row] = numerator;
    size += static_cast<double>(numerator * numerator) * (keep[row] != 0 ? 1 : 0.25);
  }
  const auto mine = std::span(numerators_).subspan(first);
  for (const Candidate& other : candidates_) {
    if (other.denominator == denominator &&
        std::ranges::equal(mine, std::span(numerators_).subspan(other.first, mine.size())))
      return;
  }
  candidates_.push_back({static_cast<double>(wanted * wanted) / (size + 1e-9), denominator, first});
}

void CutFinder::find(const Node& node, std::span<const char> keep, int most, NewRows& cuts) {
  const Program& program = node.program;
  candidates_.clear();
  numerators_.clear();
  for (int position = 0; position < program.rows(); ++position) {
    const double value = node.simplex.basic_values()[position];
    if (std::abs(value - static_cast<double>(nearest(value))) > 1e-3) propose(node, keep, position);
  }
  std::ranges::sort(candidates_, {}, [](const Candidate& c) { return std::pair(-c.depth, c.first); });
  for (const Candidate& candidate : candidates_) {
    if (cuts.size() == most) return;
    const auto numerators = std::span(numerators_).subspan(candidate.first, program.rows());
    Wide capacity = 0;
    for (int row = 0; row < program.rows(); ++row) capacity += Wide{numerators[row]} * program.capacity(row);
    if (capacity > unbounded || capacity < -unbounded) continue;
    const auto coefficients = cuts.add(floor_divide(static_cast<std::int64_t>(capacity), candidate.denominator), true);
    for (int column = program.rows(); column < program.columns(); ++column) {
      if (keep[column] == 0 && !node.simplex.is_basic(column)) continue;
      std::int64_t sum = 0;
      for (const Term& term : program.terms(column))
        sum += numerators[term.row] * static_cast<std::int64_t>(term.coefficient);
      coefficients[column] = floor_divide(sum, candidate.denominator);
    }
  }
}

}  // namespace maximin::combat::packing
