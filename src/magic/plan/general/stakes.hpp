#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "maximin/combat/plan.hpp"
#include "maximin/game.hpp"
#include "maximin/internal/engine/play.hpp"
#include "maximin/internal/horizon.hpp"

/// What the players of a general search are after, as one number. From the top: a win, sooner first; a score; a
/// broken floor; a loss, later first; and a play that cannot be finished.
namespace maximin::combat::general {

/// What counts when no one has lost.
enum class Aim : std::uint8_t {
  /// In thousandths of a point.
  score,
  /// The score at a life weight of 0.
  material,
  /// The defending player's life, and nothing else.
  life,
  nothing,
  /// The estimate of horizon.hpp. Such a search tries only likely declarations, and so proves nothing.
  odds,
};

struct Stakes {
  Aim aim = Aim::score;
  /// A draw counts as their loss.
  Side asker = Side::defenders;
  /// The most life that the defending player may be down, at any check of the first turn, and hold the floor.
  std::optional<std::int64_t> allowance{};
  /// Both players pass whenever they have priority.
  bool passive = false;

  // For `odds`, by `Side`:
  std::array<Background, 2> backgrounds{};
  ValueScale scale{};
};

inline constexpr Value infinite = Value{1} << 60;
inline constexpr Value broken_floor = Value{1} << 54;

/// For the winner.
[[nodiscard]] constexpr Value win_in(int turn) { return (Value{1} << 56) - turn; }

[[nodiscard]] constexpr Outcome outcome_of(Value value) {
  return value > broken_floor ? Outcome::win : value < -broken_floor ? Outcome::loss : Outcome::open;
}

/// The combat in which a win or a loss comes.
[[nodiscard]] constexpr std::optional<int> end_of(Value value) {
  if (outcome_of(value) == Outcome::open) return std::nullopt;
  return static_cast<int>(win_in(0) - (value < 0 ? -value : value));
}

/// A value for `from`, as `to` sees it.
[[nodiscard]] constexpr Value seen_by(Side to, Side from, Value value) { return to == from ? value : -value; }

/// What the game that has ended in `state` is worth to the table's defender. O(objects), or a horizon's cost.
[[nodiscard]] Value final_value(const engine::Setup& setup, const engine::State& state, const Stakes& stakes);

/// The board on which the player who did not attack last is about to untap and attack.
[[nodiscard]] AttackBoard next_attack(const engine::Reader& reader, const Stakes& stakes, Backgrounds& backgrounds);

/// What the horizon's creatures leave out, for the table's defender: the other permanents won and lost, at their price.
[[nodiscard]] Odds odds_of_the_rest(const engine::Setup& setup, const engine::State& state);

}  // namespace maximin::combat::general
