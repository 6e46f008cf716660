#include "maximin/search/result.hpp"

#include <fmt/core.h>

#include "maximin/internal/phrases.hpp"

namespace maximin::search {
namespace {

std::string describe(Stop stop) {
  if (stop == Stop::cancelled) return "the search was cancelled before the proof";
  return fmt::format("the limit on {} came before the proof", to_string(stop));
}

}  // namespace

LimitReached::LimitReached(Stop stop, const char* advice)
    : std::runtime_error(advice == nullptr ? describe(stop) : fmt::format("{}; {}", describe(stop), advice)),
      stop_(stop),
      advice_(advice) {}

EndlessGame::EndlessGame(std::size_t cycle_length)
    : InputError(fmt::format("the rules loop, which only RetrogradeSolver allows: a position comes back after {}",
                             counted(cycle_length, "move"))) {}

}  // namespace maximin::search
