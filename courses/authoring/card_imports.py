"""Bring cards from a spreadsheet into a day's draft, each onto the card that it already is."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from django.utils.text import slugify

from courses.authoring import copies, drafts, history
from courses.models import Card, Lesson
from courses.spec import CardSpec, digest
from courses.spec.cards import GAP, CardKind


class CardEffect(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    SAME = "as they were"
    RETIRED = "retired"


@dataclass(frozen=True)
class BroughtCard:
    spec: CardSpec
    # The fields whose cells were filled.
    stated: frozenset[str]

    @classmethod
    def of(cls, cells: Mapping[str, str]) -> Self:
        """Raises ValueError."""
        if not (front := cells.get("front", "").replace("\r\n", "\n")):
            raise ValueError("it has no front")
        kind = cells.get("kind", "cloze" if GAP.search(front) else "basic").lower()
        if kind != "cloze" and "back" not in cells:
            raise ValueError("it has no back")
        key = f"{slugify(front)[:40].strip('-') or 'card'}-{digest(list(_words(front)))[:6]}"
        spec = CardSpec.model_validate({"key": key, **cells, "kind": kind})
        return cls(spec, frozenset(cells))


def merge(lesson: Lesson, cards: Sequence[BroughtCard], author_id: int) -> Counter[CardEffect]:
    """A retired card stays retired, and as it was."""
    with history.editing(lesson.pk, author_id, "Imported cards from a spreadsheet"):
        day = drafts.current(lesson.pk)
        draft = {card["key"]: card for card in day["cards"]}
        taken = set(lesson.cards.values_list("key", flat=True))
        counts = Counter[CardEffect]()
        for card, row in zip(cards, _matches(lesson, cards), strict=True):
            if row is None:
                taken.add(key := copies.free_key(card.spec.key, taken))
                draft[key] = card.spec.model_dump(mode="json") | {"key": key}
                counts[CardEffect.NEW] += 1
            elif row.retired:
                counts[CardEffect.RETIRED] += 1
            else:
                before, draft[row.key] = draft[row.key], draft[row.key] | _changes(card, row)
                counts[CardEffect.SAME if before == draft[row.key] else CardEffect.CHANGED] += 1
        drafts.write(lesson.course, day | {"cards": list(draft.values())})
    return counts


def _matches(lesson: Lesson, cards: Sequence[BroughtCard]) -> list[Card | None]:
    """By the stated key, then by the front, then by the key that an earlier import gave."""
    rows = lesson.cards.filter(origin=Card.Origin.LESSON).order_by("-retired", "-position")
    free = {row.key: row for row in rows}
    found = [free.pop(c.spec.key, None) if "key" in c.stated else None for c in cards]
    # Of two with one front, the later wins: one that is in use, and then the day's first.
    by_front = {_words(row.front): row for row in free.values()}
    for n, card in enumerate(cards):
        if not found[n] and (row := by_front.pop(_words(card.spec.front), None)):
            found[n] = free.pop(row.key)
    return [row or free.pop(c.spec.key, None) for c, row in zip(cards, found, strict=True)]


def _changes(card: BroughtCard, row: Card) -> drafts.Source:
    """An empty cell erases nothing, so a numeric card keeps its code when its words change."""
    fields = set(card.stated - {"key"})
    is_reworded = _words(row.front) != _words(card.spec.front)
    if "kind" in fields or (is_reworded and row.kind != CardKind.NUMERIC):
        fields |= {"kind", "code", "decimals"}
    return card.spec.model_dump(mode="json", include=fields)


def _words(front: str) -> tuple[str, ...]:
    return tuple(unicodedata.normalize("NFC", front).split())
