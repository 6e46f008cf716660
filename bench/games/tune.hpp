#pragma once

#include <cstdint>

#include "race/advice/evaluation.hpp"

namespace maximin::bench::games {

/// Moves `weights` toward those that win, which are not quite those that predict. In each of so many `games` of
/// self-play, one side has them changed at random and the other has the opposite change (Spall's SPSA).
[[nodiscard]] combat::race::EvaluationWeights tune(const combat::race::EvaluationWeights& weights, int games,
                                                   std::uint64_t first_seed);

}  // namespace maximin::bench::games
