#include "attack/guess.hpp"

#include "race/question.hpp"

namespace maximin::combat::planning {

Guess guess_attack(const AttackBoard& board, const Limits& limits) {
  constexpr std::uint64_t nodes_a_turn = 2000;
  const Race race{board};
  race::Question question(race, race::fitted_weights(), limits);
  race::Search& search = question.search();
  search.aim_at(race::Aim::estimate);
  Guess guess{smallest_attack(board)};
  // The search of two turns starts from the best attack for one.
  for (int turns = 1; turns <= board.turns; ++turns) {
    question.run(nodes_a_turn, [&] { (void)search.choose_attack(question.start(), turns, {}); });
    const race::Value value = search.best_attack_value(turns);
    if (value == -race::infinite) break;
    guess.attack = question.write({search.best_attack(turns)}).attack;
    guess.gain = race::is_decisive(value) ? (value > 0 ? won : lost) : value;
  }
  guess.nodes = question.nodes();
  return guess;
}

}  // namespace maximin::combat::planning
