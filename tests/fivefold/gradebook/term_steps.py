"""What happens in a random term. Each step is taken on the site and in the model alike."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.contrib.sessions.models import Session

from courses.classes.membership import enrol
from courses.models import Cohort
from courses.refusals import RefusedError
from courses.spec import digest
from fivefold.accounts.actions import add_author
from fivefold.accounts.preferences import adopt_time_zone
from fivefold.admin.classroom.term import PAST_THE_TERM
from tests.fivefold.gradebook import term_model as model
from tests.fivefold.gradebook.helpers import at, staff_member
from tests.fivefold.gradebook.term_course import TermCourse, code
from tests.fivefold.gradebook.term_model import CORE, DAY, EXCUSED, MINUTE, OPTIONAL, RETIRED
from tests.helpers import signed_in
from tests.steps import get, post, work_off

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
            **self._a_calendar(),
        )
        self.teachers[slug] = teacher = staff_member(f"{slug}@example.org")
        add_author(teacher.user, self.course.row)
        reply = teacher.post("/admin/courses/cohort/add/", self._settings(slug))
        assert reply.status_code == 302
        self.rows[slug] = Cohort.objects.get(slug=slug)
        self._read_dates(slug, moves_opened=True)
        for day in self.course.days:
            one.follow(self.course.published, day, self.now, by_staff=True)

    def _a_calendar(self):
        return {
            "weekdays": self.pick([range(7), range(7), range(5), [1, 3, 5]]),
            "due_time": self.pick([time(23, 59), time(17)]),
            "days_to_finish": self.pick([1, 2, 3]),
        }

    def _settings(self, slug, **changes):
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

    def _read_dates(self, slug, *, moves_opened):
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

    def _act(self, slug, page, form, told):
        """Send a form of the class's staff, and agree to its preview."""
        teacher, page = self.teachers[slug], at(self.rows[slug], page)
        reply, named = teacher.post(page, form), set()
        if reply.status_code == 200 and (preview := reply.context.get("preview")):
            named = {name_of(move.enrolment.user) for move in preview.moves}
            reply = teacher.post(page, form | {"agreement": preview.agreement})
        self.reply = reply
        return Step(told, slug, named)

    def change_calendar(self):
        slug, one = self.unfrozen()
        self.pick([one] if one.starts_on and one.roster and self.course.published else [])
        moves = self.pick([False, True])
        changes = self._a_calendar() | {"late_days": self.pick([0, 1, 2])}
        form = self._settings(slug, **changes, move_opened=moves or None)
        step = self._act(slug, "change/", form, f"{changes}, moving opened days: {moves}")
        if self.reply.status_code == 200:
            assert "after the last day of term" in self.reply.text
            return step
        has_opened = any(opens_at <= self.now for opens_at, _ in one.dates.values())
        vars(one).update(changes)
        self._read_dates(slug, moves_opened=moves and has_opened)
        return step

    def schedule_new_days(self):
        slug, one = self.unfrozen()
        self.pick(i for i in self.course.published if one.starts_on and i[1] not in one.dates)
        step = self._act(slug, "schedule/", {"add": ""}, "adds the new days")
        if PAST_THE_TERM not in self.teachers[slug].get(self.reply.url).text:
            self._read_dates(slug, moves_opened=False)
            assert {day for _, day, _ in self.course.published} <= one.dates.keys()
        return step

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

    def remove(self):
        slug = self.pick(self.classes)
        one = self.classes[slug]
        name = self.pick(sorted(one.roster))
        row = self.rows[slug].enrolments.get(user=self.students[name].user)
        self.teachers[slug].post(f"/admin/courses/enrolment/{row.pk}/delete/", {"post": "yes"})
        if one.frozen is None:
            one.roster.remove(name)
        return Step(f"removes {name}", slug, set())

    def extend(self):
        slug, one = self.unfrozen()
        name, days = self.pick(sorted(one.roster)), self.pick([0, 1, 2, 5])
        day = self.pick([None, *(i[1] for i in one.listed() if i in self.course.published)])
        form = {"lesson": day and self.course.days[day].lesson.pk, "days": days, "reason": "Ill"}
        one.extensions[name, day] = days
        page, form = self._page_of(name), {k: v for k, v in form.items() if v is not None}
        return self._act(slug, page, form, f"gives {name} {days} more days for day {day}")

    def _page_of(self, name):
        return f"students/{self.students[name].user.pk}/"

    def override(self):
        slug, one = self.unfrozen()
        name = self.pick(sorted(one.roster))
        item = self.pick(item for item in one.listed() if not one.items[item].retired_at)
        kind = self.pick(["score", "excused", "restored"])
        one.overrides[name, item] = {"score": 0.7, "excused": EXCUSED}.get(kind)
        page = f"{self._page_of(name)}{self.course.stored_key(item)}/"
        form = {"kind": kind, "score": 70, "reason": "An appeal"}
        return self._act(slug, page, form, f"sets {item} of {name}: {kind}")

    def _decide(self, slug, item, wish, **more):
        form = {"do": wish, "item": self.course.stored_key(item), **more}
        return self._act(slug, "items/", form, f"{wish} {item} {more or ''}")

    def count_or_drop(self):
        slug, one = self.unfrozen()
        counts = self.pick([True, True, False])
        is_settled = {n: i.counts and not i.retired_at for n, i in one.items.items()}
        item = self.pick(item for item in one.listed() if not (counts and is_settled[item]))
        one.set_counting(item, self.course.published, counts=counts)
        return self._decide(slug, item, "count" if counts else "drop")

    def set_points(self):
        slug, one = self.unfrozen()
        item, points = self.pick(one.listed()), self.pick([10, 100, 350])
        one.items[item].points = points
        return self._decide(slug, item, "points", points=points)

    def settle_regrade(self):
        slug, one = self.unfrozen()
        waiting = (i for i in one.listed() for a in one.attempts_at(i) if a.offered is not None)
        item, accepts = self.pick(waiting), self.pick([True, False])
        if accepts:
            one.accept_regrade(item)
        return self._decide(slug, item, "accept" if accepts else "decline")

    def mark(self):
        slug, one = self.unfrozen()
        marked = [(name, item) for name, item in one.marks if name in one.roster]
        name, item = self.pick(one.unmarked() * 3 + [m for m in marked if m[1] in one.listed()])
        score = self.pick([0, 0.6, 1, *[None] * ((name, item) in marked)])
        whose = {"user": self.students[name].user, "lesson": self.course.days[item[1]].lesson}
        answer = self.rows[slug].kept_answers.get(**whose)
        earlier = self.rows[slug].marks.filter(**whose).first()
        fields = {"withdraw": "on"} if score is None else {"score": score * 100}
        fields |= {"seen": digest(answer.text), "mark_seen": earlier.marked_at if earlier else ""}
        form = {f"{answer.pk}-{field}": value for field, value in fields.items()}
        self._act(slug, "answers/", form | {"answer": answer.pk}, "")
        one.marks[name, item] = score, one.answers[name, item]
        if score is None:
            del one.marks[name, item]
        return Step(f"marks {item} of {name}: {score}", slug)

    def freeze(self):
        slug, one = self.unfrozen()
        self._act(slug, "gradebook/freeze/", {"do": "freeze"}, "")
        if one.can_freeze():
            one.freeze(self.now)
        assert Cohort.objects.filter(slug=slug, frozen_at=None).exists() == (one.frozen is None)
        return Step(f"freezes: {one.frozen is not None}", slug)

    def reopen(self):
        slug = self.pick(slug for slug, one in self.classes.items() if one.frozen is not None)
        self.classes[slug].frozen = None
        return self._act(slug, "gradebook/freeze/", {"do": "reopen", "reason": "Why"}, "reopens")

    # Students

    def hand_in(self):
        name = self.pick(STUDENTS)
        theirs = [one for one in self.classes.values() if name in one.roster]
        live = [i for i in self.course.published for c in theirs if c.takes(name, i, self.now)]
        category, day, slug = item = self.pick([*self.course.published, *live * 3])
        # The same answers again would be a retry of the request.
        last = self.last_answers.get((name, item))
        given = self.pick(g for g in [(0, 0), (0, 1), (1, 0), (1, 1)] if g != last)
        lesson, client = f"lessons/{self.course.days[day].lesson.pk}", self.students[name]
        if category == "lab":
            reply = post(client, f"labs/{slug}/submissions/", {"code": code(given)})
            work_off()
        elif category == "assessment":
            answers = {"a": [str(given[0])], "b": [str(given[1])]}
            reply = post(client, f"{lesson}/assessment/", {"answers": answers})
        else:
            reply = post(client, f"{lesson}/prompts/why/", {"answer": f"As of {self.now}."})
        taking = [one for one in theirs if one.takes(name, item, self.now)]
        if reply.status_code < 300:
            assert any(one.has_released(day, self.now) for one in theirs), item
            self.last_answers[name, item] = given
            for one in taking:
                one.receive(name, item, self.now, given, self.course.key_of(item))
        else:
            assert not any(one.has_stakes for one in taking), (name, item, reply.text)
        return Step(f"hands in {given} for {item}: {reply.status_code}", name)

    def review(self):
        name = self.pick(STUDENTS)
        client = self.students[name]
        due = [card["id"] for card in get(client, "reviews/due/")["results"]]
        answered = due[: self.pick([1, len(due), len(due)] if due else [])]
        for card in answered:
            assert post(client, f"reviews/{card}/answer/", {"recalled": False}).status_code == 200
        if answered == due:
            self.cleared[name].add((self.now - timedelta(hours=4)).date())
        return Step(f"answers {len(answered)} of {len(due)} cards", name)

    def wait(self):
        """For some hours, or until just before or after the next end of a day of some class."""
        days = [self.now.date() + n * DAY for n in range(2)]
        ends = [datetime.combine(day, end) for day in days for end in (time(17), time(23, 59))]
        end = self.pick([end for end in ends if end > self.now][:2])
        reading = self.pick([end, end + MINUTE, end - 29 * MINUTE, end + 31 * MINUTE, end + DAY])
        self.move_to(max(reading, self.now))
        return Step("moves on", "clock")

    # Authors

    def _edited(self, day, told, *, retires=False):
        before = self.published_before
        (self.course.retire if retires else self.course.publish)(day)
        after = self.course.published
        for one in self.classes.values():
            one.follow(after, day, self.now)
        withdrawn = tuple(item for item in before if after.get(item, RETIRED) < before[item])
        return Step(f"{told}, day {day}", "author", withdrawn=withdrawn)

    def add_day(self):
        self.pick(range(4 - len(self.course.days)))
        return self._edited(self.course.add_day(), "publishes a new day")

    def add_lab(self):
        day, standing = self.pick(self.course.days), self.pick([CORE, CORE, OPTIONAL])
        self.course.add_lab(day, standing)
        return self._edited(day, f"publishes a new lab of standing {standing}")

    def change_standing(self):
        day = self.pick(self.course.days)
        standings = self.course.days[day].standings
        item = self.pick(item for item in standings if item[0] != "assessment")
        ranks = {RETIRED, CORE, OPTIONAL if item[0] == "lab" else CORE} - {standings[item]}
        standings[item] = self.pick(sorted(ranks))
        return self._edited(day, f"gives {item} the standing {standings[item]}")

    def reword(self):
        """Which also brings a retired day back."""
        retired = [number for number, day in self.course.days.items() if not day.is_published]
        return self._edited(self.pick([*self.course.days, *retired * 4]), "publishes again")

    def retire(self):
        day = self.pick(day for _, day, _ in self.course.published)
        return self._edited(day, "retires", retires=True)

    def correct_key(self):
        item = self.pick(self._attempted())
        keys, part = self.course.days[item[1]].keys, self.pick([0, 1, None])
        keys[item] = tuple(bit ^ (part in (n, None)) for n, bit in enumerate(keys[item]))
        return self._edited(item[1], f"changes the key of {item} to {keys[item]}")

    def _attempted(self):
        classes = self.classes.values()
        return [i for i in self.course.published for one in classes if one.attempts_at(i)]

    def regrade(self):
        item = self.pick(
            item
            for item in self._attempted()
            for one in self.classes.values()
            for attempt in one.attempts_at(item)
            if model.score_of(attempt.given, self.course.key_of(item)) != attempt.result
        )
        by = self.pick(["author", "first", *self.teachers])
        client, lesson = self.teachers.get(by, self.author), self.course.days[item[1]].lesson
        if item[0] == "lab":
            page = client.post(f"/admin/grading/regrade/start/{self.course.labs[item].pk}/").url
            work_off()
            listed = [result.submission for result, _ in client.get(page).context["changes"]]
        else:
            page = f"/admin/grading/regrade/assessment/{lesson.pk}/"
            listed = [change.attempt for change, _ in client.get(page).context["changes"]]
        lesson.refresh_from_db()
        client.post(page, {"version": lesson.published_id})
        for slug, one in self.classes.items():
            one.regrade(item, self.course.key_of(item), by_its_instructor=slug == by)
        named = {name_of(work.user) for work in listed}
        return Step(f"regrades {item}", by, named, previews_attempts=True)

    def step(self):
        self.move_to(self.now + timedelta(seconds=1))
        self.published_before = self.course.published
        while True:
            [take] = self.chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
            try:
                return take(self)
            except CannotError:
                continue


def name_of(user):
    return user.email.partition("@")[0]


WEIGHTS = {
    Term.hand_in: 28, Term.review: 8, Term.wait: 12,
    Term.enrol: 4, Term.remove: 2, Term.extend: 4, Term.override: 2, Term.mark: 6,
    Term.count_or_drop: 4, Term.set_points: 2, Term.change_calendar: 3, Term.schedule_new_days: 5,
    Term.settle_regrade: 8, Term.freeze: 2, Term.reopen: 5,
    Term.add_day: 2, Term.add_lab: 2, Term.change_standing: 3, Term.reword: 3, Term.retire: 2,
    Term.correct_key: 5, Term.regrade: 10,
}  # fmt: skip
