#include "maximin/search/retrograde.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <vector>

#include "games.hpp"
#include "maximin/search/claims.hpp"

namespace maximin::search {
namespace {

/// A drawn game without its rewards.
struct Looping {
  using Position = int;
  using Move = int;

  Drawn drawn;

  void moves(int node, Sink<int> add) const { drawn.moves(node, add); }
  [[nodiscard]] int play(int node, int edge) const { return drawn.play(node, edge); }
  [[nodiscard]] int turn(int node) const { return drawn.turn(node); }
  [[nodiscard]] std::optional<Value> result(int node) const { return drawn.result(node); }
};

struct Reversible : Looping {
  int forgotten = -1;

  void predecessors(int node, Sink<int> add) const {
    for (int from = 0; from < std::ssize(drawn.nodes); ++from) {
      for (const Drawn::Edge& edge : drawn.nodes[from].edges) {
        if (edge.to == node && from != forgotten) add(from);
      }
    }
  }
};

/// Round k finds what is won or lost in exactly k plies, from the rounds before it.
std::vector<Evaluation> by_rounds(const Drawn& game) {
  std::vector<Evaluation> known(game.nodes.size());
  for (int round = 0; round <= std::ssize(known); ++round) {
    const std::vector<Evaluation> before = known;
    for (std::size_t index = 0; index < known.size(); ++index) {
      const Drawn::Node& node = game.nodes[index];
      Value best = -1;
      for (const Drawn::Edge& edge : node.edges) {
        best = std::max(best, before[edge.to].value * (game.turn(edge.to) == node.player ? 1 : -1));
      }
      if (node.result) best = std::clamp<Value>(*node.result, -1, 1);
      if (known[index].value == 0 && best != 0) known[index] = {best, round};
    }
  }
  return known;
}

void expect_rounds(const auto& game, Random& random) {
  const std::vector<Evaluation> truth = by_rounds(game.drawn);
  RetrogradeSolver solver(game);
  for (int question = 0; question < 12; ++question) {
    const int node = static_cast<int>(random.between(0, std::ssize(truth) - 1));
    solver.set_limits({.nodes = random.between(0, 6)});
    (void)solver.evaluate(node);
    solver.set_limits({});
    ASSERT_EQ(*solver.evaluate(node), truth[node]);
    const std::vector<int> line = *solver.line(node);
    ASSERT_TRUE(truth[node].value == 0 || std::ssize(line) == truth[node].plies);
    ASSERT_EQ(line.empty(), legal_moves(game, node).empty());
  }
}

TEST(RetrogradeSolver, AgreesWithPlainIterationInAnyOrderOfQuestions) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    Drawn game = random_game(random, 20);
    for (Drawn::Node& node : game.nodes) {
      if (random.one_in(3)) node.edges.push_back({static_cast<int>(random.between(0, 19))});
    }
    expect_rounds(Looping{game}, random);
    expect_rounds(Reversible{{game}}, random);
  }
}

/// From 1 the mover may win at once, or go to 2, from which the other player must come back.
const Drawn dawdling{{{.player = 1}, {.edges = {{2}, {0}}}, {.edges = {{1}}, .player = 1}}};

TEST(RetrogradeSolver, KeepingAWinForEverIsAMistake) {
  RetrogradeSolver solver(Looping{dawdling});
  EXPECT_THAT(solver.solve(1)->best_moves, testing::ElementsAre(0, 1));
  EXPECT_EQ(solver.solve(1)->move, 1);
  const std::vector starts{1};
  EXPECT_TRUE(check_strategy(solver, starts, [](int) { return 1; }).holds());
  const auto verdict = check_strategy(solver, starts, [](int) { return 0; });
  ASSERT_TRUE(verdict.counterexample);
  EXPECT_EQ(verdict.counterexample->position, 1);
  EXPECT_EQ(verdict.counterexample->value, 0);
}

TEST(RetrogradeSolver, NoticesAForgottenPredecessor) {
  RetrogradeSolver solver(Reversible{{dawdling}, 1});
  EXPECT_THROW((void)solver.evaluate(1), InputError);
  EXPECT_EQ(solver.positions(), 0);
}

TEST(RetrogradeSolver, IsNamedWhereItWouldDo) {
  EXPECT_THAT([] { (void)Solver(dawdling).evaluate(1); },
              testing::ThrowsMessage<EndlessGame>(testing::HasSubstr("RetrogradeSolver")));
  EXPECT_THAT([] { (void)*Solver(Subtraction{}, {.memory = 10'000}).evaluate(100'000); },
              testing::ThrowsMessage<LimitReached>(testing::HasSubstr("PrunedSolver")));
  EXPECT_EQ(RetrogradeSolver(Subtraction{}, {.memory = 10'000}).evaluate(100'000).stop(), Stop::memory);
}

}  // namespace
}  // namespace maximin::search
