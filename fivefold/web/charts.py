"""Geometry for the Progress page's SVG.

Across is in per cent and down is in pixels, so a picture fills its panel while its text keeps
its size on a phone.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

BASELINE = 130
TALLEST = 108
CALENDAR_WEEKS = 18
CELL, MARGIN = 18, 18
SHADES = 4


@dataclass(frozen=True)
class ChartColumn:
    name: str
    value: int
    labelled: bool
    numbered: bool
    x: float
    middle: float
    width: float
    y: int
    height: int

    @property
    def shows_count(self) -> bool:
        """In a class's charts, which also number each labelled column that is not empty."""
        return self.numbered or (self.labelled and self.value > 0)


@dataclass(frozen=True)
class CalendarDay:
    day: date
    answers: int | None
    shade: int
    x: int
    y: int

    @property
    def summary(self) -> str:
        if self.answers == 0:
            return "a lesson"
        return "1 card" if self.answers == 1 else f"{self.answers or 'no'} cards"

    @property
    def starts_month(self) -> bool:
        """A month is named over its first Monday, unless the name would run off the edge."""
        is_last_week = self.x == MARGIN + (CALENDAR_WEEKS - 1) * CELL
        return self.day.weekday() == 0 and self.day.day <= 7 and not is_last_week


def columns(values: Sequence[tuple[str, int]], *, label_every: int = 1) -> list[ChartColumn]:
    """Where there is no room to label every column, only the tallest shows its number."""
    counts = [value for _, value in values]
    slot, most = 100 / len(values), max(counts)
    drawn = []
    for index, (name, value) in enumerate(values):
        height = max(2, round(TALLEST * value / most)) if value else 1
        drawn.append(
            ChartColumn(
                name=name,
                value=value,
                labelled=index % label_every == 0,
                numbered=label_every == 1 or (value > 0 and index == counts.index(most)),
                x=round((index + 0.14) * slot, 2),
                middle=round((index + 0.5) * slot, 2),
                width=round(0.72 * slot, 2),
                y=BASELINE - height,
                height=height,
            )
        )
    return drawn


def calendar(study_days: Mapping[date, int], today: date) -> list[CalendarDay]:
    """A column a week, from Monday down, ending today."""
    first = today - timedelta(days=today.weekday(), weeks=CALENDAR_WEEKS - 1)
    days = [first + timedelta(days=n) for n in range((today - first).days + 1)]
    most = max(1, *(study_days.get(day, 0) for day in days))
    return [
        CalendarDay(
            day=day,
            answers=study_days.get(day),
            shade=max(1, ceil(SHADES * study_days[day] / most)) if day in study_days else 0,
            x=MARGIN + index // 7 * CELL,
            y=MARGIN + index % 7 * CELL,
        )
        for index, day in enumerate(days)
    ]
