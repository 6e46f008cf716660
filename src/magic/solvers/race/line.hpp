#pragma once

#include <vector>

#include "race/question.hpp"

namespace maximin::combat::race {

/// The combats that follow `move` in a search of `turns`, with the search's aim. Throws `OutOfBudget`.
[[nodiscard]] std::vector<Combat> line_after(Question& question, const RaceMove& move, int turns);

}  // namespace maximin::combat::race
