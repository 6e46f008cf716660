#include <array>

#include "maximin/internal/combat_arena.hpp"

namespace maximin::combat {
namespace {

std::vector<Creature> deal_side(search::Random& random, std::int64_t creatures, int strongest) {
  using enum Keyword;
  constexpr std::array common{flying, reach, first_strike, deathtouch, trample, lifelink, menace, vigilance};
  std::vector<Creature> side(creatures);
  for (Creature& creature : side) {
    creature.power = static_cast<int>(random.between(1, strongest));
    creature.toughness = static_cast<int>(random.between(1, strongest));
    if (random.one_in(3)) creature.abilities.push_back({common[random.between(0, common.size() - 1)]});
  }
  return side;
}

/// Whether `seat` gets a choice against perfect play, and a random move there is a mistake.
bool tests_the_player(const Board& board, search::Seat seat, search::Random& random) {
  Arena arena(board, {});
  search::Match match(arena, arena.start(), seat, search::perfect_strength, random);
  while (!match.over() && !match.awaits_person()) match.reply();
  if (match.over()) return false;
  const Arena::Position& position = match.position();
  return arena.worth(position, arena.random_move(position, random)) < arena.worth(position, arena.best(position).move);
}

}  // namespace

Board deal_block(search::Random& random, search::Seat seat) {
  while (true) {
    Board board{deal_side(random, random.between(3, 4), 5), deal_side(random, random.between(3, 5), 4),
                static_cast<int>(random.between(4, 12))};
    if (tests_the_player(board, seat, random)) return board;
  }
}

AttackBoard deal_attack(search::Random& random, int turns) {
  const int creatures = turns == 1 ? 4 : 3;
  while (true) {
    AttackBoard board{deal_side(random, creatures, 4), deal_side(random, 3, 4), turns};
    board.life = static_cast<int>(random.between(5, 12));
    board.attacker_life = static_cast<int>(random.between(5, 12));
    const std::optional<AttackValue> best = solve_attack(board).value;
    const auto beats = [&](const Attack& attack) { return best > grade_attack(board, attack).value; };
    if (beats(smallest_attack(board)) && beats(largest_attack(board))) return board;
  }
}

}  // namespace maximin::combat
