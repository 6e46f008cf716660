#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "maximin/error.hpp"
#include "maximin/limits.hpp"

namespace maximin::search {

/// Thrown on reading a `Result` that a limit left open.
class LimitReached : public std::runtime_error {
 public:
  /// `advice`, a literal or null, ends the message.
  explicit LimitReached(Stop stop, const char* advice = nullptr);

  [[nodiscard]] Stop stop() const noexcept { return stop_; }
  [[nodiscard]] const char* advice() const noexcept { return advice_; }

 private:
  Stop stop_;
  const char* advice_;
};

/// An exact answer, or the limit that came first.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T answer) : answer_(std::move(answer)) {}
  /// `advice` is a literal for the message of `LimitReached`, or null.
  Result(Stop stop, const char* advice = nullptr) : stop_(stop), advice_(advice) {}

  [[nodiscard]] bool proven() const noexcept { return answer_.has_value(); }
  /// `Stop::none` when proven.
  [[nodiscard]] Stop stop() const noexcept { return stop_; }

  /// The answer. Throws `LimitReached` if there is none.
  const T& operator*() const& {
    if (!answer_) throw LimitReached(stop_, advice_);
    return *answer_;
  }
  T operator*() && {
    if (!answer_) throw LimitReached(stop_, advice_);
    return std::move(*answer_);
  }
  const T* operator->() const { return std::addressof(**this); }

 private:
  std::optional<T> answer_;
  Stop stop_ = Stop::none;
  const char* advice_ = nullptr;
};

/// Rules under which play need not end. What is thrown is a `CycleError`.
class EndlessGame : public InputError {
 public:
  explicit EndlessGame(std::size_t cycle_length);
};

template <class Position>
class CycleError : public EndlessGame {
 public:
  explicit CycleError(std::vector<Position> cycle)
      : EndlessGame(cycle.size()), cycle_(std::make_shared<const std::vector<Position>>(std::move(cycle))) {}

  /// Each position leads to the next, and the last to the first; up to symmetry, if the game has `canonical`.
  [[nodiscard]] const std::vector<Position>& cycle() const noexcept { return *cycle_; }

 private:
  std::shared_ptr<const std::vector<Position>> cycle_;  // Shared, so that copying the exception cannot throw.
};

}  // namespace maximin::search
