"""Where a class is, who is behind, and how long its students wait for verdicts."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Count, Exists, F, Max, OuterRef, Q, QuerySet, Subquery

from courses.classes import membership
from courses.classes.class_items import lessons_of
from courses.models import Bookmark, Cohort, Completion, Enrolment
from fivefold.gradebook.book import Book, students
from fivefold.gradebook.summaries import summaries
from fivefold.gradebook.work import submissions_in
from grading.models import Submission
from reviews.models import ClearedDay

AWAY_AFTER_DAYS = 7
WAITS_OVER = timedelta(days=7)
WAIT_SECONDS = {"< 1 s": 1, "< 5 s": 5, "< 30 s": 30, "< 5 min": 300}


@dataclass(frozen=True)
class Concern:
    enrolment: Enrolment
    # Overdue ones, or in a class without deadlines those that are left to do.
    items: int
    idle_days: int


@dataclass(frozen=True)
class ClassProgress:
    students: int
    days_open: int
    # How many students have completed each day, by its number.
    completions: list[tuple[int, int]]
    # With no such items.
    up_to_date: int
    # Everyone with overdue work. Without deadlines, those with work left who have been away.
    concerns: list[Concern]


def class_progress(cohort: Cohort, now: datetime) -> ClassProgress:
    everyone = list(students(cohort))
    days = dict(lessons_of(cohort).values_list("pk", "published__day"))
    opened = dict(cohort.days.filter(opens_at__lte=now).values_list("lesson", "opens_at"))
    released = [pk for pk in days if pk in opened or not cohort.is_dated]
    done = _completions(cohort, everyone).filter(lesson__in=released)
    per_day = Counter(dict(done.values_list("lesson").annotate(Count("id"))))
    totals, last_seen = summaries(Book(cohort, now), everyone), _last_seen(cohort, list(days))
    # Nobody is idle before there is something to do.
    began, unfinished = min(opened.values(), default=None), []
    for student in everyone:
        total = totals[student.user_id]
        if items := total.missing if cohort.is_dated else total.owed:
            joined = max(student.enrolled_at, began or student.enrolled_at).date()
            seen_on = max(joined, last_seen.get(student.user_id, joined))
            unfinished.append(Concern(student, items, (now.date() - seen_on).days))
    concerns = (one for one in unfinished if cohort.is_dated or one.idle_days >= AWAY_AFTER_DAYS)
    return ClassProgress(
        students=len(everyone),
        days_open=len(released),
        completions=[(day, per_day[pk]) for pk, day in days.items()],
        up_to_date=len(everyone) - len(unfinished),
        concerns=sorted(concerns, key=lambda one: (-one.items, -one.idle_days)),
    )


def _completions(cohort: Cohort, everyone: list[Enrolment]) -> QuerySet[Completion]:
    """A day is completed only once, so in a retake it counts when it has been worked on again."""
    members, user, lesson = membership.students_of(cohort), OuterRef("user"), OuterRef("lesson")
    done = Completion.objects.filter(user__in=members.values("user"))
    if not (last_joined := max((student.enrolled_at for student in everyone), default=None)):
        return done
    taken = cohort.receipts.filter(user=user, attempt__version__lesson=lesson)
    joined = Subquery(cohort.enrolments.filter(user=user).values("enrolled_at"))
    read = Bookmark.objects.filter(
        user=user, lesson=lesson, opened_at__gte=joined, lesson__published__has_questions=False
    )
    # The date is on the student's own clock.
    is_recent = Q(completed_on__gt=last_joined.date() + timedelta(days=1))
    return done.filter(is_recent | Exists(taken) | Exists(read))


def _last_seen(cohort: Cohort, lessons: list[int]) -> dict[int, date]:
    """The last date on which each student read a lesson, handed in a lab or cleared reviews."""
    users = cohort.enrolments.values("user")
    read = Bookmark.objects.filter(user__in=users, lesson__in=lessons)
    sent = Submission.objects.filter(user__in=users, lab__lesson__in=lessons)
    instants = [
        *read.values_list("user").annotate(Max("opened_at")),
        *sent.values_list("user").annotate(Max("received_at")),
    ]
    cleared = ClearedDay.objects.filter(user__in=users).values_list("user").annotate(Max("day"))
    return dict(sorted([*((user, at.date()) for user, at in instants), *cleared]))


def waits(cohort: Cohort, now: datetime) -> list[tuple[str, int]]:
    """The last week's attempts by how long their first verdict took."""
    first_results = submissions_in(cohort).filter(
        received_at__gt=now - WAITS_OVER, results__isnull=False, results__regrade=None
    )
    within = {
        f"within_{seconds}": Count(
            "pk",
            filter=Q(results__finished_at__lt=F("received_at") + timedelta(seconds=seconds)),
        )
        for seconds in WAIT_SECONDS.values()
    }
    totals = list(first_results.aggregate(**within, ever=Count("pk")).values())
    counts = [total - before for before, total in zip([0, *totals], totals, strict=False)]
    return list(zip([*WAIT_SECONDS, "Longer"], counts, strict=True))
