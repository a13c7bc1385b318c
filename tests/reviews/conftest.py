import pytest
import time_machine

from tests.reviews.helpers import NOON, day, give


@pytest.fixture
def clock(settings):
    settings.SESSION_COOKIE_AGE = 10**9
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller


@pytest.fixture
def student(clock, student):
    """Signed in on the test's clock, for as long as the test travels."""
    return student


@pytest.fixture
def card(student, lesson, clock):
    """Introduced on day 0. It is now day 1, so it is due."""
    [card] = give(student, lesson)
    clock.move_to(day(1))
    return card
