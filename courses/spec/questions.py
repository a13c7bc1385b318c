from enum import StrEnum
from typing import Annotated, Self, assert_never

from pydantic import Field, model_validator

from courses.spec.base import Filled, Key, Spec, Text


class QuestionKind(StrEnum):
    """Each has a class in `courses.questions`."""

    SINGLE = "single"
    MULTIPLE = "multiple"
    NUMERIC = "numeric"


class OptionSpec(Spec):
    text: Filled
    right: bool = False
    why: Filled


class QuestionSpec(Spec):
    key: Key
    kind: QuestionKind = QuestionKind.SINGLE
    prompt: Filled
    options: tuple[OptionSpec, ...] = ()
    answer: Annotated[float, Field(allow_inf_nan=False)] | None = None
    decimals: Annotated[int, Field(ge=0, le=10)] | None = None
    why: Text = ""

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        match self.kind:
            case QuestionKind.SINGLE:
                if (right := self._count_right_options()) > 1:
                    raise ValueError(f"{self.key} is single choice but has {right} right options")
            case QuestionKind.MULTIPLE:
                self._count_right_options()
            case QuestionKind.NUMERIC:
                if self.answer is None or self.decimals is None:
                    raise ValueError(f"{self.key} needs its answer and its decimals")
            case _:
                assert_never(self.kind)
        return self

    def _count_right_options(self) -> int:
        """Raises ValueError if the options offer no choice."""
        right = sum(option.right for option in self.options)
        if len(self.options) < 2 or right == 0:
            raise ValueError(f"{self.key} needs two or more options, with a right one")
        return right
