#include "maximin/heaps/sequence.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "maximin/error.hpp"
#include "octal_values.hpp"
#include "period.hpp"

namespace maximin::heaps {
namespace {

/// In "take at most half", heap 2n reaches the heaps n to 2n - 1, which hold each value below n once, so g(2n) = n.
/// Heap 2n + 1 reaches heap 2n in place of heap n, so g(2n + 1) = g(n). Hence the value is g where heap + 1 = (2g + 1)
/// 2^k.
std::int64_t half_grundy(Heap heap) {
  const auto successor = static_cast<std::uint64_t>(heap) + 1;
  return static_cast<std::int64_t>(successor >> std::countr_zero(successor) >> 1);
}

/// The largest heap below `heap` with the value `target`. Each such heap is one more than twice the one before, so
/// this one is at least half of `heap`.
Heap half_predecessor(Heap heap, std::int64_t target) {
  Heap rest = 2 * target;
  while (2 * rest + 1 < heap) rest = 2 * rest + 1;
  return rest;
}

Move move_leaving(Heap heap, Heap rest) {
  return {.take = heap - rest, .leave = rest == 0 ? std::vector<Heap>{} : std::vector{rest}};
}

}  // namespace

Sequence::Sequence(Rule rule) : rule_(std::move(rule)) {
  if (rule_.lists_takes()) values_ = std::make_unique<OctalValues>(rule_);
}

Sequence::Sequence(Sequence&&) noexcept = default;
Sequence& Sequence::operator=(Sequence&&) noexcept = default;
Sequence::~Sequence() = default;

Heap Sequence::known_to() const { return values_ && !period_ ? std::ssize(values_->values()) - 1 : max_heap; }

bool Sequence::reach(Heap heap, Budget& budget) {
  validate({heap});
  while (known_to() < heap) {
    if (!values_->extend(std::min(heap + 1, next_period_test_), budget)) return false;
    if (known_to() + 1 < next_period_test_) break;
    if (rule_.kind() == Rule::Kind::octal) period_ = prove_period(rule_.takes(), values_->values(), budget);
    // A test takes linear time, so at this spacing all of them together cost five times the last.
    if (!budget.exhausted()) next_period_test_ += next_period_test_ / 4;
  }
  return true;
}

std::int64_t Sequence::grundy(Heap heap) const {
  if (heap < 0 || heap > known_to()) throw InputError(fmt::format("the value of heap {} is not known", heap));
  if (!values_) return rule_.kind() == Rule::Kind::nim ? heap : half_grundy(heap);
  const auto& values = values_->values();
  return values[heap < std::ssize(values) ? heap : period_->start + (heap - period_->start) % period_->length];
}

Move Sequence::move_to(Heap heap, std::int64_t target) const {
  if (target < 0 || target >= grundy(heap)) throw InputError("the target must be less than the heap's Grundy value");
  return find_move(heap, target).value();
}

std::optional<Move> Sequence::find_move(Heap heap, std::int64_t target) const {
  if (target < 0 || target == grundy(heap)) return std::nullopt;
  // With the closed forms, a heap reaches just the values of the smaller heaps; and 2g is the first with the value g.
  if (!values_ && (rule_.kind() == Rule::Kind::nim ? target : 2 * std::min(target, max_heap)) >= heap)
    return std::nullopt;
  if (!values_) return move_leaving(heap, rule_.kind() == Rule::Kind::nim ? target : half_predecessor(heap, target));
  for (const Take& take : rule_.takes()) {
    if (std::optional<Move> move = octal_move_to(heap, take, target)) return move;
  }
  return std::nullopt;
}

std::optional<Move> Sequence::octal_move_to(Heap heap, const Take& take, std::int64_t target) const {
  const Heap rest = heap - take.counters;
  const bool may_leave_rest = rest == 0 ? take.may_leave_nothing : rest > 0 && take.may_leave_one;
  if (may_leave_rest && grundy(rest) == target) return move_leaving(heap, rest);
  if (!take.may_leave_two) return std::nullopt;
  // If the smaller heap is larger than this, a period's worth of it can go to the other without changing a value.
  const Heap last = std::min(rule_.largest_smaller_heap(rest), period_ ? period_->start + period_->length : max_heap);
  for (Heap smaller = 1; smaller <= last; ++smaller) {
    if ((grundy(smaller) ^ grundy(rest - smaller)) == target) {
      return Move{.take = take.counters, .leave = {smaller, rest - smaller}};
    }
  }
  return std::nullopt;
}

}  // namespace maximin::heaps
