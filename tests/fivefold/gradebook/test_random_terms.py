"""Through random terms, grades follow the model, and nothing moves one by accident.

RANDOM_TERMS=200 runs that many terms. A failure prints the steps of its term.
"""

import os
import random
from dataclasses import dataclass
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from courses.models import Cohort
from fivefold.gradebook.book import Book
from fivefold.gradebook.policy import State
from tests.fivefold.gradebook.terms import author_steps as authors
from tests.fivefold.gradebook.terms import staff_steps as staff
from tests.fivefold.gradebook.terms import student_steps as students
from tests.fivefold.gradebook.terms.model import REVIEWS
from tests.fivefold.gradebook.terms.term import CannotError, Term, name_of, wall_clock
from tests.steps import get

TERMS, STEPS = int(os.environ.get("RANDOM_TERMS", "4")), 80
WEIGHTS = {
    students.hand_in: 28, students.review: 8, students.wait: 12,
    Term.enrol: 4, staff.remove: 2, staff.extend: 4, staff.override: 2, staff.mark: 6,
    staff.count_or_drop: 4, staff.set_points: 2, staff.change_calendar: 3,
    staff.schedule_new_days: 5, staff.settle_regrade: 8, staff.freeze: 2, staff.reopen: 5,
    authors.add_day: 2, authors.add_lab: 2, authors.change_status: 3, authors.reword: 3,
    authors.retire: 2, authors.correct_key: 5, authors.regrade: 10,
}  # fmt: skip


def take_a_step(term):
    term.move_to(term.now + timedelta(seconds=1))
    term.published_before = term.course.published
    while True:
        [take] = term.chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
        try:
            return take(term)
        except CannotError:
            continue


@dataclass
class Reading:
    """Of one class on the site."""

    # By student, in the form that the model gives.
    grades: dict
    revisions: dict
    # When each day closes, by student and day.
    closings: dict
    trail: int


def rounded(cells, *totals):
    def near(score):
        return score and round(score, 9)

    return {item: near(cell) for item, cell in cells.items()}, *map(near, totals)


def read(term):
    items = (item for day in term.course.days.values() for item in day.statuses)
    names = {term.course.stored_key(item): item for item in items} | {"reviews": REVIEWS}
    found = {}
    for cohort in Cohort.objects.filter(course=term.course.row):
        book = Book(cohort, timezone.now())
        found[cohort.slug] = reading = Reading({}, {}, {}, cohort.changes.count())
        for row in book.all_rows():
            cells = {
                names[item.key]: cell.score
                for item, cell in zip(book.items, row.cells, strict=True)
                if item.counts and cell.state is not State.EXCUSED
            }
            name = name_of(row.enrolment.user)
            reading.grades[name] = rounded(cells, row.grade.so_far, row.grade.final)
            reading.revisions[name] = cohort.revision, row.enrolment.revision
            for item, deadline in zip(book.items, row.deadlines, strict=True):
                if item.day and deadline.closes_at and not cohort.frozen_at:
                    reading.closings[name, item.day] = wall_clock(deadline.closes_at)
    return found


def scored(grade):
    """An item that comes or goes while it is still open moves no grade by itself."""
    cells, *totals = grade
    return {item: cell for item, cell in cells.items() if cell is not None}, *totals


def is_excusal(before, after, withdrawn):
    """Nothing has changed, except that withdrawn items which had earned nothing are gone."""
    gone = before.keys() - after.keys()
    return after.items() <= before.items() and all(i in withdrawn and not before[i] for i in gone)


def is_blank(grade):
    cells, *totals = grade
    return not any([*cells.values(), *totals])


def hold_the_promise(step, slug, before, after, *, graded):
    stayed = before.grades.keys() & after.grades.keys()
    moved = {name for name in stayed if scored(before.grades[name]) != scored(after.grades[name])}
    if step.by == "clock":
        return
    assert all(before.revisions[name] != after.revisions[name] for name in moved)
    if step.by == slug:
        assert after.trail > before.trail or not (moved or before.grades.keys() - stayed)
        if step.previews_attempts:
            assert moved <= step.previewed
        elif step.previewed is not None:
            assert moved == step.previewed
    elif graded:
        for name in moved - {step.by}:
            was, now = before.grades[name], after.grades[name]
            assert step.by == "author"
            if not (is_blank(was) and is_blank(now)):
                assert step.withdrawn and is_excusal(was[0], now[0], step.withdrawn)
                assert after.trail > before.trail


@pytest.mark.parametrize("seed", range(TERMS))
def test_nothing_moves_a_grade_by_accident(db, seed):
    with time_machine.travel(0, tick=False) as traveller:
        term = Term(random.Random(seed), traveller)
        print(*term.classes.items(), sep="\n")
        before = read(term)
        for _ in range(STEPS):
            step = take_a_step(term)
            print(f"{term.now:%a %d %b %H:%M:%S} {step.by} {step.told}")
            after = read(term)
            for slug, one in term.classes.items():
                hold_the_promise(step, slug, before[slug], after[slug], graded=one.graded)
                expected = {name: rounded(*one.grade(name, term.now)) for name in one.roster}
                assert after[slug].grades == expected, slug
                closings = after[slug].closings
                assert closings == {whose: one.closes_at(*whose) for whose in closings}, slug
            before = after
        for name, client in term.students.items():
            shown = {
                r["slug"]: rounded({}, r["so_far"], r["final"]) for r in get(client, "grades/")
            }
            theirs = {slug: one.grades[name] for slug, one in after.items() if name in one.grades}
            assert shown == {slug: ({}, *grade[1:]) for slug, grade in theirs.items()}
