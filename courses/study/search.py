"""Find words in a student's lessons and glossary."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import F
from django.urls import reverse

from courses import queries
from courses.markup import text
from courses.study import glossary
from courses.study.matching import Query, read_query

MOST_QUERY_CHARACTERS = 200
MOST_HITS = 50
_TERM_WEIGHT = 1.3
# A section gains from a day whose title or objective matches too.
_DAY_WEIGHT = 0.2


@dataclass(frozen=True)
class Hit:
    kind: str
    title: str
    day: int
    lesson: str
    url: str
    # Alternately the text between matches, and a match.
    pieces: list[str]

    @property
    def excerpt(self) -> str:
        return "".join(self.pieces)


def search(user_id: int, typed: str) -> list[Hit]:
    """Terms and headings rank first, and lists of references last."""
    if not (query := read_query(typed)):
        return []
    terms = [(query.score(e.name, e.definition), e) for e in glossary.entries_for(user_id)]
    found = [(score * _TERM_WEIGHT, _term(entry, query)) for score, entry in terms if score]
    # The section that introduces the best term follows it, whatever its own heading says.
    best, entry = max(terms, key=lambda pair: pair[0], default=(0, None))
    least = {entry.passage_url.partition(":~:")[0]: best} if entry and best else {}
    found += [(max(score, least.get(hit.url, 0)), hit) for score, hit in _sections(user_id, query)]
    found.sort(key=lambda pair: (pair[1].title == text.REFERENCES, -pair[0]))
    return [hit for _, hit in found[:MOST_HITS]]


def _term(entry: glossary.GlossaryEntry, query: Query) -> Hit:
    assert entry.lesson.published
    version, url = entry.lesson.published, f"{reverse('glossary')}#t-{entry.key}"
    pieces = query.excerpt(text.plain(entry.definition))
    return Hit("term", entry.name, version.day, version.title, url, pieces)


def _sections(user_id: int, query: Query) -> Iterator[tuple[float, Hit]]:
    for lesson in queries.lessons_for(user_id).annotate(passages=F("published__passages")):
        assert lesson.published
        version = lesson.published
        of_the_day = query.score(version.title, version.objective)
        for anchor, heading, words in [["", version.title, version.objective], *lesson.passages]:
            if score := query.score(heading, words):
                url = f"{lesson.get_absolute_url()}#{anchor}".removesuffix("#")
                pieces, title = query.excerpt(words), heading or version.title
                hit = Hit("lesson", title, version.day, version.title, url, pieces)
                yield score + of_the_day * _DAY_WEIGHT, hit
