#pragma once

#include <chrono>

#include "maximin/internal/judge.hpp"
#include "process/runner.hpp"
#include "rectangle/games.hpp"

namespace maximin::judge {

/// Once the verdict is known the opponent plays its win out, but the judge waits no longer than this for the end.
inline constexpr std::chrono::milliseconds grace_after_fault{100};

/// Plays one game against a solution that has the judge's library in it. `enforcer` and `diagnoser` run the same
/// program under `Calls::contest` and `Calls::diagnosis`; the second is used only to explain a forbidden call.
[[nodiscard]] Outcome play_linked(Runner& enforcer, Runner& diagnoser, const Game& game);

/// Plays one game over the line protocol.
[[nodiscard]] Outcome play_protocol(Runner& runner, const Game& game);

}  // namespace maximin::judge
