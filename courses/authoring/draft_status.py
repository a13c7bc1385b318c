"""How a day's draft compares with its last check and with what students see."""

from dataclasses import dataclass
from typing import Any, TypedDict

from django.db.models import Exists, F, OuterRef, QuerySet, Subquery
from django_stubs_ext import WithAnnotations

from courses.authoring import drafts
from courses.models import Check, Lesson, LessonVersion
from courses.spec.plain_files import ContentError


@dataclass(frozen=True)
class DraftStatus:
    words: str
    # "good", "bad", "warm" or "".
    tone: str = ""
    # Of the last check, if it is under way or has something to say about this draft.
    check_id: int | None = None
    is_checking: bool = False


class _Publication(TypedDict):
    live_digest: str | None
    live_number: int | None
    was_published: bool
    is_checking: bool
    check_id: int | None
    check_digest: str | None
    check_headline: str | None
    check_problems: list[Any] | None


LessonWithStatus = WithAnnotations[Lesson, _Publication]


def with_status(lessons: QuerySet[Lesson]) -> QuerySet[LessonWithStatus]:
    """One statement reads the version and the check, so a check cannot end between the two."""
    checks = Check.objects.filter(lesson=OuterRef("pk"))
    last = checks.order_by("-id")[:1]
    return lessons.prefetch_related(*drafts.PARTS).annotate(
        live_digest=F("published__digest"),
        live_number=F("published__number"),
        was_published=Exists(LessonVersion.objects.filter(lesson=OuterRef("pk"))),
        is_checking=Exists(checks.filter(finished_at=None)),
        check_id=Subquery(last.values("pk")),
        check_digest=Subquery(last.values("digest")),
        check_headline=Subquery(last.values("headline")),
        check_problems=Subquery(last.values("problems")),
    )


def status_of(lesson: LessonWithStatus) -> DraftStatus:
    if lesson.is_checking:
        return DraftStatus("Being checked", "warm", lesson.check_id, is_checking=True)
    try:
        digest = drafts.snapshot(lesson).digest
    except ContentError:
        digest = ""
    if digest == lesson.live_digest:
        return DraftStatus(f"Published, version {lesson.live_number}", "good")
    if lesson.check_headline:
        return DraftStatus(lesson.check_headline, "bad", lesson.check_id)
    is_this_draft = digest == lesson.check_digest
    if lesson.check_problems:
        words = "The check found problems" if is_this_draft else "Changed since the check failed"
        return DraftStatus(words, "bad" if is_this_draft else "warm", lesson.check_id)
    if lesson.was_published and not lesson.live_digest:
        return DraftStatus("Retired")
    if is_this_draft:
        return DraftStatus("Passed the check, not yet published", "warm")
    return (
        DraftStatus("Has unpublished changes", "warm")
        if lesson.live_digest
        else DraftStatus("Draft")
    )
