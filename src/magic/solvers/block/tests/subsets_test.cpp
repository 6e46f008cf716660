// The choice of gangs against a twin that tries every block, on boards whose gangs are too large for the referee.
// The twin shares only the appraisal of one fight with the solver: no bound, no dominance rule and no simplex.

#include <gtest/gtest.h>

#include <bit>
#include <functional>
#include <map>
#include <set>

#include "block/model/declaration.hpp"
#include "block/model/model.hpp"
#include "block/reports.hpp"
#include "block/tests/boards.hpp"
#include "maximin/combat/block.hpp"

namespace maximin::combat::testing {
namespace {

/// For each attacker its blockers, one bit each.
using Sets = std::array<unsigned, 3>;

std::vector<int> indices_in(unsigned set) {
  std::vector<int> indices;
  for (; set != 0; set &= set - 1) indices.push_back(std::countr_zero(set));
  return indices;
}

/// Every legal block, and its tally.
std::vector<std::pair<Sets, FightTotals>> every_block(Model& model) {
  const Limits limits{.time = std::chrono::hours(1)};
  Budget budget(limits);
  const Kinds& kinds = model.kinds();
  const unsigned everyone = (1U << kinds.defender_count()) - 1;
  std::vector<std::vector<std::optional<FightTotals>>> fights(kinds.attacker_count());
  for (int attacker = 0; attacker < kinds.attacker_count(); ++attacker) {
    const int kind = kinds.attacker_kind(attacker);
    for (unsigned set = 0; set <= everyone; ++set) {
      const std::vector<int> gang = indices_in(set);
      const int size = std::popcount(set);
      const bool legal =
          size == 0 ||
          (size >= kinds.attacker(kind).min_blockers && size <= kinds.attacker(kind).max_blockers &&
           std::ranges::all_of(gang, [&](int d) { return kinds.may_block(kind, kinds.defender_kind(d)); }));
      fights[attacker].push_back(legal ? std::optional(model.appraise(kind, members_of(kinds, gang), budget)->tally)
                                       : std::nullopt);
    }
  }

  std::vector<std::pair<Sets, FightTotals>> blocks;
  Sets sets{};
  const std::function<void(int, unsigned, const FightTotals&)> assign = [&](int attacker, unsigned used,
                                                                            const FightTotals& tally) {
    if (attacker == kinds.attacker_count()) {
      if (std::popcount(used) != 1 || !kinds.defender(kinds.defender_kind(std::countr_zero(used))).has(needs_company))
        blocks.emplace_back(sets, tally);
      return;
    }
    for (unsigned set = everyone & ~used;; set = (set - 1) & ~used) {
      if (const auto& fight = fights[attacker][set]) {
        FightTotals next = tally;
        next.add(*fight, 1);
        sets.at(attacker) = set;
        assign(attacker + 1, used | set, next);
      }
      if (set == 0) break;
    }
  };
  assign(0, 0, model.no_block());
  std::int64_t missed = 0;
  for (const auto& block : blocks) missed = std::min(missed, block.second.load[requirements_missed]);
  std::erase_if(blocks, [&](const auto& block) { return block.second.load[requirements_missed] > missed; });
  return blocks;
}

/// The scores of those of `survivors` that differ and have no idle blocker, best first.
std::vector<Points> ranked_scores(const Kinds& kinds, const std::map<Sets, Points>& survivors) {
  std::set<std::multiset<std::pair<int, std::vector<Member>>>> shapes;
  std::vector<Points> scores;
  for (const auto& [sets, score] : survivors) {
    std::multiset<std::pair<int, std::vector<Member>>> shape;
    bool idle = false;
    for (int attacker = 0; attacker < kinds.attacker_count(); ++attacker) {
      const std::vector<int> gang = indices_in(sets[attacker]);
      shape.emplace(kinds.attacker_kind(attacker), members_of(kinds, gang));
      for (const int defender : gang) {
        Sets without = sets;
        without[attacker] ^= 1U << defender;
        idle |= survivors.contains(without) && survivors.at(without) == score;
      }
    }
    if (!idle && shapes.insert(shape).second) scores.push_back(score);
  }
  std::ranges::sort(scores, std::greater());
  return scores;
}

/// What the answers must be.
struct Expected {
  std::optional<Points> score;
  std::optional<std::int64_t> life_needed;
  std::vector<Points> ranking;
  /// The life lost and the material of each point.
  std::vector<std::pair<std::int64_t, Points>> tradeoff;
};

bool survives(const Board& board, const FightTotals& block, std::optional<int> life) {
  return block.load[commander_wins] == 0 && board.poison + block.load[poison_taken] < lethal_poison &&
         (!life || block.deepest_loss() < *life);
}

std::vector<std::pair<std::int64_t, Points>> tradeoff_of_every_block(Board board) {
  board.weights.life = Points();
  Model model;
  model.reset(board, board.weights, Kinds::Merge::equal);
  std::set<std::pair<std::int64_t, std::int64_t>> outcomes;
  for (const auto& [sets, block] : every_block(model)) {
    if (survives(board, block, board.life)) outcomes.emplace(block.load[life_in_all], -block.score);
  }
  std::vector<std::pair<std::int64_t, Points>> points;
  for (const auto& [life_lost, cost] : outcomes) {
    const Points material = Points::from_thousandths(-cost);
    if (points.empty() || material > points.back().second) points.emplace_back(life_lost, material);
  }
  return points;
}

Expected try_every_block(const Board& board, int ranked) {
  Model model;
  model.reset(board, board.weights, Kinds::Merge::equal);
  Expected expected;
  std::map<Sets, Points> survivors;
  for (const auto& [sets, block] : every_block(model)) {
    if (survives(board, block, std::nullopt))
      expected.life_needed = std::min(expected.life_needed.value_or(no_cap), block.deepest_loss() + 1);
    if (!survives(board, block, board.life)) continue;
    expected.score = std::max(expected.score, std::optional(Points::from_thousandths(block.score)));
    if (ranked > 0) survivors.emplace(sets, Points::from_thousandths(block.score));
  }
  if (expected.score) expected.life_needed.reset();
  if (ranked == 0) return expected;
  expected.ranking = ranked_scores(model.kinds(), survivors);
  if (std::ssize(expected.ranking) > ranked) expected.ranking.resize(ranked);
  expected.tradeoff = tradeoff_of_every_block(board);
  return expected;
}

void expect_answers(const Board& board, int ranked, const Optimiser::Strategy& strategy, const Expected& expected) {
  const Limits limits{.time = std::chrono::minutes(1)};
  Budget budget(limits);
  BlockSolver solver;
  solver.optimiser().set_strategy(strategy);
  solver.reset(board);
  const BlockAnswer answer = solver.solve(budget);
  ASSERT_TRUE(answer.proven);
  ASSERT_EQ(answer.score, expected.score);
  ASSERT_EQ(answer.life_needed, expected.life_needed);
  ASSERT_EQ(grade_block(board, answer.blocks).score, expected.score);
  if (ranked == 0) return;

  std::vector<Points> ranking;
  for (const RankedBlock& block : rank_blocks(solver, board, ranked, budget).blocks) ranking.push_back(block.score);
  ASSERT_EQ(ranking, expected.ranking);
  std::vector<std::pair<std::int64_t, Points>> tradeoff;
  for (const TradeoffPoint& point : trace_tradeoff(solver, board, budget).points)
    tradeoff.emplace_back(point.life_lost, point.material);
  ASSERT_EQ(tradeoff, expected.tradeoff);
}

/// Checks the best block; and if `ranked` is above 0, the scores of so many best blocks, and the trade-off. Each is
/// solved as usual, and with the methods forced on it that otherwise only large boards need.
void expect_the_best_of_every_block(Board board, int ranked = 0) {
  using enum Pricer::Preference;
  board.life_floor.reset();
  const Expected expected = try_every_block(board, ranked);
  const std::array<Optimiser::Strategy, 5> strategies{{
      {},
      {.tabulates = false},
      {.pricing = game_search, .tabulates = false},
      {.pricing = game_search, .most_listed = 0, .dives = false, .tabulates = false},
      {.most_listed = 3, .tabulates = false},
  }};
  for (std::size_t i = 0; i < strategies.size() && !::testing::Test::HasFailure(); ++i) {
    expect_answers(board, ranked, strategies[i], expected);
    ASSERT_FALSE(::testing::Test::HasFailure()) << "strategy " << i << ": " << to_string(board);
  }
}

TEST(Subsets, AgreeOverAllAbilities) {
  search::Random random(2);
  for (int trial = 0; trial < trials(500) && !HasFailure(); ++trial) {
    const Board board = grown_board(random, 1, 7, 7);
    if (creatures(board.attackers) <= 3 && creatures(board.defenders) <= 8)
      expect_the_best_of_every_block(board, trial % 5 == 0 ? 6 : 0);
  }
}

// A blocker that costs nothing joins a gang for the slightest gain, so here a wrong dominance rule shows soonest.
TEST(Subsets, AgreeOnOneFightWithManyAbilitiesAndCheapBlockers) {
  search::Random random(6);
  for (int trial = 0; trial < trials(1000) && !HasFailure(); ++trial) {
    expect_the_best_of_every_block(tangled_fight(random, 6), trial % 4 == 0 ? 12 : 0);
  }
}

TEST(Subsets, AgreeOnGiants) {
  search::Random random(3);
  for (int trial = 0; trial < trials(25) && !HasFailure(); ++trial) {
    expect_the_best_of_every_block({plain_side(random, 3, 4, 9), plain_side(random, 8, 0, 5)});
  }
}

// These searches are long enough for `KillSearch` to work out its floors.
TEST(Subsets, AgreeOnOneTitanAgainstACrowd) {
  search::Random random(4);
  for (int trial = 0; trial < trials(12) && !HasFailure(); ++trial) {
    Board board{plain_side(random, 1, 14, 24), plain_side(random, 14, 1, 5)};
    board.attackers[0].value = Points::whole(between(random, 30, 80));
    if (trial % 2 == 0) board.defenders[0].abilities.push_back({Keyword::lifelink});
    expect_the_best_of_every_block(board);
  }
}

TEST(Subsets, AgreeOnOneLargeStrikerOrTrampler) {
  using enum Keyword;
  search::Random random(18);
  const auto sprinkle = [&](Creature& creature, std::initializer_list<Keyword> keywords, int odds) {
    for (const Keyword keyword : keywords) {
      if (random.one_in(odds)) creature.abilities.push_back({keyword});
    }
  };
  for (int trial = 0; trial < trials(100) && !HasFailure(); ++trial) {
    // Against a crowd, `GameSearch` has more plans than it keeps.
    const bool crowded = trial % 5 == 0;
    Board board{plain_side(random, 1, crowded ? 7 : 3, 11), plain_side(random, crowded ? 11 : 7, 0, crowded ? 4 : 5),
                between(random, 1, 14)};
    board.weights.life = Points::from_thousandths(500 * between(random, 0, 5));
    board.attackers[0].value = Points::whole(between(random, 0, 50));
    sprinkle(board.attackers[0], {first_strike, double_strike, trample}, 2);
    sprinkle(board.attackers[0], {deathtouch, lifelink, menace}, 6);
    sprinkle(board.attackers[0], {wither, infect, indestructible, flanking}, 10);
    if (random.one_in(8)) board.attackers[0].abilities.push_back({bushido, between(random, 1, 3)});
    if (random.one_in(8)) board.attackers[0].damage = between(random, 0, board.attackers[0].toughness - 1);
    for (Creature& defender : board.defenders) {
      sprinkle(defender, {first_strike, double_strike, deathtouch, lifelink, indestructible, takes_no_damage, wither},
               16);
      if (random.one_in(3)) defender.value = Points::whole(between(random, 0, 15));
    }
    if (!crowded) board.attackers.push_back(plain_side(random, 1, 1, 5)[0]);
    expect_the_best_of_every_block(board, trial % 4 == 0 ? 6 : 0);
  }
}

TEST(Subsets, AgreeOnLargeNumbersWithoutACommonUnit) {
  search::Random random(5);
  for (int trial = 0; trial < trials(30) && !HasFailure(); ++trial) {
    Board board{plain_side(random, 3, 200'000, max_number), plain_side(random, 7, 0, 500'000)};
    board.life = between(random, 1, max_number);
    board.weights.life = Points::from_thousandths(between(random, 0, 2000));
    board.attackers[0].abilities = {{Keyword::trample}, {trial % 2 == 0 ? Keyword::double_strike : Keyword::lifelink}};
    board.attackers[1].abilities = {{Keyword::first_strike}};
    expect_the_best_of_every_block(board);
  }
}

TEST(Subsets, AgreeAtTheLargestValuesAndWeights) {
  search::Random random(7);
  for (int trial = 0; trial < trials(60) && !HasFailure(); ++trial) {
    Board board = grown_board(random, 2, 5, 0);
    if (creatures(board.attackers) > 3) continue;
    const auto nearly = [&](Points most) { return most - Points::from_thousandths(between(random, 0, 9)); };
    for (auto* side : {&board.attackers, &board.defenders}) {
      for (Creature& creature : *side) {
        if (random.one_in(2)) creature.value = nearly(max_value);
        // The work on counters grows with their number.
        if (side == &board.attackers && (has(creature, Keyword::wither) || has(creature, Keyword::infect))) continue;
        if (random.one_in(4)) continue;
        creature.power = max_number - between(random, 0, 3);
        creature.toughness = max_number / between(random, 1, 3) - between(random, 0, 3);
        for (Ability& ability : creature.abilities) ability.number = std::min(ability.number * 333'333, max_number);
      }
    }
    board.weights = {nearly(max_weight), nearly(max_weight), nearly(max_weight)};
    if (board.life) board.life = max_number - between(random, 0, 3);
    expect_the_best_of_every_block(board, 3);
  }
}

}  // namespace
}  // namespace maximin::combat::testing
