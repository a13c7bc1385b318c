import io
import re

import pytest
from django.core.management import call_command

from courses import queries
from courses.models import Course, DataSet, Lab, Lesson
from fivefold.admin.authoring.publication import edit_url
from tests.fivefold.authoring.forms import add, arrange, copy, file, opened, save
from tests.steps import publish, work_off


@pytest.fixture
def terms(instructor, lesson):
    for name in ("offset", "drift"):
        add(instructor, "term", lesson=lesson.pk, name=name, definition=f"About {name}.")
    return list(lesson.terms.all())


@pytest.fixture
def data_sets(instructor, lesson):
    for name in ("weights.csv", "ages.csv"):
        add(instructor, "dataset", file=file(name, f"{name[:-5]}\n7\n"), credit=f"Our {name}.")
    return list(lesson.course.data_sets.all())


def other_day(client):
    """The first day of a new course of theirs."""
    add(client, "course", title="Other", slug="other")
    add(client, "lesson", course=Course.objects.get(slug="other").pk, title="Opening")
    return Lesson.objects.get(key="opening")


def names(rows):
    return list(rows.values_list("name", flat=True))


def test_days_change_places(instructor, lesson):
    other = Lesson.objects.get(key="spread")
    arrange(instructor, {lesson: 2, other: 1}, by="day")
    both = {"action": "publish", "_selected_action": [lesson.pk, other.pk]}
    instructor.post("/admin/courses/lesson/", both)
    work_off()
    assert [row.key for row in queries.lessons_for(instructor.user.pk)] == ["spread", "centring"]


def test_a_day_its_parts_and_its_course_are_copied(instructor, lesson, lab):
    card = queries.cards_of_day(lesson.pk).first()
    for row in (lab, card, lesson.questions.first(), lesson, lesson.course):
        before = type(row).objects.count()
        copy(instructor, row)
        assert type(row).objects.count() == before + 1
    copied = Course.objects.last().lessons.get(key="centring")
    publish(instructor, copied)
    assert instructor.get(copied.get_absolute_url()).status_code == 200
    assert Lab.objects.get(slug="centre").lesson == lesson


def test_students_meet_courses_in_their_order(instructor, lesson):
    def first_met():
        titles = re.findall("<h1>(.*)</h1>", instructor.get("/course/").text)
        listed = instructor.get("/api/v1/lessons/").json()["results"]
        today = instructor.get("/api/v1/today/").json()
        return titles[0], listed[0]["id"], today["next_lesson"]["id"]

    arrange(instructor, {lesson.course: 5})
    publish(instructor, opening := other_day(instructor))
    assert first_met() == (lesson.course.title, lesson.pk, lesson.pk)
    arrange(instructor, {opening.course: 4})
    assert first_met() == ("Other", opening.pk, opening.pk)


def test_terms_change_places_once_published(instructor, student, lesson, terms):
    def listed():
        page = student.get(lesson.get_absolute_url()).text.partition("Key terms:")[2]
        return re.findall(r'data-term="(\w+)"', page)

    publish(instructor, lesson)
    arrange(instructor, {terms[-2]: 9})
    assert listed()[-2:] == ["offset", "drift"]
    publish(instructor, lesson)
    assert listed()[-2:] == ["drift", "offset"]


def test_a_copied_term_is_renamed_only_within_its_course(instructor, lesson, terms):
    spread, opening, offset = Lesson.objects.get(key="spread"), other_day(instructor), terms[-2]
    before = names(spread.terms)
    assert "Copy to" in copy(instructor, offset).text and lesson.terms.count() == len(terms)
    for day in (spread, spread, opening):
        copy(instructor, offset, to=day.pk)
    assert names(spread.terms) == [*before, "offset (copy)", "offset (copy 2)"]
    assert list(opening.terms.values_list("name", "definition")) == [("offset", "About offset.")]
    assert spread.revisions.last().note == "Copied glossary terms"
    publish(instructor, spread)


def test_a_stale_save_of_a_term_is_refused(instructor, colleague, terms):
    stale = opened(instructor, term := terms[-1])
    save(colleague, term, definition="Their words.")
    page = instructor.post(edit_url(term), stale | {"definition": "My words."}).text
    assert "<ins>Their words.</ins>" in page and "My words." in page
    assert term.lesson.terms.last().definition == "Their words."


def test_a_clash_of_terms_links_to_the_term(instructor, lesson, terms):
    publish(instructor, lesson)
    spread = Lesson.objects.get(key="spread")
    add(instructor, "term", lesson=spread.pk, name="Drift", definition="Again.", _publish="")
    work_off()
    link = f'<a href="{edit_url(spread.terms.last())}">Term Drift</a>: day 1 already defines it'
    assert link in instructor.get(edit_url(spread)).text


def test_a_copied_data_set_can_be_read_in_its_new_course(instructor, lesson, data_sets):
    opening = other_day(instructor)
    for course in (lesson.course, opening.course):
        copy(instructor, *data_sets, to=course.pk)
    assert names(lesson.course.data_sets)[2:] == ["weights-2.csv", "ages-2.csv"]
    ages = opening.course.data_sets.get(name="ages.csv")
    body = "```python run\nprint(open('data/ages.csv').read().split())\n```"
    save(instructor, opening, body=body, data_sets=ages.pk, _publish="")
    work_off()
    page = instructor.get(opening.get_absolute_url()).text
    assert "['age', '7']" in page and "Our ages.csv." in page


def test_nothing_is_copied_from_or_to_anothers_course(instructor, stranger, terms, data_sets):
    theirs = other_day(stranger)
    for row, to in ((terms[0], theirs.pk), (data_sets[0], theirs.course_id)):
        assert "Select a valid choice" in copy(instructor, row, to=to).text
        assert f"<strong>{row}" in copy(instructor, row).text
        assert f"<strong>{row}" not in copy(stranger, row).text
        copy(stranger, row, to=to)
        arrange(stranger, {row: 9})
        assert type(row).objects.get(pk=row.pk).position == 0
    assert not theirs.terms.exists() and not theirs.course.data_sets.exists()


def test_the_order_of_data_sets_travels_with_an_export(instructor, lesson, data_sets, tmp_path):
    call_command("export_course", tmp_path, stdout=io.StringIO())
    arrange(instructor, {data_sets[0]: 9})
    assert names(DataSet.objects) == ["ages.csv", "weights.csv"]
    call_command("import_course", tmp_path, stdout=(out := io.StringIO()))
    assert out.getvalue().startswith("The order of the data sets changes\n")
    assert names(DataSet.objects) == ["weights.csv", "ages.csv"]
