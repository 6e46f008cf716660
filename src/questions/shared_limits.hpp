#pragma once

#include <algorithm>
#include <chrono>

#include "maximin/limits.hpp"

namespace maximin::questions {

/// Hands out what is left of one time limit to several searches, and remembers the first limit that came.
class SharedLimits {
 public:
  explicit SharedLimits(const Limits& limits) : limits_(&limits) {}

  [[nodiscard]] Limits rest() const {
    using std::chrono::milliseconds;
    Limits rest = *limits_;
    const auto spent = std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now() - start_);
    rest.time = std::max(rest.time - spent, milliseconds(0));
    return rest;
  }

  /// For a side question that must leave time for the main one.
  [[nodiscard]] Limits half_of_rest() const {
    Limits half = rest();
    half.time /= 2;
    return half;
  }

  /// For playing out a block that is already chosen: a block found just as a limit came is still to be shown.
  [[nodiscard]] Limits for_showing() const {
    constexpr std::chrono::milliseconds grace{100};
    if (stop_ != Stop::none) return {.time = grace, .memory = limits_->memory};
    Limits showing = rest();
    showing.time = std::max(showing.time, grace);
    showing.nodes.reset();
    return showing;
  }

  template <class Result>
  Result noted(Result result) {
    note(result.stop);
    return result;
  }

  void note(Stop stop) {
    if (stop_ == Stop::none) stop_ = stop;
  }

  /// The noted result of `search(rest())`; or an empty one once the time is gone or the search was cancelled, for on
  /// the largest boards even a search that stops at once takes long to set up.
  template <class Search>
  auto unless_too_late(const Search& search) {
    const Limits limits = rest();
    using Result = decltype(search(limits));
    if (stop_ == Stop::none || (stop_ != Stop::cancelled && limits.time.count() > 0)) return noted(search(limits));
    Result nothing;
    nothing.stop = stop_ == Stop::cancelled ? stop_ : Stop::time;
    return nothing;
  }

  [[nodiscard]] Stop stop() const { return stop_; }

 private:
  const Limits* limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Stop stop_ = Stop::none;
};

}  // namespace maximin::questions
