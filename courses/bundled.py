"""Load the course that ships with the package, without running any of its code."""

import logging
from pathlib import Path

from django.db import transaction

from courses import actions, drafts, folder, master_notebooks, scripts
from courses.models import Cohort, Course, Lesson
from courses.plain_files import ContentError

logger = logging.getLogger(__name__)


def load(root: Path) -> None:
    """Publish each new or changed day, except those that an instructor has edited."""
    spec, files_digest = folder.read_course(root), folder.files_digest(root)
    if Course.objects.filter(slug=spec.slug, bundled_digest=files_digest).exists():
        return
    with transaction.atomic():
        course, _ = Course.objects.get_or_create(slug=spec.slug, defaults={"title": spec.title})
        if not course.parts:
            course.parts = spec.model_dump(mode="json")["parts"]
            course.save(update_fields=["parts"])
        try:
            for file in folder.read_data(root):
                actions.store_bundled_data_set(course, file)
        except ContentError as error:
            logger.warning("The bundled data sets were not all loaded: %s", error)
        Cohort.objects.get_or_create(
            slug=Cohort.DEFAULT, defaults={"course": course, "title": "Self-paced"}
        )
        lessons = course.lessons.select_related("published").prefetch_related(*drafts.PARTS)
        untouched = {lesson.pk for lesson in lessons if not _was_edited(lesson)}
        for _, day_folder in folder.day_folders(root):
            try:
                _load_day(course, day_folder, untouched)
            except ContentError as error:
                logger.warning("The bundled day %s was not loaded: %s", day_folder.name, error)
        Course.objects.filter(pk=course.pk).update(bundled_digest=files_digest)


@transaction.atomic
def _load_day(course: Course, day_folder: Path, untouched: set[int]) -> None:
    day = folder.read_day(day_folder)
    lesson = course.lessons.filter(key=day.key).first()
    if lesson and (lesson.bundled_digest == day.digest or lesson.pk not in untouched):
        return
    if marker := master_notebooks.marker_in(day.body):
        raise ContentError(marker.problem)
    prebuilt = folder.read_built(day_folder)
    if prebuilt is None or prebuilt[0].source_digest != scripts.source_digest(day):
        raise ContentError("its built folder is stale; run check_course --update.")
    lesson = drafts.overwrite(course, day, may_take_from=untouched)
    actions.publish(lesson.pk, day, *prebuilt)
    Lesson.objects.filter(pk=lesson.pk).update(bundled_digest=day.digest)


def _was_edited(lesson: Lesson) -> bool:
    published_digest = lesson.published.digest if lesson.published else None
    try:
        return not (drafts.snapshot(lesson).digest == lesson.bundled_digest == published_digest)
    except ContentError:
        return True
