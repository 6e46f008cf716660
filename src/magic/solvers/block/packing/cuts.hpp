#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "block/packing/node.hpp"

namespace maximin::combat::packing {

/// Finds Chvátal-Gomory cuts: add up the rows with any weights that are not negative, and round every number down.
/// The simplex only suggests the weights. They are fractions of a small denominator and all else is done in integers,
/// so a cut is valid whatever the rounding errors were.
class CutFinder {
 public:
  /// Adds to `cuts` up to `most` rows that the node's optimal solution breaks. O(terms) for each fractional variable.
  void find(const Node& node, std::span<const char> keep, int most, NewRows& cuts);

 private:
  struct Candidate {
    double depth = 0;
    std::int64_t denominator = 0;
    /// Where its numerators, one for each row, start in `numerators_`.
    std::size_t first = 0;
  };

  void propose(const Node& node, std::span<const char> keep, int position);

  std::vector<Candidate> candidates_;
  std::vector<std::int64_t> numerators_;
};

}  // namespace maximin::combat::packing
