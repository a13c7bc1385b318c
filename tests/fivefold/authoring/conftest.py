import pytest

from courses.models import Authorship
from fivefold.accounts.actions import add_author
from tests.helpers import signed_in


@pytest.fixture
def colleague(lesson):
    """Writes the same course as `instructor`."""
    client = signed_in("colleague@example.org", instructor=True)
    add_author(client.user, lesson.course)
    return client


@pytest.fixture
def stranger(db):
    """An instructor who writes no course."""
    client = signed_in("stranger@example.org", instructor=True)
    Authorship.objects.filter(user=client.user).delete()
    return client
