"""The retrograde and the pruned solver, with rules written in Python."""

import dataclasses
import unittest

import maximin
from maximin import PrunedSolver, RetrogradeSolver, Rules, Solver
from own_games_test import COUNTDOWN, random_rules

STEPS = ((3, 2), (1, 2, 3))
BERZERK = Rules(lambda at: [((at[0] + step) % 5, 1 - at[1]) for step in STEPS[at[1]] if at[0]])


class Retrograde(unittest.TestCase):
    def test_has_the_first_sample_of_codeforces_787c(self):
        def predecessors(at):
            return [((at[0] - step) % 5, 1 - at[1]) for step in STEPS[1 - at[1]]]

        for rules in (BERZERK, dataclasses.replace(BERZERK, predecessors=predecessors)):
            table = RetrogradeSolver(rules).tabulate((place, player) for player in (0, 1) for place in range(1, 5))
            self.assertEqual([answer.value for answer in table.values()], [-1, 1, 1, 0, 0, 1, 1, 1])

    def test_a_strategy_that_only_circles_is_wrong(self):
        solver = RetrogradeSolver(Rules({"a": "bc", "b": "a", "c": ""}.get))
        self.assertEqual(solver.line("a"), ["c"])
        self.assertTrue(solver.check_strategy("a", lambda _: "c"))
        mistake = solver.check_strategy("a", lambda _: "b").counterexample
        self.assertEqual((mistake.position, mistake.value, mistake.best.move), ("a", 0, "c"))

    def test_refuses_rewards(self):
        self.assertRaisesRegex(TypeError, "reward", RetrogradeSolver, Rules(range, reward=max))


class Pruned(unittest.TestCase):
    def test_agrees_with_the_exhaustive_solver(self):
        for seed in range(100):
            rules = random_rules(seed)
            truth = [Solver(rules).solve(n) for n in range(30)]
            hooks = {"priority": lambda n, left: n * left % 3, "bounds": lambda n, t=truth: (t[n].value - n % 3, None)}
            for game in (rules, dataclasses.replace(rules, **hooks)):
                solver = PrunedSolver(game)
                for n in (29, 20, 25):
                    solution = solver.solve(n)
                    self.assertEqual(solution.value, truth[n].value)
                    self.assertIn(solution.move, truth[n].best_moves or [None])

    def test_goes_deep_and_makes_tables(self):
        solver = PrunedSolver(COUNTDOWN)
        self.assertEqual(solver.evaluate(20_001).value, 1)
        self.assertEqual(str(solver.tabulate(range(2))), "0  -1\n1  1")
        self.assertTrue(solver.check_losses(range(100), lambda n: n % 2 == 0))
        self.assertRaises(maximin.CycleError, PrunedSolver(Rules(lambda n: [(n + 1) % 3])).solve, 0)

    def test_is_named_when_memory_runs_out(self):
        solver = Solver(COUNTDOWN, memory_limit_bytes=10_000)
        self.assertRaisesRegex(maximin.LimitReached, "PrunedSolver", solver.evaluate, 10_000)
        self.assertRaisesRegex(maximin.LimitReached, "PrunedSolver", lambda: solver.solve(10_000).value)

    def test_other_solvers_leave_the_names_of_its_hooks_free(self):
        class Bounded:
            bounds = (1, 3)
            moves = staticmethod(range)
            play = staticmethod(min)

        self.assertEqual(Solver(Bounded()).solve(3).value, 1)
        self.assertRaisesRegex(TypeError, "bounds", PrunedSolver, Bounded())
        self.assertRaisesRegex(TypeError, "pair", PrunedSolver(Rules(range, bounds=abs)).solve, 3)
