#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>

#include "fight/deadliest_endings.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/search/verify.hpp"

namespace maximin::combat {
namespace {

/// A double striker against up to four blockers.
Board double_strike_fight(search::Random& random) {
  using enum Keyword;
  const auto creature = [&](int most_power) {
    Creature drawn{static_cast<int>(random.between(1, most_power)), static_cast<int>(random.between(1, 5))};
    for (const Keyword keyword : {trample, lifelink, first_strike}) {
      if (random.one_in(3)) drawn.abilities.push_back({keyword});
    }
    for (const Keyword keyword : {deathtouch, indestructible}) {
      if (random.one_in(10)) drawn.abilities.push_back({keyword});
    }
    return drawn;
  };
  Board board{{creature(9)}};
  board.attackers.front().abilities.push_back({double_strike});
  for (auto left = random.between(2, 4); left > 0; --left) board.defenders.push_back(creature(3));
  return board;
}

bool is_as_deadly(const FightState& one, const FightState& other) {
  const PlayerDamage& more = one.player_damage();
  const PlayerDamage& less = other.player_damage();
  return std::ranges::equal(one.bodies(), other.bodies(), std::greater_equal(), &Body::dead, &Body::dead) &&
         std::ranges::equal(more.life_lost, less.life_lost, std::greater_equal()) &&
         more.attacker_life_gained >= less.attacker_life_gained &&
         (!one.attacker_body().dead || other.attacker_body().dead);
}

TEST(DeadliestEndings, MatchEveryEndingOfADoubleStriker) {
  search::Random random(5);
  const Limits limits{.time = std::chrono::minutes(10)};
  for (int drawn = 0; drawn < 1500; ++drawn) {
    const Board board = double_strike_fight(random);
    FighterBuilder builder;
    builder.reset(board);
    const Fighter attacker = builder.attacker(board.attackers.front());
    std::array<Fighter, 4> fighters;
    std::vector<const Fighter*> gang(board.defenders.size());
    for (std::size_t i = 0; i < gang.size(); ++i) gang[i] = &(fighters.at(i) = builder.defender(board.defenders[i]));
    Budget budget(limits);
    const std::vector<Ending> deadliest = deadliest_endings(attacker, gang, budget);
    for (const Ending& ending : all_endings(attacker, gang, budget)) {
      const auto matches = [&](const Ending& kept) { return is_as_deadly(kept.state, ending.state); };
      ASSERT_TRUE(std::ranges::any_of(deadliest, matches)) << to_string(board);
    }
  }
}

}  // namespace
}  // namespace maximin::combat
