"""What each kind of assessment question does: one class for each, without Django.

To add a kind, name it in `courses.spec.QuestionKind`. mypy then asks for its rule in `QuestionSpec`
and its class in `kind_of`, and the tests for an example. Run `makemigrations` for the admin.
"""

from typing import assert_never

from courses.questions.base import BaseKind, Mark
from courses.questions.choice import MultipleChoice, SingleChoice
from courses.questions.numeric import Numeric
from courses.spec import QuestionKind, QuestionSpec

__all__ = ["BaseKind", "Mark", "kind_of"]


def kind_of(question: QuestionSpec) -> BaseKind:
    match question.kind:
        case QuestionKind.SINGLE:
            return SingleChoice(question)
        case QuestionKind.MULTIPLE:
            return MultipleChoice(question)
        case QuestionKind.NUMERIC:
            return Numeric(question)
        case _:
            assert_never(question.kind)
