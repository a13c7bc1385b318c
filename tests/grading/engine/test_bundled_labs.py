"""Model-written solutions that the bundled labs were not built from. Names say what they are."""

from pathlib import Path

import pytest

import courses
from courses.files.folder import read_day

CONTENT = Path(courses.__file__).parent / "content"
SOLUTIONS = Path(__file__).parents[2] / "samples" / "solutions"


@pytest.mark.parametrize("slug", sorted(path.name for path in SOLUTIONS.iterdir()))
def test_each_solution_gets_the_verdict_that_its_name_says(build, slug):
    (folder,) = CONTENT.glob(f"*/labs/{slug}")
    lab = build(next(lab for lab in read_day(folder.parents[1]).labs if lab.slug == slug))
    files = sorted((SOLUTIONS / slug).glob("*.py"))
    verdicts = {file.stem: lab.grade(file.read_text(), student=file.stem).verdict for file in files}
    assert verdicts == {f.stem: "passed" if f.stem.startswith("right") else "failed" for f in files}
