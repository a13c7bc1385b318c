"""The two sides of a card, read from its published source."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from courses.answers.numbers import agrees, show_number, show_rounded
from courses.answers.percentages import read_answer


@dataclass(frozen=True)
class Face:
    """Both sides are Markdown. Only a numeric card has an answer."""

    front: str
    back: str
    variant: int = 0
    answer: float | None = None
    decimals: int = 0

    @property
    def shown_answer(self) -> str:
        assert self.answer is not None
        return show_rounded(self.answer, self.decimals)


@dataclass(frozen=True)
class Marked:
    face: Face
    read_as: str
    right: bool


def face(source: Mapping[str, Any], showing: int) -> Face:
    """A numeric card's variants take turns."""
    if source.get("kind") != "numeric":
        return Face(source["front"], source["back"])
    index = showing % len(source["variants"])
    variant = source["variants"][index]
    return Face(variant["front"], variant["back"], index, variant["answer"], source["decimals"])


def mark(shown: Face, typed: str) -> Marked:
    """Raises UnreadableNumberError."""
    assert shown.answer is not None
    number = read_answer(typed, shown.front)
    return Marked(shown, show_number(number), agrees(number, shown.answer, shown.decimals))
