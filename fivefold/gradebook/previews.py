"""Show staff whose grade an act would change, before it does.

The act is carried out in a transaction and the gradebook is read before and after, so a preview
cannot differ from the real thing. Unless staff have agreed to it, the transaction is rolled back.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.core import signing
from django.db import transaction

from courses.answers.scores import percent
from courses.classes import audit
from courses.models import Cohort, Enrolment
from fivefold.gradebook.book import Book, students
from fivefold.gradebook.policy import Cell, Grade

AGREEMENT_LASTS = timedelta(minutes=30)
_SALT = "fivefold.gradebook.previews"
# By item key: its label and its cell.
_Counted = dict[str, tuple[str, Cell]]


@dataclass(frozen=True)
class Move:
    enrolment: Enrolment
    before: Grade
    after: Grade
    # Such as "Day 1: Centring: 100% → 90%".
    cells: list[str]

    @property
    def gain(self) -> float:
        return (self.after.final or 0) - (self.before.final or 0)

    @property
    def is_lower(self) -> bool:
        return self.gain < -1e-9


class NeedsAgreementError(Exception):
    """Nothing has changed. To go ahead, send the same request with `agreement`."""

    def __init__(self, moves: list[Move], agreement: str) -> None:
        super().__init__(f"{len(moves)} grades would change.")
        self.moves, self.agreement = moves, agreement


@contextmanager
def previewed(
    cohort: Cohort, now: datetime, agreement: str, user_id: int | None = None
) -> Iterator[None]:
    """Holds the class's lock. An agreement lapses if anything else changes the class meanwhile."""
    with transaction.atomic():
        [current] = audit.lock(Cohort.objects.filter(pk=cohort.pk))
        state = [current.pk, current.revision]
        if _agreed_to(agreement) == state:
            yield
            return
        before = _read(current, now, user_id)
        yield
        after = _read(Cohort.objects.get(pk=cohort.pk), now, user_id)
        moves = (_move(*before[user], *after[user][1:]) for user in before if user in after)
        if found := sorted(filter(None, moves), key=lambda move: move.gain):
            raise NeedsAgreementError(found, signing.dumps(state, salt=_SALT))


def _agreed_to(agreement: str) -> object:
    try:
        return signing.loads(agreement, salt=_SALT, max_age=AGREEMENT_LASTS)
    except signing.BadSignature:
        return None


def _read(
    cohort: Cohort, now: datetime, user_id: int | None
) -> dict[int, tuple[Enrolment, Grade, _Counted]]:
    book, whose = Book(cohort, now), students(cohort)
    counted = [(n, i.key, i.label) for n, i in enumerate(book.items) if i.counts]
    return {
        row.enrolment.user_id: (
            row.enrolment,
            row.grade,
            {key: (label, row.cells[n]) for n, key, label in counted},
        )
        for row in book.all_rows(list(whose.filter(user=user_id) if user_id else whose))
    }


def _move(
    enrolment: Enrolment, before: Grade, old: _Counted, after: Grade, new: _Counted
) -> Move | None:
    cells, has_moved = [], _totals(before) != _totals(after)
    for key, (label, _) in (old | new).items():
        was, becomes = (found[key][1] if key in found else None for found in (old, new))
        if was != becomes and _shown(was) != _shown(becomes):
            cells.append(f"{label}: {_shown(was)} → {_shown(becomes)}")
            has_moved |= any(cell and cell.score is not None for cell in (was, becomes))
    return Move(enrolment, before, after, cells) if has_moved else None


def _shown(cell: Cell | None) -> str:
    if cell is None:
        return "not counted"
    return cell.state.value if cell.score is None else percent(cell.score)


def _totals(grade: Grade) -> list[float | None]:
    return [total and round(total, 9) for total in (grade.so_far, grade.final)]
