#pragma once

#include "block/model/model.hpp"

namespace maximin::combat {

/// Adds blockers to `defence` by rules of thumb, for when a limit has cut the search short: the most dangerous attacker
/// first, each with the free blockers that do best by `goal`. It keeps to the restrictions, but for "can't block
/// alone", and may miss the goal's caps. Its work is capped at some tens of milliseconds, whatever the board.
void block_greedily(Model& model, const Objective& goal, Defence& defence);

}  // namespace maximin::combat
