#pragma once

#include <optional>
#include <string_view>

#include "maximin/combat/notation.hpp"
#include "maximin/internal/race.hpp"

namespace maximin::combat {

inline Race race_of(std::string_view text, int turns, std::optional<int> life, std::optional<int> attacker_life) {
  Race race{before_attack(parse_board(text).board, attacker_life)};
  race.board.turns = turns;
  race.board.life = life;
  return race;
}

inline Prospect best_of(const Race& race, const Limits& limits = {}) {
  return rank_moves(race, 1, limits).moves.at(0).prospect.value();
}

}  // namespace maximin::combat
