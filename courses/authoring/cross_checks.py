"""What can be wrong between one day and the others."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from courses.markup import lint
from courses.spec import CourseSpec, DaySpec, term_key

# Each problem's sentence, by its name. Exported courses hold these names, so they must last.
Problems = dict[str, str]


def of_terms(day: DaySpec, known: Mapping[str, int], taken: Mapping[str, int]) -> Problems:
    """Both map a term's key to the other day that defines it. `taken` ones have the prior claim."""
    defined = {term.key for term in day.terms} | known.keys()
    return {
        f"repeated term {term.key}": f"Term {term.name}: day {taken[term.key]} already defines it."
        for term in day.terms
        if term.key in taken
    } | {
        f"missing term {term_key(name)}": f"The term [[{name}]] is not defined by any day."
        for name in lint.mentions(day, "term")
        if term_key(name) not in defined
    }


def of_dropped_terms(dropped: set[str], others: Iterable[DaySpec]) -> Iterator[str]:
    for other in others if dropped else ():
        for name in lint.mentions(other, "term"):
            if term_key(name) in dropped:
                yield f"Lesson: day {other.day} still uses the term [[{name}]], so keep it."


def among(
    day: DaySpec, days: Sequence[DaySpec], drafts: Sequence[Mapping[str, Any]], course: CourseSpec
) -> Problems:
    """`days` are all that the course would publish, this one included."""
    others = [other for other in days if other.key != day.key]
    terms = {term.key: other.day for other in others for term in other.terms}
    ends = [course.last_planned_day, *(d.day for d in days), *(d["day"] for d in drafts)]
    problems = of_terms(day, drafted_terms(drafts) | terms, terms) | of_days(day, max(ends))
    for other in others:
        if other.day == day.day:
            clash = f"“{other.title}” is day {day.day} too. Give one of them another number."
            problems[shared_number(day.day, other.key)] = clash
    return problems


def unless(accepted: Collection[str], problems: Problems) -> list[str]:
    return [sentence for name, sentence in problems.items() if name not in accepted]


def drafted_terms(drafts: Iterable[Mapping[str, Any]]) -> dict[str, int]:
    """A day may use the terms of one that is retired or not yet published."""
    return {term_key(term["name"]): draft["day"] for draft in drafts for term in draft["terms"]}


def shared_number(number: int, other_key: str) -> str:
    return f"day {number} shared with {other_key}"


def of_days(day: DaySpec, last_day: int) -> Problems:
    why = f"the course has days 1 to {last_day}"
    return {
        f"missing day {number}": f"The link [[day {number}]] is broken: {why}."
        for number in map(int, lint.mentions(day, "day"))
        if not 1 <= number <= last_day
    }
