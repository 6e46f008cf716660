#pragma once

#include <type_traits>

namespace maximin::search::detail {

template <class Work>
[[gnu::flatten, gnu::noinline]] void run_inlined(const Work& work) {
  work();
}

/// Runs `work`, a loop over moves. Where positions are plain values a move takes nanoseconds, so all that it calls is
/// inlined into it. For positions that own something, that would gain little and can take the compiler minutes.
template <class Position, class Work>
void tight_loop(const Work& work) {
  if constexpr (std::is_trivially_destructible_v<Position>) {
    run_inlined(work);
  } else {
    work();
  }
}

}  // namespace maximin::search::detail
