"""What the general solver answers. Values are for the player to move."""

from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ._errors import LimitReached, Stop

P = TypeVar("P")
M = TypeVar("M")
A = TypeVar("A")


class Evaluation(NamedTuple):
    """All rewards to come and the result, less the other player's; and the number of moves to the end.

    Among moves of equal value, a player whose value is negative takes the slowest, and any other the fastest.
    """

    value: int
    plies: int


class PrunedEvaluation(NamedTuple):
    """The exact value. A search that prunes does not learn the distance to the end."""

    value: int


@dataclass(frozen=True)
class RatedMove(Generic[M]):
    """A move, with the evaluation for the player who makes it. `plies` counts the move itself."""

    move: M
    value: int
    plies: int


class _Result:
    """An exact answer, or the limit that came first. Reading a field of the latter raises `LimitReached`."""

    _shown: ClassVar[tuple[str, ...]]

    def __init__(self, found: tuple[Any, ...] | Stop, memory_advice: str = "") -> None:
        self._found = found
        self._memory_advice = memory_advice

    @property
    def proven(self) -> bool:
        """Whether there is an answer."""
        return self.stop is None

    @property
    def stop(self) -> Stop | None:
        """The limit that came before the proof, if one did."""
        return None if isinstance(self._found, tuple) else self._found

    @property
    def _fields(self) -> tuple[Any, ...]:
        if not isinstance(self._found, tuple):
            raise LimitReached(self._found, self._memory_advice if self._found == "memory" else "")
        return self._found

    def __eq__(self, other: object) -> bool:
        return self._found == other._found if isinstance(other, type(self)) else NotImplemented

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        names = self._shown if self.proven else ("proven", "stop")
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"


class Solution(_Result, Generic[M]):
    """What best play makes of a position. Unless `proven`, `stop` names the limit and the rest raise `LimitReached`."""

    _shown = ("value", "plies", "move", "best_moves")

    @property
    def value(self) -> int:
        """More than 0 is a win for the player to move, and 0 a draw."""
        return int(self._fields[0])

    @property
    def plies(self) -> int:
        """The number of moves to the end, as in `Evaluation`."""
        return int(self._fields[1])

    @property
    def move(self) -> M | None:
        """The first move that has both `value` and `plies`; None if the game is over."""
        move: M | None = self._fields[2]
        return move

    @property
    def best_moves(self) -> list[M]:
        """Every move that has `value`, in the rules' order."""
        return list(self._fields[3])

    @property
    def moves(self) -> list[RatedMove[M]]:
        """Every legal move, in the rules' order."""
        return [RatedMove(*rated) for rated in self._fields[4]]


class PrunedSolution(_Result, Generic[M]):
    """The value and one best move. Unless `proven`, `stop` names the limit and the rest raise `LimitReached`."""

    _shown = ("value", "move")

    @property
    def value(self) -> int:
        """More than 0 is a win for the player to move, and 0 a draw."""
        return int(self._fields[0])

    @property
    def move(self) -> M | None:
        """A move that has `value`; None if the game is over."""
        move: M | None = self._fields[1]
        return move


class GrundySolution(_Result, Generic[M]):
    """An impartial position, solved. Unless `proven`, `stop` names the limit and the rest raise `LimitReached`."""

    _shown = ("grundy", "winning_moves")

    @property
    def grundy(self) -> int:
        """The size of the Nim heap that the position is worth. The player to move loses exactly when it is 0."""
        return int(self._fields[0])

    @property
    def winning_moves(self) -> list[M]:
        """Every move to a Grundy value of 0, in the rules' order."""
        return list(self._fields[1])


@dataclass(frozen=True)
class Row(Generic[P, A]):
    """A position with its true `answer`: an `Evaluation`, or a Grundy value."""

    position: P
    answer: A


@dataclass(frozen=True)
class Mistake(Generic[P, M]):
    """Where a strategy goes wrong. `move` is None if it gave up, and `value` is None for that or an illegal move."""

    position: P
    move: M | None
    value: int | None
    best: Solution[M]


@dataclass(frozen=True)
class Verdict(Generic[A]):
    """How many positions bore a claim out, and then the first that does not, or the limit that left some unchecked."""

    checked: int
    counterexample: A | None
    stop: Stop | None

    @property
    def holds(self) -> bool:
        """Whether the claim is true of every position. The verdict itself is true just then."""
        return self.counterexample is None and self.stop is None

    def __bool__(self) -> bool:
        return self.holds

    def __str__(self) -> str:
        checked = f"{self.checked} position{'' if self.checked == 1 else 's'}"
        if self.counterexample is not None:
            return f"fails after {checked}: {self.counterexample}"
        return f"open: the limit on {self.stop} came after {checked}" if self.stop else f"holds for {checked}"
