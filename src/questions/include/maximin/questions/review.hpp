#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "maximin/arena/decisions.hpp"
#include "maximin/questions/tricks.hpp"

/// Grading a move of a real game, in which the opponent held cards that the player could not see.
namespace maximin::questions {

/// What a mistake or a blunder did, the gravest last.
enum class Slip : std::uint8_t { none, lost_ground, lost_race, avoidable_death, missed_lethal };

/// In words: `missed lethal`. Empty for none.
[[nodiscard]] std::string_view to_string(Slip slip) noexcept;

struct Assessment {
  /// Empty if the move cannot be graded. Then only `reason` and `played_text` say anything.
  std::optional<Verdict> verdict{};
  std::string reason{};
  Slip slip = Slip::none;
  Move played{};
  Move best{};
  Worth played_worth{};
  Worth best_worth{};
  /// The chance of winning that the move gave up, from 0 to 1.
  double cost = 0;
  std::string played_text{};
  std::string best_text{};
  /// A sentence. Empty if the move was the best.
  std::string why{};
};

/// Enough for the boards of real games, and the same verdicts on every machine.
[[nodiscard]] Limits review_limits();

/// Sets `played` against the best move on `table`, whose goal is `win`. The words say "you" if it is `mine`, and else
/// "they". A table that is refused, and a limit, give a `reason`. Up to a dozen searches, which share the time limit.
[[nodiscard]] Assessment assess(const combat::Table& table, const Move& played, bool mine, const Limits& limits);

/// The same, unless the decision has a doubt, which is then the `reason`.
[[nodiscard]] Assessment assess(const arena::Decision& decision, const Limits& limits);

/// A real block, played through the engine with its real split of damage.
struct Reenactment {
  /// Whether the same creatures died, and the same life was left. Empty if they could not be compared.
  std::optional<bool> agrees{};
  /// Why not, or what the engine gives instead.
  std::string remark{};
};

/// Exponential in the choices of the combat's triggers, and bounded by `limits`.
[[nodiscard]] Reenactment reenact(const arena::Decision& block, const Limits& limits);

/// `Ogre died or left; the defender ended at 12 and the attacker at 20`.
[[nodiscard]] std::string ending_in_words(const combat::Table& table, const combat::After& after);

/// The chance of winning that `worth` stands for, from 0 to 1.
[[nodiscard]] double chance_of_winning(const Worth& worth);

}  // namespace maximin::questions
