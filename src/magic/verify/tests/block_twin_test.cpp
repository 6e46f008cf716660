#include <gmock/gmock.h>

#include <set>

#include "game_kit.hpp"
#include "maximin/combat/verify.hpp"
#include "maximin/internal/ability_table.hpp"
#include "maximin/internal/block_twin.hpp"
#include "maximin/internal/combat_game.hpp"
#include "maximin/internal/trials.hpp"

namespace maximin::combat::referee {
namespace {

TEST(BlockTwin, AgreesWithTheSolver) { search::kit::expect_verified(verify_block({.seed = 55197, .random = 3000})); }

TEST(BlockTwin, AgreesWithTheGeneralSolver) {
  search::Random random(1);
  for (int drawn = 0; drawn < 100; ++drawn) {
    const Board board = random_board(random);
    const std::optional<Points> best = best_block(board, judge_all(board)).score;
    EXPECT_EQ(search::Solver<CombatGame>().evaluate(CombatGame::start(board))->value,
              best ? best->thousandths() : -CombatGame::win);
  }
}

TEST(CombatGame, PassesTheKit) {
  const Board block{{{2, 2}, {3, 3}}, {{1, 4}, {1, 1}, {0, 1}}};
  search::kit::expect_sound_rules(CombatGame(), CombatGame::start(block));
  EXPECT_EQ(search::Solver<CombatGame>().evaluate(CombatGame::start(block))->value, -Points::scale);
  const AttackBoard attack{.attackers = block.attackers, .defenders = block.defenders, .turns = 2, .life = 4};
  search::kit::expect_sound_rules(CombatGame(), CombatGame::start(attack));
}

TEST(RandomBoards, DrawEveryModelledAbility) {
  std::set<Keyword> drawn;
  search::Random random(1);
  for (int boards = 0; boards < 1000; ++boards) {
    for (const Creature& creature : random_attack_board(random).attackers) {
      for (const Ability& ability : creature.abilities) drawn.insert(ability.keyword);
    }
  }
  for (const AbilityEntry& entry : ability_table()) {
    EXPECT_TRUE(drawn.contains(entry.keyword) || entry.keyword == Keyword::by_rules_text) << entry.pattern;
  }
}

TEST(RandomBoards, ShrinkToValidBoards) {
  search::Random random(1);
  for (int boards = 0; boards < 200; ++boards) {
    const Board board = random_board(random);
    simpler_boards(board, [&](const Board& simpler) {
      EXPECT_FALSE(simpler == board);
      EXPECT_NO_THROW(validate(simpler));
    });
  }
}

}  // namespace
}  // namespace maximin::combat::referee
