#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "maximin/internal/combat_game.hpp"
#include "maximin/internal/match.hpp"
#include "maximin/search/solver.hpp"

namespace maximin::combat {

/// Blocking or attacking for a `search::Match`. Whoever attacks first has the first seat. Scores are in thousandths.
///
/// The referee keeps the table. The fast solvers decide the first attack and the first block, and the general solver
/// the damage splits and the attack back. Where a combat has too many splits to list, the best one is automatic.
class Arena {
 public:
  using Phase = referee::CombatGame::Phase;
  using Move = referee::CombatGame::Move;

  /// Points into its arena.
  struct Position {
    referee::CombatGame::Position game;
    /// The attackers of the first combat, once declared.
    Attack attack{};
    /// The fights as they will go, where the split is automatic.
    std::optional<std::vector<Fight>> plan{};
  };

  /// The most creatures a side in a game of two turns.
  static constexpr int most_for_two_turns = 6;

  /// Both throw `InputError` for a board that is invalid, has a life floor, or is too large. `limits` hold for each
  /// search.
  Arena(Board board, Limits limits);
  Arena(AttackBoard board, Limits limits);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  [[nodiscard]] Position start() const;
  [[nodiscard]] search::Seat attacker(const Position& position) const;
  /// For a game that is over.
  [[nodiscard]] search::Worth result(const Position& position, search::Seat seat) const;

  [[nodiscard]] std::optional<search::Seat> mover(const Position& position) const;
  [[nodiscard]] std::optional<Move> automatic(const Position& position) const;
  [[nodiscard]] search::Advice<Move> best(const Position& position);
  [[nodiscard]] Move random_move(const Position& position, search::Random& random) const;
  [[nodiscard]] std::optional<search::Worth> worth(const Position& position, const Move& move);
  void play(Position& position, const Move& move) const;

 private:
  /// The referee's game, which gives up before it lists more splits than memory holds.
  struct BoundedGame : referee::CombatGame {
    static void moves(const Position& position, Sink<Move> add);
  };

  [[nodiscard]] int turns() const;
  /// Whether `position` awaits the first attack or the first block.
  [[nodiscard]] bool in_opening(const Position& position) const;
  /// The first combat, once its attackers are declared.
  [[nodiscard]] Board first_combat(const Position& position) const;
  /// Why `move` is illegal; empty if it is legal.
  [[nodiscard]] std::string objection(const Position& position, const Move& move) const;

  std::variant<Board, AttackBoard> board_;
  Limits limits_;
  search::Solver<BoundedGame> solver_;
};

/// A board for a game, on which the first choice of `seat` makes a difference.
[[nodiscard]] Board deal_block(search::Random& random, search::Seat seat);

/// A board for a game of `turns` turns, on which neither staying home nor attacking with everything is best.
[[nodiscard]] AttackBoard deal_attack(search::Random& random, int turns);

}  // namespace maximin::combat
