import re
from html import unescape

import pytest

from courses.authoring import copies
from courses.models import Lesson
from tests.fivefold.authoring.forms import add, arrange, copy, fields_of, file, list_url

LESSONS = "/admin/courses/lesson/"


def inputs(page):
    tags = re.findall(r'<input[^>]* name="((?:initial-)?form-[^"]+)" value="([^"]*)"', page.text)
    return dict(tags) | {"_save": ""}


def days():
    return list(Lesson.objects.order_by("pk").values_list("day", flat=True))


@pytest.mark.parametrize("kind", ["course", "lesson", "lab", "question", "card", "term", "dataset"])
def test_only_the_edited_cell_is_saved(instructor, colleague, lesson, kind):
    add(instructor, "dataset", course=lesson.course_id, file=file("a.txt", "a"), credit="Ours")
    add(instructor, "term", lesson=lesson.pk, name="Mean", definition="The average.")
    path, column = f"/admin/courses/{kind}/", "day" if kind == "lesson" else "position"
    row = instructor.get(path).context["cl"].result_list[0]
    copy(instructor, row, to=lesson.course_id if kind == "dataset" else lesson.pk)
    page = instructor.get(path)
    theirs, mine = page.context["cl"].result_list[:2]
    arrange(colleague if kind != "course" else instructor, {theirs: 40}, by=column)
    assert (
        instructor.post(list_url(row), inputs(page) | {f"form-1-{column}": 50}).status_code == 302
    )
    for moved, place in ((theirs, 40), (mine, 50)):
        moved.refresh_from_db()
        assert getattr(moved, column) == place


def test_a_cell_that_both_changed_asks_on_its_own_row(instructor, colleague, lesson):
    opened = inputs(instructor.get(LESSONS))
    arrange(colleague, {lesson: 9}, by="day")
    refused = instructor.post(LESSONS, opened | {"form-0-day": 5, "form-1-day": 6})
    assert days() == [9, 2]
    row = next(row for row in refused.text.split("<tr") if "Someone changed this to 9" in row)
    assert f"/{lesson.pk}/change/" in row
    assert 'value="5"' in row
    instructor.post(LESSONS, inputs(refused))
    assert days() == [5, 6]


def test_a_deleted_row_does_not_stop_the_others(instructor, lesson):
    copies.of_lesson(lesson, instructor.user.pk)
    opened = inputs(instructor.get(LESSONS))
    Lesson.objects.get(published=None).delete()
    saved = instructor.post(LESSONS, opened | {"form-0-day": 7, "form-2-day": 8}, follow=True)
    assert "has been deleted since" in saved.text
    assert days() == [7, 2]


def test_a_settings_form_left_open_asks_before_it_undoes_a_change(instructor, colleague, lesson):
    course = lesson.course
    path = f"{list_url(course)}{course.pk}/change/"

    def form_on(page):
        opened = re.search(r'name="_opened" value="([^"]*)"', page.text)[1]
        return fields_of(page) | {"_opened": unescape(opened)}

    mine = form_on(instructor.get(path))
    assert (
        colleague.post(path, form_on(colleague.get(path)) | {"title": "Theirs"}).status_code == 302
    )
    refused = instructor.post(path, mine)
    assert "Someone set this to “Theirs”" in refused.text
    course.refresh_from_db()
    assert course.title == "Theirs"
    instructor.post(path, form_on(refused))
    course.refresh_from_db()
    assert course.title == mine["title"]
