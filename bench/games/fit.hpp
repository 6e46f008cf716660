#pragma once

#include <string>
#include <vector>

#include "race/advice/evaluation.hpp"

namespace maximin::bench::games {

/// The weights of the evaluation's terms, with `tempo` last.
[[nodiscard]] std::vector<combat::Odds*> in_a_row(combat::race::EvaluationWeights& weights);

/// Plays `games` of self-play with `weights`, and fits the evaluation to how they went.
[[nodiscard]] combat::race::EvaluationWeights fit_evaluation(combat::race::EvaluationWeights weights, int games,
                                                             std::uint64_t first_seed);

/// The same for `tempo` alone, so that odds of 0 are an even game whoever is to move. It changes no choice.
[[nodiscard]] combat::race::EvaluationWeights fit_tempo(combat::race::EvaluationWeights weights, int games,
                                                        std::uint64_t first_seed);

/// The same for the step from a move's value to its chance.
[[nodiscard]] combat::race::EvaluationWeights fit_chance(combat::race::EvaluationWeights weights, int games,
                                                         std::uint64_t first_seed);

/// The text of fitted_weights.cpp.
[[nodiscard]] std::string source_of(const combat::race::EvaluationWeights& weights);

}  // namespace maximin::bench::games
