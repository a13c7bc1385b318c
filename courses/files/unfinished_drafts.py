"""A draft from a file. It need not be complete, so it is held only to what its rows can store."""

import math
from collections import Counter
from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from courses.authoring.drafts import Source
from courses.models import Lesson
from courses.spec import (
    CardSpec,
    DaySpec,
    LabSpec,
    OptionSpec,
    PartSpec,
    QuestionSpec,
    SolutionSpec,
    Spec,
    TermSpec,
)
from courses.spec.plain_files import ContentError

_LISTS: dict[str, type[Spec]] = {
    "terms": TermSpec,
    "questions": QuestionSpec,
    "options": OptionSpec,
    "cards": CardSpec,
    "labs": LabSpec,
    "parts": PartSpec,
    "solutions": SolutionSpec,
}
# Each of these has one row for a key.
_KEYS = {"questions": "key", "cards": "key", "labs": "slug"}


def storable(fields: dict[str, Any]) -> Source:
    """With a default for each field that is left out. Raises ContentError."""
    return _row(fields, Lesson, DaySpec, "")


def _row(given: object, model: type[models.Model], spec: type[Spec], place: str) -> Source:
    if not isinstance(given, dict):
        raise ContentError(f"{place}must hold lines of “name: value”.")
    if unknown := [name for name in given if name not in spec.model_fields]:
        raise ContentError(f"{place}{unknown[0]}: there is no such field.")
    source: Source = {}
    for name in spec.model_fields:
        field: Any = model._meta.get_field(name)
        if name in _LISTS:
            source[name] = _rows(given.get(name, []), field.related_model, name, place)
        else:
            source[name] = _value(given.get(name, field.get_default()), field, place + name)
    return source


def _rows(given: object, model: type[models.Model], name: str, place: str) -> list[Source]:
    if not isinstance(given, list):
        raise ContentError(f"{place}{name}: must be a list.")
    numbered = enumerate(given, 1)
    rows = [_row(row, model, _LISTS[name], f"{place}{name} → {n} → ") for n, row in numbered]
    for key, count in Counter(row[_KEYS[name]] for row in rows if name in _KEYS).items():
        if count > 1:
            raise ContentError(f"two {name} are called {key}")
    return rows


def _value(given: object, field: "models.Field[Any, Any]", place: str) -> object:
    if given == "" and type(field) in (models.TextField, models.CharField) and not field.choices:
        return ""
    try:
        value = field.clean(given, None)
    except (ValidationError, TypeError, OverflowError) as error:
        why = error.messages[0] if isinstance(error, ValidationError) else "This is no such value."
        raise ContentError(f"{place}: {why}") from None
    if (value is None and not field.null) or (
        isinstance(value, float) and not math.isfinite(value)
    ):
        raise ContentError(f"{place}: This is no such value.")
    return value.isoformat() if isinstance(value, date) else value
