#pragma once

#include <cstdint>
#include <vector>

#include "maximin/heaps/rules.hpp"
#include "maximin/limits.hpp"

namespace maximin::heaps {

/// Computes the Grundy values of an octal game, or of Grundy's game, one heap after another.
///
/// Trying every split makes that quadratic. The sparse space method of Winning Ways, chapter 4, avoids it. Give heap n
/// the label 2 g(n) + n mod 2, and colour it by the parity of its label's bits under a mask. In many games some mask
/// gives nearly all heaps one colour; call the rest rare. Two common heaps xor to an even colour, so a value of odd
/// colour can only come from a split with a rare part, and those are few. The least such value that is not reached is
/// the answer once all smaller values have turned up, which is usually after a few splits. The mask only decides how
/// soon the answer is found, never what it is.
class OctalValues {
 public:
  explicit OctalValues(const Rule& rule);

  /// From heap 0, which is always there.
  [[nodiscard]] const std::vector<std::uint32_t>& values() const { return values_; }

  /// Computes until there are `count` values. False if the budget ran out first.
  bool extend(Heap count, Budget& budget);

 private:
  bool make_room(Heap count, Budget& budget);
  void append(std::uint32_t value);
  void choose_mask();
  [[nodiscard]] bool is_rare(Heap heap) const;

  // These mark in `reached_` the values that moves from `heap` lead to. False if the budget ran out first.
  bool mark_moves(Heap heap, Budget& budget);
  bool mark_all_splits(Heap heap, Budget& budget);
  bool mark_rare_splits(Heap heap, Budget& budget);
  bool mark_splits_below_answer(Heap heap, Budget& budget);

  Rule rule_;
  std::vector<Heap> splitting_takes_;
  /// Whether the game is to subtract any amount of one range.
  bool is_range_ = false;
  std::vector<std::uint32_t> values_{0};
  /// Has a place for every xor of values so far, a power of two in all, and one more that is never marked.
  std::vector<std::uint8_t> reached_{0, 0};
  /// 0 while no mask makes the rare heaps few.
  std::uint32_t mask_ = 0;
  std::vector<std::uint32_t> rare_heaps_;
  Heap next_mask_choice_ = 64;
};

}  // namespace maximin::heaps
