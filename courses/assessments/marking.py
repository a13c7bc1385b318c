"""Mark answers to a day's questions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from courses.answers.numbers import UnreadableNumberError, agrees, show_number
from courses.answers.percentages import read_answer
from courses.spec import QuestionKind, QuestionSpec


class UnreadableAnswersError(Exception):
    """Some answers cannot be marked. That is no attempt."""

    def __init__(self, messages: dict[str, str]) -> None:
        super().__init__(messages)
        self.messages = messages


@dataclass(frozen=True)
class Mark:
    key: str
    right: bool
    # Positions of the chosen options, from 0.
    chosen: tuple[int, ...] = ()
    # A typed number, as it was read.
    read_as: str = ""


def mark_all(questions: Sequence[QuestionSpec], answers: Mapping[str, Sequence[str]]) -> list[Mark]:
    marks, messages = [], {}
    for question in questions:
        try:
            marks.append(mark(question, answers.get(question.key, ())))
        except ValueError as error:
            messages[question.key] = str(error)
    if messages:
        raise UnreadableAnswersError(messages)
    return marks


def mark(question: QuestionSpec, answer: Sequence[str]) -> Mark:
    """Raises ValueError, with a message for the student, if the answer cannot be read."""
    if question.kind is QuestionKind.NUMERIC:
        assert question.answer is not None and question.decimals is not None
        if len(answer) > 1:
            raise UnreadableNumberError("Give one number.")
        number = read_answer("".join(answer), question.prompt)
        is_right = agrees(number, question.answer, question.decimals)
        return Mark(question.key, is_right, read_as=show_number(number))
    positions = {str(position) for position in range(len(question.options))}
    if not answer or not positions.issuperset(answer):
        raise ValueError("Choose an answer.")
    if question.kind is QuestionKind.SINGLE and len(set(answer)) > 1:
        raise ValueError("Choose one answer.")
    chosen = tuple(sorted(set(map(int, answer))))
    right = tuple(position for position, option in enumerate(question.options) if option.right)
    return Mark(question.key, chosen == right, chosen=chosen)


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
    return question.prompt.split(), sorted(option.text.split() for option in question.options)


def _right_texts(question: QuestionSpec) -> set[tuple[str, ...]]:
    return {tuple(option.text.split()) for option in question.options if option.right}


def _key(question: QuestionSpec) -> object:
    return question.answer, question.decimals, _right_texts(question)


def _is_right(mark: Mark, asked: QuestionSpec, present: QuestionSpec) -> bool:
    if present.kind is QuestionKind.NUMERIC:
        assert present.answer is not None and present.decimals is not None
        return agrees(float(mark.read_as), present.answer, present.decimals)
    chosen = {tuple(asked.options[place].text.split()) for place in mark.chosen}
    # Whoever could choose only one cannot be asked for all that turn out to be right.
    is_single = asked.kind is QuestionKind.SINGLE
    return chosen <= _right_texts(present) if is_single else chosen == _right_texts(present)


def stored_marks(stored: Sequence[Mapping[str, Any]]) -> list[Mark]:
    return [Mark(**{**mark, "chosen": tuple(mark["chosen"])}) for mark in stored]


def passes(marks: Sequence[Mark], pass_percent: int) -> bool:
    """By the whole percentage that the student is shown, so that two of three meets 67."""
    return percent(marks) >= pass_percent


def percent(marks: Sequence[Mark]) -> int:
    return round(100 * score(marks))


def score(marks: Sequence[Mark]) -> float:
    return sum(mark.right for mark in marks) / len(marks) if marks else 1.0
