#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "maximin/limits.hpp"

namespace maximin::combat::planning {

/// Limits that several searches share, one after another. The time runs from its making.
class SpentLimits {
 public:
  /// `limits` must outlive it.
  explicit SpentLimits(const Limits& limits) : limits_(limits) {}

  void spend(std::uint64_t nodes) { nodes_ += nodes; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  [[nodiscard]] Limits left() const {
    using namespace std::chrono;
    Limits rest = limits_;
    rest.time -= std::min(rest.time, duration_cast<milliseconds>(steady_clock::now() - start_));
    if (rest.nodes) *rest.nodes -= std::min(*rest.nodes, nodes_);
    return rest;
  }

 private:
  const Limits& limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::uint64_t nodes_ = 0;
};

}  // namespace maximin::combat::planning
