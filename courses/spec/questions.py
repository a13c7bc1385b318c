from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from courses.answers.numbers import show_rounded
from courses.spec.base import Filled, Key, Spec, Text


class QuestionKind(StrEnum):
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
        right = sum(option.right for option in self.options)
        if self.kind is QuestionKind.NUMERIC:
            if self.answer is None or self.decimals is None:
                raise ValueError(f"{self.key} needs its answer and its decimals")
        elif len(self.options) < 2 or right == 0:
            raise ValueError(f"{self.key} needs two or more options, with a right one")
        elif self.kind is QuestionKind.SINGLE and right > 1:
            raise ValueError(f"{self.key} is single choice but has {right} right options")
        return self

    @property
    def shown_answer(self) -> str:
        """Of a numeric question."""
        assert self.answer is not None and self.decimals is not None
        return show_rounded(self.answer, self.decimals)
