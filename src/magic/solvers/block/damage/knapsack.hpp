#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

/// The attacker's knapsack, as Pareto lists: their length follows the blockers, not the size of the numbers.
namespace maximin::combat {

/// Blockers worth `value` that `damage` kills. A list of these starts at {0, 0} and ascends strictly in both.
struct Kill {
  std::int64_t damage = 0;
  std::int64_t value = 0;

  friend Kill operator+(Kill a, Kill b) { return {a.damage + b.damage, a.value + b.value}; }
};

/// The most value in `list` that `power`, which is 0 or more, kills.
[[nodiscard]] inline std::int64_t best_kill(std::span<const Kill> list, std::int64_t power) {
  // Lists are short, and the answer is usually near the end.
  std::size_t i = list.size() - 1;
  while (list[i].damage > power) --i;
  return list[i].value;
}

/// Writes to `out` the list for one more `victim`, up to `power`, and returns its length: at most twice the old one.
inline std::size_t add_victim(std::span<const Kill> list, Kill victim, std::int64_t power, Kill* out) {
  std::size_t length = 0;
  const auto keep = [&](Kill kill) {
    if (length > 0 && kill.value <= out[length - 1].value) return;
    if (length > 0 && kill.damage == out[length - 1].damage) --length;
    out[length++] = kill;
  };
  std::size_t spared = 0;
  for (const Kill& others : list) {
    const Kill with = others + victim;
    if (with.damage > power) break;
    while (spared < list.size() && list[spared].damage <= with.damage) keep(list[spared++]);
    keep(with);
  }
  while (spared < list.size()) keep(list[spared++]);
  return length;
}

}  // namespace maximin::combat
