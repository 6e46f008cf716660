#include "regression.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace maximin::bench::games {

double predict(std::span<const double> weights, std::span<const double> terms) {
  return 1 / (1 + std::exp(-std::inner_product(terms.begin(), terms.end(), weights.begin(), 0.0)));
}

void improve(std::vector<double>& weights, std::span<const Sample> samples) {
  // Keeps the weight of a rare term small.
  constexpr double ridge = 2;
  constexpr int sweeps = 5000;
  const std::size_t size = weights.size();
  std::vector<double> slope(size);
  std::vector<std::vector<double>> curvature(size, std::vector<double>(size));
  for (const Sample& sample : samples) {
    const double chance = predict(weights, sample.terms);
    for (std::size_t i = 0; i < size; ++i) {
      if (sample.terms[i] == 0) continue;
      slope[i] += (sample.target - chance) * sample.terms[i];
      const double scale = chance * (1 - chance) * sample.terms[i];
      for (std::size_t j = 0; j < size; ++j) curvature[i][j] += scale * sample.terms[j];
    }
  }
  for (std::size_t i = 0; i < size; ++i) {
    slope[i] -= ridge * weights[i];
    curvature[i][i] += ridge;
  }
  // The quadratic model is maximised one weight at a time, which makes the signs easy to keep.
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (std::size_t i = 0; i < size; ++i) {
      const double free_step = slope[i] / curvature[i][i];
      const double step = i + 1 == size ? free_step : std::max(free_step, -weights[i]);
      weights[i] += step;
      for (std::size_t j = 0; j < size; ++j) slope[j] -= step * curvature[i][j];
    }
  }
}

}  // namespace maximin::bench::games
