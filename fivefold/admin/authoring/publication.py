"""The panel above each part of a draft: where its day stands, and each problem with its place."""

import re
from typing import Any

from django.urls import reverse

from courses.assessments import key_regrades
from courses.authoring import draft_status
from courses.models import Check, Cohort, Lesson
from fivefold.authoring import publishing
from grading import regrades
from grading.models import Job
from grading.queries import grading_problem

_PLACE = re.compile(
    r"(?P<what>Lab|Card|Question|Term) (?P<key>.+?):|Lesson(, line (?P<line>\d+))?:"
)


def edit_url(row: Any) -> str:
    return reverse(f"admin:courses_{row._meta.model_name}_change", args=[row.pk])


def context(lesson_id: int) -> dict[str, Any]:
    lesson = draft_status.with_status(Lesson.objects.select_related("course")).get(pk=lesson_id)
    status = draft_status.status_of(lesson)
    check = Check.objects.defer("source", "built").filter(pk=status.check_id or 0).first()
    problems = check.problems if check and not status.is_checking else []
    outdated = [
        (lab, regrades.outdated(lab.pk, lab.published_id).count())
        for lab in lesson.labs.all()
        if lab.published_id
    ]
    return {
        "day": lesson,
        "status": status,
        "check": check,
        "problems": [_placed(problem, lesson) for problem in problems],
        "holdup": holdup(publishing.JOB, status.check_id) if status.is_checking else "",
        "wrong_marks": len(key_regrades.changes(lesson)) if lesson.published_id else 0,
        "undecided": Cohort.objects.filter(items__lesson=lesson, items__is_new=True)
        .distinct()
        .count(),
        "regrades": [(lab, count) for lab, count in outdated if count],
    }


def holdup(kind: str, subject: object) -> str:
    """Why a job that someone is watching gets nowhere, if it does not."""
    if Job.objects.filter(kind=kind, subject=str(subject), set_aside=True).exists():
        return "This stopped through a fault on our side. Whoever runs the site can retry it."
    if grading_problem():
        return "No worker can run code now, so this waits. `fivefold doctor` names the fix."
    return ""


def _placed(problem: str, lesson: Lesson) -> tuple[str, str, str]:
    """The place's name, its address, and the rest of the problem."""
    if not (place := _PLACE.match(problem)):
        return "", "", problem
    rows: dict[tuple[str | None, str | None], Any] = {(None, None): lesson}
    rows |= {("Lab", lab.slug): lab for lab in lesson.labs.all()}
    rows |= {("Card", card.key): card for card in lesson.cards.all()}
    rows |= {("Question", question.key): question for question in lesson.questions.all()}
    rows |= {("Term", term.name): term for term in lesson.terms.all()}
    if not (row := rows.get((place["what"], place["key"]))):
        return "", "", problem
    fragment = f"#line-{place['line']}" if place["line"] else ""
    return place[0][:-1], edit_url(row) + fragment, problem[place.end() - 1 :]
