#include "maximin/search/solver.hpp"

#include <gmock/gmock.h>

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <tuple>
#include <unordered_set>

#include "game_kit.hpp"
#include "games.hpp"
#include "maximin/search/grundy.hpp"

namespace maximin::search {
namespace {

using testing::ElementsAre;

/// Minimax from player 0's side, by plain recursion.
Value plain_value(const Drawn& game, int index) {
  const Drawn::Node& node = game.nodes[index];
  const Value sign = node.player == 0 ? 1 : -1;
  if (node.result) return sign * *node.result;
  std::optional<Value> best;
  for (const Drawn::Edge& edge : node.edges) best = std::max(best, {edge.reward + sign * plain_value(game, edge.to)});
  return sign * best.value_or(0);
}

TEST(Solver, AgreesWithPlainMinimaxOnRandomGames) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Drawn game = random_game(random);
    const Value sign = game.turn(8) == 0 ? 1 : -1;
    const Solution<int> solution = *Solver(game).solve(8);
    ASSERT_EQ(solution.value, sign * plain_value(game, 8));
    std::vector<int> best_moves;
    for (const int move : legal_moves(game, 8)) {
      if (game.reward(8, move) + sign * plain_value(game, game.play(8, move)) == solution.value)
        best_moves.push_back(move);
    }
    ASSERT_EQ(solution.best_moves, best_moves);
    kit::expect_sound_rules(game, 8);
  }
}

TEST(Solver, TheWinnerHurriesAndTheLoserDelays) {
  Solver<Subtraction> solver;
  const Solution<int> won = *solver.solve(7);
  EXPECT_THAT(won.best_moves, ElementsAre(2, 7));
  EXPECT_EQ(won.move, 7);
  EXPECT_EQ(won.plies, 1);
  EXPECT_EQ(*solver.evaluate(10), (Evaluation{-1, 2}));
  EXPECT_EQ(*solver.evaluate(15), (Evaluation{-1, 4}));
  EXPECT_EQ(solver.solve(1)->move, std::nullopt);
}

TEST(Solver, AMillionMovesDeepNeedNoCallStack) {
  Solver solver(Subtraction{{1}}, {.time = std::chrono::hours(1)});
  EXPECT_EQ(*solver.evaluate(1'000'000), (Evaluation{-1, 1'000'000}));
}

TEST(Solver, ReportsACycleWithoutThePathToIt) {
  Solver solver(Drawn{{{{{1}}}, {{{4}, {2}}}, {{{3}}}, {{{1}}}, {}}});
  for (int attempt = 0; attempt < 2; ++attempt) {
    try {
      (void)solver.evaluate(0);
      FAIL();
    } catch (const CycleError<int>& error) {
      EXPECT_THAT(error.cycle(), ElementsAre(1, 2, 3));
      EXPECT_STREQ(error.what(),
                   "the rules loop, which only RetrogradeSolver allows: a position comes back after 3 moves");
    }
  }
  EXPECT_EQ(solver.evaluate(4)->value, 0);
  EXPECT_THROW((void)Solver(Subtraction{{0}}).evaluate(5), EndlessGame);
}

TEST(Solver, PassesOnWhatTheRulesThrowAndStaysUsable) {
  struct Own {};
  bool armed = true;
  Drawn game{{{{{1, 5}}}, {{{2, 1}}}, {}}};
  game.on_visit = [&](int node) {
    if (node == 2 && armed) throw Own{};
  };
  Solver solver(game);
  EXPECT_THROW((void)solver.evaluate(0), Own);
  armed = false;
  EXPECT_EQ(solver.evaluate(0)->value, 6);
}

TEST(Solver, EachLimitIsItsOwnResult) {
  const auto stop = [](const Limits& limits) { return Solver(Subtraction{}, limits).evaluate(100'000).stop(); };
  EXPECT_EQ(stop({.time = {}}), Stop::time);
  EXPECT_EQ(stop({.nodes = 100}), Stop::nodes);
  EXPECT_EQ(stop({.memory = 10'000}), Stop::memory);
  EXPECT_EQ(stop({.cancelled = [] { return true; }}), Stop::cancelled);
  EXPECT_THROW((void)*Solver(Subtraction{}, {.nodes = 1}).solve(100), LimitReached);
}

TEST(Solver, GoesOnAfterALimit) {
  Solver solver(Subtraction{}, {.nodes = 700});
  ASSERT_FALSE(solver.evaluate(1000).proven());
  EXPECT_GT(solver.positions(), 0);
  solver.set_limits({});
  EXPECT_EQ(*solver.evaluate(1000), *Solver<Subtraction>().evaluate(1000));
}

TEST(Solver, ALimitEndsAListOfMovesThatDoesNot) {
  struct Endless : Subtraction {
    static void moves(int heap, Sink<int> add) {
      for (;;) add(heap);
    }
  };
  EXPECT_EQ(Solver<Endless>({}, {.nodes = 10}).evaluate(1).stop(), Stop::nodes);
  EXPECT_EQ(Solver<Endless>({}, {.memory = 100'000}).evaluate(1).stop(), Stop::memory);
}

TEST(Solver, ComparesWholePositionsWhenAllHashesCollide) {
  struct Colliding : Subtraction {
    static std::size_t hash(int /*heap*/) { return 7; }
  };
  EXPECT_EQ(*Solver<Colliding>().evaluate(300), *Solver<Subtraction>().evaluate(300));
}

TEST(Solver, RefusesRewardsThatOverflow) {
  constexpr Value most = std::numeric_limits<Value>::max();
  EXPECT_THROW((void)Solver(Drawn{{{{{1, most}}}, {{{2, 1}}}, {}}}).evaluate(0), InputError);
}

TEST(Solver, NoticesASymmetryThatIsNone) {
  struct Lying : Subtraction {
    static int canonical(int heap) { return heap == 5 ? 4 : heap; }
  };
  EXPECT_THROW((void)Solver<Lying>().solve(5), InputError);
}

TEST(Keys, CoverNestedContainersAndListedFields) {
  struct Nested {
    std::vector<std::vector<int>> stacks;
    std::map<std::string, std::optional<std::pair<int, int>>> names;
    [[nodiscard]] auto fields() const { return std::tie(stacks, names); }
  };
  const auto hash = [](const Nested& nested) { return detail::hash_of(nested); };
  EXPECT_EQ(hash({{{1, 2}, {3}}}), hash({{{1, 2}, {3}}}));
  EXPECT_NE(hash({{{1, 2}, {3}}}), hash({{{1}, {2, 3}}}));
  EXPECT_EQ(detail::hash_of(std::unordered_set{1, 2, 3}), detail::hash_of(std::unordered_set{3, 2, 1}));
  EXPECT_GE(detail::heap_bytes_of(Nested{{std::vector<int>(1000)}}), 1000 * sizeof(int));
}

TEST(GrundySolver, AnEndlessListOfMovesEndsAtTheMemoryLimit) {
  struct Unending {
    using Position = std::int64_t;
    using Move = std::int64_t;

    static void moves(Position, Sink<Move> add) {
      for (Move move = 1;; ++move) add(move);
    }
    static Position play(Position position, Move move) { return position + move; }
  };
  EXPECT_EQ(GrundySolver(Unending{}, {.memory = 1'000'000}).evaluate(0).stop(), Stop::memory);
}

}  // namespace
}  // namespace maximin::search
