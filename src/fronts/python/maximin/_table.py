"""Solved positions, laid out for the eye."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ._errors import Stop
from ._results import Evaluation, PrunedEvaluation

P = TypeVar("P")
A = TypeVar("A")


class Table(dict[P, A]):
    """A dictionary from each position to its answer. If a limit cut it short, `stop` names it; the rows are exact."""

    def __init__(self, rows: Iterable[tuple[P, A]] = (), stop: Stop | None = None) -> None:
        super().__init__(rows)
        self.stop = stop

    def text(self, cell: Callable[[A], object] | None = None) -> str:
        """The table as text, with `cell(answer)` for each position; the value, unless given. `str` is the same.

        Pairs of integers (x, y) make a grid, with x across and y down. Other positions have a line each.
        """
        cells = {position: str((cell or _value_of)(answer)) for position, answer in self.items()}
        lines = _grid_lines(cells) if cells and all(map(_is_point, cells)) else _list_lines(cells)
        if self.stop:
            lines.append(f"(cut short by the limit on {self.stop})")
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Table({super().__repr__()}{f', stop={self.stop!r}' if self.stop else ''})"


def _value_of(answer: object) -> object:
    return answer.value if isinstance(answer, Evaluation | PrunedEvaluation) else answer


def _is_point(position: object) -> bool:
    return isinstance(position, tuple) and len(position) == 2 and all(isinstance(part, int) for part in position)


def _grid_lines(cells: dict[Any, str]) -> list[str]:
    xs, ys = (sorted(set(axis)) for axis in zip(*cells, strict=True))
    rows = [["", *map(str, xs)], *([str(y), *(cells.get((x, y), "") for x in xs)] for y in ys)]
    width = max(len(text) for row in rows for text in row)
    return [" ".join(text.rjust(width) for text in row).rstrip() for row in rows]


def _list_lines(cells: dict[Any, str]) -> list[str]:
    labels = [repr(position) for position in cells]
    width = max(map(len, labels), default=0)
    return [f"{label:>{width}}  {text}" for label, text in zip(labels, cells.values(), strict=True)]
