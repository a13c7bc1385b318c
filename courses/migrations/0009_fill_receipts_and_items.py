"""Store what release 0.1.0 derived: each class's items, and whose work is whose.

There, all of a student's work belonged to their first class of a course, and to a later class
from the moment of enrolment. Columns were whatever was published, and counted if they had been
set by their deadline.
"""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations
from django.db.models import Max, Q

from courses.markup.outline import askings

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


def meet_constraints(apps: Any, _: Any) -> None:
    extensions = apps.get_model("courses", "Extension").objects
    newest = extensions.values("cohort", "user", "lesson").annotate(last=Max("pk")).values("last")
    extensions.exclude(pk__in=newest).delete()
    for cohort in apps.get_model("courses", "Cohort").objects.filter(
        pacing="dated", starts_on=None
    ):
        first = cohort.days.order_by("opens_at").values_list("opens_at", flat=True).first()
        cohort.starts_on = (
            (first or datetime.now(UTC)).astimezone(ZoneInfo(cohort.time_zone)).date()
        )
        cohort.save(update_fields=["starts_on"])


def written_keys(source: dict[str, Any]) -> list[str]:
    return [asking.key for asking in askings(source["body"]) if asking.kind == "write"]


def offered(lesson: Any, source: dict[str, Any]) -> dict[str, tuple[str, bool]]:
    """By item key: its title, and whether it is optional."""
    ids = dict(lesson.labs.filter(published__isnull=False).values_list("slug", "pk"))
    found = {
        f"lab:{ids[lab['slug']]}": (lab["title"], lab["optional"])
        for lab in source["labs"]
        if lab["slug"] in ids
    }
    if source["questions"]:
        found[f"assessment:{lesson.pk}:"] = "Assessment", False
    return found | {
        f"written:{lesson.pk}:{key}": (f"Answer “{key}”", False) for key in written_keys(source)
    }


def list_items(apps: Any, _: Any) -> None:
    item, version = (apps.get_model("courses", name) for name in ("ClassItem", "LessonVersion"))
    for cohort in apps.get_model("courses", "Cohort").objects.all():
        due = dict(cohort.days.values_list("lesson", "due_at"))
        lessons = cohort.course.lessons.filter(published__isnull=False)
        lessons = lessons.filter(pk__in=due) if cohort.pacing == "dated" else lessons
        for lesson in lessons.select_related("published"):
            present = then = offered(lesson, lesson.published.source)
            if lesson.pk in due:
                earlier = version.objects.filter(published_at__lte=due[lesson.pk])
                if seen := earlier.filter(lesson=lesson).order_by("number").last():
                    then = offered(lesson, seen.source)
                elif earlier.filter(lesson__course=cohort.course_id).exists():
                    then = {}
            item.objects.bulk_create(
                item(
                    cohort=cohort,
                    key=key,
                    category=key.partition(":")[0],
                    title=title,
                    lesson=lesson,
                    version=lesson.published,
                    position=position,
                    optional=optional,
                    counts=not optional and key in then and not then[key][1],
                )
                for position, (key, (title, optional)) in enumerate(present.items())
            )
        cards = Q(cards__origin="lesson", cards__published__isnull=False)
        cohort.days_with_cards = lessons.filter(cards).distinct().count()
        cohort.save(update_fields=["days_with_cards"])


class Place:
    """One enrolment, with the time from which work was its class's."""

    def __init__(self, enrolment: Any, due: dict[int, datetime], *, is_first: bool) -> None:
        self.cohort, self.due = enrolment.cohort, due
        self.since = None if is_first else enrolment.enrolled_at
        self.teaches = self.cohort.teachings.filter(user=enrolment.user_id).exists()
        extensions = self.cohort.extensions.filter(user=enrolment.user_id)
        self.granted = dict(extensions.values_list("lesson", "days"))

    def counts(self, lesson: int, at: datetime) -> bool:
        cohort, zone = self.cohort, ZoneInfo(self.cohort.time_zone)
        extra = max(self.granted.get(lesson, 0), self.granted.get(None, 0)) * DAY
        ends_at = cohort.ends_on and datetime.combine(cohort.ends_on + DAY, time(), zone)
        if lesson not in self.due:
            return not ends_at or at < ends_at + extra
        on_time = self.due[lesson].astimezone(zone) + extra + MINUTE
        late = on_time + cohort.late_days * DAY
        return bool(at < max(on_time, min(late, ends_at or late)))


def receivers(places: list[Place], lesson: int, at: datetime) -> Iterator[tuple[Place, bool]]:
    """A class in which it could not count gets it only if no other had a grade at stake."""
    theirs = [p for p in places if not p.teaches and (not p.since or p.since <= at)]
    offering = [p for p in theirs if p.cohort.pacing != "dated" or lesson in p.due]
    counting = [place for place in offering if place.counts(lesson, at)]
    staked = [p for p in counting if p.cohort.graded or p.cohort.pacing == "dated"]
    frozen = [p for p in staked if p.cohort.frozen_at and p.cohort.frozen_at <= at]
    # Work after a freeze was promised to count on reopening, but not if it was for a retake.
    dropped = frozen if frozen != staked else []
    yield from ((place, True) for place in counting if place not in dropped)
    if not staked:
        yield from ((place, False) for place in offering if place not in counting)


def receive_work(apps: Any, _: Any) -> None:
    days = defaultdict[int, dict[int, datetime]](dict)
    for day in apps.get_model("courses", "ClassDay").objects.all():
        days[day.cohort_id][day.lesson_id] = day.due_at
    written = {
        (version.lesson_id, key)
        for version in apps.get_model("courses", "LessonVersion")
        .objects.only("lesson", "source")
        .iterator()
        for key in written_keys(version.source)
    }
    enrolments = apps.get_model("courses", "Enrolment").objects
    taking = defaultdict[tuple[int, int], list[Place]](list)
    for enrolment in (
        enrolments.select_related("cohort").defer("cohort__frozen_items").order_by("pk")
    ):
        places = taking[enrolment.user_id, enrolment.cohort.course_id]
        places.append(Place(enrolment, days[enrolment.cohort_id], is_first=not places))
        enrolments.filter(pk=enrolment.pk).update(reviews_from=places[-1].since)
    for (user, course), places in taking.items():
        receive_attempts(apps, user, course, places)
        receive_answers(apps, user, course, places, written)


def receive_attempts(apps: Any, user: int, course: int, places: list[Place]) -> None:
    receipt = apps.get_model("courses", "Receipt")
    labs = apps.get_model("grading", "Submission").objects.filter(
        user=user, lab__lesson__course=course, is_attempt=True
    )
    taken = apps.get_model("courses", "AssessmentAttempt").objects.filter(
        user=user, version__lesson__course=course
    )
    work = [
        (lesson, at, {"item": f"lab:{lab}", "submission_id": pk, "score": score})
        for pk, lab, lesson, at, score in labs.order_by("pk").values_list(
            "pk", "lab", "lab__lesson", "received_at", "result__score"
        )
    ] + [
        (lesson, at, {"item": f"assessment:{lesson}:", "attempt_id": pk, "score": score})
        for pk, lesson, at, score in taken.order_by("pk").values_list(
            "pk", "version__lesson", "received_at", "score"
        )
    ]
    receipt.objects.bulk_create(
        receipt(cohort=place.cohort, user_id=user, received_at=at, counts=counts, **fields)
        for lesson, at, fields in work
        for place, counts in receivers(places, lesson, at)
    )


def receive_answers(
    apps: Any, user: int, course: int, places: list[Place], written: set[tuple[int, str]]
) -> None:
    answers = apps.get_model("courses", "PromptAnswer").objects
    for place in places:
        for rows in (answers.filter(kept_for=place.cohort), place.cohort.marks):
            for row in rows.filter(user=user):
                row.counts = place.counts(row.lesson_id, row.saved_at)
                row.save(update_fields=["counts"])
    present = answers.filter(user=user, lesson__course=course, kept_for=None)
    answers.bulk_create(
        (
            answers.model(**fields, user_id=user, kept_for=place.cohort, counts=counts)
            for fields in present.values("lesson_id", "key", "text", "saved_at")
            if (fields["lesson_id"], fields["key"]) in written
            for place, counts in receivers(places, fields["lesson_id"], fields["saved_at"])
        ),
        ignore_conflicts=True,
    )


class Migration(migrations.Migration):
    dependencies = [("courses", "0008_receipts_and_items")]

    operations = [
        migrations.RunPython(meet_constraints),
        migrations.RunPython(list_items),
        migrations.RunPython(receive_work),
    ]
