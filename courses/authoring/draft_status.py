"""Where a day stands between its draft and its students."""

from dataclasses import dataclass

from django.db.models import Exists, F, OuterRef, QuerySet, Subquery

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


def with_status(lessons: QuerySet[Lesson]) -> QuerySet[Lesson]:
    """One statement reads the version and the check, so a check cannot end between the two."""
    checks = Check.objects.filter(lesson=OuterRef("pk"))
    last = checks.order_by("-id")[:1]
    annotated: QuerySet[Lesson] = lessons.prefetch_related(*drafts.PARTS).annotate(
        live_digest=F("published__digest"),
        live_number=F("published__number"),
        was_published=Exists(LessonVersion.objects.filter(lesson=OuterRef("pk"))),
        is_checking=Exists(checks.filter(finished_at=None)),
        check_id=Subquery(last.values("pk")),
        check_digest=Subquery(last.values("digest")),
        check_problems=Subquery(last.values("problems")),
    )
    return annotated


def status_of(lesson: Lesson) -> DraftStatus:
    """`lesson` comes from `with_status`."""
    facts = vars(lesson)
    if facts["is_checking"]:
        return DraftStatus("Being checked", "warm", facts["check_id"], is_checking=True)
    try:
        digest = drafts.snapshot(lesson).digest
    except ContentError:
        digest = ""
    if digest == facts["live_digest"]:
        return DraftStatus(f"Published, version {facts['live_number']}", "good")
    is_this_draft = digest == facts["check_digest"]
    if facts["check_problems"]:
        words = "The check found problems" if is_this_draft else "Changed since the check failed"
        return DraftStatus(words, "bad" if is_this_draft else "warm", facts["check_id"])
    if facts["was_published"] and not facts["live_digest"]:
        return DraftStatus("Retired")
    if is_this_draft:
        return DraftStatus("Passed the check, not yet published", "warm")
    return (
        DraftStatus("Has unpublished changes", "warm")
        if facts["live_digest"]
        else DraftStatus("Draft")
    )
