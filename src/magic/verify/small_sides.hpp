#pragma once

#include <vector>

#include "maximin/combat/creature.hpp"

namespace maximin::combat::referee {

/// Every side of up to two plain creatures from 0/1 to 2/2, in one order each, smallest first.
inline std::vector<std::vector<Creature>> small_sides() {
  const std::vector<Creature> bodies{{0, 1}, {1, 1}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
  std::vector<std::vector<Creature>> sides{{}};
  for (const Creature& body : bodies) sides.push_back({body});
  for (auto second = bodies.begin(); second != bodies.end(); ++second) {
    for (auto first = bodies.begin(); first <= second; ++first) sides.push_back({*first, *second});
  }
  return sides;
}

}  // namespace maximin::combat::referee
