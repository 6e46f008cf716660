#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "race/rules/declared_attack.hpp"
#include "race/search/numbering.hpp"
#include "race/search/value.hpp"

namespace maximin::combat::race {

/// What is proven of a position's value.
struct Bounds {
  Value lower = -infinite;
  Value upper = infinite;
};

/// What a search has learnt. Bounds belong to whole positions. Good moves belong to the creatures alone, so that they
/// are tried first at other life totals and depths. References stay valid, and each call is O(squads) on average.
class Memory {
 public:
  /// The number of the two sides' creatures.
  [[nodiscard]] int armies(const Position& position);

  /// `question` tells apart the searches whose values differ.
  [[nodiscard]] Bounds& bounds(int armies, const Position& position, std::int64_t question);
  /// Empty until one is known.
  [[nodiscard]] Counts& good_attack(int armies) { return good_attacks_[armies]; }
  /// It is legal; empty until one is known.
  [[nodiscard]] Defence& good_block(int armies, const Counts& attack);

  [[nodiscard]] std::size_t bytes() const { return armies_.bytes() + positions_.bytes() + attacks_.bytes() + bytes_; }

 private:
  std::vector<std::int64_t> key_;
  Numbering armies_;
  Numbering positions_;
  Numbering attacks_;
  std::deque<Counts> good_attacks_;
  std::deque<Bounds> bounds_;
  std::deque<Defence> good_blocks_;
  std::size_t bytes_ = 0;
};

}  // namespace maximin::combat::race
