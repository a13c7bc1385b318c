import re
from datetime import UTC, date, datetime

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.db.models import F

from courses import scheduling
from courses.membership import enrol
from courses.models import Cohort, LessonVersion, Teaching
from fivefold.accounts import actions, roles
from tests.conftest import signed_in
from tests.steps import get, publish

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


def staff_member(email, cohort=None, role=Teaching.Role.INSTRUCTOR):
    client = signed_in(email)
    client.user.enrolments.all().delete()
    group = roles.INSTRUCTORS if role == Teaching.Role.INSTRUCTOR else roles.ASSISTANTS
    actions.make_staff(client.user, group)
    if cohort:
        actions.add_teacher(client.user, cohort, role)
    return client


def member(email, cohort):
    """A student of that class alone."""
    client = signed_in(email)
    client.user.enrolments.all().delete()
    enrol(client.user.pk, cohort)
    return client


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


def at(cohort, page=""):
    return f"/admin/courses/cohort/{cohort.pk}/{page}"


def agreed(client, page, form, **options):
    """Send a form, and agree to its preview if it has one."""
    reply = client.post(page, form, **options)
    if found := re.search(r'name="agreement" value="([^"]+)"', reply.text):
        return client.post(page, form | {"agreement": found[1]}, **options)
    return reply


def change(cohort, **fields):
    Cohort.objects.filter(pk=cohort.pk).update(**fields, revision=F("revision") + 1)
    cohort.refresh_from_db()


def grade(client, slug="spring"):
    return next(report for report in get(client, "grades/") if report["slug"] == slug)


def cell(client, category="lab"):
    item = next(item for item in grade(client)["items"] if item["category"] == category)
    return item["state"], item["score"]
