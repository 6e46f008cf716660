"""How a game of your own is stated."""

import dataclasses
import enum
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar, overload

P = TypeVar("P", bound=Hashable)
M = TypeVar("M")


class Game(Protocol[P, M]):
    """The rules of a two-player, zero-sum game: any object, class or module with these two functions.

    With no more than that, the players alternate and whoever cannot move loses: a win is worth 1 and a loss -1. It may
    also have any other function of `Rules`. A position is any hashable value, and a move any value but None.
    """

    def moves(self, position: P, /) -> Iterable[M]:
        """The legal moves."""

    def play(self, position: P, move: M, /) -> P:
        """The position after the move."""


@dataclass(frozen=True)
class Rules(Generic[P, M]):
    """A game made of plain functions. Each must answer the same every time.

    >>> from maximin import Solver
    >>> Solver(Rules(lambda heap: range(max(heap - 3, 0), heap))).solve(10).best_moves
    [8]

    Attributes:
        moves(position): The legal moves.
        play(position, move): The position after the move. Without it, a move is the position that it leads to.
        result(position): None while the game goes on, and then what the player to move gains. Asked before `moves`.
        reward(position, move): What the move gains for its maker. Having no move is then worth 0.
        turn(position): Whose move it is, as anything with ==. A player may then move twice.
        canonical(position): One representative for all positions that are the same by symmetry.
        split(position): For Grundy values: the independent positions of which this is the sum, if any.
        priority(position, move): For `PrunedSolver`: an int; moves with a higher one are tried first.
        bounds(position): For `PrunedSolver`: (lower, upper), proven of the value. Either, or the pair, may be None.
        predecessors(position): For `RetrogradeSolver`: every position with a move to this one. Saves storing the moves.
    """

    moves: Callable[[P], Iterable[M]]
    play: Callable[[P, M], P] | None = None
    _: dataclasses.KW_ONLY
    result: Callable[[P], int | None] | None = None
    reward: Callable[[P, M], int] | None = None
    turn: Callable[[P], object] | None = None
    canonical: Callable[[P], P] | None = None
    split: Callable[[P], Iterable[P] | None] | None = None
    priority: Callable[[P, M], int] | None = None
    bounds: Callable[[P], tuple[int | None, int | None] | None] | None = None
    predecessors: Callable[[P], Iterable[P]] | None = None

    def __post_init__(self) -> None:
        for name, function in vars(self).items():
            if not callable(function) and (function is not None or name == "moves"):
                raise TypeError(f"a game's {name} must be a function, not {type(function).__name__}")


def rules_of(game: Game[P, M] | Rules[P, M], *extras: str) -> Rules[P, M]:
    """`extras` are the functions that only one solver asks for. To the others, a game may use their names freely."""
    if isinstance(game, Rules):
        return game
    if not (hasattr(game, "moves") and hasattr(game, "play")):
        raise TypeError(f"a game needs moves(position) and play(position, move), which {game!r} lacks")
    optional = ("result", "reward", "turn", "canonical", "split", *extras)
    return Rules(game.moves, game.play, **{name: getattr(game, name, None) for name in optional})


def impartial_rules_of(game: Game[P, M] | Rules[P, M]) -> Rules[P, M]:
    rules = rules_of(game)
    for name in ("result", "reward", "turn"):
        if getattr(rules, name) is not None:
            raise TypeError(f"Grundy values and sums need a game that whoever cannot move loses, so one without {name}")
    return rules


class _Absent(enum.Enum):
    """Stands for each other game in a part that is split off a sum."""

    ABSENT = enum.auto()

    def __repr__(self) -> str:
        return "-"


class _Sum:
    def __init__(self, games: list[Rules[Any, Any]]) -> None:
        self._games = games

    def _parts(self, position: tuple[Any, ...]) -> list[tuple[int, Rules[Any, Any], Any]]:
        if len(position) != len(self._games):
            raise ValueError(f"a sum of {len(self._games)} games needs as many positions, not {len(position)}")
        return [(index, self._games[index], part) for index, part in enumerate(position) if part is not _Absent.ABSENT]

    def _alone(self, index: int, part: object) -> tuple[Any, ...]:
        return tuple(part if other == index else _Absent.ABSENT for other in range(len(self._games)))

    def moves(self, position: tuple[Any, ...]) -> list[tuple[int, Any]]:
        return [(index, move) for index, game, part in self._parts(position) for move in game.moves(part)]

    def play(self, position: tuple[Any, ...], move: tuple[int, Any]) -> tuple[Any, ...]:
        index, own_move = move
        play = self._games[index].play
        return (*position[:index], play(position[index], own_move) if play else own_move, *position[index + 1 :])

    def canonical(self, position: tuple[Any, ...]) -> tuple[Any, ...]:
        parts = list(position)
        for index, game, part in self._parts(position):
            if game.canonical:
                parts[index] = game.canonical(part)
        return tuple(parts)

    def split(self, position: tuple[Any, ...]) -> list[tuple[Any, ...]]:
        match self._parts(position):
            case [(index, game, part)]:
                pieces = game.split(part) if game.split else None
                return [self._alone(index, piece) for piece in pieces or ()]
            case parts:
                return [self._alone(index, part) for index, _, part in parts]


def sum_of(*games: Game[Any, Any] | Rules[Any, Any]) -> Rules[tuple[Any, ...], tuple[int, Any]]:
    """Impartial games side by side, as one game: a player moves in any one of them.

    A position is a tuple with a position for each game, and a move is (the game's index, its move). `GrundySolver`
    solves each game on its own; `Solver` visits every combination, and so also finds the distance to the end.
    """
    return rules_of(_Sum([impartial_rules_of(game) for game in games]))


@overload
def grid(low: int, high: int) -> Iterator[tuple[int, int]]: ...
@overload
def grid(low: int, high: int, dimensions: int) -> Iterator[tuple[int, ...]]: ...
def grid(low: int, high: int, dimensions: int = 2) -> Iterator[tuple[int, ...]]:
    """Every tuple of numbers from `low` to `high`, by rising sum, so that a first counterexample is a smallest one.

    >>> list(grid(1, 2))
    [(1, 1), (1, 2), (2, 1), (2, 2)]
    """
    if dimensions < 1:
        raise ValueError(f"a grid needs at least one dimension, not {dimensions}")

    def with_sum(total: int, length: int) -> Iterator[tuple[int, ...]]:
        if length == 1:
            yield (total,)
            return
        for first in range(max(low, total - (length - 1) * high), min(high, total - (length - 1) * low) + 1):
            for rest in with_sum(total - first, length - 1):
                yield (first, *rest)

    totals = range(dimensions * low, dimensions * high + 1)
    return (point for total in totals for point in with_sum(total, dimensions))
