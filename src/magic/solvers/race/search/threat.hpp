#pragma once

#include <vector>

#include "race/rules/rules.hpp"
#include "race/search/memory.hpp"

namespace maximin::combat::race {

/// Bounds how soon each player can win, from all the damage that their creatures could deal.
class Threats {
 public:
  /// `units` must outlive it.
  explicit Threats(const Units& units) : units_(units) {}

  /// Bounds the value of a position after the first turn. A player who cannot win gets at most `open`. O(squads).
  [[nodiscard]] Bounds bounds(const Position& position, int turns, Value open);

 private:
  /// The most that one creature does in one combat, before any boost.
  struct Punch {
    std::int64_t power = 0;
    /// 0 if it never attacks.
    int strikes = 0;
    int rampage = 0;
    int afflict = 0;
    int toxic = 0;
    int commander_lethal = 0;
    bool infects = false;
  };

  [[nodiscard]] const Punch& punch_of(int unit);
  [[nodiscard]] std::int64_t attacks_needed(const Player& player, int side, const Player& victim);

  const Units& units_;
  std::vector<Punch> punches_;
};

}  // namespace maximin::combat::race
