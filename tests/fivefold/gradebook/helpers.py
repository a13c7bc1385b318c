import re

from django.db.models import F

from courses.classes.membership import enrol
from courses.models import Cohort, Lab, Lesson, PromptAnswer, Teaching
from fivefold.accounts import actions, roles
from fivefold.authoring import publishing
from tests.helpers import signed_in
from tests.steps import get, post, publish, work_off


def staff_member(email, cohort=None, role=Teaching.Role.INSTRUCTOR):
    client = signed_in(email)
    client.user.enrolments.all().delete()
    group = roles.INSTRUCTORS if role == Teaching.Role.INSTRUCTOR else roles.ASSISTANTS
    actions.make_staff(client.user, group)
    if cohort:
        actions.add_teacher(client.user, cohort, role)
    return client


def member(email, cohort):
    """A student of that class alone."""
    client = signed_in(email)
    client.user.enrolments.all().delete()
    enrol(client.user.pk, cohort)
    return client


def at(cohort, page=""):
    return f"/admin/courses/cohort/{cohort.pk}/{page}"


def agreed(client, page, form, **options):
    """Send a form, and agree to its preview if it has one."""
    reply = client.post(page, form, **options)
    if found := re.search(r'name="agreement" value="([^"]+)"', reply.text):
        return client.post(page, form | {"agreement": found[1]}, **options)
    return reply


def change(cohort, **fields):
    Cohort.objects.filter(pk=cohort.pk).update(**fields, revision=F("revision") + 1)
    cohort.refresh_from_db()


def grade(client, slug="spring"):
    return next(report for report in get(client, "grades/") if report["slug"] == slug)


def cell(client, category="lab"):
    item = next(item for item in grade(client)["items"] if item["category"] == category)
    return item["state"], item["score"]


WRONG = {"sum": ["0"], "mean": ["5"]}


def extend(staff, cohort, client, days, lesson=""):
    form = {"lesson": lesson, "days": days, "reason": "Was ill"}
    assert agreed(staff, at(cohort, f"students/{client.user.pk}/"), form).status_code == 302


def write(client, lesson, text):
    assert post(client, f"lessons/{lesson.pk}/prompts/why/", {"answer": text}).status_code == 200


def queue(staff, cohort):
    """The page's form, as a browser would send it untouched."""
    entries = staff.get(at(cohort, "answers/")).context["entries"]
    fields = {field.html_name: field.value() or "" for entry in entries for field in entry.form}
    return fields | {"answer": [entry.answer.pk for entry in entries]}


def score_of(client):
    return f"{PromptAnswer.objects.get(user=client.user, kept_for__slug='spring').pk}-score"


def mark(staff, cohort, client, score):
    staff.post(at(cohort, "answers/"), queue(staff, cohort) | {score_of(client): score})


def add_lab(author, lab):
    new = Lab.objects.get(pk=lab.pk)
    new.pk, new._state.adding, new.published = None, True, None
    new.slug, new.title, new.position = "project", "Project", 9
    new.save()
    new.parts.create(name="centre")
    publish(author, lab.lesson)
    return new


ADD = "/admin/courses/cohort/add/"


def settings_form(course, **fields):
    return {
        "title": "Autumn", "slug": "autumn", "course": course.pk, "pacing": "dated", "graded": "on",
        "time_zone": "Europe/Berlin", "starts_on": "2027-03-01", "weekdays": [0, 2],
        "opens_time": "08:00", "due_time": "18:00", "days_to_finish": 1,
        "assessment_attempts": 2, "late_days": 0, "late_percent": 10, "withhold_answers": "on",
        "lab_weight": 60, "assessment_weight": 30, "review_weight": 10, "written_weight": 0,
        "counted": "best", "dropped_labs": 0, "dropped_assessments": 0,
        "breaks-TOTAL_FORMS": 0, "breaks-INITIAL_FORMS": 0,
    } | fields  # fmt: skip


def calendar(cohort):
    days = cohort.days.order_by("lesson__day")
    return [(f"{day.opens_at:%m-%d %H:%M}", f"{day.due_at:%m-%d %H:%M}") for day in days]


def new_day(lesson, staff, day):
    row = Lesson.objects.create(
        course=lesson.course, key=f"day-{day}", day=day, title="New", body="## Idea (5 min)\n\nOne."
    )
    publishing.request(row, staff.user.pk)
    work_off()
