"""Every student's totals and missing work, to sort, filter and count a whole class by.

Working them out takes a while for a large class, so each is cached with its revisions. Workers
bring a large class up to date every few minutes, so that staff seldom wait after a deadline.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count
from django.utils import timezone

from courses.classes.membership import students_of
from courses.classes.timetable import GRACE
from courses.models import Cohort, Enrolment
from fivefold.gradebook.book import STUDENTS_AT_ONCE, Book, StudentRow
from fivefold.gradebook.policy import State, is_owed
from grading.queue import jobs

KEPT_SECONDS = 7 * 24 * 3600


class Summary(NamedTuple):
    so_far: float | None
    final: float | None
    # Items that are overdue, and items that are still to be done, overdue or not.
    missing: int
    owed: int
    # What it was worked out from, and the next deadline, which may change it.
    revision: int
    until: datetime | None


def summaries(book: Book, enrolments: Sequence[Enrolment]) -> dict[int, Summary]:
    """By student. Load the enrolments before their work is read, as `students` does."""
    key, revision = f"grade-summaries:{book.cohort.pk}", book.cohort.revision
    kept_for, kept = cache.get(key, (None, {}))
    known: dict[int, Summary] = {
        user: Summary(*fields) for user, fields in kept.items() if kept_for == revision
    }

    def is_stale(enrolment: Enrolment) -> bool:
        summary = known.get(enrolment.user_id)
        if not summary or summary.revision != enrolment.revision:
            return True
        return summary.until is not None and summary.until <= book.now

    if stale := list(filter(is_stale, enrolments)):
        known |= {row.enrolment.user_id: summary_of(book, row) for row in book.all_rows(stale)}
        kept = {enrolment.user_id: tuple(known[enrolment.user_id]) for enrolment in enrolments}
        cache.set(key, (revision, kept), KEPT_SECONDS)
    return known


def run_job(claim: jobs.Claim) -> None:
    graded = Cohort.objects.filter(graded=True, frozen_at=None).alias(size=Count("enrolments"))
    for cohort in graded.filter(size__gt=STUDENTS_AT_ONCE):
        claim.give_way()
        summaries(Book(cohort, timezone.now()), list(students_of(cohort)))
    with claim.finishing():
        pass


def summary_of(book: Book, row: StudentRow) -> Summary:
    counted = [(i, cell) for i, cell in zip(book.items, row.cells, strict=True) if i.counts]
    moments = (
        at
        for deadline in set(row.deadlines)
        for at in (deadline.due_at and deadline.due_at + GRACE, deadline.closes_at)
    )
    return Summary(
        row.grade.so_far,
        row.grade.final,
        missing=sum(cell.state is State.MISSING for _, cell in counted),
        owed=sum(is_owed(item.category, cell) for item, cell in counted),
        revision=row.enrolment.revision,
        until=min((at for at in moments if at and at > book.now), default=None),
    )
