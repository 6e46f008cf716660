#pragma once

#include <functional>

#include "race/rules/rules.hpp"

namespace maximin::combat::race {

/// Visits the blocks in which one blocker is added, dropped, replaced or moved, or one whole gang is dropped. Their
/// fights have legal sizes, and none is dominated. O(attackers x (attackers + guards)) visits.
void for_each_neighbour(Rules& rules, const DeclaredAttack& attack, const Defence& block,
                        const std::function<void(const Defence&)>& visit);

}  // namespace maximin::combat::race
