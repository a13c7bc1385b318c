import json
import shutil

import pytest

from courses.answers.programs import UnreadableProgramError
from courses.files import bundled, exporting, lesson_notebooks
from courses.markup import master_notebooks
from courses.models import Lesson
from courses.spec.plain_files import ContentError
from fivefold.authoring import importing
from tests.fivefold.authoring.forms import add, file, save, write_out
from tests.harness.site import SMALL_COURSE
from tests.steps import work_off

ANSWER = {"nbgrader": {"grade_id": "a", "solution": True}}
RELEASED = {"nbgrader": {"grade_id": "a", "solution": True, "checksum": "0"}}
SOLVED = "def half(x):\n    ### BEGIN SOLUTION\n    return x / 2\n    ### END SOLUTION"
MARKED = [
    ("code", SOLVED),
    ("code", "x = 1  ### BEGIN SOLUTION\ny = 2\n### END SOLUTION"),
    ("code", "assert True\r\n### BEGIN HIDDEN TESTS\r\nassert 1\r\n### END HIDDEN TESTS"),
    ("code", "%%sql\n-- BEGIN SOLUTION\nselect 1\n-- END SOLUTION"),
    ("code", "### HASHED AUTOTEST half(4)"),
    ("markdown", "Why?\n\n=== BEGIN MARK SCHEME ===\nOne point.\n=== END MARK SCHEME ==="),
    ("markdown", "<!-- BEGIN SOLUTION -->\nBecause.\n<!-- END SOLUTION -->"),
    ("raw", "# ASSIGNMENT CONFIG\nname: one"),
    ("raw", "# BEGIN QUESTION\nname: q1"),
    ("raw", "# begin solution"),
    ("markdown", "```otter\n# Begin Tests\n```"),
    ("code", "half = 0.5 # SOLUTION"),
    ("code", "half = 0.5 #SOLUTION NO PROMPT"),
    ("code", '""" # BEGIN TEST CONFIG\nhidden: true\n""" # END TEST CONFIG\n1 == 1'),
    ("code", "# HIDDEN\nhalf(3) == 1.5"),
    ("markdown", "Halve it.\n\n```\nBEGIN QUESTION\nname: q1\n```"),
    ("code", "## Hidden Test ##\nhalf(3)"),
]


def notebook(kind, source, metadata=None):
    cells = [
        {"cell_type": "markdown", "source": "# Halves\n\nText.", "metadata": {}},
        {"cell_type": kind, "source": source, "metadata": metadata or {}},
    ]
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells}).encode()


@pytest.mark.parametrize(
    "cell",
    [
        *MARKED,
        ("code", "half = 0.5", ANSWER),
        ("code", "# YOUR CODE HERE\nhalf = 0.5", RELEASED),
        ("markdown", "Because it is even.", ANSWER),
        ("markdown", "Because it is even.", {"tags": ["otter_assign_solution_cell"]}),
    ],
)
def test_a_master_is_refused_at_its_cell(cell):
    with pytest.raises(UnreadableProgramError, match=r"Cell 2.*otter or nbgrader"):
        lesson_notebooks.convert(notebook(*cell))


@pytest.mark.parametrize(
    "cell",
    [
        ("markdown", "## SOLUTION\n\n**Solution:** we begin solution of the system here."),
        ("markdown", "In nbgrader, `### BEGIN SOLUTION` hides code, as `x = 1 # SOLUTION` does."),
        ("markdown", "<!-- BEGIN QUESTION -->\n\nWhy?\n\n<!-- END QUESTION -->"),
        ("code", "# SOLUTION\nx = solve(a, b)  # solution of the system"),
        ("code", "# begin tests\nassert 1 == 1"),
        ("code", "# HIDDEN\nimport numpy as np"),
        ("code", "# YOUR CODE HERE\nraise NotImplementedError()", ANSWER),
        ("code", "# Dein Code\nraise NotImplementedError", RELEASED),
        ("markdown", "YOUR ANSWER HERE", RELEASED),
        ("code", "half = ...", {"tags": ["otter_answer_cell"]}),
        ("code", "assert half(2) == 1", {"nbgrader": {"grade": True, "solution": False}}),
        ("code", "x = 1", {"nbgrader": "odd", "tags": 3}),
    ],
)
def test_an_ordinary_notebook_or_a_student_version_is_accepted(cell):
    body = lesson_notebooks.convert(notebook(*cell)).body
    assert cell[1] in body and master_notebooks.marker_in(body) is None


def test_a_notebook_pasted_as_json_is_recognised():
    assert master_notebooks.marker_in(notebook("code", "half = 0.5", ANSWER).decode())


def test_adding_a_master_creates_no_lesson(instructor):
    page = add(instructor, "lesson", notebook=file("hw.ipynb", notebook("code", SOLVED)))
    assert "master notebook" in page.text and Lesson.objects.count() == 2


def test_a_draft_with_markers_is_kept_but_does_not_publish(instructor, student, lesson):
    save(instructor, lesson, body=f"## Halves\n\n```python run\n{SOLVED}\n```", _publish="")
    work_off()
    assert lesson.checks.get().problems[0].startswith("Lesson, line 5: “BEGIN SOLUTION” marks")
    assert "x / 2" in lesson.body
    assert "BEGIN SOLUTION" not in student.get(lesson.get_absolute_url()).text


def test_a_folder_publishes_no_master(lesson, tmp_path):
    files = exporting.files_of(lesson.course)
    files["02-spread/lesson.md"] += f"\n```python\n{SOLVED}\n```\n".encode()
    by_hand = {name: content for name, content in files.items() if "/built/" not in name}
    plan = importing.plan_for(write_out(by_hand, tmp_path / "export"), "", None)
    with pytest.raises(ContentError, match="master notebook"):
        list(importing.checked_days(plan, plan.to_publish))
    root = shutil.copytree(SMALL_COURSE, tmp_path / "bundled")
    bundled.load(write_out({"02-spread/lesson.md": files["02-spread/lesson.md"]}, root))
    assert Lesson.objects.get(key="spread").versions.count() == 1
