#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "block/model/kinds.hpp"

namespace maximin::combat {

/// What one branch of the search has decided about the gang of an attacker.
struct Restriction {
  /// Whether the gang makes a counted kill; see `GangCache::kills`.
  enum class Kill : std::uint8_t { open, required, forbidden };

  /// The gang holds from `least` to `most` defenders of this kind.
  struct Range {
    int kind = 0;
    int least = 0;
    int most = no_limit;
  };

  Kill kill = Kill::open;
  /// At most one for each kind.
  std::vector<Range> ranges{};

  [[nodiscard]] bool is_open() const { return kill == Kill::open && ranges.empty(); }

  [[nodiscard]] Range range(int kind) const {
    const auto found = std::ranges::find(ranges, kind, &Range::kind);
    return found == ranges.end() ? Range{kind} : *found;
  }

  /// Intersects the kind's range with `other`.
  void narrow(Range other) {
    const auto found = std::ranges::find(ranges, other.kind, &Range::kind);
    if (found == ranges.end()) return ranges.push_back(other);
    *found = {other.kind, std::max(found->least, other.least), std::min(found->most, other.most)};
  }

  /// O(ranges x members).
  [[nodiscard]] bool allows(std::span<const Member> members, bool kills) const {
    if (kill != Kill::open && kills != (kill == Kill::required)) return false;
    return std::ranges::all_of(ranges, [&](const Range& range) {
      const auto member = std::ranges::find(members, range.kind, &Member::kind);
      const int count = member == members.end() ? 0 : member->count;
      return count >= range.least && count <= range.most;
    });
  }
};

}  // namespace maximin::combat
