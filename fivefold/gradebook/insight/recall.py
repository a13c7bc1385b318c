"""The cards and questions that a class misses most, and the cards that it has reported."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from courses.classes import membership
from courses.models import Card, Cohort
from courses.queries import day_spec
from fivefold.gradebook.work import assessments_in
from reviews import faces
from reviews.history import ANSWERS, Event
from reviews.models import CardReport, ReviewLog

SHOWN = 10
RECENT = timedelta(days=30)


@dataclass(frozen=True)
class Missed:
    day: int
    # Markdown.
    text: str
    misses: int
    answers: int


def missed_cards(cohort: Cohort, now: datetime) -> list[Missed]:
    """Lately. Students' own cards are private, and belong to no lesson."""
    users = membership.students_of(cohort).values("user")
    recent = ReviewLog.objects.filter(user__in=users, logged_at__gt=now - RECENT)
    answers = recent.filter(
        card__lesson__course=cohort.course_id, card__published__isnull=False, event__in=ANSWERS
    ).exclude(pk__in=recent.filter(undoes__isnull=False).values("undoes"))
    counted = answers.values_list("card").annotate(
        misses=Count("id", filter=Q(event=Event.MISSED)), answers=Count("id")
    )
    top = list(counted.filter(misses__gt=0).order_by("-misses", "answers", "card")[:SHOWN])
    cards = Card.objects.filter(pk__in=[row[0] for row in top])
    shown = {
        pk: (day, faces.face(source, 0).front)
        for pk, day, source in cards.values_list(
            "pk", "lesson__published__day", "published__source"
        )
    }
    return [Missed(*shown[card], misses, answered) for card, misses, answered in top]


def missed_questions(cohort: Cohort) -> list[Missed]:
    """By first attempts, which no feedback has helped."""
    fields = "user", "version__lesson", "version", "missed"
    latest_first = assessments_in(cohort).order_by("-id").values_list(*fields)
    alike = Counter({row[:2]: row[1:] for row in latest_first}.values())
    answers, misses = Counter[tuple[int, str]](), Counter[tuple[int, str]]()
    versions = {}
    for (lesson, version, missed), students in sorted(alike.items()):
        for question in day_spec(version).questions:
            asked = lesson, question.key
            versions[asked] = version
            answers[asked] += students
            misses[asked] += students * (question.key in missed.split())
    found = []
    for asked, count in (+misses).most_common(SHOWN):
        day = day_spec(versions[asked])
        prompt = next(question.prompt for question in day.questions if question.key == asked[1])
        found.append(Missed(day.day, prompt, count, answers[asked]))
    return found


def open_reports(cohort: Cohort) -> QuerySet[CardReport]:
    """Those that its members have made since they joined."""
    member = cohort.enrolments.filter(
        user=OuterRef("user"), enrolled_at__lte=OuterRef("reported_at")
    )
    reports = CardReport.objects.filter(Exists(member), card__lesson__course=cohort.course_id)
    return reports.filter(resolved_at=None).order_by("id")


def resolve_report(cohort: Cohort, report_id: int, now: datetime) -> None:
    open_reports(cohort).filter(pk=report_id).update(resolved_at=now)
