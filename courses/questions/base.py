"""What every kind of question must provide."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from courses.spec import OptionSpec, QuestionSpec


@dataclass(frozen=True)
class Mark:
    """Attempts store these, so a new field needs a default."""

    key: str
    right: bool
    # Positions of the chosen options, from 0.
    chosen: tuple[int, ...] = ()
    # A typed answer, as it was read.
    read_as: str = ""


class BaseKind(ABC):
    """One question, with the behaviour of its kind."""

    # Follows the question's number in the lesson's form.
    instruction = ""

    def __init__(self, question: QuestionSpec) -> None:
        self.question = question

    @property
    def options(self) -> Sequence[OptionSpec]:
        """Those that students are shown."""
        return self.question.options

    @property
    @abstractmethod
    def template(self) -> str:
        """Its fields in the lesson's form, each named `q-KEY`."""

    @abstractmethod
    def mark(self, answer: Sequence[str]) -> Mark:
        """Raises ValueError, with a message for the student, if the answer cannot be read."""

    @abstractmethod
    def accepts(self, mark: Mark, asked: QuestionSpec) -> bool:
        """For a regrade: whether an answer to `asked`, an earlier version, is right now."""

    @abstractmethod
    def given(self, mark: Mark) -> list[str]:
        """The student's answer in Markdown, for the gradebook."""

    @abstractmethod
    def shown_answer(self) -> str:
        """What the student should have typed, or "" if nothing is typed."""

    @abstractmethod
    def card_front(self) -> list[str]:
        """The paragraphs after the prompt, on the card of a student who missed it."""

    @abstractmethod
    def card_back(self) -> list[str]:
        """The paragraphs before the explanation, on that card."""
