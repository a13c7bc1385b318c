import pytest

from courses.models import Cohort
from fivefold.accounts.actions import add_teacher
from fivefold.accounts.models import JoinLink, User
from tests.helpers import signed_in


@pytest.fixture
def cohort(db, request):
    course = Cohort.objects.get(slug="default").course
    cohort = Cohort.objects.create(course=course, slug="spring", title="Spring & Summer")
    if "instructor" in request.fixturenames:
        add_teacher(request.getfixturevalue("instructor").user, cohort)
    return cohort


@pytest.fixture
def join_link(cohort):
    return JoinLink.objects.create(cohort=cohort)


@pytest.fixture
def outbox(settings, mailoutbox):
    settings.MAIL_IS_SET, settings.SITE_URL = True, "https://learn.example.org"
    return mailoutbox


@pytest.fixture
def site_owner(db):
    client = signed_in("owner@example.org", instructor=True)
    User.objects.filter(pk=client.user.pk).update(is_superuser=True)
    client.user.refresh_from_db()
    return client
