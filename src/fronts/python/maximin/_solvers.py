"""The general solver of the C++ library, for rules written in Python."""

import abc
import math
import sys
import threading
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from . import _core
from ._errors import InputError
from ._results import Evaluation, GrundySolution, Mistake, PrunedEvaluation, PrunedSolution, Row, Solution, Verdict
from ._rules import Game, M, P, Rules, impartial_rules_of, rules_of
from ._table import Table

if TYPE_CHECKING:
    from ._core import _Session, _Terms

A = TypeVar("A")
_GIBIBYTE = 1 << 30


def _limit(name: str, limit: float | None) -> int:
    if limit is None:
        return sys.maxsize
    if isinstance(limit, str) or not limit >= 0:
        raise InputError(f"{name}: expected None or a number from 0, not {limit!r}")
    return math.ceil(min(limit, sys.maxsize))


class _AnySolver(abc.ABC, Generic[P, M, A]):
    _session: "_Session"

    def __init__(
        self,
        game: Game[P, M] | Rules[P, M],
        *,
        time_limit_ms: float | None = None,
        node_limit: int | None = None,
        memory_limit_bytes: float | None = _GIBIBYTE,
    ) -> None:
        """Time and nodes are limited for each call; memory, in bytes, for the solver as a whole. None is no limit.

        The limits are attributes, which may be changed between calls.
        """
        self.time_limit_ms = time_limit_ms
        self.node_limit = node_limit
        self.memory_limit_bytes = memory_limit_bytes
        self._game = game
        self._rules = self._start(game)
        self._lock = threading.RLock()
        self._terms()

    @property
    def positions(self) -> int:
        """How many positions are solved so far, final ones included, and symmetric ones counted once."""
        return self._session.positions()

    def evaluate(self, position: P) -> A:
        """The evaluation, or for a `GrundySolver` the Grundy value. Raises `LimitReached` if a limit comes first."""
        with self._lock:
            return self._answer(self._session.evaluate(self._terms(), position))

    def tabulate(self, positions: Iterable[P]) -> Table[P, A]:
        """What `evaluate` gives for each of `positions`, up to the first that a limit leaves open."""
        with self._lock:
            rows, stop = self._session.tabulate(self._terms(), positions)
        return Table(((position, self._answer(found)) for position, found in rows), stop)

    def check_claim(self, positions: Iterable[P], claim: Callable[[P, A], object]) -> Verdict[Row[P, A]]:
        """Tests `claim(position, answer)`, with the answer of `evaluate`, up to the first position where it is false.

        List the positions smallest first. They are read one by one, so with a limit they may be endless.
        """
        with self._lock:
            checked, row, stop = self._session.check_claim(
                self._terms(), positions, lambda position, found: bool(claim(position, self._answer(found)))
            )
        return Verdict(checked, None if row is None else Row(row[0], self._answer(row[1])), stop)

    def check_losses(self, positions: Iterable[P], loses: Callable[[P], object]) -> Verdict[Row[P, A]]:
        """Tests the claim that the player to move loses exactly when `loses(position)`."""
        return self.check_claim(positions, lambda position, answer: bool(loses(position)) == self._is_loss(answer))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self._game!r}, with {self.positions} positions solved>"

    def _terms(self) -> "_Terms":
        time = _limit("time_limit_ms", self.time_limit_ms)
        return (
            self._rules,
            time,
            _limit("node_limit", self.node_limit),
            _limit("memory_limit_bytes", self.memory_limit_bytes),
        )

    @abc.abstractmethod
    def _start(self, game: Game[P, M] | Rules[P, M]) -> Rules[P, M]:
        """Opens the session that suits the game, and gives its rules."""

    @staticmethod
    @abc.abstractmethod
    def _answer(found: Any) -> A:
        """What the session's `evaluate` found, typed."""

    @staticmethod
    @abc.abstractmethod
    def _is_loss(answer: A) -> bool: ...


class _RatingSolver(_AnySolver[P, M, Evaluation]):
    """A solver that knows what every move is worth."""

    _session: "_core._Negamax"
    _memory_advice = ""

    def solve(self, position: P) -> Solution[M]:
        """The value, the distance to the end, every best move and what each move is worth; or the limit that came."""
        with self._lock:
            return Solution(self._session.solve(self._terms(), position), self._memory_advice)

    def line(self, position: P) -> list[M]:
        """Both players' moves to the end of the game. Raises `LimitReached` if a limit comes first."""
        with self._lock:
            return self._session.line(self._terms(), position)

    def check_strategy(self, starts: Iterable[P], strategy: Callable[[P], M | None]) -> Verdict[Mistake[P, M]]:
        """Tests that `strategy(position)` is a legal move of the best value, in each start and against every reply.

        It is not asked where the game is over, and may return None where all moves lose alike.
        """
        with self._lock:
            checked, wrong, stop = self._session.check_strategy(self._terms(), starts, strategy)
        return Verdict(checked, None if wrong is None else Mistake(*wrong[:3], Solution(wrong[3])), stop)

    @staticmethod
    def _answer(found: tuple[int, int]) -> Evaluation:
        return Evaluation(*found)

    @staticmethod
    def _is_loss(answer: Evaluation) -> bool:
        return answer.value < 0


class Solver(_RatingSolver[P, M]):
    """Solves a `Game` by visiting every position that can be reached, once. Nothing is pruned, so all is exact.

    >>> class Subtraction:
    ...     def moves(self, heap): return [take for take in (2, 3, 7) if take <= heap]
    ...     def play(self, heap, take): return heap - take
    >>> Solver(Subtraction()).solve(12)
    Solution(value=1, plies=3, move=2, best_moves=[2, 7])

    A call costs O(moves of all positions not yet solved), and no stack however long the game is. Rules that loop raise
    `CycleError`, and what the rules raise passes unchanged. What is solved is kept, even after an exception or a limit,
    so a later call goes on from there. Threads that share a solver take turns; the rules must not call it.
    """

    _memory_advice = _core.advice_to_prune

    def _start(self, game: Game[P, M] | Rules[P, M]) -> Rules[P, M]:
        rules = rules_of(game)
        self._session = _core.Solver() if rules.reward is None else _core.RewardSolver()
        return rules


class RetrogradeSolver(_RatingSolver[P, M]):
    """Solves a `Game` in which positions may come back. Endless play is a draw.

    >>> RetrogradeSolver(Rules({"a": "bc", "b": "a", "c": "d", "d": ""}.get)).solve("a")
    Solution(value=0, plies=0, move='b', best_moves=['b'])

    A value is 1, 0 or -1: only the sign of a `result` counts, and there is no `reward`. The `plies` of a draw are 0,
    and its `line` ends when a position comes back. Winning moves can go round in a circle, so to win, play a solution's
    `move`; `check_strategy` reports a strategy that only circles. A call costs O(positions and moves not yet solved).
    One that a limit or an exception ends adds nothing to what is solved.
    """

    def _start(self, game: Game[P, M] | Rules[P, M]) -> Rules[P, M]:
        rules = rules_of(game, "predecessors")
        if rules.reward is not None:
            raise TypeError("RetrogradeSolver knows only wins, draws and losses, so needs a game without reward")
        self._session = _core.RetrogradeSolver() if rules.predecessors is None else _core.ReversibleSolver()
        return rules


class PrunedSolver(_AnySolver[P, M, PrunedEvaluation]):
    """Solves one position of a `Game` by alpha-beta search, which skips the moves that cannot change the answer.

    >>> PrunedSolver(Rules(lambda heap: range(max(heap - 3, 0), heap))).solve(10)
    PrunedSolution(value=1, move=8)

    It is quickest if good moves come first: by `priority`, and then in the rules' order. In a game that has nothing but
    moves and `canonical`, it tries first those that leave the fewest replies. Its table stays within the memory limit
    by forgetting, which costs time and never changes an answer. Values must be less than 2**62 in size.
    """

    _session: "_core._Pruned"

    def solve(self, position: P) -> PrunedSolution[M]:
        """The exact value and a best move; or the limit that came first."""
        with self._lock:
            return PrunedSolution(self._session.solve(self._terms(), position))

    def _start(self, game: Game[P, M] | Rules[P, M]) -> Rules[P, M]:
        rules = rules_of(game, "priority", "bounds")
        if rules.reward is not None:
            self._session = _core.PrunedRewardSolver()
        elif all(hook is None for hook in (rules.result, rules.turn, rules.priority, rules.bounds)):
            self._session = _core.BarePrunedSolver()
        else:
            self._session = _core.PrunedSolver()
        return rules

    @staticmethod
    def _answer(found: int) -> PrunedEvaluation:
        return PrunedEvaluation(found)

    @staticmethod
    def _is_loss(answer: PrunedEvaluation) -> bool:
        return answer.value < 0


class GrundySolver(_AnySolver[P, M, int]):
    """Finds the Grundy values of an impartial game: one in which both players have the same moves in every position.

    >>> nim = GrundySolver(Rules(range))
    >>> nim.solve_sum([3, 4, 5])
    GrundySolution(grundy=2, winning_moves=[(0, 1)])

    It has no `result`, `reward` or `turn`. Nothing can check the rest for you: if the position says whose turn it is
    and the moves depend on it, as in Toads and Frogs, then `split` and sums solve another game than you mean, in which
    each part keeps its own turn. Give the whole of such a game to `Solver` or `PrunedSolver`.

    Costs, limits, loops and exceptions are as for `Solver`. With `split`, the parts of a sum are solved one by one.
    """

    _session: _core.GrundySolver

    def solve(self, position: P) -> GrundySolution[M]:
        """The Grundy value and every winning move; or the limit that came first."""
        with self._lock:
            return GrundySolution(self._session.solve(self._terms(), position))

    def solve_sum(self, parts: Iterable[P]) -> GrundySolution[tuple[int, M]]:
        """The same for positions side by side, with moves as (the part's index, its move). See also `sum_of`."""
        with self._lock:
            return GrundySolution(self._session.solve_sum(self._terms(), parts))

    def _start(self, game: Game[P, M] | Rules[P, M]) -> Rules[P, M]:
        self._session = _core.GrundySolver()
        return impartial_rules_of(game)

    @staticmethod
    def _answer(found: int) -> int:
        return found

    @staticmethod
    def _is_loss(answer: int) -> bool:
        return answer == 0
