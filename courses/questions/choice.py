"""Questions that are answered by choosing among options."""

from collections.abc import Sequence
from textwrap import indent

from courses.questions.base import BaseKind, Mark
from courses.spec import QuestionKind, QuestionSpec


def right_texts(question: QuestionSpec) -> set[tuple[str, ...]]:
    """As words, so that neither spacing nor the order of the options matters."""
    return {tuple(option.text.split()) for option in question.options if option.right}


class ChoiceKind(BaseKind):
    def mark(self, answer: Sequence[str]) -> Mark:
        options = self.question.options
        positions = {str(position) for position in range(len(options))}
        if not answer or not positions.issuperset(answer):
            raise ValueError("Choose an answer.")
        chosen = tuple(sorted(set(map(int, answer))))
        right = tuple(position for position, option in enumerate(options) if option.right)
        return Mark(self.question.key, chosen == right, chosen=chosen)

    def accepts(self, mark: Mark, asked: QuestionSpec) -> bool:
        chosen = {tuple(asked.options[place].text.split()) for place in mark.chosen}
        right = right_texts(self.question)
        # Whoever could choose only one cannot be asked for all that turn out to be right.
        return chosen <= right if asked.kind is QuestionKind.SINGLE else chosen == right

    def given(self, mark: Mark) -> list[str]:
        return [self.question.options[place].text for place in mark.chosen]

    def shown_answer(self) -> str:
        return ""

    def card_front(self) -> list[str]:
        # A prompt such as "Which of these…" means nothing without its options.
        return ["\n".join(f"- {indent(o.text, '  ').lstrip()}" for o in self.question.options)]

    def card_back(self) -> list[str]:
        return [text for o in self.question.options if o.right for text in (o.text, o.why)]


class SingleChoice(ChoiceKind):
    template = "questions/single.html"

    def mark(self, answer: Sequence[str]) -> Mark:
        mark = super().mark(answer)
        if len(mark.chosen) > 1:
            raise ValueError("Choose one answer.")
        return mark


class MultipleChoice(ChoiceKind):
    template = "questions/options.html"
    instruction = "choose all that apply"

    def card_front(self) -> list[str]:
        return ["Choose all that apply.", *super().card_front()]
