"""What students and the clock do, on the site and in the model alike."""

from datetime import datetime, time, timedelta

from tests.fivefold.gradebook.terms.course import code
from tests.fivefold.gradebook.terms.model import DAY, MINUTE
from tests.fivefold.gradebook.terms.term import STUDENTS, Step
from tests.steps import get, post, work_off


def hand_in(term):
    name = term.pick(STUDENTS)
    theirs = [one for one in term.classes.values() if name in one.roster]
    live = [i for i in term.course.published for c in theirs if c.takes(name, i, term.now)]
    category, day, slug = item = term.pick([*term.course.published, *live * 3])
    # The same answers again would be a retry of the request.
    last = term.last_answers.get((name, item))
    given = term.pick(g for g in [(0, 0), (0, 1), (1, 0), (1, 1)] if g != last)
    lesson, client = f"lessons/{term.course.days[day].lesson.pk}", term.students[name]
    if category == "lab":
        reply = post(client, f"labs/{slug}/submissions/", {"code": code(given)})
        work_off()
    elif category == "assessment":
        answers = {"a": [str(given[0])], "b": [str(given[1])]}
        reply = post(client, f"{lesson}/assessment/", {"answers": answers})
    else:
        reply = post(client, f"{lesson}/prompts/why/", {"answer": f"As of {term.now}."})
    taking = [one for one in theirs if one.takes(name, item, term.now)]
    if reply.status_code < 300:
        assert any(one.has_released(day, term.now) for one in theirs), item
        term.last_answers[name, item] = given
        for one in taking:
            one.receive(name, item, term.now, given, term.course.key_of(item))
    else:
        assert not any(one.has_stakes for one in taking), (name, item, reply.text)
    return Step(f"hands in {given} for {item}: {reply.status_code}", name)


def review(term):
    name = term.pick(STUDENTS)
    client = term.students[name]
    due = [card["id"] for card in get(client, "reviews/due/")["results"]]
    answered = due[: term.pick([1, len(due), len(due)] if due else [])]
    for card in answered:
        assert post(client, f"reviews/{card}/answer/", {"recalled": False}).status_code == 200
    if answered == due:
        term.cleared[name].add((term.now - timedelta(hours=4)).date())
    return Step(f"answers {len(answered)} of {len(due)} cards", name)


def wait(term):
    """For some hours, or until just before or after the next end of a day of some class."""
    days = [term.now.date() + n * DAY for n in range(2)]
    ends = [datetime.combine(day, end) for day in days for end in (time(17), time(23, 59))]
    end = term.pick([end for end in ends if end > term.now][:2])
    reading = term.pick([end, end + MINUTE, end - 29 * MINUTE, end + 31 * MINUTE, end + DAY])
    term.move_to(max(reading, term.now))
    return Step("moves on", "clock")
