"""The columns of a class's gradebook."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Count, QuerySet
from pydantic import BaseModel

from courses.classes import item_keys
from courses.classes.item_keys import Category
from courses.models import ClassItem, Cohort, GradeChange
from courses.models.items import DEFAULT_POINTS
from fivefold.gradebook.policy import Policy


class Item(BaseModel, frozen=True):
    """A frozen class stores these, so a new field needs a default."""

    category: Category
    title: str
    # A lab's id, a written prompt's key, or the number of review days that earn full marks.
    subject: int | str = ""
    lesson_id: int | None = None
    day: int | None = None
    # Optional work is shown, and never counted.
    counts: bool = True
    opens_at: datetime | None = None
    due_at: datetime | None = None
    points: int = DEFAULT_POINTS
    is_new: bool = False
    retired_at: datetime | None = None

    @cached_property
    def key(self) -> str:
        match self.category:
            case Category.LAB:
                return item_keys.lab_key(int(self.subject))
            case Category.ASSESSMENT:
                return item_keys.assessment_key(self.lesson_id or 0)
            case Category.WRITTEN:
                return item_keys.written_key(self.lesson_id or 0, str(self.subject))
            case Category.REVIEWS:
                return self.category.value

    @property
    def label(self) -> str:
        note = "" if self.counts else " (not counted yet)" if self.is_new else " (optional)"
        return self.title + note if self.day is None else f"Day {self.day}: {self.title}{note}"

    @property
    def note(self) -> str:
        """For the head of its column."""
        if not self.counts:
            return "new" if self.is_new else "optional"
        worth = f"{self.points} points" * (self.points != DEFAULT_POINTS)
        return "retired" if self.retired_at else worth

    @property
    def status(self) -> str:
        if not self.counts:
            return "New, not counted yet" if self.is_new else "Does not count"
        if not self.retired_at:
            return "Counts"
        why = "Back in the course, not decided yet" if self.is_new else "Retired"
        return f"{why}. Marks count, and students who still had time are excused."


@dataclass(frozen=True)
class Decisions:
    """What waits for the class's instructors."""

    new: int
    # How many attempts would change, by item key.
    regrades: dict[str, int]
    declined: dict[str, int]


def decisions_for(cohort: Cohort) -> Decisions:
    rows = _weighed_rows(cohort)
    waiting = cohort.receipts.filter(regraded_score__isnull=False, item__in=rows.values("key"))
    regrades = dict(waiting.values_list("item").annotate(Count("pk")))
    keys = rows.filter(key__in=regrades, regrade_declined=True).values_list("key", flat=True)
    declined = {key: regrades.pop(key) for key in keys}
    return Decisions(rows.filter(is_new=True).count(), regrades, declined)


def policy_of(cohort: Cohort) -> Policy:
    return Policy(
        weights={
            Category.LAB: cohort.lab_weight,
            Category.ASSESSMENT: cohort.assessment_weight,
            Category.WRITTEN: cohort.written_weight,
            Category.REVIEWS: cohort.review_weight,
        },
        dropped={
            Category.LAB: cohort.dropped_labs,
            Category.ASSESSMENT: cohort.dropped_assessments,
        },
        last_counts=cohort.counted == Cohort.Counted.LAST,
        late_percent=cohort.late_percent,
    )


def rows_of(cohort: Cohort) -> QuerySet[ClassItem]:
    """Of the days that the class has. Written answers are among them whatever they weigh."""
    rows = cohort.items.order_by("version__day", "lesson", "position", "pk")
    return rows.filter(lesson__in=cohort.days.values("lesson")) if cohort.is_dated else rows


def _weighed_rows(cohort: Cohort) -> QuerySet[ClassItem]:
    rows = rows_of(cohort)
    return rows if cohort.written_weight else rows.exclude(category=Category.WRITTEN)


def listed(cohort: Cohort, only: Collection[int] | None = None) -> list[Item]:
    """The class's whole list, or the part of it that is on these lessons."""
    rows = _weighed_rows(cohort)
    rows = rows if only is None else rows.filter(lesson__in=only)
    days = cohort.days.values_list("lesson", "opens_at", "due_at") if cohort.is_dated else ()
    dates = {lesson: {"opens_at": opens_at, "due_at": due_at} for lesson, opens_at, due_at in days}
    fields = ("category", "title", "lesson_id", "counts", "points", "is_new", "retired_at")
    found = []
    for row in rows.values(*fields, "key", "version__day"):
        subject = row["key"].rpartition(":")[2]
        found.append(
            Item.model_validate(
                {
                    **row,
                    **dates.get(row["lesson_id"], {}),
                    "day": row["version__day"],
                    "subject": int(subject) if row["category"] == Category.LAB else subject,
                }
            )
        )
    return found


def columns(cohort: Cohort, items: list[Item]) -> Iterator[Item]:
    """Of `listed`. A retired item is left out if it has no bearing on anyone's grade."""
    early = {
        item.key
        for item in items
        if item.retired_at and not cohort.deadline(item.due_at).is_closed(item.retired_at)
    }
    unused = early and early - _in_use(cohort, early)
    for item in items:
        if not item.retired_at or (item.counts and (item.is_new or item.key not in unused)):
            yield item
    if cohort.days_with_cards:
        wanted = cohort.review_days or (cohort.days_with_cards + 1) // 2
        yield Item(category=Category.REVIEWS, title="Reviews", subject=wanted)


def _in_use(cohort: Cohort, keys: set[str]) -> set[str]:
    received = cohort.receipts.filter(item__in=keys, counts=True)
    overridden = cohort.changes.filter(item__in=keys, kind=GradeChange.Kind.SCORE)
    answered = cohort.kept_answers.filter(counts=True).values_list("lesson", "key").distinct()
    return {
        *received.values_list("item", flat=True).distinct(),
        *overridden.values_list("item", flat=True),
        *(item_keys.written_key(*prompt) for prompt in answered if cohort.written_weight),
    }
