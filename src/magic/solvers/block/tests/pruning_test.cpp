// The side conditions of single shortcuts, which decide the answer to a random board too seldom to be tested so.

#include <gtest/gtest.h>

#include <bit>

#include "block/master/rough_bound.hpp"
#include "block/pricing/kill_search.hpp"
#include "block/tests/boards.hpp"
#include "maximin/combat/block.hpp"

namespace maximin::combat::testing {
namespace {

void expect_score(std::string_view text, std::string_view score) {
  const Board board = board_of(text);
  EXPECT_EQ(solve_block(board).score, Points::parse(score)) << text;
  EXPECT_EQ(referee::compare(board), std::nullopt) << text;
}

TEST(Pruning, TheBoardThatTheManualWorksThrough) { expect_score("4/4, 3/3 vs 2/2, 2/3, 1/4", "3"); }

TEST(Pruning, ALifelinkerWastesDamageOnAShieldToFeedTwice) {
  expect_score("2/5 double strike lifelink lure vs 0/2, 0/1 takes no damage", "-7.5");
}

TEST(Pruning, ADeathtouchTramplerMarksTheIndestructibleBlockerThatItCanFill) {
  expect_score("2/2 double strike deathtouch trample lure vs 0/5 indestructible, 0/2 indestructible", "2.5");
}

TEST(Pruning, ALifelinkerGainsNothingOnceFlankingHasKilledItsBlockers) {
  expect_score("3/3 lifelink flanking menace vs 2x 0/1", "-6");
}

TEST(Pruning, ACounterIsWorthLessThanWhatDividesAllValues) { expect_score("0/3 vs 1/2 wither", "2"); }

TEST(Pruning, ACounterCostsWhatItsWeightSays) {
  expect_score("3/3 wither vs 0/5", "-2.5");
  expect_score("3/3 wither (value 240) vs 0/5 (value 200), life weight 20, counter weight 80", "-100");
  expect_score("3/3 wither vs 0/5, counter weight 0.125", "-1.375");
}

TEST(Pruning, TheTwinKnowsIrregularPlurals) {
  Board board = board_of("2/2 protection from fungi vs 3/3");
  board.defenders[0].types = {"fungus"};
  EXPECT_TRUE(solve_block(board).blocks.empty());
  EXPECT_EQ(referee::compare(board), std::nullopt);
}

TEST(Pruning, DeathtouchKillsWithLessThanWhatDividesAllToughnesses) {
  expect_score("1/4 deathtouch (value 7) vs 2x 2/2", "4");
}

// The 2/5s deal less than their rampage, and the first alone stops all trampling until the 1/1 joins.
TEST(Pruning, AWallMayJoinForTheRampageThatALaterBlockerCauses) {
  expect_score("5/5 trample rampage 3 vs 2x 2/5 (value 0), 1/1 wither (value 0)", "-8");
}

// The 0/1 dies to flanking, and its rampage makes the first strike kill the 0/7: the lifelinker feeds only once.
TEST(Pruning, RampageMayMakeALifelinkerKillItsPreyTooSoon) {
  expect_score("5/5 double strike lifelink flanking rampage 1 vs 0/7 blocks each combat (value 0), 0/1 (value 0)",
               "-13");
}

/// The cost of each set of `blockers` that needs its last to do `missing` harm, cheapest first.
std::vector<std::int64_t> costs_of_kills(const std::vector<KillSearch::Blocker>& blockers,
                                         const std::vector<std::int64_t>& prices, int missing, int power) {
  std::vector<std::int64_t> killed(1U << blockers.size());
  std::vector<std::int64_t> costs;
  for (unsigned set = 1; set < killed.size(); ++set) {
    std::int64_t harm = 0;
    std::int64_t price = 0;
    Kill all;
    for (unsigned rest = set; rest != 0; rest &= rest - 1) {
      const int i = std::countr_zero(rest);
      harm += blockers[i].harm;
      price += prices[i];
      all = {all.damage + blockers[i].kill.damage, all.value + blockers[i].kill.value};
      killed[set] = std::max(killed[set], killed[set ^ 1U << i]);
    }
    if (all.damage <= power) killed[set] = all.value;
    if (harm >= missing && harm - blockers[std::bit_width(set) - 1].harm < missing)
      costs.push_back(price + killed[set]);
  }
  std::ranges::sort(costs);
  return costs;
}

// The searches are long enough for the floors to be worked out and used.
TEST(Pruning, KillSearchFindsEveryKillWithinItsAllowance) {
  constexpr int size = 15;
  constexpr int missing = 20;
  constexpr int power = 8;
  constexpr Kill nothing;
  search::Random random(19);
  for (int trial = 0; trial < trials(10); ++trial) {
    std::vector<KillSearch::Blocker> blockers;
    std::vector<std::int64_t> prices;
    KillSearch search;
    search.clear(1, 1);
    for (int kind = 0; kind < size; ++kind) {
      search.add(blockers.emplace_back(
          KillSearch::Blocker{kind, 1, 5 - kind / 4, {between(random, 1, 5), between(random, 1, 9)}}));
      prices.push_back(between(random, 0, 3));
    }
    search.set_prices(prices, 1);
    const std::vector<std::int64_t> costs = costs_of_kills(blockers, prices, missing, power);
    const std::int64_t allowance = costs[costs.size() / 4];
    std::int64_t steps = no_cap;
    int found = 0;
    const auto count = [&](std::span<const Member> /*members*/) {
      ++found;
      return 0;
    };
    search.run(
        {0, 0, missing, power, {&nothing, 1}, allowance}, steps, [] { return true; }, count);
    ASSERT_EQ(found, std::ranges::upper_bound(costs, allowance) - costs.begin()) << "trial " << trial;
  }
}

TEST(Pruning, TheRoughBoundIsNeverBelowTheBest) {
  search::Random random(18);
  for (int trial = 0; trial < trials(1000); ++trial) {
    const Board board = referee::random_board(random);
    Model model;
    model.reset(board, board.weights, Kinds::Merge::alike);
    const BlockAnswer answer = solve_block(board);
    ASSERT_GE(Points::from_thousandths(rough_bound(model, {})), answer.score) << to_string(board);
    if (answer.life_needed) {
      ASSERT_GE(rough_bound(model, {.aim = Objective::Aim::life}), 1 - *answer.life_needed) << to_string(board);
    }
  }
}

}  // namespace
}  // namespace maximin::combat::testing
