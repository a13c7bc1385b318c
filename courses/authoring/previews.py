"""A lesson that is being typed, through the student's renderer. Nothing is run for it."""

from dataclasses import dataclass
from itertools import takewhile

from courses import queries
from courses.markup import outline
from courses.markup.page import PageStep, page_steps
from courses.models import Lesson
from courses.spec import Built, DaySpec


@dataclass(frozen=True)
class LessonPreview:
    steps: list[PageStep]
    # Some script or value has not been run as it now stands.
    lacks_outputs: bool


def of_body(lesson: Lesson, body: str) -> LessonPreview:
    built = _still_true(lesson, body)
    day = DaySpec.model_construct(key=lesson.key, day=lesson.day, title=lesson.title, body=body)
    others = lesson.course.lessons.exclude(published=None).select_related("course").defer("body")
    links = tuple((other.day, other.get_absolute_url(), other.title) for other in others)
    is_whole = len(built.outputs) == len(outline.scripts(body))
    is_whole &= outline.fields(body).keys() <= built.values.keys()
    steps = [step for step in page_steps(day, built, links) if step.pieces]
    return LessonPreview(steps, lacks_outputs=not is_whole)


def _still_true(lesson: Lesson, body: str) -> Built:
    """Outputs from the last run or the published one, up to the first script that has changed."""
    runs = []
    if check := lesson.checks.filter(built__isnull=False).order_by("id").last():
        runs.append((DaySpec.model_validate(check.source), Built.model_validate(check.built)))
    if lesson.published_id:
        runs.append((queries.day_spec(lesson.published_id), queries.day_built(lesson.published_id)))
    kept, now = [], [(script.mode, script.source) for script in outline.scripts(body)]
    for day, built in runs:
        if day.data == lesson.data:
            then = [(script.mode, script.source) for script in outline.scripts(day.body)]
            same = list(takewhile(lambda pair: pair[0] == pair[1], zip(now, then, strict=False)))
            values = built.values if now == then else {}
            kept.append(Built(source_digest="", outputs=built.outputs[: len(same)], values=values))
    return max(kept, key=lambda b: (len(b.outputs), len(b.values)), default=Built(source_digest=""))
