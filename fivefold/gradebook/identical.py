"""Students who handed in the same code. It is a reason to look, and proves nothing."""

from dataclasses import dataclass

from django.db.models import F, Max, Min

from courses.models import Cohort
from fivefold.gradebook.work import submissions_in


@dataclass(frozen=True)
class Match:
    lab_title: str
    # Each student's first submission of it, by user, earliest first.
    submissions: dict[int, int]


def matches(cohort: Cohort) -> list[Match]:
    """Among attempts that scored, and came before the solution could be seen. Smallest first."""
    attempts = submissions_in(cohort, counts=True).exclude(fingerprint="")
    users = attempts.values("fingerprint").annotate(first=Min("user"), last=Max("user"))
    shared = users.filter(first__lt=F("last")).values("fingerprint")
    scored = attempts.filter(fingerprint__in=shared, result__score__gt=0).order_by("id")
    groups: dict[str, Match] = {}
    for pk, user, title, code in scored.values_list("pk", "user", "version__title", "fingerprint"):
        groups.setdefault(code, Match(title, {})).submissions.setdefault(user, pk)
    found = [match for match in groups.values() if len(match.submissions) > 1]
    return sorted(found, key=lambda match: len(match.submissions))
