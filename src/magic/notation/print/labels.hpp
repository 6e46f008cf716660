#pragma once

#include <vector>

#include "maximin/combat/table.hpp"

namespace maximin::combat::notation {

/// The creatures by whose names and numbers `pieces` are called. A face-down one does not give its name away.
[[nodiscard]] std::vector<Creature> bodies(const std::vector<Piece>& pieces);

}  // namespace maximin::combat::notation
