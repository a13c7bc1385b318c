"""What the course's authors do, on the site and in the model alike."""

from tests.fivefold.gradebook.terms import model
from tests.fivefold.gradebook.terms.model import CORE, OPTIONAL, RETIRED
from tests.fivefold.gradebook.terms.term import Step, name_of
from tests.steps import work_off


def _edited(term, day, told, *, retires=False):
    before = term.published_before
    (term.course.retire if retires else term.course.publish)(day)
    after = term.course.published
    for one in term.classes.values():
        one.follow(after, day, term.now)
    withdrawn = tuple(item for item in before if after.get(item, RETIRED) < before[item])
    return Step(f"{told}, day {day}", "author", withdrawn=withdrawn)


def add_day(term):
    term.pick(range(4 - len(term.course.days)))
    return _edited(term, term.course.add_day(), "publishes a new day")


def add_lab(term):
    day, status = term.pick(term.course.days), term.pick([CORE, CORE, OPTIONAL])
    term.course.add_lab(day, status)
    return _edited(term, day, f"publishes a new lab of status {status}")


def change_status(term):
    day = term.pick(term.course.days)
    statuses = term.course.days[day].statuses
    item = term.pick(item for item in statuses if item[0] != "assessment")
    ranks = {RETIRED, CORE, OPTIONAL if item[0] == "lab" else CORE} - {statuses[item]}
    statuses[item] = term.pick(sorted(ranks))
    return _edited(term, day, f"gives {item} the status {statuses[item]}")


def reword(term):
    """Which also brings a retired day back."""
    retired = [number for number, day in term.course.days.items() if not day.is_published]
    return _edited(term, term.pick([*term.course.days, *retired * 4]), "publishes again")


def retire(term):
    day = term.pick(day for _, day, _ in term.course.published)
    return _edited(term, day, "retires", retires=True)


def correct_key(term):
    item = term.pick(_attempted(term))
    keys, part = term.course.days[item[1]].keys, term.pick([0, 1, None])
    keys[item] = tuple(bit ^ (part in (n, None)) for n, bit in enumerate(keys[item]))
    return _edited(term, item[1], f"changes the key of {item} to {keys[item]}")


def _attempted(term):
    classes = term.classes.values()
    return [i for i in term.course.published for one in classes if one.attempts_at(i)]


def regrade(term):
    item = term.pick(
        item
        for item in _attempted(term)
        for one in term.classes.values()
        for attempt in one.attempts_at(item)
        if model.score_of(attempt.given, term.course.key_of(item)) != attempt.result
    )
    by = term.pick(["author", "first", *term.teachers])
    client, lesson = term.teachers.get(by, term.author), term.course.days[item[1]].lesson
    if item[0] == "lab":
        page = client.post(f"/admin/grading/regrade/start/{term.course.labs[item].pk}/").url
        work_off()
        listed = [result.submission for result, _ in client.get(page).context["changes"]]
    else:
        page = f"/admin/grading/regrade/assessment/{lesson.pk}/"
        listed = [change.attempt for change, _ in client.get(page).context["changes"]]
    lesson.refresh_from_db()
    client.post(page, {"version": lesson.published_id})
    for slug, one in term.classes.items():
        one.regrade(item, term.course.key_of(item), by_its_instructor=slug == by)
    named = {name_of(work.user) for work in listed}
    return Step(f"regrades {item}", by, named, previews_attempts=True)
