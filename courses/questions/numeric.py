"""Questions that are answered by typing a number."""

from collections.abc import Sequence

from courses.answers import numbers
from courses.answers.percentages import read_answer
from courses.questions.base import BaseKind, Mark
from courses.spec import OptionSpec, QuestionSpec


class Numeric(BaseKind):
    template = "questions/numeric.html"

    def __init__(self, question: QuestionSpec) -> None:
        super().__init__(question)
        assert question.answer is not None and question.decimals is not None
        self.answer, self.decimals = question.answer, question.decimals

    @property
    def options(self) -> Sequence[OptionSpec]:
        """A question that used to be a choice may still have some."""
        return ()

    def mark(self, answer: Sequence[str]) -> Mark:
        if len(answer) > 1:
            raise numbers.UnreadableNumberError("Give one number.")
        number = read_answer("".join(answer), self.question.prompt)
        is_right = numbers.agrees(number, self.answer, self.decimals)
        return Mark(self.question.key, is_right, read_as=numbers.show_number(number))

    def accepts(self, mark: Mark, asked: QuestionSpec) -> bool:
        return numbers.agrees(float(mark.read_as), self.answer, self.decimals)

    def given(self, mark: Mark) -> list[str]:
        return [mark.read_as]

    def shown_answer(self) -> str:
        return numbers.show_rounded(self.answer, self.decimals)

    def card_front(self) -> list[str]:
        return [f"{numbers.precision_wanted(self.decimals)}."]

    def card_back(self) -> list[str]:
        return [f"**{self.shown_answer()}**"]
