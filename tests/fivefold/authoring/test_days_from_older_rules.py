"""Days that release 0.1.0 published, and that today's rules refuse."""

import io

import pytest
from django.core.management import CommandError, call_command

from courses import queries
from courses.authoring import actions, drafts, withdrawals
from courses.files import exporting
from courses.markup import lint
from courses.models import Course, CourseImport, Lesson
from courses.spec import DaySpec
from fivefold.runtime import startup
from tests.fivefold.authoring.forms import file, save, write_out
from tests.steps import publish, work_off

SOLVED = "```\n### BEGIN SOLUTION\nreturn x / 2\n### END SOLUTION\n```"
TYPO = {"key": "typo", "code": "def nothing(): pass\nnp.mena", "explanation": "No."}
LESSONS = "/admin/courses/lesson/"


def changed(lesson, path, text):
    source = place = queries.day_spec(lesson.published_id).model_dump(mode="json")
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] += text
    return DaySpec.model_validate(source)


def publish_unchecked(lesson, day):
    drafts.overwrite(lesson.course, day)
    actions.publish(lesson.pk, day, queries.day_built(lesson.published_id), {})
    lesson.refresh_from_db()


@pytest.mark.parametrize(
    ("path", "place"),
    [
        (("labs", 0, "prompt"), "Lab centre: "),
        (("labs", 0, "starter"), "Lab centre: in the starter"),
        (("labs", 0, "hints"), "Lab centre: "),
        (("labs", 0, "solutions", 0, "explanation"), "Lab centre: "),
        (("questions", 0, "prompt"), "Question "),
        (("questions", 0, "why"), "Question "),
        (("cards", 0, "back"), "Card "),
    ],
)
def test_markers_are_found_wherever_students_read(lesson, path, place):
    (problem,) = lint.problems(changed(lesson, path, f"\n\n{SOLVED}"), None)
    assert problem.startswith(place) and "master notebook" in problem


def test_an_upgrade_withdraws_a_master_once_and_says_why(instructor, student, lesson):
    body, address = lesson.body, lesson.get_absolute_url()
    publish_unchecked(lesson, changed(lesson, ["body"], f"\n\n{SOLVED}"))
    startup.prepare()
    assert "x / 2" in student.get(address).text  # No later start searches again.
    Course.objects.update(may_show_masters=True)  # As the migration leaves it.
    startup.prepare()
    assert student.get(address).status_code == 404
    assert Lesson.objects.get(key="spread").published and not Course.objects.get().may_show_masters
    assert withdrawals.SHOWED_SOLUTIONS in instructor.get(LESSONS).text
    page = instructor.get(f"{LESSONS}{lesson.pk}/change/").text
    assert withdrawals.SHOWED_SOLUTIONS in page and "“BEGIN SOLUTION” marks" in page
    save(instructor, lesson, body=body)
    publish(instructor, lesson)
    assert student.get(address).status_code == 200
    assert withdrawals.SHOWED_SOLUTIONS not in instructor.get(LESSONS).text


@pytest.mark.parametrize(
    ("path", "fault", "told"),
    [
        (("labs", 0, "solutions"), [TYPO], "The mistake typo does not run"),
        (("body",), "\n\nIt is $\\frac{1}$.", "does not render"),
    ],
)
def test_such_a_day_arrives_as_a_draft_with_its_problems(lesson, tmp_path, path, fault, told):
    publish_unchecked(lesson, changed(lesson, path, fault))
    Lesson.objects.filter(pk=lesson.pk).update(title="A later draft")
    root = write_out(exporting.files_of(lesson.course), tmp_path)
    call_command("import_course", str(root), "--slug", "again", stdout=(out := io.StringIO()))
    assert "Day 1 was imported as a draft" in out.getvalue() and told in out.getvalue()
    copy, other = Lesson.objects.filter(course__slug="again").order_by("day")
    assert other.published and not copy.published and told in copy.checks.get().problems[0]
    titles = [revision.source["title"] for revision in copy.revisions.order_by("id")]
    assert titles == [lesson.title, "A later draft"]


def test_the_admin_says_so_and_students_keep_what_they_have(instructor, lesson):
    good = queries.day_spec(lesson.published_id)
    publish_unchecked(lesson, changed(lesson, ("labs", 0, "prompt"), f"\n\n{SOLVED}"))
    content = instructor.get(f"/admin/courses/course/{lesson.course_id}/export/").content
    publish_unchecked(lesson, good)
    fields = {"archive": file("c.zip", content)}
    page = instructor.post("/admin/courses/course/import/", fields, follow=True)
    instructor.post(address := page.request["PATH_INFO"], {"agreed": page.context["plan"].digest})
    work_off()
    assert not CourseImport.objects.get().problems
    assert "Day 1 was imported as a draft" in instructor.get(address).text
    assert "Imported as a draft" in instructor.get(LESSONS).text
    assert Lesson.objects.get(pk=lesson.pk).published.digest == good.digest


def test_any_other_fault_still_stops_an_import(lesson, tmp_path):
    files = exporting.files_of(lesson.course)
    files["02-spread/lesson.md"] += f"\n{SOLVED}\n\n[Here](nowhere)\n".encode()
    with pytest.raises(CommandError, match="Nothing was imported"):
        call_command("import_course", str(write_out(files, tmp_path)), stdout=io.StringIO())
