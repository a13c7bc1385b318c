"""Two people saving one thing. A form carries a stamp of what it showed; a stale one is refused."""

from dataclasses import dataclass

from django.db import models
from django.http import QueryDict

from courses.authoring import differences, drafts
from courses.models import Lesson, Revision
from courses.spec import digest

# What tells the parts of each kind apart.
_KEYS = {"terms": "name", "questions": "key", "cards": "key", "labs": "slug"}


@dataclass(frozen=True)
class Collision:
    who: str
    differences: list[differences.Difference]


def _own(source: drafts.Source) -> drafts.Source:
    """A lesson's form does not hold its parts."""
    return {name: value for name, value in source.items() if name not in _KEYS}


def _state(row: drafts.DraftRow) -> str:
    return digest(_own(drafts.source_of(row)), getattr(row, "retired", False))


def stamp(row: drafts.DraftRow, lesson: Lesson) -> str:
    last = lesson.revisions.aggregate(last=models.Max("pk", default=0))["last"]
    return f"{last}-{_state(row)}"


def find(row: drafts.DraftRow, lesson: Lesson, sent_stamp: str) -> Collision | None:
    revision_id, _, state = sent_stamp.partition("-")
    if not revision_id.isdecimal() or len(revision_id) > 18 or state == _state(row):
        return None
    since = lesson.revisions.filter(pk__gte=int(revision_id)).order_by("id")
    opened, others = since.first(), since.exclude(pk=int(revision_id)).exclude(author=None)
    who = ", ".join(dict.fromkeys(others.values_list("author__email", flat=True))) or "Someone"
    before = _part_of(opened, row) if opened else {}
    return Collision(who, differences.between(_own(before), _own(drafts.source_of(row))))


def _part_of(revision: Revision, row: drafts.DraftRow) -> drafts.Source:
    if isinstance(row, Lesson):
        return dict(revision.source)
    key = _KEYS[kind := f"{row._meta.model_name}s"]
    return next((part for part in revision.source[kind] if part[key] == getattr(row, key)), {})


def with_deleted_rows_as_new(sent: QueryDict, prefix: str, existing: set[int]) -> QueryDict:
    """Django cannot save an inline whose row someone has deleted, so it is sent as an addition."""
    total, initial = (sent.get(f"{prefix}-{name}_FORMS", "") for name in ("TOTAL", "INITIAL"))
    if not (total.isdecimal() and initial.isdecimal() and len(total) < 4):
        return sent
    ids, numbers = set(map(str, existing)), list(map(str, range(int(total))))
    kept = [n for n in numbers if sent.get(f"{prefix}-{n}-id") in ids]
    if str(len(kept)) == initial:
        return sent
    order = {n: new for new, n in enumerate(kept + [n for n in numbers if n not in kept])}
    mended = QueryDict(mutable=True)
    for name, values in sent.lists():
        number, _, field = name.removeprefix(f"{prefix}-").partition("-")
        if not name.startswith(f"{prefix}-") or number not in order:
            mended.setlist(name, values)
        elif field != "id" or number in kept:
            mended.setlist(f"{prefix}-{order[number]}-{field}", values)
    mended[f"{prefix}-INITIAL_FORMS"] = str(len(kept))
    return mended
