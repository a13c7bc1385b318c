"""Cleared days, which earn marks. `settle_day` is their only writer."""

from datetime import date, datetime, timedelta

from django.db import transaction

from courses.classes import audit
from courses.models import Cohort
from reviews import queries
from reviews.actions.states import locked_learner
from reviews.models import ClearedDay, Learner

# How long an answer can be undone, and how late one can arrive and still clear its day.
GRACE = timedelta(days=1)


def settle_day(learner: Learner, day: date, *, after_undo: bool = False) -> bool:
    """Clear the day if every card that was due on it was answered, and say if that is a change.

    Only an undo takes a cleared day away, so a card that is restored later does not.
    The learner must be locked.
    """
    answers = queries.answers_of(learner.user_id).filter(studied_on=day)
    days = ClearedDay.objects.filter(user_id=learner.user_id, day=day)
    if not queries.has_unanswered(learner, day) and answers.exists():
        _, has_changed = days.get_or_create(user_id=learner.user_id, day=day)
    else:
        has_changed = after_undo and days.delete()[0] > 0
    if has_changed:
        classes = Cohort.objects.filter(enrolments__user=learner.user_id)
        audit.grades_may_have_changed(classes.values_list("pk", flat=True), learner.user_id)
    return has_changed


@transaction.atomic
def finish_day(user_id: int, now: datetime, age: timedelta = timedelta()) -> None:
    """For a student who comes to answer their last cards, and finds that an author took them."""
    learner = locked_learner(user_id)
    if age <= GRACE:
        settle_day(learner, learner.day_at(now - age))
