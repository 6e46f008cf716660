#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "maximin/heaps/rules.hpp"
#include "maximin/limits.hpp"

namespace maximin::heaps {

/// A proven fact: every heap from `start` on has the Grundy value of the heap `length` larger. Both are least.
struct Period {
  Heap start = 0;
  Heap length = 1;

  friend bool operator==(const Period&, const Period&) = default;
};

class OctalValues;

/// The Grundy values of single heaps under one rule. Nim and "take at most half" have closed forms. An octal game's are
/// computed from heap 0 up until the periodicity theorem proves a period; nothing is ever extrapolated without one.
/// Those of Grundy's game, for which no period is known, are always computed.
///
/// With t amounts, heap n costs O(t), or O(t n) if the rule splits heaps and its values have no sparse space. What is
/// computed is kept, so a later call with a new budget goes on from there. For one thread at a time.
class Sequence {
 public:
  explicit Sequence(Rule rule);
  Sequence(Sequence&&) noexcept;
  Sequence& operator=(Sequence&&) noexcept;
  ~Sequence();

  [[nodiscard]] const Rule& rule() const { return rule_; }

  /// Computes until all heaps up to `heap` are known. False if the budget ran out first.
  bool reach(Heap heap, Budget& budget);

  /// The largest heap up to which all values are known: `max_heap` with a period or a closed form.
  [[nodiscard]] Heap known_to() const;

  /// Empty until one is proved, and always for the closed forms, whose values grow without bound.
  [[nodiscard]] const std::optional<Period>& period() const { return period_; }

  /// Throws `InputError` unless `heap` is from 0 to `known_to()`. O(1).
  [[nodiscard]] std::int64_t grundy(Heap heap) const;

  /// A move, in heap 0 of the position `{heap}`, to the Grundy value `target`, which must be less than the heap's own:
  /// there always is one. Throws `InputError` otherwise. O(t x min(heap, start + length of the period)).
  [[nodiscard]] Move move_to(Heap heap, std::int64_t target) const;

  /// The same for any `target`; none if no move leads there.
  [[nodiscard]] std::optional<Move> find_move(Heap heap, std::int64_t target) const;

 private:
  [[nodiscard]] std::optional<Move> octal_move_to(Heap heap, const Take& take, std::int64_t target) const;

  Rule rule_;
  std::unique_ptr<OctalValues> values_;
  std::optional<Period> period_;
  Heap next_period_test_ = 16;
};

}  // namespace maximin::heaps
