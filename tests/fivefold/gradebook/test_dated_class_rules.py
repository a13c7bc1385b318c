"""What a student meets in a dated class."""

import pytest
from django.utils import timezone

from courses.classes.membership import enrol
from courses.models import AssessmentAttempt, Cohort, Completion
from reviews.actions import set_time_zone
from reviews.models import CardState
from tests.fivefold.gradebook.helpers import WRONG, cell, change, extend, member
from tests.steps import MEDIAN, RIGHT, complete, get, graded, post, work_off

EXPLANATIONS = ("Those are shares", "The deviations cancel", "Half of their sum")


def join_open_class(client):
    enrol(client.user.pk, Cohort.objects.get(slug="default"))


def solution(client):
    return client.get("/api/v1/labs/centre/solution/").status_code


@pytest.mark.parametrize("also_in_open_class", [False, True])
def test_a_day_is_closed_everywhere_until_its_release(
    ada, student, lesson, clock, also_in_open_class
):
    if also_in_open_class:
        join_open_class(ada)
    routes = [
        lesson.get_absolute_url(),
        "/labs/centre/",
        *(
            f"/api/v1/{p}"
            for p in (f"lessons/{lesson.pk}/", "labs/centre/", "labs/centre/notebook/")
        ),
    ]
    assert {ada.get(route).status_code for route in routes} == {404}
    assert {student.get(route).status_code for route in routes} == {200}
    assert complete(ada, lesson).status_code == 404
    assert post(ada, "labs/centre/submissions/", {"code": RIGHT}).status_code == 404
    assert get(ada, "lessons/")["count"] == get(ada, "labs/")["count"] == 0
    assert get(ada, "search/?q=mean") == []
    for page in ("/", "/course/", routes[0]):
        assert "Mon 1 Mar, 00:00" in ada.get(page).text
    assert "Centring" not in ada.get("/course/").text + ada.get("/grades/").text
    clock(1, 0)
    assert {ada.get(route).status_code for route in routes} == {200}
    assert [day["day"] for day in get(ada, "lessons/")["results"]] == [1]
    assert get(ada, "search/?q=mean")


def test_staff_read_ahead(teacher, lesson):
    assert teacher.get(lesson.get_absolute_url()).status_code == 200


def test_deadlines_are_shown_on_the_students_own_clock(ada, lesson, clock):
    clock(1)
    set_time_zone(ada.user.pk, "Asia/Tokyo", timezone.now())
    for page in ("/", "/course/", lesson.get_absolute_url(), "/labs/centre/", "/grades/"):
        assert "Thu 4 Mar, 08:59" in ada.get(page).text, page
    assert get(ada, "schedule/")[0]["due_at"] == "2027-03-03T23:59:00Z"
    assert get(ada, "today/")["deadlines"][0]["to_do"] == 2
    left = [graded(ada, code) and get(ada, "today/")["deadlines"][0] for code in (MEDIAN, RIGHT)]
    assert [day["to_do"] for day in left] == [2, 1]


def test_a_solution_waits_for_the_students_own_deadline(ada, assistant, spring, lesson, clock):
    bob = member("bob@example.org", spring)
    join_open_class(ada)
    clock(1)
    graded(ada, RIGHT)
    extend(assistant, spring, ada, 2, lesson.pk)
    assert "Compare with the reference" not in ada.get("/labs/centre/").text
    assert (solution(ada), solution(bob)) == (403, 403)
    clock(4)
    assert (solution(ada), solution(bob)) == (403, 200)
    clock(6)
    assert solution(ada) == 200


def test_nothing_is_revealed_while_late_work_still_earns_marks(ada, spring, clock):
    change(spring, late_days=2)
    clock(5)
    graded(ada, RIGHT)
    assert (solution(ada), cell(ada)) == (403, ("late", 0.8))
    clock(6)
    assert solution(ada) == 200


def test_work_is_judged_by_when_it_came_and_not_when_it_was_graded(ada, spring, clock):
    bob = member("bob@example.org", spring)
    clock(3, 23, 59, 30)
    post(ada, "labs/centre/submissions/", {"code": RIGHT})
    clock(4, 0, 0, 1)
    post(bob, "labs/centre/submissions/", {"code": RIGHT})
    assert cell(ada) == ("waiting", None)
    work_off()
    assert (cell(ada), cell(bob)) == (("scored", 1), ("missing", 0))


def test_explanations_and_their_cards_wait_for_the_deadline(ada, lesson, clock):
    def everything_seen():
        pages = ("/", lesson.get_absolute_url(), f"/api/v1/lessons/{lesson.pk}/assessment/")
        texts = [ada.get(page).text for page in pages]
        return " ".join([*texts, *(str(s.source) for s in CardState.objects.filter(user=ada.user))])

    clock(1)
    replies = [complete(ada, lesson, WRONG).json(), complete(ada, lesson).json()]
    assert [reply["score"] for reply in replies] == [0, 1]
    assert not any(text in everything_seen() + str(replies) for text in EXPLANATIONS)
    assert {o["right"] for r in replies for m in r["marks"] for o in m["options"]} == {None}
    clock(4)
    assert all(text in everything_seen() for text in EXPLANATIONS)
    assert CardState.objects.filter(card__origin="question").count() == 2


def test_attempts_are_limited_and_the_day_still_gives_its_cards(ada, lesson, clock):
    clock(1)
    half = {"sum": ["1"], "mean": ["5"]}
    assert complete(ada, lesson, {"sum": ["1"], "mean": ["1,411"]}).status_code == 400
    left = [complete(ada, lesson, a).json()["attempts_left"] for a in (WRONG, half, half)]
    assert left == [1, 0, 0]
    join_open_class(ada)
    assert "all your attempts" in complete(ada, lesson).text
    assert AssessmentAttempt.objects.count() == 2
    assert Completion.objects.filter(user=ada.user).exists()
    assert CardState.objects.filter(user=ada.user, card__origin="lesson").exists()
    clock(4)
    assert complete(ada, lesson).json()["passed"]
    assert cell(ada, "assessment") == ("scored", 0.5)


def test_work_for_an_earlier_class_neither_counts_nor_uses_attempts(
    student, spring, teacher, lesson, clock
):
    graded(student, RIGHT)
    complete(student, lesson)
    clock(1)
    enrol(student.user.pk, spring)
    assert cell(student) == cell(student, "assessment") == ("open", None)
    assert "were for another class" in student.get("/labs/centre/").text
    assert "student@" not in teacher.get("/admin/grading/submission/").text
    assert complete(student, lesson).json()["attempts_left"] == 1
    graded(student, MEDIAN)
    assert (cell(student), cell(student, "assessment")) == (("scored", 0), ("scored", 1))


def test_the_default_class_locks_nothing(student, lesson):
    for number in range(4):
        reply = complete(student, lesson, {"sum": ["0"], "mean": [str(number)]}).json()
    assert reply["attempts_left"] is reply["withheld_until"] is None
    assert reply["marks"][1]["answer"] == "0.77"
    assert get(student, "schedule/") == []
