#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "maximin/combat/plan.hpp"

/// The questions that users put, each made of one or more searches: what every front asks, and none works out itself.
namespace maximin::questions {

/// What a block or an attack is worth to the player who makes it.
struct Worth {
  combat::Forecast forecast{};
  /// Empty if the move has none, as when it loses.
  std::optional<Points> score{};
};

/// Each is empty if the move is illegal, or if a limit came before it was valued. O(1).
[[nodiscard]] std::optional<Worth> worth_of(const combat::BlockPlan& plan);
[[nodiscard]] std::optional<Worth> worth_of(const combat::GradedBlock& grade);
[[nodiscard]] std::optional<Worth> worth_of(const combat::AttackPlan& plan);
[[nodiscard]] std::optional<Worth> worth_of(const combat::GradedAttack& grade);
[[nodiscard]] Worth worth_of(const combat::RankedBlock& ranked, const combat::Forecast& forecast);
[[nodiscard]] Worth worth_of(const combat::RankedAttack& ranked);

enum class Verdict : std::uint8_t { best, good, mistake, blunder };

/// The enumerator's own name.
[[nodiscard]] std::string_view to_string(Verdict verdict) noexcept;

/// How far one move falls short of another.
struct Shortfall {
  /// In score, if both have one. Negative if the move scores more.
  std::optional<Points> points{};
  /// In the estimated chance of winning, from -1 to 1, if the goal is `win`.
  std::optional<double> chance{};
  Verdict verdict = Verdict::best;
};

/// Sets `move` against `best` on `table`. O(creatures).
///
/// With the goal `win`, a move that gives up at most 0.5, 5 or 20 points of chance is `best`, `good` or a `mistake`,
/// and one that gives up a proven result is a `mistake` at least. With `score`, a worse outcome is a `blunder`; the
/// limits are else nothing, a quarter of an average creature's value, and one and a half times that value.
[[nodiscard]] Shortfall shortfall(const Worth& best, const Worth& move, const combat::Table& table);

}  // namespace maximin::questions
