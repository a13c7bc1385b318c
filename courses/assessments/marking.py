"""Mark answers to a day's questions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from courses.questions import Mark, kind_of
from courses.questions.choice import right_texts
from courses.spec import QuestionSpec


class UnreadableAnswersError(Exception):
    """Some answers cannot be marked. That is no attempt."""

    def __init__(self, messages: dict[str, str]) -> None:
        super().__init__(messages)
        self.messages = messages


def mark_all(questions: Sequence[QuestionSpec], answers: Mapping[str, Sequence[str]]) -> list[Mark]:
    marks, messages = [], {}
    for question in questions:
        try:
            marks.append(kind_of(question).mark(answers.get(question.key, ())))
        except ValueError as error:
            messages[question.key] = str(error)
    if messages:
        raise UnreadableAnswersError(messages)
    return marks


def mark_again(
    marks: Sequence[Mark], asked: Sequence[QuestionSpec], present: Sequence[QuestionSpec]
) -> list[Mark]:
    """By the present key. A question that is gone, or asks something else now, keeps its mark."""
    pairs = {old.key: (old, new) for old, new in _still_asked(asked, present)}
    return [
        replace(mark, right=_is_right(mark, *pairs[mark.key])) if mark.key in pairs else mark
        for mark in marks
    ]


def keys_differ(asked: Sequence[QuestionSpec], present: Sequence[QuestionSpec]) -> bool:
    return any(_key(old) != _key(new) for old, new in _still_asked(asked, present))


def _still_asked(
    asked: Sequence[QuestionSpec], present: Sequence[QuestionSpec]
) -> Iterator[tuple[QuestionSpec, QuestionSpec]]:
    """In the same words, with the same options in any order."""
    by_key = {question.key: question for question in present}
    for old in asked:
        if (new := by_key.get(old.key)) and _wording(old) == _wording(new):
            yield old, new


def _wording(question: QuestionSpec) -> object:
    return question.prompt.split(), sorted(
        option.text.split() for option in kind_of(question).options
    )


def _key(question: QuestionSpec) -> object:
    """Every field but the words, so that those of a new kind are compared too."""
    settings = question.model_dump(exclude={"kind", "prompt", "options", "why"})
    return settings, right_texts(question)


def _is_right(mark: Mark, asked: QuestionSpec, present: QuestionSpec) -> bool:
    return kind_of(present).accepts(mark, asked)


def stored_marks(stored: Sequence[Mapping[str, Any]]) -> list[Mark]:
    return [Mark(**{**mark, "chosen": tuple(mark["chosen"])}) for mark in stored]


def passes(marks: Sequence[Mark], pass_percent: int) -> bool:
    """By the whole percentage that the student is shown, so that two of three meets 67."""
    return percent(marks) >= pass_percent


def percent(marks: Sequence[Mark]) -> int:
    return round(100 * score(marks))


def score(marks: Sequence[Mark]) -> float:
    return sum(mark.right for mark in marks) / len(marks) if marks else 1.0
