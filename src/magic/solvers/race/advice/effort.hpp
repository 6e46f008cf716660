#pragma once

#include <cstddef>
#include <cstdint>

#include "maximin/internal/horizon.hpp"

/// The fixed work of the goal `win`, in nodes of about ten microseconds.
namespace maximin::combat::race::effort {

/// The most combats that an estimate looks at. Cards that are drawn soon matter more than what lies beyond.
inline constexpr int deepest_estimate = 3;

/// For the estimate over so many combats. The swing back matters so much that a large board is given time for it.
[[nodiscard]] constexpr std::uint64_t for_estimate(int depth) { return depth <= 2 ? 4000 : 100; }

/// For the proof of the second combat; and for all the proof, if it is to go further.
[[nodiscard]] constexpr std::uint64_t for_proof(int turn) { return turn <= 2 ? 3000 : 60; }

inline constexpr std::uint64_t for_tricks = 200;
/// For each step in rating a move other than the best.
inline constexpr std::uint64_t for_rating = 3000;

/// Up to so many moves are all estimated. If there are more, the likely ones are, and then their neighbours.
inline constexpr std::int64_t few_attacks = 32;
inline constexpr std::int64_t few_blocks = 256;

/// So many of the best candidates are tried before a win is played that the proof found by itself.
inline constexpr std::size_t rivals_of_a_win = 4;
inline constexpr int turns_past_a_win = 2;

/// Moves this near the best are about equal to it: two points in a hundred, in an even game.
inline constexpr Odds margin = 80;

}  // namespace maximin::combat::race::effort
