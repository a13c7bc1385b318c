"""Days that the site itself keeps from students, with the reason for their authors."""

from django.db import transaction
from django.utils import timezone

from courses.authoring import actions
from courses.markup import lint
from courses.models import Check, Course
from courses.spec import DaySpec

SHOWED_SOLUTIONS = "Withdrawn: it showed solutions"


def withdraw_masters() -> None:
    """Release 0.1.0 published master notebooks. Each course from then is searched once."""
    for course in Course.objects.filter(may_show_masters=True):
        with transaction.atomic():
            live = course.lessons.exclude(published=None).values_list("pk", "published__source")
            for lesson_id, source in list(live):
                day = DaySpec.model_validate(source)
                if problems := lint.master_markers(day):
                    actions.retire(lesson_id)
                    explain(lesson_id, day, SHOWED_SOLUTIONS, problems)
            Course.objects.filter(pk=course.pk).update(may_show_masters=False)


def explain(lesson_id: int, day: DaySpec, headline: str, problems: list[str]) -> None:
    """As a failed check, which the day's page and the list show until the next one."""
    Check.objects.create(
        lesson_id=lesson_id,
        source=day.model_dump(mode="json"),
        digest=day.digest,
        publishes=False,
        finished_at=timezone.now(),
        headline=headline,
        problems=problems,
    )
