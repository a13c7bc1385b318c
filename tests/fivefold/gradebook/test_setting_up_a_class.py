from datetime import date

import pytest

from courses.authoring.actions import retire
from courses.models import Cohort
from tests.fivefold.gradebook.helpers import (
    ADD,
    at,
    calendar,
    change,
    member,
    new_day,
    settings_form,
)

A_BREAK = {
    "breaks-TOTAL_FORMS": 1,
    "breaks-0-first_on": "2027-03-02",
    "breaks-0-last_on": "2027-03-07",
}


def test_a_new_class_is_laid_out_round_its_break_and_is_its_makers(teacher, lesson):
    reply = teacher.post(ADD, settings_form(lesson.course, **A_BREAK), follow=True)
    cohort = Cohort.objects.get(slug="autumn")
    assert calendar(cohort) == [("03-01 07:00", "03-08 17:00"), ("03-08 07:00", "03-10 17:00")]
    assert "Mon 8 Mar, 18:00" in reply.text
    assert cohort.teachings.get().user == teacher.user


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"starts_on": ""}, "needs a first day"),
        ({"starts_on": "9999-12-31"}, "Check the year"),
        ({"weekdays": []}, "required"),
        ({"chosen_days": "1-x"}, "neither a day"),
        ({"chosen_days": "40"}, "no such days"),
        ({"time_zone": "Mars/Olympus", "ends_on": "2027-06-01"}, "valid choice"),
        ({"days_to_finish": 0, "due_time": "07:00"}, "open before"),
        ({"lab_weight": 0, "assessment_weight": 0, "review_weight": 0}, "weight above 0"),
        ({"ends_on": "2027-03-09", **A_BREAK}, "last deadline is on 10 March"),
        ({**A_BREAK, "breaks-0-last_on": "2027-03-01"}, "ends before it starts"),
    ],
)
def test_a_faulty_calendar_is_named_and_nothing_is_saved(teacher, lesson, fields, told):
    assert told in teacher.post(ADD, settings_form(lesson.course, **fields)).text
    assert not Cohort.objects.filter(slug="autumn").exists()


def test_a_days_own_dates_outlast_a_change_of_calendar(teacher, spring, lesson):
    page = at(spring, f"schedule/{spring.days.get(lesson=lesson).pk}/")
    teacher.post(page, {"opens_at": "2027-03-01T09:00", "due_at": "2027-03-20T12:00"})
    teacher.post(at(spring, "change/"), settings_form(lesson.course, starts_on="2027-03-08"))
    assert calendar(spring) == [("03-01 09:00", "03-20 12:00"), ("03-10 07:00", "03-15 17:00")]
    teacher.post(at(spring, f"schedule/{spring.days.get(lesson=lesson).pk}/"), {"unpin": ""})
    assert calendar(spring)[0] == ("03-08 07:00", "03-10 17:00")
    assert "First day: 2027-03-08" in teacher.get(at(spring, "trail/")).text


def test_a_class_is_copied_to_the_next_term_without_its_people(teacher, assistant, ada, spring):
    change(spring, ends_on=date(2027, 3, 4), late_days=3)
    teacher.post(at(spring, "gradebook/freeze/"), {"do": "freeze"})
    teacher.post(at(spring, "copy/"), {"title": "Next", "slug": "next", "starts_on": "2027-10-01"})
    new = Cohort.objects.get(slug="next")
    assert calendar(new) == [("10-01 00:00", "10-05 23:59"), ("10-04 00:00", "10-06 23:59")]
    assert (new.ends_on, new.late_days, new.frozen_at) == (date(2027, 10, 6), 3, None)
    assert new.teachings.get().user == teacher.user and not new.enrolments.exists()
    assert calendar(spring)[0] == ("03-01 00:00", "03-03 23:59")


def test_the_default_class_stays_self_paced(instructor, lesson):
    default = Cohort.objects.get(slug="default")
    assert instructor.post(at(default, "change/"), settings_form(lesson.course)).status_code == 302
    default.refresh_from_db()
    assert not default.is_dated and not default.days.exists()


def test_adding_a_day_moves_none_that_has_opened(teacher, spring, lesson, clock):
    before = calendar(spring)
    clock(9)
    retire(lesson.pk)
    new_day(lesson, teacher, 3)
    change(spring, ends_on=date(2027, 3, 11))
    add = {"csrfmiddlewaretoken": "any"}
    assert "after the last day" in teacher.post(at(spring, "schedule/"), add, follow=True).text
    assert calendar(spring) == before
    change(spring, ends_on=None)
    teacher.post(at(spring, "schedule/"), add)
    assert calendar(spring) == [*before, ("03-10 00:00", "03-12 23:59")]


def test_a_new_break_postpones_deadlines_and_pulls_none_back(teacher, lesson, clock):
    new_day(lesson, teacher, 3)
    teacher.post(ADD, settings_form(lesson.course))
    cohort = Cohort.objects.get(slug="autumn")
    member("bo@example.org", cohort)
    clock(4)
    retire(lesson.pk)
    rest = A_BREAK | {"breaks-0-first_on": "2027-03-08", "breaks-0-last_on": "2027-03-09"}
    teacher.post(at(cohort, "change/"), settings_form(lesson.course, **rest))
    assert calendar(cohort) == [
        ("03-01 07:00", "03-03 17:00"),
        ("03-03 07:00", "03-10 17:00"),
        ("03-10 07:00", "03-15 17:00"),
    ]
