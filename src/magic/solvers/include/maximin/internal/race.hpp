#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/attack.hpp"
#include "maximin/combat/table.hpp"
#include "maximin/internal/horizon.hpp"

/// Combat after combat on a board of creatures and keywords, with nothing drawn or cast. docs/race.md has the method.
///
/// Each function may run on many threads at once. The cost is exponential at worst and bounded by `limits`; with the
/// goal `win`, all but the question of lethal damage in this combat is also bounded by a fixed amount of work.
namespace maximin::combat {

namespace race {
struct EvaluationWeights;
}

/// With the goal `win` and no number of turns, no more combats than this are searched.
inline constexpr int farthest_foresight = 12;

struct Race {
  /// Must be valid. With the goal `win`, its `turns` is the most that are searched.
  AttackBoard board{};
  Goal goal = Goal::score;
  /// If set, these untapped creatures attack, and the defending player asks for a block. If not, the attacker asks.
  std::optional<Attack> declared{};
  /// The entries of each side as they are once the first turn has ended. Empty if nothing wears off but damage.
  std::vector<Creature> later_attackers{};
  std::vector<Creature> later_defenders{};

  // For the goal `win`:

  Backgrounds backgrounds{};
  /// So many combats are proven whatever the work.
  int sure_turns = 1;
  /// In place of the fitted ones. They must outlive the calls below.
  const race::EvaluationWeights* weights = nullptr;
};

/// Makes it a question about blocking the first `attackers` creatures, which are whole entries and may be tapped
/// already. The others stay at home, and no `can_block` lists them. O(size of the board).
void declare_first(Race& race, int attackers);

/// The combat that is declared, as a question for the block solver. O(size of the board).
[[nodiscard]] Board declared_combat(const Race& race);

/// Why `attack` is illegal; empty if it is legal. Throws `InputError` for an index out of range.
[[nodiscard]] std::string attack_fault(const AttackBoard& board, const Attack& attack);

/// What a chance of winning is worked out from, as `chance_of` takes it. The end may be foreseen and not proven.
struct Grounds {
  Odds odds = 0;
  Outcome outcome = Outcome::open;
  int ends_in = 0;
};

/// What follows from a move, for the player who asks.
struct Prospect {
  /// Proven, within `turns` combats. It has a score only with the goal `score`.
  AttackValue value{};
  int turns = 1;
  /// With a win or a loss: the combat in which it comes, from 1.
  std::optional<int> ends_in{};
  /// With the goal `win`: an estimate of the chance of winning.
  std::optional<double> chance{};
  Grounds grounds{};
};

/// By the board's indices, and ascending. Only the part that is asked about counts.
struct RaceMove {
  Attack attack{};
  Block block{};
};

struct RatedMove {
  RaceMove move{};
  /// Empty if a limit came first.
  std::optional<Prospect> prospect{};
};

struct RaceRanking {
  /// Best first. After a limit, the first is the best that was seen; there may then be no block. Blocks that lose at
  /// once are left out.
  std::vector<RatedMove> moves{};
  /// Whether no other move is as good as the first. Empty if only one was asked for, or if a limit came.
  std::optional<bool> unique{};
  Stop stop = Stop::none;
  std::uint64_t nodes = 0;
};

/// The best `count` moves, with equal creatures merged and no idle blockers: a quicker win first, a slower loss first.
[[nodiscard]] RaceRanking rank_moves(const Race& race, int count, const Limits& limits);

/// The first of `ranking`, a ranking of attacks, as `solve_attack` gives it.
[[nodiscard]] AttackAnswer best_attack_of(const RaceRanking& ranking);

/// The one legal `move`, rated as `rank_moves` rates it.
[[nodiscard]] RaceRanking rate_move(const Race& race, const RaceMove& move, const Limits& limits);

/// How the game goes after the legal `move`; the value is that of the player who asks. A stalled game is told without
/// the turns of waiting, and one for the goal `win` as far as it is forced or foreseen.
[[nodiscard]] LineOfPlay play_out(const Race& race, const RaceMove& move, const Limits& limits);

}  // namespace maximin::combat
