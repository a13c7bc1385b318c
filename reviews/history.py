"""What the log's events mean: replaying a card's entries gives its state."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from enum import StrEnum
from itertools import islice

from reviews import ladder


class Event(StrEnum):
    INTRODUCED = "introduced"
    RECALLED = "recalled"
    MISSED = "missed"
    UNDONE = "undone"
    RESET = "reset"
    # By a holiday, or back again when it ends early.
    POSTPONED = "postponed"
    SUSPENDED = "suspended"
    RESTORED = "restored"


ANSWERS = (Event.RECALLED, Event.MISSED)
MOVES = (*ANSWERS, Event.INTRODUCED, Event.RESET, Event.POSTPONED)
# An event, its study day, and the days postponed.
LoggedEvent = tuple[str, date, int]


def replay(entries: Iterable[LoggedEvent]) -> tuple[ladder.Place, bool]:
    """A card's place, and whether it is suspended."""
    return list(_states(entries))[-1]


def was_due(entries: Sequence[LoggedEvent], day: date, *, upkeep: bool) -> bool:
    """Whether the card was due at any moment of that day, from its entries that were not undone.

    So nothing that a student does during the day excuses a card. An instructor's reset does.
    """
    before = [entry for entry in entries if entry[1] < day]
    during = [entry for entry in entries if entry[1] == day]
    if not before or any(event == Event.RESET and on >= day for event, on, _ in entries):
        return False
    return any(
        place.due_on <= day and not suspended and (upkeep or place.rung < ladder.MASTERED)
        for place, suspended in islice(_states(before + during), len(before) - 1, None)
    )


def _states(entries: Iterable[LoggedEvent]) -> Iterator[tuple[ladder.Place, bool]]:
    places: list[ladder.Place] = []
    suspended = False
    for event, day, days in entries:
        match event:
            case Event.INTRODUCED | Event.RESET:
                places.append(ladder.introduced(day))
            case Event.RECALLED | Event.MISSED:
                recalled = event == Event.RECALLED
                places.append(ladder.after_review(places[-1], recalled=recalled, today=day))
            case Event.POSTPONED:
                places.append(ladder.postponed(places[-1], days))
            case Event.UNDONE:  # Only a card's latest move is ever undone.
                places.pop()
            case Event.SUSPENDED | Event.RESTORED:
                suspended = event == Event.SUSPENDED
        yield places[-1], suspended
