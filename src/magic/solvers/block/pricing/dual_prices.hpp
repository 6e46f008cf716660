#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "block/model/gang.hpp"

namespace maximin::combat {

/// What the linear relaxation pays a gang for its results and charges it for its members, all in one fixed point.
/// A gang's *worth* is the difference. It can improve the relaxation only if that exceeds its attacker's own price.
struct DualPrices {
  /// Paid for a thousandth of a point of score.
  std::int64_t score = 0;
  /// Charged for a point of each load; never negative.
  std::array<std::int64_t, load_count> load{};
  /// Charged for one defender of each kind; never negative.
  std::span<const std::int64_t> defenders;
  /// Paid for a counted kill (see `GangCache::kills`), or charged if negative. 0 unless the search has branched on
  /// them.
  std::int64_t kill = 0;

  [[nodiscard]] std::int64_t worth(const FightTotals& totals) const {
    std::int64_t sum = score * totals.score;
    for (int i = 0; i < load_count; ++i) sum -= load[i] * totals.load[i];
    return sum;
  }

  /// A gang's worth, but for `kill`.
  [[nodiscard]] std::int64_t worth(const FightTotals& change, std::span<const Member> members) const {
    std::int64_t sum = worth(change);
    for (const Member& member : members) sum -= member.count * defenders[member.kind];
    return sum;
  }
};

/// Told of a gang, by its index in the cache, and its worth. Returns the least worth that is still of interest, which
/// must not fall; `out_of_reach` ends the search.
using VisitGang = std::function<std::int64_t(int, std::int64_t)>;

/// More than any gang is worth.
inline constexpr std::int64_t out_of_reach = std::int64_t{1} << 62;

}  // namespace maximin::combat
