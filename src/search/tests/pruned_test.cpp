#include "maximin/search/pruned.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "games.hpp"
#include "maximin/search/claims.hpp"
#include "maximin/search/solver.hpp"

namespace maximin::search {
namespace {

/// A drawn game with hooks that are true, and otherwise arbitrary.
struct Hinted : Drawn {
  std::vector<Bounds> hints;

  [[nodiscard]] Bounds bounds(int node) const { return hints[node]; }
  static bool worth_storing(int node) { return node % 5 != 0; }
  static std::string key(int node) { return std::string(20, '.') + std::to_string(node); }
};

struct Ordered : Drawn {
  std::vector<Bounds> hints;

  static int priority(int node, int edge) { return (node + 7 * edge) % 4; }
  [[nodiscard]] Bounds bounds(int node, Value alpha, Value) const { return alpha % 2 == 0 ? hints[node] : Bounds{}; }
};

template <class G>
void expect_exact(const G& game, Solver<Drawn>& twin, PrunedOptions options, Value stakes, Random& random) {
  PrunedSolver solver(game, {}, options);
  for (int question = 0; question < 6; ++question) {
    const int node = static_cast<int>(random.between(0, std::ssize(game.nodes) - 1));
    const Solution<int> truth = *twin.solve(node);
    const Value alpha = truth.value + random.between(-stakes, stakes);
    const Value beta = alpha + random.between(1, stakes);
    const Value found = *solver.search(node, alpha, beta);
    ASSERT_TRUE(found <= alpha ? truth.value <= found : found >= beta ? truth.value >= found : truth.value == found);
    if (random.one_in(2)) continue;
    const PrunedSolution<int> solution = *solver.solve(node);
    ASSERT_EQ(solution.value, truth.value);
    ASSERT_EQ(solution.move.has_value(), truth.move.has_value());
    if (solution.move) {
      ASSERT_THAT(truth.best_moves, testing::Contains(*solution.move));
    }
    ASSERT_EQ(*solver.move_worth(node, truth.value + 1), std::nullopt);
    ASSERT_TRUE(solver.positions() == 0 || solver.bytes() <= options.table_bytes);
  }
}

TEST(PrunedSolver, AgreesWithTheExhaustiveSolverWhateverItsHooksTableAndStack) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Value stakes = round % 3 == 0 ? Value{1} << 57 : 3;
    const Drawn game = round % 10 == 0 ? random_game(random, 7, 80, stakes) : random_game(random, 24, 5, stakes);
    Solver twin(game);
    std::vector<Bounds> hints;
    for (int node = 0; node < std::ssize(game.nodes); ++node) {
      const Value value = twin.evaluate(node)->value;
      hints.push_back({value - random.between(0, stakes), value + random.between(0, stakes)});
    }
    PrunedOptions options;
    if (random.one_in(2)) options.table_bytes = random.between(0, 1400);
    if (random.one_in(2)) options.stack_bytes = random.between(0, 1) * 3000;
    expect_exact(game, twin, options, stakes, random);
    expect_exact(Hinted{game, hints}, twin, options, stakes, random);
    expect_exact(Ordered{game, hints}, twin, options, stakes, random);
  }
}

TEST(PrunedSolver, VisitsTheSamePositionsOnEitherStack) {
  Random random(2);
  for (int round = 0; round < 50; ++round) {
    const Drawn game = random_game(random, 60, 6, 20);
    PrunedSolver recursive(game);
    PrunedSolver iterative(game, {}, {.stack_bytes = 0});
    ASSERT_EQ(recursive.solve(59)->move, iterative.solve(59)->move);
    ASSERT_EQ(recursive.positions(), iterative.positions());
  }
}

TEST(PrunedSolver, SolvesAGameDeeperThanTheStack) {
  EXPECT_EQ(PrunedSolver(Subtraction{{1}}).evaluate(50'001)->value, 1);
  EXPECT_EQ(PrunedSolver(Subtraction{{1}}, {.memory = 100'000}).evaluate(50'001).stop(), Stop::memory);
}

/// Every move wins at once, and the list has no end.
struct AllWin {
  using Position = bool;
  using Move = int;

  int* listed;

  void moves(bool over, Sink<int> add) const {
    while (!over && !add.done()) add(++*listed);
  }
  static bool play(bool, int) { return true; }
  static Bounds bounds(bool) { return {}; }
};

TEST(PrunedSolver, ACutOffEndsTheListing) {
  int listed = 0;
  EXPECT_EQ(PrunedSolver(AllWin{&listed}).evaluate(false)->value, 1);
  EXPECT_EQ(listed, 1);
}

TEST(PrunedSolver, GoesOnAfterALimit) {
  PrunedSolver solver(Subtraction{}, {.nodes = 150});
  EXPECT_EQ(solver.evaluate(400).stop(), Stop::nodes);
  solver.set_limits({});
  const std::vector<int> heaps{400, 401, 402, 403, 404};
  EXPECT_TRUE(check_claim(solver, heaps, [](int heap, PrunedEvaluation found) {
                return found.value == (heap % 5 < 2 ? -1 : 1);
              }).holds());
}

/// Rules that give up, and list no move, when the budget that they share ends.
struct Spending {
  using Position = int;
  using Move = int;

  Subtraction rules;
  Budget* budget;

  void moves(int heap, Sink<int> add) const {
    if (budget->spend_steps(100 * Budget::steps_per_node)) rules.moves(heap, add);
  }
  [[nodiscard]] int play(int heap, int take) const { return rules.play(heap, take); }
};

TEST(PrunedSolver, TrustsNothingThatRulesSayAfterTheSharedBudgetEnds) {
  const Limits limits{.nodes = 50};
  Budget budget(limits);
  PrunedSolver solver(Spending{{}, &budget}, budget);
  EXPECT_EQ(solver.search(2, -1, 1).stop(), Stop::nodes);
  EXPECT_EQ(solver.positions(), 0);
}

TEST(PrunedSolver, RefusesLoopsFalseBoundsAndHugeValues) {
  const Drawn loop{{{.edges = {{1}}}, {.edges = {{2}}}, {.edges = {{0}}}}};
  try {
    (void)PrunedSolver(loop).evaluate(0);
    ADD_FAILURE();
  } catch (const CycleError<int>& error) {
    EXPECT_THAT(error.cycle(), testing::UnorderedElementsAre(0, 1, 2));
  }
  const Drawn step{{{}, {.edges = {{0, 5}}}}};
  EXPECT_THROW((void)PrunedSolver(Hinted{step, {{}, {0, 3}}}).evaluate(1), InputError);
  const Drawn huge{{{.result = unbounded - 1}, {.edges = {{0, 1}}}}};
  EXPECT_THROW((void)PrunedSolver(huge).evaluate(1), InputError);
  EXPECT_EQ(PrunedSolver(huge).evaluate(0)->value, unbounded - 1);
}

}  // namespace
}  // namespace maximin::search
