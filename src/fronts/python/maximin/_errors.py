"""The exceptions, which the extension raises by name."""

from typing import Any, Literal, TypeAlias

Stop: TypeAlias = Literal["time", "nodes", "memory"]


class InputError(ValueError):
    """Input that is malformed, contradicts itself, or lies outside the limits. The message says where and why.

    If the fault lies in a text, such as a board, `line` and `column` give the place there, counted from 1. `path` names
    the value at fault, as in "attackers[2].power". If card text that is not understood refuses the request,
    `unmodelled` has its lines, as dictionaries with `card`, `text` and `hint`.
    """

    __module__ = "maximin"

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column
        self.path: str | None = None
        self.unmodelled: list[dict[str, str]] = []


class CycleError(InputError):
    """Rules under which play need not end. Each position of `cycle` leads to the next, and the last to the first."""

    __module__ = "maximin"

    def __init__(self, message: str, cycle: list[Any]) -> None:
        super().__init__(message)
        self.cycle = cycle

    def __str__(self) -> str:
        most_shown = 8
        shown = [repr(position) for position in self.cycle[:most_shown]]
        if len(self.cycle) > most_shown:
            shown.append("...")
        return f"{self.args[0]}: {' -> '.join(shown + shown[:1])}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.args[0], self.cycle)


class LimitReached(RuntimeError):
    """Raised on asking for an answer that a limit left open. `stop` names the limit."""

    __module__ = "maximin"

    def __init__(self, stop: Stop, advice: str = "") -> None:
        super().__init__(stop)
        self.stop = stop
        self._advice = advice

    def __str__(self) -> str:
        return f"the limit on {self.stop} came before the proof" + (self._advice and f"; {self._advice}")
