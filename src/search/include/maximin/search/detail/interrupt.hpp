#pragma once

#include <cstdint>

#include "maximin/limits.hpp"
#include "maximin/search/result.hpp"

namespace maximin::search::detail {

/// What a budget is charged for each move that is listed.
inline constexpr std::uint64_t steps_per_move = 16;

inline constexpr const char* advice_to_prune = "PrunedSolver needs far less to solve one position";

/// Leaves a search, and the rules' own loop over moves, when a limit is reached.
/// It is no `std::exception`, so that rules that catch those let it pass.
struct Interrupt {
  Stop stop;
};

/// Runs `work`, and gives its answer or the limit that interrupted it, with `memory_advice` if that is memory.
template <class Work>
auto within_limits(const Work& work, const char* memory_advice = nullptr) -> Result<decltype(work())> {
  try {
    return work();
  } catch (const Interrupt& interrupt) {
    return {interrupt.stop, interrupt.stop == Stop::memory ? memory_advice : nullptr};
  }
}

inline void require(bool allowed, const Budget& budget) {
  if (!allowed) throw Interrupt{budget.stop()};
}

}  // namespace maximin::search::detail
