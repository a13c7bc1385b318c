"""Every state in which a day's draft was saved."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from courses.authoring import drafts
from courses.models import Lesson, Revision


def lock(lesson_id: int) -> None:
    """Take writes to one day's draft one at a time, until the transaction ends."""
    list(Lesson.objects.select_for_update(no_key=True).filter(pk=lesson_id).values_list("pk"))


def record(lesson_id: int, author_id: int | None, note: str) -> None:
    source = drafts.current(lesson_id)
    last = Revision.objects.filter(lesson=lesson_id).order_by("id").last()
    if last is None or last.source != source:
        Revision.objects.create(
            lesson_id=lesson_id, source=source, author_id=author_id, note=note[:300]
        )


def before_editing(lesson_id: int) -> None:
    """Loading the bundled course and adding a student's mistake change a draft with no save."""
    lock(lesson_id)
    is_first = not Revision.objects.filter(lesson=lesson_id).exists()
    record(lesson_id, None, "As it came with the course" if is_first else "Changed from elsewhere")


@contextmanager
def editing(lesson_id: int, author_id: int | None, note: str) -> Iterator[None]:
    with transaction.atomic():
        before_editing(lesson_id)
        yield
        record(lesson_id, author_id, note)


def restore(revision: Revision, author_id: int) -> list[str]:
    """Into the draft, with today's data sets. Returns a note on each that is not as it was.

    Raises ContentError if one of its labs now belongs to another day.
    """
    note = f"Restored the draft of {revision.saved_at:%d %b %Y, %H:%M} UTC"
    with editing(revision.lesson_id, author_id, note):
        course = revision.lesson.course
        current = dict(course.data_sets.values_list("name", "blob_id"))
        drafts.write(course, drafts.repinned(revision.source, lambda name, _: current.get(name)))
    return [
        f"The data set {name} has been replaced since then. The draft reads the new file."
        if name in current
        else f"The data set {name} has been deleted. Upload it again and tick it, if it is needed."
        for name in sorted({n for n, d in drafts.pins(revision.source) if current.get(n) != d})
    ]
