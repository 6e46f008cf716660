#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "maximin/combat/board.hpp"
#include "maximin/limits.hpp"
#include "maximin/points.hpp"

namespace maximin::combat {

/// The moments of a combat after which deaths and losses are checked, in order.
enum class Step : std::uint8_t { triggers, first_strike, regular, end_of_turn };

/// The enumerator's own name.
[[nodiscard]] constexpr std::string_view to_string(Step step) noexcept {
  constexpr std::array names{"triggers", "first_strike", "regular", "end_of_turn"};
  return names[static_cast<std::size_t>(step)];
}

/// Combat damage assigned between a fight's attacker and one of its blockers.
struct Damage {
  int defender = 0;
  std::int64_t amount = 0;
  bool prevented = false;
};

/// What one step of one fight does.
struct FightStep {
  Step step = Step::regular;
  std::vector<Damage> to_blockers;
  std::vector<Damage> to_attacker;
  std::int64_t to_player = 0;
  std::int64_t to_planeswalker = 0;
  /// The defending player's, net of lifelink.
  std::int64_t life_lost = 0;
  std::int64_t poison = 0;
  std::int64_t attacker_life_gained = 0;
  std::vector<int> dead_defenders;
  bool attacker_dies = false;
};

/// One attacker and its blockers.
struct Fight {
  int attacker = 0;
  std::vector<int> blockers;
  /// Only those in which something happens.
  std::vector<FightStep> steps;
  /// Over all steps.
  std::vector<int> dead_defenders;
  bool attacker_dies = false;
  std::int64_t life_lost = 0;
};

/// The defending player after one step of all fights.
struct Check {
  Step step = Step::regular;
  /// Since the combat began, net of gains.
  std::int64_t life_lost = 0;
  /// Empty when life is unlimited.
  std::optional<std::int64_t> life;
  std::int64_t poison = 0;
};

/// How a player loses the game.
enum class Loss : std::uint8_t { life, poison, commander_damage };

/// The enumerator's own name.
[[nodiscard]] constexpr std::string_view to_string(Loss loss) noexcept {
  constexpr std::array names{"life", "poison", "commander_damage"};
  return names[static_cast<std::size_t>(loss)];
}

struct Explanation {
  /// One for each attacker, in order.
  std::vector<Fight> fights;
  /// The steps in which something happens. The last is the one that loses, if any does; the fights end there too.
  std::vector<Check> checks;
  std::optional<Loss> loss;
  /// Empty when the defender loses.
  std::optional<Points> score;
  /// If a limit came, all else is empty.
  Stop stop = Stop::none;
};

/// Plays `block` out under the attacker's best damage split: one that wins if there is one, or else the one that
/// scores least. Throws `InputError` if the board is invalid or the block breaks a restriction; requirements are
/// `grade_block`'s concern. Linear in the board, but for each fight's split, which is a knapsack.
[[nodiscard]] Explanation explain_block(const Board& board, const Block& block, const Limits& limits = {});

}  // namespace maximin::combat
