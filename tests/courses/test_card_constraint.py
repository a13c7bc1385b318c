import pytest
from django.db import IntegrityError, transaction

from courses.models import Card


def test_a_card_has_a_lesson_or_an_owner_and_not_both(student, lesson):
    Card.objects.create(key="course", lesson=lesson)
    Card.objects.create(key="own", owner=student.user)
    for homes in ({}, {"lesson": lesson, "owner": student.user}):
        with pytest.raises(IntegrityError, match="lesson_or_owner"), transaction.atomic():
            Card.objects.create(key="stray", **homes)
