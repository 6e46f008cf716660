#pragma once

#include <cstdint>

#include "block/model/model.hpp"

namespace maximin::combat {

/// A value that no block exceeds, found without any search: the attackers that matter most are stopped, and killed if
/// the defenders have the power, at no loss. O(kinds x log).
[[nodiscard]] std::int64_t rough_bound(const Model& model, const Objective& goal);

}  // namespace maximin::combat
