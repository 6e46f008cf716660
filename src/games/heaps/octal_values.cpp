#include "octal_values.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace maximin::heaps {
namespace {

std::uint32_t label(std::uint32_t value, Heap heap) { return 2 * value + heap % 2; }

bool odd_colour(std::uint32_t label, std::uint32_t mask) { return std::popcount(label & mask) % 2 == 1; }

/// The Walsh-Hadamard transform: turns counts by label into, for each mask, those of even less those of odd colour.
void transform(std::vector<Heap>& counts) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    for (std::size_t low = 0; low < counts.size(); ++low) {
      if ((low & bit) != 0) continue;
      const Heap high = counts[low | bit];
      counts[low | bit] = counts[low] - high;
      counts[low] += high;
    }
  }
}

}  // namespace

OctalValues::OctalValues(const Rule& rule) : rule_(rule), is_range_(!rule.takes().empty()) {
  const std::vector<Take>& takes = rule.takes();
  Heap next_in_range = is_range_ ? takes.front().counters : 0;
  for (const Take& take : takes) {
    if (take.may_leave_two) splitting_takes_.push_back(take.counters);
    is_range_ = is_range_ && take == Take{next_in_range++, true, true, false};
  }
}

bool OctalValues::extend(Heap count, Budget& budget) {
  if (budget.exhausted() || !make_room(count, budget)) return false;
  for (Heap heap = std::ssize(values_); heap < count; ++heap) {
    if (is_range_) {
      // Subtracting a to b: the values climb by one every a heaps, and start again after a + b.
      if (!budget.spend_steps(1)) return false;
      values_.push_back(heap % (rule_.takes().front().counters + rule_.takes().back().counters) /
                        rule_.takes().front().counters);
      continue;
    }
    if (heap == next_mask_choice_ && !splitting_takes_.empty()) choose_mask();
    if (!mark_moves(heap, budget)) return false;
    append(std::find(reached_.begin(), reached_.end(), 0) - reached_.begin());
  }
  return true;
}

bool OctalValues::make_room(Heap count, Budget& budget) {
  // Beside the values: their copy as they grow or the period test's table, and the rare heaps.
  constexpr std::size_t bytes_per_heap = 2 * sizeof(std::uint32_t) + 2;
  constexpr Heap most = std::numeric_limits<std::int32_t>::max();
  return budget.allows_memory(count > most ? std::numeric_limits<std::size_t>::max() : count * bytes_per_heap);
}

void OctalValues::append(std::uint32_t value) {
  if (value + 1 == reached_.size()) reached_.resize(2 * value + 1);
  values_.push_back(value);
  if (const Heap heap = std::ssize(values_) - 1; mask_ != 0 && is_rare(heap)) rare_heaps_.push_back(heap);
}

/// A heap is common if its own value is one that only a rare split of it could reach.
bool OctalValues::is_rare(Heap heap) const {
  return !odd_colour(label(values_[heap], heap + splitting_takes_.front()), mask_);
}

void OctalValues::choose_mask() {
  const Heap count = std::ssize(values_);
  const Heap first_take = splitting_takes_.front();
  std::vector<Heap> balance(2 * (reached_.size() - 1));
  for (Heap heap = 1; heap < count; ++heap) ++balance[label(values_[heap], heap + first_take)];
  transform(balance);

  // The parity of the heap can be part of the colour only if all splits leave a rest of the same parity.
  const bool one_parity = std::all_of(splitting_takes_.begin(), splitting_takes_.end(),
                                      [&](Heap take) { return (take - first_take) % 2 == 0; });
  std::uint32_t best = 0;
  for (std::uint32_t mask = 0; mask < balance.size(); mask += one_parity ? 1 : 2) {
    if (balance[mask] < balance[best]) best = mask;
  }
  // Beyond a quarter of rare heaps, trying all splits in order is as quick.
  mask_ = balance[best] <= -count / 2 ? best : 0;
  rare_heaps_.clear();
  for (Heap heap = 1; heap < count && mask_ != 0; ++heap) {
    if (is_rare(heap)) rare_heaps_.push_back(heap);
  }
  next_mask_choice_ += next_mask_choice_ / 2;
}

bool OctalValues::mark_moves(Heap heap, Budget& budget) {
  std::fill(reached_.begin(), reached_.end(), 0);
  std::uint64_t steps = 4 + reached_.size() / 16;
  for (const Take& take : rule_.takes()) {
    const Heap rest = heap - take.counters;
    if (rest < 0) break;
    if (rest == 0 ? take.may_leave_nothing : take.may_leave_one) reached_[values_[rest]] = 1;
    ++steps;
  }
  if (!budget.spend_steps(steps)) return false;
  if (mask_ == 0) return mark_all_splits(heap, budget);
  return mark_rare_splits(heap, budget) && mark_splits_below_answer(heap, budget);
}

// The loops below work through local pointers: a byte store may alias a vector's own, which would then be reloaded.

bool OctalValues::mark_all_splits(Heap heap, Budget& budget) {
  const std::uint32_t* const values = values_.data();
  std::uint8_t* const reached = reached_.data();
  for (const Heap take : splitting_takes_) {
    const Heap rest = heap - take;
    if (rest < 2) break;
    const Heap last = rule_.largest_smaller_heap(rest);
    for (Heap smaller = 1; smaller <= last; ++smaller) reached[values[smaller] ^ values[rest - smaller]] = 1;
    if (!budget.spend_steps(rest / 2)) return false;
  }
  return true;
}

bool OctalValues::mark_rare_splits(Heap heap, Budget& budget) {
  const std::uint32_t* const values = values_.data();
  std::uint8_t* const reached = reached_.data();
  for (const Heap take : splitting_takes_) {
    const Heap rest = heap - take;
    if (rest < 2) break;
    const Heap forbidden = 2 * rule_.largest_smaller_heap(rest) + 2 == rest ? rest / 2 : 0;
    for (const Heap rare : rare_heaps_) {
      if (rare >= rest) break;
      if (rare != forbidden) reached[values[rare] ^ values[rest - rare]] = 1;
    }
    if (!budget.spend_steps(rare_heaps_.size())) return false;
  }
  return true;
}

bool OctalValues::mark_splits_below_answer(Heap heap, Budget& budget) {
  const std::uint32_t* const values = values_.data();
  std::uint8_t* const reached = reached_.data();
  const std::uint32_t never_reached = reached_.size() - 1;
  const Heap longest_rest = heap - splitting_takes_.front();

  // The takes go side by side in blocks, because a value may be common under one and never come under another.
  constexpr Heap block = 32;
  std::uint32_t answer = 0;
  for (Heap first = 1; first <= longest_rest / 2; first += block) {
    while (reached[answer] != 0) ++answer;
    if (answer == never_reached || odd_colour(label(answer, longest_rest), mask_)) break;
    for (const Heap take : splitting_takes_) {
      const Heap rest = heap - take;
      const Heap end = std::min(first + block, rule_.largest_smaller_heap(rest) + 1);
      for (Heap smaller = first; smaller < end; ++smaller) reached[values[smaller] ^ values[rest - smaller]] = 1;
    }
    if (!budget.spend_steps(block * splitting_takes_.size())) return false;
  }
  return true;
}

}  // namespace maximin::heaps
