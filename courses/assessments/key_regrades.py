"""Mark an assessment's stored answers again, after its key was corrected."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery

from courses.assessments import attempts, marking
from courses.classes import class_items, receipts
from courses.classes.item_keys import assessment_key
from courses.models import AssessmentAttempt, Lesson, Receipt
from courses.queries import day_spec
from courses.questions import Mark
from courses.refusals import RefusedError

CHANGED = "The day has been published again since this preview. Look at the new one."


@dataclass(frozen=True)
class RegradedAttempt:
    attempt: AssessmentAttempt
    marks: list[Mark]

    @property
    def score(self) -> float:
        return marking.score(self.marks)


def outdated(lesson: Lesson) -> QuerySet[AssessmentAttempt]:
    """Attempts that were marked by another key than the published one."""
    assert lesson.published_id
    present = day_spec(lesson.published_id).questions
    made = AssessmentAttempt.objects.filter(version__lesson=lesson)
    used = {pk for pair in made.values_list("version", "regraded_by").distinct() for pk in pair}
    other = [pk for pk in used if pk and marking.keys_differ(day_spec(pk).questions, present)]
    return made.filter(Q(regraded_by=None, version__in=other) | Q(regraded_by__in=other))


def changes(lesson: Lesson) -> list[RegradedAttempt]:
    assert lesson.published_id
    present, found = day_spec(lesson.published_id).questions, []
    for attempt in outdated(lesson).select_related("user").order_by("user__email", "pk"):
        before = marking.stored_marks(attempt.marks)
        after = marking.mark_again(before, day_spec(attempt.version_id).questions, present)
        if after != before:
            found.append(RegradedAttempt(attempt, after))
    return found


@transaction.atomic
def apply(
    lesson: Lesson,
    previewed_version: str,
    by: receipts.Regrader,
    now: datetime,
    after_passing: Callable[[int, int, datetime], None],
) -> int:
    """Returns how many attempts changed. Their earlier marks are kept."""
    cohorts = class_items.lock_course(lesson.course_id)
    lesson.refresh_from_db(fields=["published"])
    if not lesson.published_id or str(lesson.published_id) != previewed_version:
        raise RefusedError(CHANGED)
    found, pass_percent = changes(lesson), day_spec(lesson.published_id).pass_percent
    rescored = [change.attempt for change in found if change.score != change.attempt.score]
    for change in found:
        attempt = change.attempt
        earlier = {"marks": attempt.marks, "score": attempt.score}
        attempt.regrades.append({"at": now.isoformat(), "reason": by.reason, **earlier})
        attempts.set_marks(attempt, change.marks, pass_percent)
        attempt.save(update_fields=["regrades", "marks", "missed", "score", "passed"])
    outdated(lesson).update(regraded_by=lesson.published_id)
    for user_id in sorted({change.attempt.user_id for change in found if change.attempt.passed}):
        after_passing(user_id, lesson.pk, now)
    score = Subquery(AssessmentAttempt.objects.filter(pk=OuterRef("attempt")).values("score"))
    changed = Receipt.objects.filter(attempt__in=rescored)
    receipts.regrade(cohorts, assessment_key(lesson.pk), changed, score, by, now)
    return len(found)
