#pragma once

#include <cstdint>
#include <optional>

#include "attack/gain.hpp"
#include "maximin/combat/attack.hpp"

namespace maximin::combat::planning {

/// An attack that looks good against likely blocks. Nothing about it is proven.
struct Guess {
  Attack attack;
  /// An estimate; `lost` if there was no time for one.
  Gain gain = lost;
  std::uint64_t nodes = 0;
};

/// For a valid board of one or two turns. It takes a fixed amount of work, a few hundredths of a second at most.
[[nodiscard]] Guess guess_attack(const AttackBoard& board, const Limits& limits);

}  // namespace maximin::combat::planning
