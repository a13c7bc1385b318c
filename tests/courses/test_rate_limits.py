from datetime import UTC, datetime

import pytest

from courses import rate_limits
from courses.rate_limits import RateLimit
from courses.refusals import TooManyError

TWICE = RateLimit("twice", most=2, seconds=60, refusal=lambda wait: TooManyError("Wait.", wait))


def wait_for(who):
    with pytest.raises(TooManyError) as refusal:
        TWICE.spend(who)
    return refusal.value.wait_seconds


def test_a_limit_holds_in_any_period_and_refusals_do_not_count(db, time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 9, 0, 40, tzinfo=UTC), tick=False)
    TWICE.spend("ada")
    time_machine.shift(15)
    TWICE.spend("ada")
    time_machine.shift(15)  # Into the next minute of the clock.
    assert wait_for("ada") == 30
    time_machine.shift(30)
    TWICE.spend("ada")
    assert wait_for("ada") == 15


def test_each_person_is_counted_and_forgotten_alone(db):
    for who in ("ada", "bob") * 2:
        TWICE.spend(who)
    rate_limits.forget("ada")
    assert (TWICE.is_reached("ada"), TWICE.is_reached("bob")) == (False, True)
