#pragma once

#include <vector>

#include "block/pricing/restriction.hpp"

namespace maximin::combat {

/// Attackers of one kind about which the same has been decided. Each group has a row of the master program.
struct AttackerGroup {
  int attacker = 0;
  int count = 0;
  /// Tells the groups of one kind apart: 0, 1, 2...
  int ordinal = 0;
  /// Whether all of them must be blocked: by a branching, or because one alone is lethal.
  bool blocked = false;
  Restriction restriction{};
};

/// The blocks that one branch of the search is about. At the root each kind is one group, and nothing is decided.
struct Subproblem {
  std::vector<AttackerGroup> groups;
  /// The counted kills of the whole block; see `GangCache::kills`.
  int least_kills = 0;
  int most_kills = no_limit;
};

}  // namespace maximin::combat
