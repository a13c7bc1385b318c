"""A random term: a course with three classes and three students, on the site and in the model."""

from dataclasses import dataclass
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from django.contrib.sessions.models import Session

from courses.classes.membership import enrol
from courses.models import Cohort
from courses.refusals import RefusedError
from fivefold.accounts.actions import add_author
from fivefold.accounts.preferences import adopt_time_zone
from tests.fivefold.gradebook.helpers import at, staff_member
from tests.fivefold.gradebook.terms import model
from tests.fivefold.gradebook.terms.course import TermCourse
from tests.fivefold.gradebook.terms.model import DAY
from tests.helpers import signed_in

ZONE = ZoneInfo("America/New_York")
# Tuesdays. The clocks go back on the Sunday after the first, and forward after the second.
FIRST_DAYS = ["2027-11-02 09:00", "2028-03-07 09:00"]
STUDENTS = ["ada", "bo", "cy"]


class CannotError(Exception):
    """The step cannot be taken now, and has changed nothing."""


@dataclass
class Step:
    told: str
    # A student's name, "clock", "author", or the short name of a class for its staff.
    by: str
    # The students that the preview named. None for an act that is its own preview.
    previewed: set | None = None
    # A regrade's preview lists attempts, not all of which decide a grade.
    previews_attempts: bool = False
    # The items that the author has stopped asking for.
    withdrawn: tuple = ()


def wall_clock(instant):
    return instant.astimezone(ZONE).replace(tzinfo=None)


class Term:
    def __init__(self, chance, traveller):
        self.chance, self._traveller = chance, traveller
        self.move_to(datetime.fromisoformat(chance.choice(FIRST_DAYS)))
        self.course, self.classes, self.rows, self.teachers = TermCourse(), {}, {}, {}
        for _ in range(2):
            self.course.publish(self.course.add_day())
        self.students = {name: signed_in(f"{name}@example.org") for name in STUDENTS}
        self.cleared, self.last_answers = {name: set() for name in STUDENTS}, {}
        for client in self.students.values():
            client.user.enrolments.all().delete()
            adopt_time_zone(client.user, ZONE.key)
        self.author = staff_member("author@example.org")
        add_author(self.author.user, self.course.row)
        self.add_class("first", graded=True, starts_in=chance.choice([0, 1]))
        self.add_class("second", graded=True, starts_in=chance.choice([None, 2, 6]))
        self.add_class("third", graded=chance.random() < 0.4, starts_in=chance.choice([None, 0]))
        for name in STUDENTS:
            self.enrol(name, "first")
        self.enrol("cy", "second")
        self.enrol("bo", "third")
        Session.objects.update(expire_date=datetime(2040, 1, 1, tzinfo=UTC))

    def move_to(self, reading):
        self.now = reading
        self._traveller.move_to(reading.replace(tzinfo=ZONE).astimezone(UTC))

    def pick(self, choices):
        if not (choices := list(choices)):
            raise CannotError
        return self.chance.choice(choices)

    def unfrozen(self):
        slug = self.pick(slug for slug, one in self.classes.items() if one.frozen is None)
        return slug, self.classes[slug]

    # Classes

    def add_class(self, slug, *, graded, starts_in):
        pick, today = self.pick, self.now.date()
        self.classes[slug] = one = model.Class(
            graded=graded,
            starts_on=None if starts_in is None else today + starts_in * DAY,
            ends_on=pick([None, today + (8 if starts_in is None else starts_in + 12) * DAY]),
            late_days=pick([0, 1, 2, 3]),
            late_percent=pick([10, 40]),
            counted=pick(["best", "last"]),
            dropped={"lab": pick([0, 0, 1]), "assessment": pick([0, 0, 1])},
            weights={"lab": 50, "assessment": 25, "reviews": 10, "written": pick([0, 15, 15])},
            review_days=pick([None, 3]),
            cleared=self.cleared,
            **self.a_calendar(),
        )
        self.teachers[slug] = teacher = staff_member(f"{slug}@example.org")
        add_author(teacher.user, self.course.row)
        reply = teacher.post("/admin/courses/cohort/add/", self.settings(slug))
        assert reply.status_code == 302
        self.rows[slug] = Cohort.objects.get(slug=slug)
        self.read_dates(slug, moves_opened=True)
        for day in self.course.days:
            one.follow(self.course.published, day, self.now, by_staff=True)

    def a_calendar(self):
        return {
            "weekdays": self.pick([range(7), range(7), range(5), [1, 3, 5]]),
            "due_time": self.pick([time(23, 59), time(17)]),
            "days_to_finish": self.pick([1, 2, 3]),
        }

    def settings(self, slug, **changes):
        given = vars(self.classes[slug]) | changes
        weights, dropped = given["weights"], given["dropped"]
        names = ("graded", "starts_on", "ends_on", "weekdays", "due_time", "days_to_finish")
        names += ("late_days", "late_percent", "counted", "review_days", "move_opened")
        return {name: given[name] for name in names if given.get(name) is not None} | {
            "title": slug, "slug": slug, "course": self.course.row.pk, "time_zone": ZONE.key,
            "pacing": "dated" if given["starts_on"] else "self", "opens_time": "00:00",
            "assessment_attempts": 2, "withhold_answers": "on",
            "lab_weight": weights["lab"], "assessment_weight": weights["assessment"],
            "review_weight": weights["reviews"], "written_weight": weights["written"],
            "dropped_labs": dropped["lab"], "dropped_assessments": dropped["assessment"],
            "breaks-TOTAL_FORMS": 0, "breaks-INITIAL_FORMS": 0,
        }  # fmt: skip

    def read_dates(self, slug, *, moves_opened):
        """The model checks a whole calendar. Of a part, it checks that nothing past has moved."""
        one, published = self.classes[slug], {day for _, day, _ in self.course.published}
        before, rows = one.dates, self.rows[slug].days.select_related("lesson")
        one.dates = {d.lesson.day: (wall_clock(d.opens_at), wall_clock(d.due_at)) for d in rows}
        opened = [{d: v for d, v in x.items() if v[0] <= self.now} for x in (before, one.dates)]
        if moves_opened:
            assert one.dates == (one.calendar(published) if one.starts_on else {})
        elif opened[0]:
            assert opened[0] == opened[1]
        for day in one.dates.keys() - before.keys():
            one.follow(self.course.published, day, self.now, by_staff=True)
        if one.dates.keys() != before.keys():
            one.count_days(self.course.published)

    def act(self, slug, page, form, told):
        """Send a form of the class's staff, and agree to its preview."""
        teacher, page = self.teachers[slug], at(self.rows[slug], page)
        reply, named = teacher.post(page, form), set()
        if reply.status_code == 200 and (preview := reply.context.get("preview")):
            named = {name_of(move.enrolment.user) for move in preview.moves}
            reply = teacher.post(page, form | {"agreement": preview.agreement})
        self.reply = reply
        return Step(told, slug, named)

    def enrol(self, name=None, slug=None):
        name = name or self.pick(STUDENTS)
        slug = slug or self.pick(s for s, one in self.classes.items() if name not in one.roster)
        one = self.classes[slug]
        try:
            enrol(self.students[name].user.pk, self.rows[slug])
        except RefusedError:
            assert one.frozen is not None
        else:
            assert one.frozen is None
            one.roster.add(name)
            one.joined_on.setdefault(name, self.now.date())
        return Step(f"enrols {name}", slug, set())


def name_of(user):
    return user.email.partition("@")[0]
