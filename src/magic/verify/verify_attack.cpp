#include <fmt/core.h>

#include <utility>

#include "maximin/combat/notation.hpp"
#include "maximin/combat/verify.hpp"
#include "maximin/internal/trials.hpp"
#include "small_sides.hpp"

namespace maximin::combat {

std::string referee::describe(const AttackBoard& board) {
  std::string text = to_string(Board{board.attackers, board.defenders, board.life, board.poison, board.lands,
                                     board.exalted, board.weights, board.life_floor},
                               board.attacker_life);
  text += fmt::format("  --turns {}", board.turns);
  if (board.attacker_poison != 0) text += fmt::format(" --attacker-poison {}", board.attacker_poison);
  if (board.defender_exalted != 0) text += fmt::format(" --defender-exalted {}", board.defender_exalted);
  std::string_view separator = " --attacker-lands ";
  for (const std::string& land : board.attacker_lands) text.append(std::exchange(separator, ",")).append(land);
  return text;
}

search::Verification verify_attack(const search::VerifyOptions& options) {
  search::Trial<AttackBoard> trial{.scope = "up to 2 against 2, from 0/1 to 2/2, over one turn and over two"};
  trial.small = [](Sink<AttackBoard> add) {
    const auto sides = referee::small_sides();
    for (const auto& attackers : sides) {
      for (const auto& defenders : sides) {
        for (const int turns : {1, 2}) {
          add({.attackers = attackers, .defenders = defenders, .turns = turns, .life = 3, .attacker_life = 2});
        }
      }
    }
  };
  trial.random = referee::random_attack_board;
  trial.smaller = [](const AttackBoard& board, Sink<AttackBoard> add) { referee::simpler_boards(board, add); };
  trial.compare = [](const AttackBoard& board) { return referee::compare(board); };
  trial.describe = referee::describe;
  return search::verify(trial, options);
}

}  // namespace maximin::combat
