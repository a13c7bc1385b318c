"""A year on a site of release 0.1.0. `make_files.py` runs it with that release's code, not today's.

spring   dated, over and frozen
summer   dated, over and not frozen; the last attempt counts
evening  self-paced, graded and over
autumn   dated and running, in New York
"""

import shutil
import tempfile
from datetime import date, datetime
from pathlib import Path
from unittest import mock

import time_machine
from courses.actions import enrol
from django.conf import settings
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from courses import scheduling
from courses.models import Cohort, Course, Lesson
from fivefold import startup
from fivefold.accounts import actions, rosters, staffing
from fivefold.gradebook import actions as grades
from fivefold.gradebook.book import Book, students
from fivefold.gradebook.work import written_answers
from tests.steps import MEDIAN, PASSWORD, RIGHT, RIGHT_ANSWERS, complete, get, graded, post

WRITTEN = (
    "\n:::write why Say why\nWhy centre?\n:::\n\n:::reveal\nFor the intercept.\n:::\n\n## More"
)
ADDED = {
    "data/sizes.csv": "size\n1\n3\n4\n",
    "data/credits.yaml": "sizes.csv: Made up for the tests.\n",
    "02-spread/lesson.md": (
        "---\ntitle: Spread\n---\n## Concept (5 min)\n\nThe range is a spread.\n"
    ),
    "02-spread/terms.yaml": "Range: The largest value less the smallest.\n",
    "02-spread/labs/span/lab.md": (
        "---\ntitle: Range\nparts: [{name: span}]\n---\nWrite `span(x)`.\n"
    ),
    "02-spread/labs/span/reference.py": "def span(x):\n    return x.max() - x.min()\n",
    "02-spread/labs/span/starter.py": "def span(x):\n    raise NotImplementedError\n",
}
SPAN, HALF_RIGHT = ADDED["02-spread/labs/span/reference.py"], {"sum": ["1"], "mean": ["5"]}
traveller = time_machine.travel(datetime.fromisoformat("2026-02-01T12:00Z"), tick=True).start()


def clock(moment):
    traveller.move_to(datetime.fromisoformat(f"2026-{moment}Z"))


def accepted(response):
    assert response.status_code < 300, response.content


class Person:
    def __init__(self, user):
        token = user.email.partition("@")[0].ljust(64, "0")
        with mock.patch("knox.crypto.create_token_string", return_value=token):
            assert actions.issue_token(user) == token
        self.user = user
        self.client = Client(SERVER_NAME="localhost", headers={"Authorization": f"Token {token}"})

    def labs(self, **codes):
        for slug, code in codes.items():
            graded(self.client, code, slug)

    def assessment(self, answers=RIGHT_ANSWERS):
        accepted(complete(self.client, DAY_1, answers))

    def write(self, text):
        accepted(post(self.client, f"lessons/{DAY_1.pk}/prompts/why/", {"answer": text}))

    def review(self, *, recalled=True):
        due = get(self.client, "reviews/due/")["results"]
        assert due
        for card in due:
            answer = {"typed": "0.77"} if card["precision"] else {"recalled": recalled}
            accepted(post(self.client, f"reviews/{card['id']}/answer/", answer))

    def everything(self, text):
        self.labs(centre=RIGHT, span=SPAN)
        self.assessment()
        self.write(text)

    def place(self, cohort):
        return students(cohort).get(user=self.user)


def write_more_of_the_course():
    root = shutil.copytree(settings.COURSE_FOLDER, Path(tempfile.mkdtemp(), "course"))
    lesson = root / "01-centring/lesson.md"
    lesson.write_text(lesson.read_text().replace("\n## More", WRITTEN))
    cases = (root / "01-centring/labs/centre/cases.py").read_text()
    for name, text in (ADDED | {"02-spread/labs/span/cases.py": cases}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    call_command("import_course", root)
    shutil.rmtree(root.parent)


def new_class(slug, names, **fields):
    cohort = Cohort.objects.create(
        course=Course.objects.get(), slug=slug, title=slug.title(), graded=True, **fields
    )
    scheduling.lay_out(cohort)
    actions.add_teacher(teacher.user, cohort)
    rows = (f'"Öz, {n.title()}",{40 + i},s-{n},{n}@example.org,A' for i, n in enumerate(names))
    roster = "\n".join(["Student,ID,SIS User ID,SIS Login ID,Section", *rows])
    rosters.apply(rosters.read(roster.encode(), cohort).people, cohort, by_mail=False)
    return cohort


def people(*names):
    return [Person(actions.account_for(f"{name}@example.org")[0]) for name in names]


def mark(cohort, person, score, comment=""):
    answer = written_answers(cohort).get(user=person.user)
    grades.mark(cohort, answer, score, comment, teacher.user, timezone.now())


def override(cohort, person, title, kind, score=None):
    item = next(item for item in Book(cohort, timezone.now()).items if item.title == title)
    grades.override(person.place(cohort), item, kind, score, "Agreed", teacher.user, timezone.now())


def extend(cohort, person, lesson, days):
    grades.extend(person.place(cohort), lesson, days, "Was ill", teacher.user, timezone.now())


startup.prepare()
teacher = Person(actions.add_user("teacher@example.org", instructor=True))
teacher.user.set_password(PASSWORD)
teacher.user.save()
write_more_of_the_course()
DAY_1, DAY_2 = Lesson.objects.order_by("day")
DATED = {"pacing": "dated", "written_weight": 20, "review_days": 2}

# Day 1 is due on 4 March, and day 2 on the 5th.
term = {"starts_on": date(2026, 3, 2), "ends_on": date(2026, 3, 31), "late_days": 1}
spring = new_class("spring", ["ada", "bo", "cy"], **DATED, **term)
ada, bo, cy = people("ada", "bo", "cy")
enrol(teacher.user.pk, spring)
clock("03-03T10:00")
teacher.labs(centre=RIGHT)
ada.labs(centre=MEDIAN)
ada.everything("So that the mean is 0.")
bo.assessment(HALF_RIGHT)
bo.write("=To compare “like” with <b>like</b>.")
clock("03-04T10:00")
ada.review()
clock("03-05T10:00")
bo.labs(centre=RIGHT)  # Late.
clock("03-07T10:00")
ada.review(recalled=False)
cy.labs(centre=RIGHT, span=SPAN)  # Both days have closed.
cy.assessment()
mark(spring, ada, 0.7, "Say what it is for.")
mark(spring, bo, 0.5)
override(spring, bo, "Range", "excused")
override(spring, cy, "Centre a column", "score", 0.25)
clock("04-02T10:00")
grades.freeze(spring, teacher.user, timezone.now())

# Day 1 is due on 3 June, and day 2 on the 4th.
term = {"starts_on": date(2026, 6, 1), "ends_on": date(2026, 6, 30), "counted": "last"}
summer = new_class("summer", ["dee", "eli"], **DATED, **term)
evening = new_class("evening", ["jo", "kim"], ends_on=date(2026, 7, 31), dropped_labs=1)
dee, eli, jo, kim = people("dee", "eli", "jo", "kim")
clock("06-02T10:00")
dee.labs(centre=MEDIAN)
dee.assessment(HALF_RIGHT)
dee.write("I do not know.")
eli.everything("The intercept is then the mean outcome.")
eli.labs(centre=MEDIAN)
jo.labs(centre=RIGHT)
jo.assessment()
kim.labs(centre=MEDIAN)
clock("06-03T10:00")
eli.review()
jo.review()
mark(summer, dee, 0.1, "Read the section again.")
mark(summer, eli, 1.0)
clock("08-03T10:00")
kim.labs(centre=RIGHT)  # After the term.

fay, lee = (Person(actions.add_user(f"{name}@example.org")) for name in ("fay", "lee"))
fay.labs(span=SPAN)  # Before she joins autumn.
lee.labs(centre=MEDIAN)
lee.assessment()
accepted(post(lee.client, "labs/centre/hints/", {}))
accepted(post(lee.client, "reviews/cards/", {"front": "Größe of `x`?", "back": "$n$ 🧮"}))
draft = {"text": "def centre(x):\n    # später\n", "revision": 0}
accepted(lee.client.put("/api/v1/labs/centre/draft/", draft, content_type="application/json"))
clock("08-04T10:00")
lee.review()
accepted(post(lee.client, "reviews/1/report/", {"text": "Which mean?"}))
graded(lee.client, RIGHT, route="runs")

# Day 1 is due on 9 September and closes on the 11th. Day 2 is a day later.
clock("09-01T10:00")
term = {"starts_on": date(2026, 9, 7), "ends_on": date(2026, 9, 30), "late_days": 2}
names = ["ada", "dee", "fay", "gus", "hal", "ivy"]
autumn = new_class("autumn", names, time_zone="America/New_York", **DATED, **term)
autumn.breaks.create(first_on=date(2026, 9, 21), last_on=date(2026, 9, 22))
gus, hal, ivy, assistant = people("gus", "hal", "ivy", "assistant")
staffing.appoint(assistant.user.email, autumn, "assistant", teacher.user, timezone.now())
enrol(assistant.user.pk, autumn)
clock("09-08T15:00")
extend(autumn, gus, DAY_1, 3)
extend(autumn, hal, None, 10)
assistant.labs(centre=RIGHT)
ada.labs(centre=MEDIAN)
ada.write("So that the intercept is the prediction for an average row.")
dee.everything("Now I know: for the intercept.")
fay.labs(centre=RIGHT)
fay.assessment(HALF_RIGHT)
fay.assessment()
fay.write("A first thought.")
ivy.write("Nobody has marked this.")
mark(autumn, fay, 0.4, "Go on.")
clock("09-09T15:00")
fay.write("A second thought, which is not marked yet.")
fay.review()
dee.review()
clock("09-11T15:00")
ivy.labs(centre=RIGHT)  # Two days late.
ivy.assessment()
gus.labs(centre=RIGHT, span=SPAN)  # On time by his extension, and a day late.
clock("09-13T15:00")
ivy.labs(span=SPAN)  # The day has closed.
hal.labs(centre=RIGHT)
mark(autumn, ada, 0.9, "Better.")
mark(autumn, dee, 0.8)
override(autumn, ada, "Centre a column", "score", 0.875)
override(autumn, gus, "Assessment", "excused")
override(autumn, ivy, "Range", "score", 0.5)
override(autumn, ivy, "Range", "restored")
accepted(post(hal.client, "labs/span/submissions/", {"code": SPAN}))  # It stays in the queue.
