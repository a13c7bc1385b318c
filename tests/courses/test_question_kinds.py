"""Every kind of question, through every part of the site that must know of it."""

from dataclasses import dataclass

import pytest
from django.contrib import admin

from courses.assessments import marking
from courses.authoring import drafts
from courses.markup import cards
from courses.models import Question
from courses.questions import kind_of
from courses.spec import QuestionKind, QuestionSpec
from tests.steps import complete, publish


@dataclass
class Example:
    fields: dict
    right: list[str]
    wrong: list[str]
    # Fields that make the wrong answer the right one.
    corrected: dict
    # The right answer, as staff and the card's back show it.
    shown: list[str]
    input_markup: str


def options(*rights):
    texts = ["Mean", "Median", "Range"]
    return {"options": [{"text": t, "right": t in rights, "why": "It is."} for t in texts]}


EXAMPLES = {
    QuestionKind.SINGLE: Example(
        options("Mean"),
        ["0"],
        ["2"],
        options("Range"),
        ["Mean"],
        'type="radio" required="" name="q-q"',
    ),
    QuestionKind.MULTIPLE: Example(
        options("Mean", "Median"),
        ["1", "0"],
        ["0"],
        options("Mean"),
        ["Mean", "Median"],
        'type="checkbox" name="q-q"',
    ),
    QuestionKind.NUMERIC: Example(
        {"answer": 0.25, "decimals": 2},
        ["1/4"],
        ["0.5"],
        {"answer": 0.5},
        ["0.25"],
        '<input name="q-q"',
    ),
}
pytestmark = pytest.mark.parametrize("kind", QuestionKind)


def question_of(kind, **changes):
    return QuestionSpec(key="q", kind=kind, prompt="Which?", **EXAMPLES[kind].fields | changes)


def test_it_is_refused_without_an_answer_key(kind):
    with pytest.raises(ValueError, match="q needs"):
        QuestionSpec(key="q", kind=kind, prompt="Which?")


def test_it_is_marked_and_an_empty_answer_is_no_attempt(kind):
    example, question = EXAMPLES[kind], kind_of(question_of(kind))
    assert question.mark(example.right).right
    assert not question.mark(example.wrong).right
    assert question.given(question.mark(example.right)) == example.shown
    with pytest.raises(marking.UnreadableAnswersError):
        marking.mark_all([question_of(kind)], {})


def test_a_corrected_key_is_noticed_and_changes_the_marks(kind):
    example = EXAMPLES[kind]
    asked, present = [question_of(kind)], [question_of(kind, **example.corrected)]
    assert marking.keys_differ(asked, present)
    assert not marking.keys_differ(asked, [question_of(kind, why="Reworded.")])
    for answer, is_right in [(example.right, False), (example.wrong, True)]:
        marks = marking.mark_all(asked, {"q": answer})
        assert marking.mark_again(marks, asked, present)[0].right is is_right


def test_its_card_asks_it_and_has_the_answer_on_the_back(kind):
    card = cards.of_question(question_of(kind))
    assert card["front"].startswith("Which?")
    assert all(text in card["back"] for text in EXAMPLES[kind].shown)


def test_the_admin_can_edit_each_field_that_it_needs(kind):
    page = admin.site.get_model_admin(Question)
    editable = {*admin.utils.flatten(page.fields), "options"}
    assert EXAMPLES[kind].fields.keys() <= editable


def test_it_is_published_shown_and_answered(kind, lesson, instructor, student):
    example, spec = EXAMPLES[kind], question_of(kind)
    lesson.questions.all().delete()
    row = lesson.questions.create(**spec.model_dump(exclude={"options"}))
    for option in spec.options:
        row.options.create(**option.model_dump())
    assert QuestionSpec(**drafts.source_of(row)) == spec
    publish(instructor, lesson)
    assert example.input_markup in student.get(lesson.get_absolute_url()).text
    assert not complete(student, lesson, {"q": example.wrong}).json()["passed"]
    assert complete(student, lesson, {"q": example.right}).json()["passed"]
