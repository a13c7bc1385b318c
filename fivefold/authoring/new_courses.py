"""What a new course needs before anyone can take it."""

from django.db import transaction

from courses.authoring import copies
from courses.classes import scheduling
from courses.models import Cohort, Course
from fivefold.accounts.actions import add_author, add_teacher
from fivefold.accounts.models import User


@transaction.atomic
def open_up(course: Course, author: User | None) -> None:
    """The last place, and a self-paced class in which the author sees what students will."""
    course.position = copies.next_position(Course.objects.exclude(pk=course.pk))
    course.save(update_fields=["position"])
    slug = copies.free_key(course.slug, Cohort.objects.values_list("slug", flat=True))
    title = f"{course.title[:180]}, self-paced"
    cohort = Cohort.objects.create(course=course, slug=slug, title=title)
    scheduling.lay_out(cohort)
    if author:
        add_author(author, course)
        add_teacher(author, cohort)
