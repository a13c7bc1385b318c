import re

import pytest

from courses.markup import outline
from tests.fivefold.authoring.forms import save
from tests.steps import MEDIAN, change_lab, graded, post


@pytest.mark.parametrize(
    ("body", "anchors"),
    [
        ("## Données (5 min)\n### The mean", ["s-donnees", "s-the-mean"]),
        ("## Введение\n## Данные 2024", ["s-", "s-2024"]),
        ("## Введение\n### Среднее\n## Данные", ["s-введение", "s-среднее", "s-данные"]),
        ("## Task\n## Task\n## Task 2", ["s-task", "s-task-3", "s-task-2"]),
        ("## A\n### Task\n## Task", ["s-a", "s-task-2", "s-task"]),
        ("Text\n## Opening\n### Assessment", ["s-opening-2", "s-assessment-2"]),
        ("## ?\n## !", ["s-section", "s-section-2"]),
    ],
)
def test_each_heading_has_its_own_anchor_and_the_first_keeps_the_plain_one(body, anchors):
    assert list(outline.headings(body)) == anchors


def test_cyrillic_and_repeated_headings_publish_and_can_be_reached(instructor, student, lab):
    titles = ["Введение", "Данные", "Exercise", "Exercise", "Assessment", "Assessment"]
    body = "".join(f"## {title}\n\n### Пример\n\n[Выше](#s-данные)\n\n" for title in titles)
    save(instructor, lesson := lab.lesson, body=body)
    change_lab(instructor, lab, section="Данные")
    lesson.refresh_from_db()
    page = student.get(lesson.get_absolute_url()).text
    ids = re.findall(r' id="(s-[^"]*)"', page)
    assert len(set(ids)) == len(ids) == 13 and page.count('class="assessment"') == 1
    assert {passage[0] for passage in lesson.published.passages} <= set(ids)
    assert post(student, f"lessons/{lesson.pk}/bookmark/", {"step": "s-данные"}).status_code < 300
    wrong = graded(student, MEDIAN)["id"]
    assert "#s-данные" in student.get(f"/submissions/{wrong}/feedback/").text
