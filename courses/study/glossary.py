"""The terms that published days define."""

from dataclasses import dataclass

from django.db.models import F

from courses import queries
from courses.markup import text
from courses.models import Lesson, Term
from courses.spec import DaySpec, term_key


@dataclass(frozen=True)
class GlossaryEntry:
    key: str
    name: str
    definition: str
    lesson: Lesson

    @property
    def passage_url(self) -> str:
        """The place in its day that introduces it."""
        assert self.lesson.published_id
        day = queries.day_spec(self.lesson.published_id)
        place = text.introductions(day.body, tuple(t.key for t in day.terms)).get(self.key)
        return self.lesson.get_absolute_url() + (f"#{place}" if place else "")


def entries_for(user_id: int) -> list[GlossaryEntry]:
    lessons = queries.lessons_for(user_id).annotate(defined=F("published__terms"))
    entries = (
        GlossaryEntry(term_key(term["name"]), term["name"], term["definition"], lesson)
        for lesson in lessons
        for term in lesson.defined
    )
    return sorted(entries, key=lambda entry: entry.key)


def dropped(lesson: Lesson, day: DaySpec) -> set[str]:
    """Keys that publishing `day` would lose. A term in another day's draft is only moving."""
    before = queries.day_spec(lesson.published_id).terms if lesson.published_id else ()
    drafted = Term.objects.filter(lesson__course=lesson.course_id).exclude(lesson=lesson)
    kept = [*drafted.values_list("name", flat=True), *(term.name for term in day.terms)]
    return {term.key for term in before} - set(map(term_key, kept))


def defined_elsewhere(lesson: Lesson) -> dict[str, int]:
    """The day of each term that the course's other days have published, by the term's key."""
    others = Lesson.objects.filter(course=lesson.course_id, published__isnull=False)
    rows = others.exclude(pk=lesson.pk).values_list("published__day", "published__terms")
    return {term_key(term["name"]): day for day, terms in rows for term in terms}
