#include "maximin/combat/attack.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/race.hpp"
#include "maximin/internal/trials.hpp"

namespace maximin::combat {
namespace {

AttackBoard table(std::string_view text, int turns = 1, std::optional<int> life = {},
                  std::optional<int> attacker_life = {}) {
  Board read = parse_board(text).board;
  return {.attackers = std::move(read.attackers),
          .defenders = std::move(read.defenders),
          .turns = turns,
          .life = life,
          .attacker_life = attacker_life};
}

AttackValue scoring(std::string_view score) { return {Outcome::open, Points::parse(score)}; }

/// The creatures of several random boards together: too many for the referee, but with all its abilities.
AttackBoard larger_board(search::Random& random, int creatures, int turns) {
  AttackBoard board = referee::random_attack_board(random);
  board.turns = turns;
  for (const auto side : {&AttackBoard::attackers, &AttackBoard::defenders}) {
    while (std::ssize(by_index(board.*side)) < creatures) {
      Creature creature = (referee::random_attack_board(random).*side).front();
      creature.count = 1;
      creature.can_block.reset();
      creature.must_block.clear();
      (board.*side).push_back(std::move(creature));
    }
  }
  return board;
}

AttackValue best_of_all_grades(const AttackBoard& board) {
  std::vector<Attack> attacks{{}};
  for (const int index : largest_attack(board)) {
    for (Attack attack : std::vector(attacks)) {
      attack.push_back(index);
      attacks.push_back(std::move(attack));
    }
  }
  std::optional<AttackValue> best;
  for (const Attack& attack : attacks) best = std::max(best, grade_attack(board, attack).value);
  return *best;
}

TEST(Attack, PrunesNoBetterAttack) {
  search::Random random(7);
  for (int drawn = 0; drawn < 200; ++drawn) {
    const AttackBoard board = drawn % 2 == 0 ? larger_board(random, 7, 1) : larger_board(random, 4, 2);
    EXPECT_EQ(solve_attack(board).value, best_of_all_grades(board)) << referee::describe(board);
  }
}

// The race shares none of the bounds for two turns.
TEST(Attack, AgreesWithTheRaceOnLargerBoards) {
  constexpr std::array duties{Keyword::attacks_each_combat, Keyword::blocks_each_combat, Keyword::haste};
  search::Random random(21);
  for (int drawn = 0; drawn < 150; ++drawn) {
    AttackBoard board = larger_board(random, 4 + drawn % 2, 2);
    board.defenders.back().abilities.push_back({duties.at(drawn % duties.size())});
    const AttackValue value = rank_moves({board}, 1, {}).moves.at(0).prospect.value().value;
    EXPECT_EQ(solve_attack(board).value, value) << referee::describe(board);
  }
}

TEST(Attack, BoundsADefenderThatMustBlock) {
  const AttackBoard board = table(
      "1/5, 3/3 flying, 5/5 flying, 3/3, 2/2 lifelink, 2/2, 6/4, 1/9, 3/7 flying, 4/2, 2/5, 5/4, 6/6 flying, 2/3 vs "
      "3/2 blocks each combat, 1/2, 1/1 flying, 3/1, 3/3, 4/4, 2/2, 2/2 reach, 2/3, 1/1, 2/2 double strike, 2/1");
  EXPECT_TRUE(solve_attack(board, {.nodes = 12'000}).proven);
}

TEST(Attack, GuessesRatherThanStayHomeAtALimit) {
  const AttackBoard board = table(
      "5/5 flying, 6/7, 5/4, 3/1, 3/3, 4/5 flying, 2/4, 4/6, 4/4, 7/8, 2/4 reach, 2/2, 5/4 flying, 5/4 trample vs "
      "2/2, 0/8, 3/2, 2/2 menace, 3/3, 1/2 trample, 2/2 first strike, 3/4, 2/1",
      2, 60, 40);
  const AttackAnswer answer = solve_attack(board, {.nodes = 1200});
  EXPECT_EQ(answer.stop, Stop::nodes);
  EXPECT_THAT(answer.attack, testing::IsSupersetOf({0, 5, 12}));
}

TEST(Attack, WinsWithLessWhereEverythingFeedsLifelink) {
  const AttackBoard board = table("3/3 flying, 1/1 vs 5/5 lifelink", 1, 3);
  const LethalAnswer answer = find_lethal(board);
  EXPECT_EQ(answer.lethal, true);
  EXPECT_EQ(answer.attack, Attack{0});
  EXPECT_EQ(grade_attack(board, {0, 1}).value->outcome, Outcome::open);
}

TEST(Attack, MissesNoDamageAgainstLifelink) {
  search::Random random(9);
  for (int drawn = 0; drawn < 200; ++drawn) {
    AttackBoard board = larger_board(random, 6, 1);
    board.life = static_cast<int>(random.between(4, 24));
    board.life_floor.reset();
    board.weights = {Points::whole(1), {}, {}, {}};
    for (Creature& defender : board.defenders) {
      defender.value = Points();
      if (random.one_in(3)) defender.abilities.push_back({Keyword::lifelink});
      if (random.one_in(6)) defender.abilities.push_back({Keyword::double_strike});
    }
    for (Creature& attacker : board.attackers) {
      attacker.value = attacker.hit_value = Points();
      std::erase(attacker.abilities, Ability{Keyword::lifelink});
    }
    const LethalAnswer answer = find_lethal(board);
    const AttackValue found =
        *answer.lethal ? AttackValue{Outcome::win} : AttackValue{Outcome::open, Points::whole(*answer.damage)};
    EXPECT_EQ(found, best_of_all_grades(board)) << referee::describe(board);
  }
}

TEST(Attack, GivesTheMostDamageAndTheBlockThatHolds) {
  const LethalAnswer answer = find_lethal(table("0/4 defender, 2/2, 5/5 trample vs 1/3", 1, 5));
  EXPECT_EQ(answer.lethal, false);
  EXPECT_EQ(answer.attack, (Attack{1, 2}));
  EXPECT_EQ(answer.damage, 4);
  EXPECT_EQ(answer.blocks, (Block{{0, 2}}));
}

TEST(Attack, KeepsABlockerHomeAgainstTheAttackBack) {
  const AttackBoard board = table("4/4 flying vs 3/3", 2, 20, 3);
  EXPECT_EQ(grade_attack(board, {0}).value, AttackValue{Outcome::loss});
  EXPECT_EQ(solve_attack(board).attack, Attack{});
  EXPECT_EQ(solve_attack(table("4/4 flying vigilance vs 3/3", 2, 20, 3)).value, scoring("4"));
}

TEST(Attack, CountsExaltedAtHome) {
  const AttackBoard board = table("2/2 flying, 0/1 exalted defender vs 1/1");
  EXPECT_EQ(solve_attack(board).value, scoring("4.5"));
  EXPECT_EQ(declare_attack(board, {0}).exalted, 1);
}

TEST(Attack, SaysWhyAnAttackIsIllegal) {
  const AttackBoard board = table("1/1 tapped, 2/2 can't attack alone, 3/3 attacks each combat, 4/4 vs 1/1");
  EXPECT_EQ(grade_attack(board, {0, 2}).reason, "1/1 is tapped");
  EXPECT_EQ(grade_attack(board, {1}).reason, "2/2 can't attack alone");
  EXPECT_EQ(grade_attack(board, {3}).reason, "3/3 attacks each combat if able");
  EXPECT_EQ(grade_attack(board, {2, 2}).reason, "3/3 is listed twice");
  EXPECT_THROW((void)grade_attack(board, {4}), InputError);
  EXPECT_THROW((void)explain_attack(board, {}), InputError);
}

TEST(Attack, EqualCreaturesCostLittle) {
  const Limits limits{.nodes = 50'000};
  EXPECT_EQ(solve_attack(table("1000x 1/1 vs 1000x 1/1"), limits).value, scoring("0"));
  const AttackAnswer answer = solve_attack(table("20x 2/2 flying vs 20x 2/2", 2, 100, 21), limits);
  EXPECT_TRUE(answer.proven);
}

TEST(Attack, LargeNumbersCostLittle) {
  const AttackBoard board = table("50000/50000 trample, 30000/30000 first strike vs 20000/20000, 10000/40000", 2);
  EXPECT_EQ(solve_attack(board, {.nodes = 1000}).value->score,
            *solve_attack(table("5/5 trample, 3/3 first strike vs 2/2, 1/4", 2)).value->score * 10'000);
}

TEST(Attack, StopsAtALimitWithATrueBound) {
  search::Random random(3);
  const AttackBoard board = larger_board(random, 8, 1);
  const AttackAnswer exact = solve_attack(board);
  for (std::uint64_t nodes = 0; nodes < exact.nodes; nodes += 1 + nodes / 4) {
    const AttackAnswer answer = solve_attack(board, {.nodes = nodes});
    EXPECT_EQ(answer.stop, answer.proven ? Stop::none : Stop::nodes);
    EXPECT_TRUE(grade_attack(board, answer.attack).legal);
    EXPECT_LE(answer.value, exact.value);
    EXPECT_GE(answer.bound, exact.bound);
  }
  EXPECT_EQ(solve_attack(board, {.cancelled = [] { return true; }}).stop, Stop::cancelled);
}

}  // namespace
}  // namespace maximin::combat
