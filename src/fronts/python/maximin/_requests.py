"""Sends a request to the engine, as JSON."""

import itertools
import json
from collections.abc import Iterable, Mapping
from typing import Any, SupportsFloat, SupportsIndex

from . import _core
from ._errors import InputError

# An item takes two bytes at least, and a request has at most 64 MB. So an endless iterable is refused.
_MOST_ITEMS = 2**25


def _plain(value: Any) -> object:
    """What JSON can hold in place of a mapping, a number or an iterable of another type, such as NumPy's."""
    if isinstance(value, bytes | bytearray):
        raise InputError("expected a str, not bytes")
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "keys"):
        return dict(value)
    if isinstance(value, SupportsIndex):
        return value.__index__()
    if isinstance(value, SupportsFloat):
        return float(value)
    if not isinstance(value, Iterable):
        raise InputError(f"a request cannot hold a value of type {type(value).__name__}")
    items = list(itertools.islice(value, _MOST_ITEMS))
    if len(items) == _MOST_ITEMS:
        raise InputError("the request is larger than 64 MB")
    return items


_encode = json.JSONEncoder(default=_plain, separators=(",", ":"), check_circular=False, allow_nan=False).encode


def solve(request: Mapping[str, object]) -> dict[str, Any]:
    """Answers a request of the JSON contract, with the dictionary that `json.loads` makes of the answer.

    >>> solve({"game": "heaps", "rule": "0.77", "heaps": [12, 7, 30]})["move"]
    {'heap': 2, 'take': 2, 'leave': [7, 21]}

    Bad input raises `InputError`, a `ValueError`. If a limit comes before the proof, the answer has `proven: False`.
    Other threads run meanwhile, and Ctrl-C stops it. All this holds for the typed functions too.
    """
    try:
        text = _encode(request)
    except RecursionError:
        raise InputError("the request is nested too deeply, or contains itself") from None
    except ValueError as fault:
        raise InputError(str(fault)) from fault
    answer: dict[str, Any] = json.loads(_core.answer(text))
    if "error" not in answer:
        return answer
    error = answer["error"]
    # A line and column are given only inside the user's own text: the request's JSON is nothing that they have seen.
    if "field" in error:
        refusal = InputError(error["message"], error.get("line"), error.get("column"))
    else:
        refusal = InputError(error["cause"])
    refusal.path = error.get("path")
    refusal.unmodelled = error.get("unmodelled", [])
    raise refusal
