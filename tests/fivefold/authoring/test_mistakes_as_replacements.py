import shutil

import pytest

from courses.authoring import copies, differences, drafts, history
from courses.files import bundled, exporting, folder, import_plans
from courses.models import Card, Lab
from courses.spec.plain_files import ContentError
from fivefold.admin.authoring.publication import edit_url
from fivefold.authoring import publishing
from grading import regrades
from grading.models import LabBuild, Result
from reviews.models import CardState
from tests.fivefold.authoring.forms import opened, save, write_out
from tests.harness.site import SMALL_COURSE
from tests.steps import MEDIAN, graded, work_off

# The small course's wrong_median.py, exactly.
PAIRS = (
    "- def centre(x):\n+ import numpy as np\n+\n+\n+ def centre(x):\n\n- x.mean()\n+ np.median(x)"
)
REPLACE = "replace: |\n" + "\n".join(f"      {line}" for line in PAIRS.split("\n"))


def small_course(tmp_path, replace, *, keeps_file=False):
    root = shutil.copytree(SMALL_COURSE, tmp_path / "course")
    path = root / "01-centring/labs/centre/lab.md"
    path.write_text(path.read_text().replace("  median:\n", f"  median:\n    {replace}\n"))
    if not keeps_file:
        path.with_name("wrong_median.py").unlink()
    return root


def test_a_release_that_rewrites_a_mistake_changes_nothing_for_students(student, lab, tmp_path):
    def kept():
        cards = Card.objects.filter(origin=Card.Origin.MISTAKE)
        return [list(rows.values()) for rows in (cards, CardState.objects, Result.objects)]

    told = graded(student, MEDIAN)["feedback"]
    before, builds = kept(), LabBuild.objects.count()
    assert all(before) and "subtracts the median" in told
    bundled.load(small_course(tmp_path, REPLACE))
    work_off()
    lab = Lab.objects.get(pk=lab.pk)
    assert lab.published.source["solutions"][-1]["code"] == PAIRS
    assert kept() == before
    assert not regrades.outdated(lab.pk, lab.published_id).exists()
    assert "subtracts the median" in graded(student, MEDIAN)["feedback"]
    assert LabBuild.objects.count() == builds
    assert lab.lesson.bundled_digest == drafts.snapshot(lab.lesson).digest


@pytest.mark.parametrize(
    ("replace", "keeps_file", "cause"),
    [
        (REPLACE, True, "median has both a file and “replace”"),
        ("", False, "median has no wrong_ file and no “replace”"),
        ("replace: [{old: x.mean(), new: 0}]", False, "median needs its lines under"),
        ("replace: x.mean()", False, "median needs its lines under"),
        ("replace: |\n      - x.sum()\n      + 0", False, "median of centre replaces “x.sum"),
    ],
    ids=["both", "neither", "list", "unmarked", "absent"],
)
def test_a_faulty_mistake_in_a_folder_is_named(tmp_path, replace, keeps_file, cause):
    root = small_course(tmp_path, replace, keeps_file=keeps_file)
    with pytest.raises(ContentError, match=cause):
        folder.read_day(root / "01-centring")


@pytest.fixture
def rewritten(instructor, lab):
    number = list(lab.solutions.values_list("key", flat=True)).index("median")
    save(instructor, lab, **{f"solutions-{number}-code": PAIRS.replace("\n", "\r\n")})
    return lab


def test_a_mistake_follows_its_reference(instructor, student, rewritten):
    save(instructor, rewritten, _publish="", reference="def centre(x):\r\n    return x.mean() - x")
    work_off()
    reversed_median = MEDIAN.replace("x - np.median(x)", "np.median(x) - x")
    assert "subtracts the median" in graded(student, reversed_median)["feedback"]
    assert (
        "return np.median(x) - x" in instructor.get(f"/admin/courses/lab/{rewritten.pk}/try/").text
    )


def test_a_reference_that_breaks_a_mistake_is_saved_but_not_published(instructor, rewritten):
    reference, problem = "def centre(x):\n    return x - sum(x) / len(x)", "replaces “x.mean()”"
    fields = opened(instructor, rewritten) | {"reference": reference}
    saved = instructor.post(edit_url(rewritten), fields, follow=True)
    assert f"The mistake median {problem}" in saved.text
    assert Lab.objects.get(pk=rewritten.pk).reference == reference
    assert problem in instructor.get(f"/admin/courses/lab/{rewritten.pk}/try/").text
    check = publishing.request(rewritten.lesson, instructor.user.pk)
    work_off()
    check.refresh_from_db()
    assert check.problems[0].startswith(f"Lab centre: the mistake median of centre {problem}")


@pytest.mark.parametrize("reference", ["def centre(x):\n    return x - x.mean()", "unfinished"])
def test_an_export_keeps_the_form(instructor, rewritten, tmp_path, reference):
    save(instructor, rewritten, reference=reference)
    root = write_out(exporting.files_of(rewritten.lesson.course), tmp_path)
    assert folder.read_course(root).format == 2
    assert (root / "01-centring/labs/centre/wrong_median.py").exists()
    assert not list(root.glob("drafts/**/wrong_median.py"))
    assert import_plans.plan(root).changes == []
    (draft,) = import_plans.plan(root, "again").drafts
    assert draft["labs"][0]["solutions"][-1]["code"].splitlines() == PAIRS.splitlines()


def test_copies_and_history_keep_the_form(instructor, rewritten):
    copy = copies.of_lesson(rewritten.lesson, instructor.user.pk)
    assert drafts.snapshot(copy).labs[0].mistakes[0].code == PAIRS
    whole, replaced = rewritten.lesson.revisions.order_by("id")
    (difference,) = differences.between(whole.source, replaced.source)
    assert ("added", "+ np.median(x)") in difference.lines
    history.restore(whole, instructor.user.pk)
    assert rewritten.solutions.get(key="median").code.startswith("import numpy")
