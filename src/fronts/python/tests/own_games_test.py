"""The general solver, with rules written in Python."""

import functools
import gc
import itertools
import pickle
import random
import traceback
import tracemalloc
import unittest
import weakref

import maximin
from maximin import Evaluation, GrundySolver, Rules, Solver


class Subtraction:
    @staticmethod
    def moves(heap):
        return (take for take in (2, 3, 7) if take <= heap)

    @staticmethod
    def play(heap, take):
        return heap - take


NIM = Rules(range)
COUNTDOWN = Rules(lambda n: [n - 1] if n else [])
ENDLESS = Rules(lambda n: [n + 1])


def kayles_moves(rows):
    for index, row in enumerate(rows):
        for left, take in itertools.product(range(row), (1, 2)):
            if left + take <= row:
                yield rows[:index] + tuple(filter(None, (left, row - left - take))) + rows[index + 1 :]


KAYLES = Rules(kayles_moves, split=lambda rows: [(row,) for row in rows])


def random_rules(seed):
    """A game on the numbers below 30 with any mix of the optional functions."""
    draw = random.Random(seed)
    edges = [{next: draw.randint(-3, 3) for next in range(n) if draw.random() < 0.2} for n in range(30)]
    results = [draw.choice([None] * 6 + [-2, 0, 5]) for _ in edges]
    players = [draw.choice("ab") for _ in edges]
    optional = {"result": results.__getitem__, "turn": players.__getitem__, "reward": lambda n, next: edges[n][next]}
    return Rules(edges.__getitem__, **{name: hook for name, hook in optional.items() if draw.random() < 0.5})


def plain_twin(rules):
    """The evaluation of a position, and of a move, by recursion."""

    def rate(position, next):
        value, plies = evaluate(next)
        again = rules.turn and rules.turn(position) == rules.turn(next)
        return (rules.reward(position, next) if rules.reward else 0) + (value if again else -value), plies + 1

    @functools.cache
    def evaluate(position):
        if rules.result and rules.result(position) is not None:
            return rules.result(position), 0
        rated = [rate(position, next) for next in rules.moves(position)]
        stuck = (0 if rules.reward else -1, 0)
        return max(rated, key=lambda rating: (rating[0], rating[1] if rating[0] < 0 else -rating[1]), default=stuck)

    return evaluate, rate


class Values(unittest.TestCase):
    def test_random_games_agree_with_the_plain_twin(self):
        for seed in range(200):
            rules = random_rules(seed)
            evaluate, rate = plain_twin(rules)
            solver = Solver(rules)
            for position in reversed(range(30)):
                solution = solver.solve(position)
                self.assertEqual((solution.value, solution.plies), evaluate(position), seed)
                self.assertEqual(len(solver.line(position)), solution.plies)
                rated = {next: rate(position, next) for next in rules.moves(position) if solution.plies}
                self.assertEqual({each.move: (each.value, each.plies) for each in solution.moves}, rated)
                self.assertEqual(solution.best_moves, [next for next in rated if rated[next][0] == solution.value])

    def test_grundy_values_are_the_published_ones(self):
        subtraction = GrundySolver(Subtraction).tabulate(range(15))
        self.assertEqual(list(subtraction.values()), [0, 0, 1, 1, 2] * 3)  # CGSuite
        kayles = GrundySolver(KAYLES).tabulate((row,) for row in range(1, 21))  # OEIS A002186
        self.assertEqual(list(kayles.values()), [1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1])

    def test_a_sum_of_different_games_is_the_same_to_both_solvers(self):
        game = maximin.sum_of(Subtraction, maximin.sum_of(NIM, KAYLES))
        by_parts, whole = GrundySolver(game), Solver(game)
        for a, b, c in maximin.grid(1, 5, 3):
            position = (a, (b, (c,)))
            solution = by_parts.solve(position)
            self.assertEqual(solution.grundy, [0, 0, 1, 1, 2][a % 5] ^ b ^ [0, 1, 2, 3, 1, 4][c])
            self.assertEqual(solution.winning_moves, [m.move for m in whole.solve(position).moves if m.value > 0])

    def test_symmetry_merges_positions_but_answers_in_the_callers_own(self):
        def moves(heaps):
            return [(left, heaps[1]) for left in range(heaps[0])] + [(heaps[0], left) for left in range(heaps[1])]

        solver = Solver(Rules(moves, canonical=lambda heaps: tuple(sorted(heaps))))
        self.assertEqual(solver.solve((4, 2)).best_moves, [(2, 2)])
        self.assertEqual(solver.positions, 12)

    def test_positions_with_equal_hashes_stay_apart(self):
        self.assertEqual(hash(-1), hash(-2))
        table = Solver(Rules(lambda n: [n + 1] if n else [])).tabulate([-1, -2])
        self.assertEqual(table, {-1: (1, 1), -2: (-1, 2)})

    def test_a_million_moves_need_no_stack(self):
        self.assertEqual(Solver(COUNTDOWN).evaluate(1_000_000), Evaluation(value=-1, plies=1_000_000))


class Claims(unittest.TestCase):
    def test_a_claim_holds_or_has_its_first_counterexample(self):
        for solver in Solver(Subtraction), GrundySolver(Subtraction):
            verdict = solver.check_losses(range(100), lambda heap: heap % 5 < 2)
            self.assertEqual((bool(verdict), str(verdict)), (True, "holds for 100 positions"))
            verdict = solver.check_losses(itertools.count(), lambda heap: heap < 2)
            self.assertEqual((bool(verdict), verdict.counterexample), (False, maximin.Row(5, solver.evaluate(5))))

    def test_a_limit_leaves_a_claim_open(self):
        verdict = GrundySolver(NIM, node_limit=50).check_claim(itertools.count(), lambda heap, grundy: heap == grundy)
        self.assertEqual((verdict.holds, verdict.counterexample, verdict.stop), (False, None, "nodes"))

    def test_a_strategy_is_followed_against_every_reply(self):
        solver = Solver(Subtraction)
        self.assertTrue(solver.check_strategy([52], lambda heap: solver.solve(heap).move))
        mistake = solver.check_strategy([52], lambda heap: 2).counterexample
        self.assertEqual((mistake.position, mistake.move, mistake.value, mistake.best.best_moves), (44, 2, -1, [3]))
        self.assertIsNone(solver.check_strategy([4], lambda heap: 4).counterexample.value)

    def test_the_positions_may_come_from_the_solver_itself(self):
        solver = GrundySolver(Subtraction)
        self.assertEqual(list(solver.tabulate(heap for heap in range(7) if not solver.evaluate(heap))), [0, 1, 5, 6])

    def test_tables_print_as_a_grid_or_a_list(self):
        self.assertEqual(
            str(GrundySolver(maximin.sum_of(NIM, NIM)).tabulate(maximin.grid(0, 1))), "  0 1\n0 0 1\n1 1 0"
        )
        table = Solver(COUNTDOWN, node_limit=11).tabulate(range(9, 20))
        self.assertEqual(table.text(lambda answer: answer.plies), " 9  9\n10  10\n(cut short by the limit on nodes)")

    def test_a_grid_has_every_point_by_rising_sum(self):
        for dimensions in 1, 2, 3:
            expected = sorted(itertools.product(range(-1, 4), repeat=dimensions), key=sum)
            self.assertEqual(list(maximin.grid(-1, 3, dimensions)), expected)


class Limits(unittest.TestCase):
    def test_each_limit_is_a_result_that_gives_no_value(self):
        for stop, limit in ("time", "time_limit_ms"), ("nodes", "node_limit"), ("memory", "memory_limit_bytes"):
            solver = Solver(ENDLESS, **{limit: 5})
            solution = solver.solve(0)
            self.assertEqual(repr(solution), f"Solution(proven=False, stop='{stop}')")
            self.assertRaisesRegex(maximin.LimitReached, stop, getattr, solution, "value")
            self.assertRaisesRegex(maximin.LimitReached, stop, solver.line, 0)

    def test_a_limit_ends_an_endless_list_of_moves(self):
        self.assertEqual(GrundySolver(Rules(itertools.count), memory_limit_bytes=10**6).solve(1).stop, "memory")

    def test_a_solver_goes_on_once_its_limit_is_raised(self):
        solver = Solver(Subtraction, node_limit=10)
        self.assertFalse(solver.solve(1002).proven)
        solver.node_limit = None
        self.assertEqual(solver.solve(1002).value, 1)

    def test_the_memory_limit_counts_what_positions_own(self):
        for name, wrap in [
            ("nested", lambda n: (n, (str(n) * 100, frozenset(range(n, n + 20))))),
            ("big", lambda n: (n, n << 10_000)),
        ]:
            solver = Solver(Rules(lambda position, wrap=wrap: [wrap(position[0] + 1)]), memory_limit_bytes=4_000_000)
            tracemalloc.start()
            self.addCleanup(tracemalloc.stop)
            self.assertEqual(solver.solve(wrap(1000)).stop, "memory")
            self.assertTrue(3_000_000 < tracemalloc.get_traced_memory()[0] < 4_400_000, name)
            tracemalloc.stop()

    def test_a_bad_limit_is_refused(self):
        for limit in -1, float("nan"), "5":
            self.assertRaisesRegex(ValueError, "^time_limit_ms: ", Solver, NIM, time_limit_ms=limit)


class FaultyRules(unittest.TestCase):
    def test_a_loop_is_reported_with_its_cycle(self):
        for kind in Solver, GrundySolver:
            with self.assertRaises(maximin.CycleError) as caught:
                kind(Rules(lambda n: [n - 1 if n else 2])).solve(5)
            error = pickle.loads(pickle.dumps(caught.exception))
            self.assertEqual(error.cycle, [2, 1, 0])
            self.assertEqual(
                str(error),
                "the rules loop, which only RetrogradeSolver allows: "
                "a position comes back after 3 moves: 2 -> 1 -> 0 -> 2",
            )

    def test_an_exception_reaches_the_caller_unchanged_and_the_solver_recovers(self):
        sound = {"moves": Subtraction.moves, "play": Subtraction.play, "result": lambda heap: None, "canonical": abs}
        sound.update(reward=lambda heap, take: take, turn=lambda heap: heap % 2)
        expected = Solver(Rules(**sound)).solve(30)
        for name, error in itertools.product(sound, [KeyError(1), StopIteration(), SystemExit()]):
            pending = [error]

            def faulty(heap, *move, name=name, pending=pending):
                if heap == 9 and pending:
                    raise pending.pop()
                return sound[name](heap, *move)

            solver = Solver(Rules(**{**sound, name: faulty}))
            try:
                self.fail(solver.solve(30))
            except type(error) as caught:
                self.assertIs(caught, error)
                self.assertEqual(traceback.extract_tb(caught.__traceback__)[-1].name, "faulty")
            self.assertEqual(solver.solve(30), expected)

    def test_so_does_one_from_a_generator_a_position_a_claim_or_a_strategy(self):
        class Incomparable:
            __hash__ = int

            def __eq__(self, other):
                return 1 / 0

        solver = Solver(NIM)
        for ask in [
            lambda: Solver(Rules(lambda n: (1 / k for k in (1, 0)))).solve(1),
            lambda: Solver(Rules(lambda _: [Incomparable()])).solve(Incomparable()),
            lambda: solver.tabulate(1 // k for k in (1, 0)),
            lambda: solver.check_claim([1], lambda *_: 1 / 0),
            lambda: solver.check_strategy([1], lambda _: 1 / 0),
        ]:
            self.assertRaises(ZeroDivisionError, ask)

    def test_common_slips_are_named(self):
        for message, ask in [
            ("needs moves.* and play", lambda: Solver(object())),
            ("turn must be a function, not int", lambda: Rules(range, turn=0)),
            ("unhashable", lambda: Solver(NIM).solve([1])),
            ("result.* not bool", lambda: Solver(Rules(range, result=lambda n: n == 0)).solve(1)),
            ("reward.* not float", lambda: Solver(Rules(range, reward=lambda *_: 0.5)).solve(1)),
            ("without result", lambda: GrundySolver(Rules(range, result=abs))),
        ]:
            self.assertRaisesRegex(TypeError, message, ask)

    def test_values_past_64_bits_are_refused(self):
        for reward in 2**63, 2**62:
            solver = Solver(Rules(range, reward=lambda *_, reward=reward: reward, turn=lambda _: 0))
            self.assertRaisesRegex(ValueError, "64 bits", solver.solve, 2)

    def test_rules_must_not_call_their_own_solver(self):
        solver = Solver(Rules(lambda n: solver.line(0) if n else []))
        self.assertRaisesRegex(RuntimeError, "own solver", solver.solve, 1)

    def test_a_game_that_holds_its_solver_is_collected(self):
        class Holder:
            def moves(self, n):
                return range(n)

            def play(self, n, left):
                return left

        game = Holder()
        game.solver = Solver(game)
        game.solver.solve(5)
        alive = weakref.ref(game)
        del game
        gc.collect()
        self.assertIsNone(alive())
