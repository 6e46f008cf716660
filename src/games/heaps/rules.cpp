#include "maximin/heaps/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maximin/error.hpp"

namespace maximin::heaps {

Rule Rule::octal(const std::vector<int>& digits) {
  if (digits.empty() || (digits[0] != 0 && digits[0] != 4)) throw InputError("an octal code starts with 0. or 4.");
  if (digits.size() - 1 > max_takes) throw InputError(fmt::format("an octal code has at most {} digits", max_takes));
  std::vector<Take> takes;
  for (Heap counters = 0; counters < std::ssize(digits); ++counters) {
    const int digit = digits[counters];
    if (digit < 0 || digit > 7) throw InputError(fmt::format("{} is no octal digit", digit));
    if (digit != 0) takes.push_back({counters, (digit & 1) != 0, (digit & 2) != 0, (digit & 4) != 0});
  }
  return {Kind::octal, std::move(takes)};
}

Rule Rule::subtraction(std::vector<Heap> amounts) {
  std::sort(amounts.begin(), amounts.end());
  amounts.erase(std::unique(amounts.begin(), amounts.end()), amounts.end());
  if (amounts.empty() || amounts.size() > max_takes) {
    throw InputError(fmt::format("a subtraction set has 1 to {} amounts", max_takes));
  }
  if (amounts.front() < 1 || amounts.back() > max_heap) throw InputError("an amount to subtract is from 1 to 10^18");
  std::vector<Take> takes;
  takes.reserve(amounts.size());
  for (const Heap counters : amounts) takes.push_back({counters, true, true, false});
  return {Kind::octal, std::move(takes)};
}

bool Rule::is_subtraction() const {
  const auto subtracts = [](const Take& take) { return take == Take{take.counters, true, true, false}; };
  return !takes_.empty() && std::all_of(takes_.begin(), takes_.end(), subtracts);
}

void validate(const Position& position) {
  for (std::size_t index = 0; index < position.size(); ++index) {
    if (position[index] < 0 || position[index] > max_heap) {
      throw InputError(fmt::format("heaps[{}]: a heap has 0 to 10^18 counters, not {}", index, position[index]));
    }
  }
}

}  // namespace maximin::heaps
