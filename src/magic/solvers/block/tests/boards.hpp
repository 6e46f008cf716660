#pragma once

#include <cmath>
#include <cstdlib>
#include <string>

#include "maximin/combat/notation.hpp"
#include "maximin/internal/trials.hpp"

namespace maximin::combat::testing {

/// How often to run a seeded test: `usual`, times the variable MAXIMIN_EFFORT for a longer or shorter hunt.
inline int trials(int usual) {
  const char* effort = std::getenv("MAXIMIN_EFFORT");
  return effort == nullptr ? usual : static_cast<int>(std::ceil(usual * std::stod(effort)));
}

inline int between(search::Random& random, int low, int high) { return static_cast<int>(random.between(low, high)); }

inline int creatures(const std::vector<Creature>& side) { return static_cast<int>(by_index(side).size()); }

inline Board board_of(std::string_view text) { return parse_board(text).board; }

inline std::vector<Creature> plain_side(search::Random& random, int size, int least, int most) {
  std::vector<Creature> side(size);
  for (Creature& creature : side) creature = {between(random, least, most), between(random, std::max(least, 1), most)};
  return side;
}

/// One of the referee's boards, whose abilities act on each other, grown to at least these sizes with plain creatures
/// and with resized copies of its own. Attackers gain up to `bulk` in power and in toughness.
inline Board grown_board(search::Random& random, int attackers, int defenders, int bulk) {
  Board board = referee::random_board(random);
  const auto grow = [&](std::vector<Creature>& side, int size) {
    const int originals = static_cast<int>(side.size());
    for (const int plain_odds = between(random, 0, 3); creatures(side) < size;) {
      Creature creature = between(random, 0, 3) < plain_odds ? Creature() : side[between(random, 0, originals - 1)];
      creature.power = between(random, 0, 5);
      creature.toughness = creature.damage + between(random, 1, 5);
      creature.count = std::min(random.one_in(4) ? 3 : 1, size - creatures(side));
      side.push_back(creature);
    }
  };
  grow(board.attackers, attackers);
  grow(board.defenders, defenders);
  int power = 0;
  for (Creature& attacker : board.attackers) {
    attacker.power += between(random, 0, bulk);
    attacker.toughness += between(random, 0, bulk);
    power += attacker.count * std::max(attacker.power, 0);
  }
  if (board.life) board.life = between(random, 1, power + 1);
  return board;
}

/// One attacker with many abilities at once, against defenders that often cost nothing to lose.
inline Board tangled_fight(search::Random& random, int defenders) {
  using enum Keyword;
  const auto grant = [&](Creature& creature, std::initializer_list<Keyword> keywords, int odds) {
    for (const Keyword keyword : keywords) {
      if (random.one_in(odds)) creature.abilities.push_back({keyword});
    }
  };
  Board board{plain_side(random, 1, 1, 9), {}};
  Creature& attacker = board.attackers[0];
  grant(attacker, {trample, double_strike, lifelink}, 2);
  grant(attacker, {first_strike, flanking, wither}, 5);
  grant(attacker, {deathtouch, indestructible, menace, infect, decayed}, 10);
  if (random.one_in(2)) attacker.abilities.push_back({rampage, between(random, 1, 3)});
  if (random.one_in(3)) attacker.value = Points::whole(between(random, 0, 2) * 20);
  const int odds = between(random, 4, 16);
  for (int left = defenders; left > 0; left -= board.defenders.back().count) {
    Creature defender{between(random, 0, 4), between(random, 1, 6)};
    defender.count = random.one_in(4) ? std::min(left, 2) : 1;
    grant(defender, {first_strike, wither, lifelink, indestructible}, odds);
    grant(defender, {double_strike, deathtouch, takes_no_damage}, 2 * odds);
    if (!random.one_in(3)) defender.value = Points::whole(between(random, 0, 3) / 3);
    board.defenders.push_back(defender);
  }
  if (random.one_in(3)) board.life = between(random, 1, 5);
  if (random.one_in(3)) board.weights.life = Points::whole(between(random, 0, 3));
  return board;
}

}  // namespace maximin::combat::testing
