"""The typed functions for coins, rectangles and heaps."""

from collections.abc import Callable, Iterable
from typing import Literal

from . import _core
from ._errors import InputError
from ._record import read
from ._requests import solve
from .answers import CoinsAnswer, HeapsAnswer, RectangleAnswer


def coins(
    stacks: str | Iterable[Iterable[int]], *, turn: Literal["top", "bottom"] = "top", explain: bool = False
) -> CoinsAnswer:
    """Solves the game in which one player takes coins from the tops of the stacks and the other from their bottoms.

    >>> coins("1 9 2 | 5")
    CoinsAnswer(value=3, outcome='win', totals=Totals(top=10, bottom=7), move=CoinsMove(stack=0))

    Each stack is listed top first. `explain` adds the whole `line` of play.
    """
    if isinstance(stacks, str):
        stacks = _core.parse_stacks(stacks)
    return read(CoinsAnswer, solve({"game": "coins", "stacks": stacks, "turn": turn, "explain": explain}))


def rectangle(
    sides: int | str | Iterable[int] | None = None,
    *more: int,
    width: int | None = None,
    height: int | None = None,
    explain: bool = False,
) -> RectangleAnswer:
    """Solves the game in which a player cuts a rectangle in two and hands over the larger part; 1 x 1 loses.

    >>> rectangle(4, 3)
    RectangleAnswer(outcome='win', grundy=2, plies=5, move=Cut(direction='vertical', position=1))

    Give the width and height, or any number of sides: one by one, as a list, or as text such as "4x3". `explain` adds
    the `line` of play, up to 100 cuts.
    """
    lengths = None if sides is None else [*_numbers(sides, _core.parse_sides), *more]
    if lengths and len(lengths) == 2 and width is None and height is None:
        (width, height), lengths = lengths, None
    request = {"game": "rectangle", "sides": lengths, "width": width, "height": height, "explain": explain}
    return read(RectangleAnswer, solve(request))


def heaps(
    rule: str | Iterable[int],
    heaps: int | str | Iterable[int] = (),
    *more: int,
    period: bool = False,
    misere: bool = False,
    time_limit_ms: int | None = None,
    node_limit: int | None = None,
) -> HeapsAnswer:
    """Solves a heap game. `rule` is an octal code such as "0.77", "nim", "half", "grundy", or the amounts to take.

    >>> heaps("0.77", 12, 7, 30).move
    HeapsMove(heap=2, take=2, leave=[7, 21])
    >>> heaps({2, 3, 7}, period=True).period
    Period(start=0, length=5)

    Give the heaps one by one, as a list, or as text. With `period`, the search goes on until the period is proven.
    With `misere`, whoever makes the last move loses.
    """
    request = {
        "game": "heaps",
        "rule": rule,
        "heaps": [*_numbers(heaps, _core.parse_heaps), *more],
        "period": period,
        "misere": misere,
        "time_limit_ms": time_limit_ms,
        "node_limit": node_limit,
    }
    return read(HeapsAnswer, solve(request))


def _numbers(given: int | str | Iterable[int], parse: Callable[[str], list[int]]) -> Iterable[int]:
    if isinstance(given, str):
        return parse(given)
    if isinstance(given, bytes):
        raise InputError("expected a str, not bytes")
    return given if isinstance(given, Iterable) else [given]
