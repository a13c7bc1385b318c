import re
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from courses import queries
from courses.authoring import copies, drafts
from courses.files import bundled
from courses.models import Blob, Card, Check, Lab, Lesson, Question, Trial
from courses.spec import LabKind
from fivefold.admin.authoring.publication import edit_url
from grading.models import Submission
from reviews.actions import introduce
from reviews.models import CardState
from tests.fivefold.authoring.forms import add, fields_of, opened, save, write_out
from tests.harness.site import SMALL_COURSE
from tests.steps import MEDIAN, RIGHT, get, graded, work_off


def publication_panel(client, lesson):
    return client.get(f"/admin/courses/lesson/{lesson.pk}/standing/").text


def tried(client, lab, code):
    client.post(f"/admin/courses/lab/{lab.pk}/try/", {"code": code})
    work_off()
    return Trial.objects.get(lab=lab).html


def test_a_new_lesson_and_each_kind_of_lab_pass_as_they_start(instructor, student, lesson):
    add(instructor, "lesson", title="Scaling")
    new = Lesson.objects.get(key="scaling", day=3)
    for kind in LabKind:
        add(instructor, "lab", lesson=new.pk, title=f"A {kind} lab", kind=kind)
    assert student.get(new.get_absolute_url()).status_code == 404
    save(instructor, new, _publish="")
    assert "Being checked" in publication_panel(instructor, new)
    work_off()
    assert Check.objects.get().problems == []
    assert "the mean is 5.0" in student.get(new.get_absolute_url()).text
    for lab in new.labs.exclude(kind="typed"):
        assert graded(student, lab.reference, lab.slug)["verdict"] == "passed"
    typed = new.labs.get(kind="typed")
    assert "true_positives" in tried(instructor, typed, "precision = ")
    assert "Not right yet" in tried(instructor, typed, "precision = 0,01")


def test_the_tutorial_publishes_as_written(instructor, student):
    tutorial = (Path(__file__).parents[3] / "docs" / "authoring.md").read_text()
    code = dict(re.findall(r"```python\n# (\w+).*?\n(.*?)```", tutorial, re.DOTALL))
    add(instructor, "lesson", title="Standardising")
    new = Lesson.objects.get(key="standardising")
    save(instructor, new, body=re.search(r"````markdown\n(.*?)````", tutorial, re.DOTALL)[1])
    add(instructor, "lab", lesson=new.pk, title="Standardise")
    fields = {name.lower(): code[name] for name in ("Starter", "Cases", "Reference")}
    fields |= {"parts-0-name": "standardise", "solutions-0-DELETE": "on"}
    mistake = re.search(r"```diff\n(.*?)```", tutorial, re.DOTALL)[1]
    fields |= {"solutions-1-key": "variance", "solutions-1-code": mistake}
    save(instructor, new.labs.get(), _publish="", **fields)
    work_off()
    assert "lies 1.36 standard" in student.get(new.get_absolute_url()).text
    assert graded(student, code["Reference"], "standardise")["verdict"] == "passed"


def test_the_list_of_lessons_takes_the_same_queries_however_long(instructor, lesson):
    def queries_made():
        with CaptureQueriesContext(connection) as made:
            assert "Published, version 1" in instructor.get("/admin/courses/lesson/").text
        return len(made)

    before = queries_made()
    for _ in range(3):
        copies.of_lesson(lesson, instructor.user.pk)
    assert queries_made() == before


def test_a_broken_day_is_not_published_and_each_problem_links_to_its_place(instructor, lab):
    lesson, version = lab.lesson, lab.lesson.published_id
    save(instructor, lab, reference="def centre(x):\n    return y")
    save(instructor, lesson, body="### The mean\n\n$\\frac{1$ and [[day 9]]", day=2, _publish="")
    work_off()
    page = publication_panel(instructor, lesson)
    assert f'{edit_url(lab)}">Lab centre</a>: The reference fails' in page
    assert f'{edit_url(lesson)}#line-3">Lesson, line 3</a>' in page
    assert "[[day 9]] is broken" in page and "is day 2 already" in page
    assert Lesson.objects.get(pk=lesson.pk).published_id == version


def test_an_incomplete_question_is_named(instructor, lesson):
    add(instructor, "question", lesson=lesson.pk, prompt="Which one?", _publish="")
    assert "Question which-one</a>: which-one needs two" in publication_panel(instructor, lesson)


def test_a_check_alone_publishes_nothing_and_fills_the_preview(instructor, lesson):
    body = "### The mean\n```python run\nprint(6 * 7)\n```\n<b x-init='1'>{{ 2 + 3 }}</b>"
    path, version = f"/admin/courses/lesson/{lesson.pk}/preview/", lesson.published_id
    assert "are missing" in instructor.post(path, {"text": body}).text
    save(instructor, lesson, body=body, _check="")
    work_off()
    shown = instructor.post(path, {"text": body}).text
    assert ">42\n<" in shown and "&gt;5&lt;" in shown and "<b " not in shown
    assert "Passed the check, not yet published" in publication_panel(instructor, lesson)
    assert Lesson.objects.get(pk=lesson.pk).published_id == version


def test_a_trial_uses_the_draft_and_records_no_attempt(instructor, lab):
    save(instructor, lab, **{"solutions-0-explanation": "Only in the draft."})
    assert "Only in the draft." in tried(instructor, lab, MEDIAN)
    assert 'data-verdict="passed"' in tried(instructor, lab, RIGHT)
    save(instructor, lab, cases="def example(seed):\n    return 1 / 0\ndef other(seed): ...")
    assert "cannot be built" in tried(instructor, lab, RIGHT)
    assert not Submission.objects.exists()


@pytest.mark.parametrize(
    ("model", "field"), [(Lesson, "body"), (Lab, "prompt"), (Card, "back"), (Question, "prompt")]
)
def test_the_second_to_save_is_told_and_neither_text_is_lost(instructor, colleague, model, field):
    row = model.objects.exclude(key__contains=":")[0] if model is Card else model.objects.first()
    second = opened(colleague, row) | {field: "The second's text", "_publish": ""}
    save(instructor, row, **{field: "The first's text"})
    told = colleague.post(edit_url(row), second)
    assert "instructor@example.org saved this while you were editing" in told.text
    assert "<ins>The first&#x27;s text</ins>" in told.text
    assert fields_of(told)[field] == "The second's text"
    assert getattr(model.objects.get(pk=row.pk), field) == "The first's text"
    assert not Check.objects.exists()
    assert colleague.post(edit_url(row), fields_of(told)).status_code == 302
    assert getattr(model.objects.get(pk=row.pk), field) == "The second's text"
    saved = str(list(Lesson.objects.get(key="centring").revisions.values_list("source")))
    assert "The first's text" in saved


def test_text_in_a_row_that_the_first_deleted_survives(instructor, colleague, lab):
    second = opened(colleague, lab) | {"solutions-0-explanation": "Still mine."}
    save(instructor, lab, **{"solutions-0-DELETE": "on"})
    told = colleague.post(edit_url(lab), second)
    assert colleague.post(edit_url(lab), fields_of(told)).status_code == 302
    assert lab.solutions.get().explanation == "Still mine."


def test_text_for_a_question_that_was_deleted_meanwhile_is_handed_back(instructor, colleague):
    question = Question.objects.first()
    second = opened(colleague, question) | {"prompt": "Is <b>this</b> lost?"}
    instructor.post(f"/admin/courses/question/{question.pk}/delete/", {"post": "y"})
    told = colleague.post(edit_url(question), second)
    assert "Is &lt;b&gt;this&lt;/b&gt; lost?" in told.text and "FORMS" not in told.text


def test_a_lesson_lists_its_parts_by_their_words(instructor, lesson, lab):
    lesson.terms.create(name="Centre", definition="The middle.")
    page = instructor.get(edit_url(lesson)).text
    question, card = lesson.questions.first(), queries.cards_of_day(lesson.pk).first()
    words = {lab: lab.title, question: question.prompt, card: card.front}
    for row, text in (words | {lesson.terms.get(): "Centre"}).items():
        assert f'<a href="{edit_url(row)}">{text[:15]}' in page


def test_a_term_that_another_day_uses_cannot_be_dropped(instructor, lesson):
    other = Lesson.objects.get(key="spread")
    lesson.terms.create(name="Centre", definition="The middle.")
    save(instructor, lesson, _publish="")
    work_off()
    save(instructor, other, body=f"{other.body}\n\nAround the [[centre]].", _publish="")
    work_off()
    instructor.post(f"/admin/courses/term/{lesson.terms.get().pk}/delete/", {"post": "yes"})
    save(instructor, lesson, _publish="")
    work_off()
    assert "day 2 still uses the term [[centre]]" in publication_panel(instructor, lesson)
    assert get(instructor, "glossary/?key=centre")


def test_saving_different_parts_of_a_day_is_no_collision(instructor, colleague, lab):
    second = opened(colleague, lab.lesson)
    save(instructor, lab, prompt="Changed")
    assert colleague.post(edit_url(lab.lesson), second).status_code == 302


def test_history_shows_each_change_and_restores_even_a_deleted_question(instructor, lesson):
    original, path = drafts.snapshot(lesson), f"/admin/courses/lesson/{lesson.pk}/revisions/"
    save(instructor, lesson, objective="Another aim.")
    page = instructor.get(path).text
    assert "<del>Subtract a mean.</del>" in page and "<ins>Another aim.</ins>" in page
    instructor.post(f"/admin/courses/question/{lesson.questions.first().pk}/delete/", {"post": "y"})
    assert lesson.questions.count() == 1
    instructor.post(path, {"revision": lesson.revisions.earliest("id").pk})
    assert drafts.completed(drafts.current(lesson.pk)) == original
    assert lesson.revisions.count() == 4


def test_a_retired_day_is_hidden_whole_and_comes_back_with_students_work(instructor, student, lab):
    lesson, card = lab.lesson, queries.cards_of_day(lab.lesson_id).first()
    graded(student, RIGHT)
    introduce(student.user.pk, [card.pk], timezone.now())
    save(instructor, lesson, objective="Asked for before the retirement.", _publish="")
    instructor.post(f"/admin/courses/lesson/{lesson.pk}/retire/")
    work_off()
    for path in (lesson.get_absolute_url(), lab.get_absolute_url()):
        assert student.get(path).status_code == 404
    assert not queries.cards_of_day(lesson.pk) and "Retired" in publication_panel(
        instructor, lesson
    )
    for path in ("/", "/progress/", "/reviews/", "/course/"):
        assert student.get(path, follow=True).status_code == 200
    deleting = instructor.post(f"/admin/courses/lesson/{lesson.pk}/delete/", {"post": "y"})
    assert "It has been published" in deleting.text
    save(instructor, lesson, _publish="")
    work_off()
    assert get(student, "labs/centre/")["passed"]
    assert CardState.objects.get(card=card).card.published


def test_a_reworded_card_keeps_its_progress_unless_it_is_reset(instructor, student, lesson):
    card = queries.cards_of_day(lesson.pk).first()
    introduce(student.user.pk, [card.pk], timezone.now())
    CardState.objects.update(rung=3)
    save(instructor, card, front="Reworded?", _publish="")
    work_off()
    assert CardState.objects.get().rung == 3
    save(instructor, card, reset="on")
    assert CardState.objects.get().rung == 0


def test_a_newer_bundled_course_never_overwrites_an_edit(instructor, lab, tmp_path):
    files = {p.relative_to(SMALL_COURSE): p for p in SMALL_COURSE.rglob("*") if p.is_file()}
    root = write_out({name: path.read_bytes() for name, path in files.items()}, tmp_path)
    for path in root.glob("*/lesson.md"):
        path.write_text(path.read_text() + "\nFrom a newer release.\n")
    write_out({"data/credits.yaml": b"own.csv: Theirs.", "data/own.csv": b"b\n2\n"}, root)
    save(instructor, lab, prompt="My own words.")
    mine = lab.lesson.course.data_sets.create(name="own.csv", blob_id=any_blob(), credit="Mine.")
    bundled.load(root)
    assert Lab.objects.get(pk=lab.pk).prompt == "My own words."
    assert "newer release" in Lesson.objects.get(key="spread").body
    assert lab.lesson.course.data_sets.get().blob_id == mine.blob_id


def any_blob():
    return Blob.objects.values_list("pk", flat=True)[0]


def test_a_malformed_outline_is_refused(instructor, lesson):
    outline = {"title": "T", "parts": "- title: A\n  weeks: [{title: B, days: 5-1}]"}
    assert "out of order" in instructor.post(edit_url(lesson.course), outline).text
