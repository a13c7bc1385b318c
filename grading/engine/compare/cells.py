"""Every comparison lays an answer out as a flat list of cells, in the reference's order."""

import json
import math
from typing import TypeAlias

from sandbox.values import Labelled, Opaque, Table, Unordered, Value, to_json

# None stands for every kind of missing value, NaN included, and equals only itself.
Cell: TypeAlias = int | float | str | None


class MismatchError(Exception):
    """The answer has the wrong form. The message is for the student."""


def is_single(value: Value) -> bool:
    return value is None or isinstance(value, int | float | str)


def cell(value: Value) -> Cell:
    if isinstance(value, float):
        return None if math.isnan(value) else value
    if isinstance(value, int):
        return int(value) if abs(value) < 1e300 else math.inf * (1 if value > 0 else -1)
    if value is None or isinstance(value, str):
        return value
    raise MismatchError(f"The answer holds {describe(value)} where a single value belongs.")


def name_of(value: Value) -> str:
    """A label as text, so that 1, 1.0 and "1" name the same thing."""
    if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()):
        value = int(value)
    return value if isinstance(value, str) else to_json(value)


def items_of(value: Value) -> list[Value] | None:
    """The entries of anything that has an order."""
    match value:
        case list():
            return value
        case Labelled():
            return value.values
        case Table():
            return value.rows
    return None


def describe(value: Value) -> str:
    match value:
        case None:
            return "None"
        case str():
            return "text"
        case int() | float():
            return "a single number"
        case Table():
            rows, columns = count(len(value.rows), "row"), count(len(value.columns), "column")
            return f"a table of {rows} and {columns}"
        case Unordered():
            return f"a set of {count(len(value.members), 'value')}"
        case Opaque():
            return f"a {value.type_name}"
    shape: list[int] = []
    while (items := items_of(value)) is not None:
        shape.append(len(items))
        value = items[0] if items and len({len(items_of(i) or ()) for i in items}) == 1 else None
    return count(shape[0], "value") if len(shape) == 1 else f"an array of shape {tuple(shape)}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def wrong_form(answer: Value, like: Value) -> MismatchError:
    found, wanted = describe(answer), describe(like)
    if found == wanted:
        return MismatchError(
            f"The answer is {found}, as it should be, but they are not laid out as asked."
        )
    return MismatchError(f"The answer is {found}, but it should be {wanted}.")


def to_python(value: Value) -> object:
    """Builtin types only, for an instructor's checks to read."""
    match value:
        case list():
            return [to_python(item) for item in value]
        case Labelled():
            return dict(zip(_keys(value.labels), map(to_python, value.values), strict=True))
        case Table():
            keys = _keys(value.columns)
            rows = (map(to_python, items_of(row) or []) for row in value.rows)
            return [dict(zip(keys, row, strict=True)) for row in rows]
        case Unordered():
            return to_python(value.members)
        case Opaque():
            return None
    return value


def _keys(labels: list[Value]) -> list[Value]:
    return [label if is_single(label) else name_of(label) for label in labels]


def has_nan(value: Value) -> bool:
    found: list[str] = []
    json.loads(to_json(value), parse_constant=found.append)
    return "NaN" in found
