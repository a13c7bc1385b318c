"""The grading rules of docs/classes.md, in memory. It imports nothing of the product.

Times are readings of the class's wall clock, so a day later is always `+ DAY`. An item is named
`(category, day, name)`, and a cell is a score, `None` for nothing yet, or `EXCUSED`.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import combinations, count, islice
from math import ceil

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)
NEVER = datetime.fromisoformat("2999-01-01")
EXCUSED = "excused"
REVIEWS = ("reviews", None, "")
# What the course makes of an item.
RETIRED, OPTIONAL, CORE = range(3)


@dataclass
class Item:
    counts: bool = False
    status: int = RETIRED
    retired_at: datetime | None = None
    points: int = 100


@dataclass
class Attempt:
    at: datetime
    given: tuple
    # By the last key that it was graded with, and as the class holds it.
    result: float
    score: float
    # From a regrade that waits for the class's instructors.
    offered: float | None = None


def score_of(given, key):
    return sum(one == right for one, right in zip(given, key, strict=True)) / len(key)


def mean(cells, dropped):
    """Of (score, points), without those that lower it most. One is always kept."""
    choices = combinations(cells, max(1, len(cells) - dropped))
    return max(sum(s * p for s, p in kept) / sum(p for _, p in kept) for kept in choices)


@dataclass
class Class:
    graded: bool
    # Empty in a self-paced class.
    starts_on: date | None
    ends_on: date | None
    weekdays: list
    due_time: time
    days_to_finish: int
    late_days: int
    late_percent: int
    counted: str
    dropped: dict
    weights: dict
    review_days: int | None

    dates: dict = field(default_factory=dict)  # day: (opens, due)
    items: dict = field(default_factory=dict)
    days_with_cards: int = 0
    roster: set = field(default_factory=set)
    joined_on: dict = field(default_factory=dict)
    frozen: dict | None = None
    # By student and item, or for extensions by student and day.
    attempts: dict = field(default_factory=lambda: defaultdict(list))
    answers: dict = field(default_factory=dict)  # when it was handed in
    marks: dict = field(default_factory=dict)  # (score, when that text was handed in)
    overrides: dict = field(default_factory=dict)
    extensions: dict = field(default_factory=dict)
    # The days on which each student answered all their cards. Classes share it.
    cleared: dict = field(default_factory=dict)

    # Dates

    def calendar(self, days):
        every = (self.starts_on + n * DAY for n in count())
        study = (day for day in every if day.weekday() in self.weekdays)
        study = list(islice(study, len(days) + self.days_to_finish))
        return {
            day: (
                datetime.combine(study[n], time()),
                datetime.combine(study[n + self.days_to_finish], self.due_time),
            )
            for n, day in enumerate(sorted(days))
        }

    def extra(self, student, day):
        given = self.extensions.get
        return max(given((student, day), 0), given((student, None), 0)) * DAY

    def ends_at(self):
        return datetime.combine(self.ends_on + DAY, time()) if self.ends_on else NEVER

    def late_from(self, student, day):
        due = self.dates[day][1] + MINUTE if self.starts_on else self.ends_at()
        return due + self.extra(student, day)

    def closes_at(self, student, day):
        late_from = self.late_from(student, day)
        return max(late_from, min(late_from + self.late_days * DAY, self.ends_at()))

    def reviews_close_at(self):
        if self.ends_on or not self.starts_on:
            return self.ends_at()
        return max((self.closes_at(None, day) for _, day, _ in self.counting()), default=NEVER)

    def has_released(self, day, now):
        return not self.starts_on or (day in self.dates and self.dates[day][0] <= now)

    # Work

    @property
    def has_stakes(self):
        return self.graded or bool(self.starts_on)

    def is_taking(self, student, day, now):
        is_open = student in self.roster and self.frozen is None and self.has_released(day, now)
        return is_open and now < self.closes_at(student, day)

    def takes(self, student, item, now):
        """Whether one more piece of work would count."""
        category, day, _ = item
        if not self.is_taking(student, day, now):
            return False
        if self.starts_on and category == "assessment":
            return len(self.attempts[student, item]) < 2
        if self.starts_on and category == "written" and self.weights["written"]:
            return (student, item) not in self.answers or now < self.late_from(student, day)
        return True

    def receive(self, student, item, now, given, key):
        if item[0] == "written":
            self.answers[student, item] = now
        else:
            score = score_of(given, key)
            self.attempts[student, item].append(Attempt(now, given, score, score))

    def attempts_at(self, item):
        return [a for (_, at), some in self.attempts.items() if at == item for a in some]

    def regrade(self, item, key, *, by_its_instructor):
        at_once = self.frozen is None and (by_its_instructor or not self.graded)
        for attempt in self.attempts_at(item):
            if (result := score_of(attempt.given, key)) != attempt.result:
                attempt.result = attempt.offered = result
                if at_once or result == attempt.score:
                    attempt.score, attempt.offered = result, None

    def accept_regrade(self, item):
        for attempt in self.attempts_at(item):
            if attempt.offered is not None:
                attempt.score, attempt.offered = attempt.offered, None

    # Items

    def listed(self):
        has_day = (name for name in self.items if not self.starts_on or name[1] in self.dates)
        return [name for name in has_day if self.weights[name[0]]]

    def counting(self):
        return [name for name in self.listed() if self.items[name].counts]

    def follows_the_course(self):
        work = [*self.attempts.values(), self.answers, self.overrides, self.extensions]
        work += map(self.days_reviewed, self.roster)
        return self.frozen is None and not (self.graded and any(work))

    def follow(self, course, day, now, *, by_staff=False):
        """After a change to one day. `course` has the status of each published item."""
        if self.starts_on and day not in self.dates:
            return
        is_free = by_staff or self.follows_the_course()
        adopts = by_staff or (is_free and now < self.late_from(None, day))
        for name in [name for name in self.items | course if name[1] == day]:
            item = self.items.setdefault(name, Item())
            before, item.status = item.status, course.get(name, RETIRED)
            if adopts and item.status and (item.status != before or item.retired_at):
                item.counts, item.retired_at = item.status == CORE, None
            elif item.status and not item.counts:
                item.retired_at = None
            elif item.status < before:
                item.retired_at = item.retired_at or now
        if is_free:
            self.count_days(course)

    def count_days(self, course):
        days = {day for _, day, _ in course}
        self.days_with_cards = len(days & self.dates.keys() if self.starts_on else days)

    def set_counting(self, name, course, *, counts):
        self.items[name].counts = counts
        if counts:
            self.count_days(course)
            if name in course:
                self.items[name].retired_at = None

    # Grades

    def after_lateness(self, student, day, score, at):
        if at >= self.closes_at(student, day):
            return None
        late_days = max(0, (at - self.late_from(student, day)) // DAY + 1)
        return score * max(0, 1 - late_days * self.late_percent / 100)

    def earned(self, student, item):
        day = item[1]
        if (student, item) in self.marks:
            return self.after_lateness(student, day, *self.marks[student, item])
        made, late_from = self.attempts[student, item], self.late_from(student, day)
        on_time = [attempt for attempt in made if attempt.at < late_from]
        late = [a for a in made if late_from <= a.at < self.closes_at(student, day)]
        counted = on_time[-1:] + late[-1:] if self.counted == "last" else on_time + late
        return max(
            (self.after_lateness(student, day, a.score, a.at) for a in counted), default=None
        )

    def cell(self, student, item, now):
        if self.overrides.get((student, item)) is not None:
            return self.overrides[student, item]
        (category, day, _), earned = item, self.earned(student, item)
        closes_at, retired_at = self.closes_at(student, day), self.items[item].retired_at
        if earned is None and self.answers.get((student, item), closes_at) < closes_at:
            return None  # It waits for its mark.
        has_nothing = earned is None or (category == "lab" and not earned)
        if has_nothing and retired_at and retired_at < closes_at:
            return EXCUSED
        return 0 if earned is None and now >= self.late_from(student, day) else earned

    def days_reviewed(self, student):
        first = max(self.joined_on[student], self.starts_on or date.min)
        return [day for day in self.cleared[student] if day >= first]

    def review_share(self, student):
        if not self.days_with_cards:
            return None
        last = (self.reviews_close_at() - MINUTE).date()
        days = sum(day <= last for day in self.days_reviewed(student))
        return min(1, days / (self.review_days or ceil(self.days_with_cards / 2)))

    def total(self, cells, reviews):
        shares = {"reviews": reviews} if reviews is not None else {}
        for category in {item[0] for item in cells}:
            some = [(cells[i], self.items[i].points) for i in cells if i[0] == category]
            shares[category] = mean(some, self.dropped.get(category, 0))
        weight = sum(self.weights[category] for category in shares)
        return sum(self.weights[c] * s for c, s in shares.items()) / weight if weight else None

    def grade(self, student, now):
        """The cells that count and are not excused, so far, and final."""
        if self.frozen is not None:
            return self.frozen[student]
        cells = {name: self.cell(student, name, now) for name in self.counting()}
        cells = {name: cell for name, cell in cells.items() if cell != EXCUSED}
        known = {name: cell for name, cell in cells.items() if cell is not None}
        reviews = self.review_share(student)
        reviews_are_known = reviews == 1 or now >= self.reviews_close_at()
        so_far = self.total(known, reviews if reviews_are_known else None)
        final = self.total({name: cell or 0 for name, cell in cells.items()}, reviews)
        return cells | ({} if reviews is None else {REVIEWS: reviews}), so_far, final

    def unmarked(self):
        return [
            (student, item)
            for (student, item), at in self.answers.items()
            if student in self.roster
            and item in self.listed()
            and self.marks.get((student, item), (None, None))[1] != at
        ]

    def can_freeze(self):
        return not any(
            item in self.counting()
            and self.overrides.get((student, item)) is None
            and self.answers[student, item] < self.closes_at(student, item[1])
            for student, item in self.unmarked()
        )

    def freeze(self, now):
        grades = {student: self.grade(student, now) for student in self.roster}
        self.frozen = {
            student: ({name: cell or 0 for name, cell in cells.items()}, final, final)
            for student, (cells, _, final) in grades.items()
        }
