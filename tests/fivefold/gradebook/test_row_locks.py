from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from courses.models import Extension
from fivefold.gradebook import actions


@pytest.mark.postgres_only
@pytest.mark.parametrize("for_one_day", [True, False])
def test_extensions_given_at_once_leave_one(teacher, ada, lesson, for_one_day):
    enrolment, together = ada.user.enrolments.get(), Barrier(4)

    def extend(days):
        together.wait(30)
        try:
            day = lesson if for_one_day else None
            actions.extend(enrolment, day, days, "Was ill", teacher.user, timezone.now())
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(extend, range(1, 5)))
    assert Extension.objects.count() == 1
