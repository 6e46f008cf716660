#pragma once

#include "block/model/model.hpp"

namespace maximin::combat {

/// A block that most often meets every requirement that the model's survey counted, and so needs no search: attackers
/// that must be blocked take defenders that lose nothing by it, and the other defenders go where they meet the most.
/// It keeps to the restrictions, but for "can't block alone". Only requirements and company are tallied.
/// Its work is capped at some tens of milliseconds, whatever the board.
[[nodiscard]] Defence obey_greedily(const Model& model);

}  // namespace maximin::combat
