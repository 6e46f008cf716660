#pragma once

#include <span>
#include <vector>

namespace maximin::bench::games {

struct Sample {
  std::vector<double> terms;
  /// The chance of winning that the terms should give.
  double target = 0;
};

/// The chance that `weights` give for `terms`: the logistic function of their weighted sum.
[[nodiscard]] double predict(std::span<const double> weights, std::span<const double> terms);

/// One step of Newton's method for logistic regression. The last weight may take any sign, and no other is negative.
void improve(std::vector<double>& weights, std::span<const Sample> samples);

}  // namespace maximin::bench::games
