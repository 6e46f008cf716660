#pragma once

#include "game.hpp"

namespace maximin::bench::games {

/// The goal `win`, with the fitted weights unless others are given. They must outlive it.
[[nodiscard]] Strategy to_win(const combat::race::EvaluationWeights* weights = nullptr,
                              int most_turns = combat::farthest_foresight);

/// The best score over so many combats. Where that is not proven in a fixed amount of work, the best move that was
/// seen.
[[nodiscard]] Strategy by_score(int turns);

/// Attacks and blocks as a decent bot does, with no search.
[[nodiscard]] Decision by_rule_of_thumb(const combat::Race& race);

}  // namespace maximin::bench::games
