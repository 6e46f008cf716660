"""Turns the objects of a JSON answer into dataclasses, as their annotations direct."""

import dataclasses
import types
import typing
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

_R = TypeVar("_R", bound="Record")
_Convert = Callable[[Any], Any]


class Record:
    """An object of an answer. Its `repr` leaves out the fields that the answer does not have."""

    _converters: ClassVar[dict[str, _Convert]]

    def __init_subclass__(cls) -> None:
        hints = {name: hint for name, hint in typing.get_type_hints(cls).items() if not name.startswith("_")}
        cls._converters = {name: convert for name, hint in hints.items() if (convert := _converter(hint))}

    def __repr__(self) -> str:
        fields = sorted(dataclasses.fields(self), key=lambda field: field.kw_only is True)  # type: ignore[arg-type]
        shown = [field.name for field in fields if field.repr and field.name in vars(self)]
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


_allocate = object.__new__
_set_fields: Callable[[Record, dict[str, Any]], None] = vars(Record)["__dict__"].__set__


def read(kind: type[_R], fields: dict[str, Any]) -> _R:
    """A `kind` that takes `fields` for its own. Those that are missing keep the class's defaults.

    It bypasses `__init__`, so that `repr` can tell a field that is missing from one that is null.
    """
    converters = kind._converters
    for name in fields:
        if name in converters and fields[name] is not None:
            fields[name] = converters[name](fields[name])
    record = _allocate(kind)
    _set_fields(record, fields)
    return record


def _converter(hint: Any) -> _Convert | None:
    """What makes a `hint` of a JSON value other than null; None if it is one already."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return _converter(arguments[0])
    if origin is tuple:
        return tuple
    if origin is list:
        convert_item = _converter(arguments[0])
        return convert_item and (lambda items: list(map(convert_item, items)))
    if origin is None and isinstance(hint, type) and issubclass(hint, Record):
        return lambda fields: read(hint, fields)
    return None
