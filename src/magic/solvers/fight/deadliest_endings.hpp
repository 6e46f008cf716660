#pragma once

#include <span>
#include <vector>

#include "fight/fight.hpp"

namespace maximin::combat {

/// Some of `all_endings`, such that each of the others is matched by one that kills the same blockers or more, scores
/// and gains life no worse for the attacker, and leaves it the same or alive. Neighbours that are one pointer count as
/// interchangeable. The cost does not depend on the size of the numbers, unless there is wither or double strike.
[[nodiscard]] std::vector<Ending> deadliest_endings(const Fighter& attacker, std::span<const Fighter* const> blockers,
                                                    Budget& budget);

}  // namespace maximin::combat
