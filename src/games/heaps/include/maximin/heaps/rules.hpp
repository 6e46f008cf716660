#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

/// Games on heaps of counters. A move changes one heap, and whoever cannot move loses, or in misère play wins.
namespace maximin::heaps {

using Heap = std::int64_t;

inline constexpr Heap max_heap = 1'000'000'000'000'000'000;
/// How many different amounts a rule may list.
inline constexpr std::size_t max_takes = 1'000'000;

/// One digit of an octal code: an amount that may be taken from a heap, and what may be left of the heap.
struct Take {
  Heap counters = 0;
  bool may_leave_nothing = false;
  bool may_leave_one = false;
  /// Two heaps, neither empty.
  bool may_leave_two = false;

  friend bool operator==(const Take&, const Take&) = default;
};

/// Which moves a heap allows. Always valid.
class Rule {
 public:
  enum class Kind : std::uint8_t { octal, nim, half, grundy };

  /// Take any number.
  [[nodiscard]] static Rule nim() { return {Kind::nim, {}}; }
  /// Take at most half.
  [[nodiscard]] static Rule half() { return {Kind::half, {}}; }
  /// Grundy's game: split a heap into two unequal ones.
  [[nodiscard]] static Rule grundy() { return {Kind::grundy, {{.may_leave_two = true}}}; }
  /// The game d0.d1d2..., from its digits. Throws `InputError` unless d0 is 0 or 4, the others are 0 to 7, and there
  /// are at most `max_takes` of those. O(digits).
  [[nodiscard]] static Rule octal(const std::vector<int>& digits);
  /// Take one of `amounts`, which may come in any order and repeat: the octal game with a 3 at each. Throws
  /// `InputError` unless there are 1 to `max_takes` of them, each from 1 to `max_heap`. O(n log n).
  [[nodiscard]] static Rule subtraction(std::vector<Heap> amounts);

  [[nodiscard]] Kind kind() const { return kind_; }
  /// The digits of an octal game that are not 0, by rising amount. Grundy's game has those of 4.0.
  [[nodiscard]] const std::vector<Take>& takes() const { return takes_; }
  /// Whether the moves are those of `takes`, and not any amount up to some bound.
  [[nodiscard]] bool lists_takes() const { return kind_ == Kind::octal || kind_ == Kind::grundy; }
  /// Whether every move takes one of some amounts, wherever the heap has that many. O(amounts).
  [[nodiscard]] bool is_subtraction() const;
  /// The most that the smaller heap may have when `rest` counters are left as two.
  [[nodiscard]] Heap largest_smaller_heap(Heap rest) const { return (kind_ == Kind::grundy ? rest - 1 : rest) / 2; }

  friend bool operator==(const Rule&, const Rule&) = default;

 private:
  Rule(Kind kind, std::vector<Take> takes) : kind_(kind), takes_(std::move(takes)) {}

  Kind kind_;
  std::vector<Take> takes_;
};

/// The heaps' sizes. An empty heap keeps its index.
using Position = std::vector<Heap>;

struct Move {
  /// The index of the heap.
  std::size_t heap = 0;
  Heap take = 0;
  /// The heaps that it becomes: none, one, or two with the smaller first.
  std::vector<Heap> leave{};

  friend bool operator==(const Move&, const Move&) = default;
};

/// Throws `InputError`, naming the heap as in `heaps[2]`, unless every heap is from 0 to `max_heap`. O(heaps).
void validate(const Position& position);

}  // namespace maximin::heaps
