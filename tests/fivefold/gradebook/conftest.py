from datetime import UTC, date, datetime

import pytest
import time_machine
from django.contrib.sessions.models import Session

from courses.classes import scheduling
from courses.models import Cohort, LessonVersion, Teaching
from tests.fivefold.gradebook.helpers import member, staff_member
from tests.steps import publish

WRITTEN = """

:::write why Say why
Why centre?
:::

:::reveal
So that the intercept means something.
:::
"""


class Clock:
    """Set to a day of March 2027, in UTC. The 1st is a Monday."""

    def __init__(self, traveller):
        self._traveller = traveller

    def __call__(self, day, hour=12, minute=0, second=0):
        self._traveller.move_to(datetime(2027, 3, day, hour, minute, second, tzinfo=UTC))
        Session.objects.update(expire_date=datetime(2030, 1, 1, tzinfo=UTC))


@pytest.fixture(autouse=True)
def clock(request):
    if "db" not in request.fixturenames:
        yield None
        return
    request.getfixturevalue("db")
    start = datetime(2027, 2, 27, tzinfo=UTC)
    LessonVersion.objects.update(published_at=start)  # They were loaded by the real clock.
    with time_machine.travel(start) as traveller:
        yield Clock(traveller)


@pytest.fixture
def spring(lesson):
    """Day 1 opens on 1 March and is due on the 3rd at 23:59. Day 2 is a day later."""
    cohort = Cohort.objects.create(
        course=lesson.course, slug="spring", title="Spring term", graded=True,
        pacing="dated", starts_on=date(2027, 3, 1),
    )  # fmt: skip
    scheduling.lay_out(cohort)
    return cohort


@pytest.fixture
def ada(spring):
    return member("ada@example.org", spring)


@pytest.fixture
def teacher(spring):
    return staff_member("teacher@example.org", spring)


@pytest.fixture
def assistant(spring):
    return staff_member("assistant@example.org", spring, Teaching.Role.ASSISTANT)


@pytest.fixture
def written(lesson, teacher):
    lesson.body = lesson.body.replace("\n\n## More", f"{WRITTEN}\n## More")
    lesson.save()
    publish(teacher, lesson)
