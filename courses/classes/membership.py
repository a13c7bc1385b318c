"""Who is a class's student, and who may become one."""

from collections.abc import Collection
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from courses.classes import audit, class_items
from courses.locks import lock_students
from courses.models import Cohort, Enrolment, GradeChange, Teaching
from courses.refusals import RefusedError

ON_THE_STAFF = "Staff of this course see its answers, so they cannot be graded on it."


def students() -> QuerySet[Enrolment]:
    """Staff who try their class out are none."""
    teaching = Teaching.objects.filter(user=OuterRef("user"), cohort=OuterRef("cohort"))
    return Enrolment.objects.filter(~Exists(teaching))


def students_of(cohort: Cohort | OuterRef) -> QuerySet[Enrolment]:
    return students().filter(cohort=cohort)


def barred_from(cohort: Cohort) -> set[int]:
    """The course's staff, if the class is graded. Its own instructors may try it out ungraded."""
    if not cohort.graded:
        return set()
    staff = dict.fromkeys(
        Teaching.objects.filter(cohort__course=cohort.course_id).values_list("user", flat=True)
    )
    own = cohort.teachings.filter(role=Teaching.Role.INSTRUCTOR).values_list("user", flat=True)
    return staff.keys() - set(own)


def enrol(user_id: int, cohort: Cohort) -> None:
    """Raises RefusedError."""
    if not cohort.enrolments.filter(user=user_id).exists():
        enrol_all([user_id], cohort)


@transaction.atomic
def enrol_all(user_ids: Collection[int], cohort: Cohort) -> list[Enrolment]:
    """The enrolments that are new. Raises RefusedError."""
    if not user_ids:
        return []
    cohort, now = audit.lock_unfrozen(cohort), timezone.now()
    lock_students(user_ids)  # Or one could join the staff at the same moment.
    if barred_from(cohort).intersection(user_ids):
        raise RefusedError(ON_THE_STAFF)
    if not cohort.items.exists():
        class_items.add_days(cohort, now)
    present = set(cohort.enrolments.filter(user__in=user_ids).values_list("user", flat=True))
    # Someone who comes back has their review days again, as they have their work.
    left = cohort.changes.filter(user__in=user_ids, kind=GradeChange.Kind.REMOVED).order_by("pk")
    began = dict(left.values_list("user", "reviews_from"))
    return Enrolment.objects.bulk_create(
        Enrolment(cohort=cohort, user_id=user, enrolled_at=now, reviews_from=began.get(user, now))
        for user in user_ids
        if user not in present
    )


@transaction.atomic
def remove(enrolment: Enrolment, staff_email: str, now: datetime) -> None:
    """Their work, marks and extensions stay, for the case that they are added again."""
    cohort = audit.lock_unfrozen(enrolment.cohort)
    if current := Enrolment.objects.filter(pk=enrolment.pk).first():
        current.delete()
        audit.record(
            cohort,
            GradeChange.Kind.REMOVED,
            staff_email,
            now,
            user_id=current.user_id,
            reviews_from=current.reviews_from,
        )
        audit.grades_may_have_changed([cohort.pk])  # A later enrolment starts its count again.
