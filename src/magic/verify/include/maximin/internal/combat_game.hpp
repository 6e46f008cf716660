#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "maximin/game.hpp"
#include "maximin/internal/referee.hpp"

namespace maximin::combat::referee {

/// Blocking and attacking as a `Game`, by the referee's rules. Values are thousandths of a point, or `win`.
class CombatGame {
 public:
  /// Above every score.
  static constexpr Value win = Value{1} << 62;

  enum class Phase : std::uint8_t { attack, block, first_strike, regular, over };

  struct Position {
    Table table;
    Phase phase = Phase::attack;
    /// This one included.
    int turns_left = 1;
    /// Narrows the next choice of block.
    std::optional<int> life_floor;

    friend bool operator==(const Position&, const Position&) = default;
  };

  using Move = std::variant<Attack, Block, Assignment>;

  /// The defending player is to move. The position points into `board`.
  [[nodiscard]] static Position start(const Board& board);
  /// The attacking player is to move. The position points into `board`.
  [[nodiscard]] static Position start(const AttackBoard& board);

  static void moves(const Position& position, Sink<Move> add);
  [[nodiscard]] static Position play(Position position, const Move& move);
  [[nodiscard]] static bool turn(const Position& position);
  [[nodiscard]] static std::optional<Value> result(const Position& position);
  [[nodiscard]] static std::size_t hash(const Position& position);
  [[nodiscard]] static std::size_t heap_bytes(const Position& position);
};

static_assert(Game<CombatGame>);

}  // namespace maximin::combat::referee
