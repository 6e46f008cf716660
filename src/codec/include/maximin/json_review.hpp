#pragma once

#include <string>
#include <string_view>

#include "maximin/arena/log.hpp"
#include "maximin/combat/card_source.hpp"

namespace maximin::json {

/// Turns the bytes of an MTG Arena log into its games and their decisions, for a front that grades them one by one.
/// docs/review.md has the fields. For one thread.
class LogReview {
 public:
  /// `cards` may be null, and is not asked before `finish`.
  explicit LogReview(combat::CardSource* cards) : cards_(cards) {}

  /// The next bytes, not gzipped, cut anywhere. O(bytes).
  void feed(std::string_view bytes) { reader_.feed(bytes); }

  /// One line of JSON: `games`, `unfinished` and `advice`, or an `error`. Call it once, last.
  [[nodiscard]] std::string finish();

 private:
  combat::CardSource* cards_;
  arena::LogReader reader_;
};

}  // namespace maximin::json
