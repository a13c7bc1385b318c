"""A course for random terms. Each lab and assessment has two parts, each answered 0 or 1."""

from dataclasses import dataclass, field

from courses.authoring import actions
from courses.models import Course
from courses.spec import Built, DaySpec
from tests.fivefold.gradebook.terms.model import CORE, OPTIONAL

CASES = '''
def example(seed):
    return {"x": 1}

def large(seed):
    """A large number."""
    return {"x": 10 + seed % 50}
'''


def code(answers):
    return "def a(x):\n    return x + {}\n\ndef b(x):\n    return x + {}\n".format(*answers)


@dataclass
class Day:
    lesson: object
    is_published: bool = False
    wording: int = 0
    # By item.
    statuses: dict = field(default_factory=dict)
    keys: dict = field(default_factory=dict)


class TermCourse:
    def __init__(self):
        self.row = Course.objects.create(slug="terms", title="Terms")
        self.days, self.labs = {}, {}

    def add_day(self):
        number = len(self.days) + 1
        lesson = self.row.lessons.create(key=f"day-{number}", day=number, title="A day", body="-")
        lesson.cards.create(key="card")
        self.days[number] = Day(lesson)
        self._add(("assessment", number, ""), CORE)
        if number % 2:
            self._add(("written", number, "why"), CORE)
        self.add_lab(number, CORE)
        return number

    def add_lab(self, number, status):
        item = ("lab", number, f"lab-{len(self.labs) + 1}")
        self.labs[item] = self.days[number].lesson.labs.create(slug=item[2], title=item[2])
        self._add(item, status)

    def _add(self, item, status):
        day = self.days[item[1]]
        day.statuses[item], day.keys[item] = status, (0, 0)

    @property
    def published(self):
        days = (day for day in self.days.values() if day.is_published)
        return {item: rank for day in days for item, rank in day.statuses.items() if rank}

    def key_of(self, item):
        return self.days[item[1]].keys[item]

    def stored_key(self, item):
        category, number, name = item
        if category == "lab":
            return f"lab:{self.labs[item].pk}"
        return f"{category}:{self.days[number].lesson.pk}:{name}"

    def retire(self, number):
        self.days[number].is_published = False
        actions.retire(self.days[number].lesson.pk)

    def publish(self, number):
        """As the worker does once a day has passed its check."""
        day = self.days[number]
        day.is_published, day.wording = True, day.wording + 1
        items = [item for item, status in day.statuses.items() if status]
        asking = ":::write why Say why\nWhy?\n:::\n" * (("written", number, "why") in items)
        spec = DaySpec(
            key=day.lesson.key,
            day=number,
            title="A day",
            body=f"## Concept (5 min)\n\nWording {day.wording}.\n\n{asking}",
            cards=[{"key": "card", "front": "Front?", "back": "Back."}],
            questions=[
                _question(name, right)
                for item in items
                if item[0] == "assessment"
                for name, right in zip("ab", day.keys[item], strict=True)
            ],
            labs=[_lab(i[2], day.statuses[i], day.keys[i]) for i in items if i[0] == "lab"],
        )
        actions.publish(day.lesson.pk, spec, Built(source_digest=""), {})


def _question(name, right):
    options = [{"text": str(n), "right": n == right, "why": "Because."} for n in range(2)]
    return {"key": name, "prompt": f"Which is {name}?", "options": options}


def _lab(slug, status, key):
    return {
        "slug": slug,
        "title": slug,
        "optional": status == OPTIONAL,
        "prompt": "Write `a` and `b`.",
        "parts": [{"name": "a"}, {"name": "b"}],
        "cases": CASES,
        "reference": code(key),
    }
