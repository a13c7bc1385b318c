"""Model-written solutions that the bundled labs were not built from. Names say what they are."""

from pathlib import Path

import pytest

import courses
from courses.files.folder import day_folders, read_day
from grading.engine.run import source

CONTENT = Path(courses.__file__).parent / "content"
SOLUTIONS = Path(__file__).parents[2] / "samples" / "solutions"


@pytest.mark.parametrize("slug", sorted(path.name for path in SOLUTIONS.iterdir()))
def test_each_solution_gets_the_verdict_that_its_name_says(build, slug):
    (folder,) = CONTENT.glob(f"*/labs/{slug}")
    lab = build(next(lab for lab in read_day(folder.parents[1]).labs if lab.slug == slug))
    files = sorted((SOLUTIONS / slug).glob("*.py"))
    verdicts = {file.stem: lab.grade(file.read_text(), student=file.stem).verdict for file in files}
    assert verdicts == {f.stem: "passed" if f.stem.startswith("right") else "failed" for f in files}


def test_no_lab_loses_an_input(build):
    """Only what a checker takes, or a data set that the checks name, can be lost."""
    labs = [lab for _, folder in day_folders(CONTENT) for lab in read_day(folder).labs]
    doubtful = [
        lab
        for lab in labs
        if source.taken_by_checks(lab, laws=not lab.calls_functions) - {"answer"}
        or any(name in lab.checks for name in lab.data)
    ]
    assert doubtful
    for lab in doubtful:
        given = build(lab).plan.example.given
        assert not given.withheld and given.data == sorted(lab.data)
