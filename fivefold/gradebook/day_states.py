"""Which of a class's days are hidden, open or closed, and how a change of settings alters that."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from enum import Enum, auto

from courses.classes.class_items import lessons_of
from courses.models import Cohort


class DayState(Enum):
    HIDDEN = auto()
    OPEN = auto()
    CLOSED = auto()


_CHANGES = {
    (DayState.HIDDEN, DayState.OPEN): "would open now",
    (DayState.HIDDEN, DayState.CLOSED): "would be closed at once, with no time to work",
    (DayState.OPEN, DayState.HIDDEN): "would be hidden from students",
    (DayState.OPEN, DayState.CLOSED): "would close now, and any withheld answers would be shown",
    (DayState.CLOSED, DayState.HIDDEN): "would be hidden from students",
    (DayState.CLOSED, DayState.OPEN): "would take work again. Students may have seen the answers",
}


def day_states(cohort: Cohort, now: datetime) -> dict[int, DayState]:
    """By the day's number, for a student with no extension. Any other day is hidden."""
    dates = {row[0]: row[1:] for row in cohort.days.values_list("lesson", "opens_at", "due_at")}
    states = {}
    for lesson, day in lessons_of(cohort).values_list("pk", "published__day"):
        opens_at, due_at = dates.get(lesson, (now, None))
        if opens_at <= now:
            states[day] = (
                DayState.CLOSED if cohort.deadline(due_at).is_closed(now) else DayState.OPEN
            )
    return states


def day_changes(before: Mapping[int, DayState], after: Mapping[int, DayState]) -> list[str]:
    days = defaultdict(list)
    for day in sorted({*before, *after}):
        change = before.get(day, DayState.HIDDEN), after.get(day, DayState.HIDDEN)
        if change in _CHANGES:
            days[_CHANGES[change]].append(str(day))
    return [f"Day{'s' * (len(n) > 1)} {', '.join(n)} {change}." for change, n in days.items()]
