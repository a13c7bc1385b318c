"""Orders of events that could move a grade, and that a short random run seldom reaches."""

from datetime import date

from django.utils import timezone

from courses import queries
from courses.authoring import actions
from courses.classes import membership, scheduling
from courses.models import Question
from fivefold.accounts.actions import add_author
from fivefold.gradebook.book import Book
from reviews.models import ClearedDay
from tests.fivefold.gradebook.helpers import WRONG, add_lab, agreed, at, cell, change, grade, member
from tests.steps import RIGHT, complete, graded, publish


def remove(client):
    membership.remove(client.user.enrolments.get(), "", timezone.now())


def test_a_class_does_not_follow_the_course_while_its_only_worker_is_removed(
    instructor, ada, spring, lab, clock
):
    clock(1)
    graded(ada, RIGHT)
    before = grade(ada)["final"]
    remove(ada)
    add_lab(instructor, lab)
    membership.enrol(ada.user.pk, spring)
    assert grade(ada)["final"] == before


def test_review_days_come_back_with_a_student(ada, spring, clock):
    ClearedDay.objects.create(user=ada.user, day=date(2027, 3, 1))
    clock(3)
    remove(ada)
    membership.enrol(ada.user.pk, spring)
    assert grade(ada)["cleared_days"] == 1


def test_a_lab_removed_while_its_day_is_off_the_calendar_is_not_owed(ada, spring, lab):
    change(spring, chosen_days="2")
    scheduling.lay_out(spring)
    day = queries.day_spec(lab.lesson.published_id).model_copy(update={"labs": ()})
    actions.publish(lab.lesson_id, day, queries.day_built(lab.lesson.published_id), {})
    change(spring, chosen_days="")
    scheduling.lay_out(spring)
    assert [item.category for item in Book(spring, timezone.now()).items] == [
        "assessment",
        "reviews",
    ]


def test_an_agreement_does_not_cover_a_student_whom_the_preview_did_not_name(
    teacher, ada, spring, lesson, clock
):
    bo = member("bo@example.org", spring)
    clock(1)
    complete(ada, lesson)
    page, form = at(spring, "items/"), {"do": "drop", "item": f"assessment:{lesson.pk}:"}
    agreement = teacher.post(page, form).context["preview"].agreement
    complete(bo, lesson)
    assert "grade of 2 students" in teacher.post(page, form | {"agreement": agreement}).text
    assert grade(bo)["final"] > 0
    agreed(teacher, page, form)
    assert grade(bo)["final"] == 0


def test_an_instructors_regrade_does_not_accept_anothers_that_waits(
    instructor, teacher, ada, spring, lesson, clock
):
    def regrade(author, answer):
        Question.objects.filter(key="mean").update(answer=answer)
        publish(author, lesson)
        lesson.refresh_from_db()
        page = f"/admin/grading/regrade/assessment/{lesson.pk}/"
        author.post(page, {"version": lesson.published_id})

    bo = member("bo@example.org", spring)
    add_author(teacher.user, spring.course)
    clock(1)
    complete(ada, lesson)
    complete(bo, lesson, WRONG)
    regrade(instructor, 9)
    regrade(teacher, 5)
    assert [cell(client, "assessment")[1] for client in (ada, bo)] == [1, 0.5]
    assert "A regrade of 1 item waits" in teacher.get(at(spring, "gradebook/")).text
