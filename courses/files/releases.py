"""Which changes of a newer bundled course must wait, because a day that stays is in their way."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from courses.spec import DaySpec


@dataclass(frozen=True)
class StoredDay:
    key: str
    # None while students do not see it.
    number: int | None
    labs: frozenset[str]


def held_back(
    arriving: Mapping[str, DaySpec], leaving: Collection[str], stored: Sequence[StoredDay]
) -> dict[str, str]:
    """The reason for each, by its key. A day that is held back stays too, and may hold others."""
    held: dict[str, str] = {}
    while True:
        changing = {*arriving, *leaving} - held.keys()
        staying = [day for day in stored if day.key not in changing]
        waiting = [arriving[key] for key in held if key in arriving]
        found = dict(_keeping_labs([day for day in stored if day.key in changing], waiting))
        for key in changing & arriving.keys():
            found.update(_obstacles(arriving[key], stored, staying))
        if not found:
            return held
        held |= found


def _obstacles(
    day: DaySpec, stored: Sequence[StoredDay], staying: Sequence[StoredDay]
) -> Iterator[tuple[str, str]]:
    has_its_number = any((own.key, own.number) == (day.key, day.day) for own in stored)
    for other in staying:
        if other.number == day.day and not has_its_number:
            yield day.key, f"{other.key} is day {day.day} already."
        for slug in other.labs & {lab.slug for lab in day.labs}:
            yield day.key, f"its lab {slug} belongs to {other.key}."


def _keeping_labs(
    changing: Sequence[StoredDay], waiting: Sequence[DaySpec]
) -> Iterator[tuple[str, str]]:
    """A lab stays where students have it until its new day can be published."""
    homes = {lab.slug: day.key for day in waiting for lab in day.labs}
    for day in changing:
        for slug in day.labs & homes.keys():
            yield day.key, f"its lab {slug} moves to {homes[slug]}, which must wait."
