"""Search, filter and sort a gradebook's students."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from courses.models import Enrolment
from fivefold.gradebook.book import Book
from fivefold.gradebook.summaries import summaries

SORTS = ("name", "section", "missing", "so_far", "final")
# Unicode gives these letters no plain form.
_PLAIN = str.maketrans(dict(zip("øłđðħıŧ", "olddhit", strict=True)) | {"æ": "ae", "œ": "oe"})


@dataclass(frozen=True)
class StudentSearch:
    words: str = ""
    section: str = ""
    is_behind: bool = False
    # A share that the grade so far is below.
    below: float | None = None
    # One of SORTS, with a minus sign for descending.
    sort: str = "name"


def folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_PLAIN)


def section_of(enrolment: Enrolment) -> str:
    return getattr(getattr(enrolment, "roster_entry", None), "section", "")


def find(book: Book, everyone: Sequence[Enrolment], search: StudentSearch) -> list[Enrolment]:
    words, column = folded(search.words).split(), search.sort.lstrip("-")
    needs_totals = search.is_behind or search.below is not None or column in SORTS[2:]
    totals = summaries(book, everyone) if needs_totals else {}

    def is_wanted(one: Enrolment) -> bool:
        if search.section and section_of(one) != search.section:
            return False
        if search.is_behind and not totals[one.user_id].missing:
            return False
        if search.below is not None:
            so_far = totals[one.user_id].so_far
            if so_far is None or so_far >= search.below - 1e-9:
                return False
        return all(word in folded(f"{one.user.name} {one.user.email}") for word in words)

    def total(one: Enrolment) -> float:
        value: float | None = getattr(totals[one.user_id], column)
        return -1 if value is None else value

    keys: dict[str, Callable[[Enrolment], Any]] = {
        "name": lambda one: folded(one.user.get_full_name()),
        "section": lambda one: folded(section_of(one)),
    }
    found = sorted(filter(is_wanted, everyone), key=keys["name"])
    return sorted(found, key=keys.get(column, total), reverse=search.sort.startswith("-"))
