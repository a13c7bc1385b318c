"""A student's text stays as typed, wherever their card is shown."""

import csv

import pytest
from django.utils.html import strip_tags
from pygments.lexers import get_all_lexers

from reviews import own_text
from tests.reviews.helpers import give
from tests.steps import get, post

KEPT = {
    "df[[col]]": "df[[col]]",
    "x[[a|b]] and [[day 1]]": "x[[a|b]] and [[day 1]]",
    ":::reveal Title\nWords\n:::": ":::reveal Title\nWords\n:::",
    ":::bars\n- Up: 3\n:::": ":::bars",
    "price\n~ area": "price\n~ area",
    "{{ total }} and ==gap==": "{{ total }} and ==gap==",
    **{f"```python {mode}\nx = 1\n```": "x = 1" for mode in ("hidden", "figure", "explorer")},
}


def exported(student):
    lines = student.get("/api/v1/reviews/anki/").text.splitlines(keepends=True)
    [[_, front, back, _]] = csv.reader(lines[6:], delimiter="\t")
    return front, back


def preview(student, text):
    return post(student, "reviews/cards/preview/", {"text": text})


@pytest.mark.parametrize(("typed", "shown"), KEPT.items())
def test_a_lessons_syntax_means_nothing_in_an_own_card(student, typed, shown):
    card = post(student, "reviews/cards/", {"front": typed, "back": typed}).json()
    assert preview(student, typed).json() == {"html": card["front"]}
    assert student.get("/reviews/cards/").text.count(card["front"]) == 2
    for html in (card["front"], card["back"], *exported(student)):
        assert shown in strip_tags(html)


def test_a_mention_in_a_lessons_card_reaches_anki_as_its_words(student, lesson):
    give(student, lesson, source={"front": "The [[mean]]?", "back": "See [[day 1|a < b]]."})
    assert exported(student) == ("<p>The mean?</p>", "<p>See a &lt; b.</p>")


def test_a_preview_stores_nothing_and_refuses_what_saving_would(student):
    assert preview(student, "").json() == {"html": ""}
    assert "<script" not in preview(student, "<script>x</script>").json()["html"]
    assert "cannot use" in preview(student, r"$\def\x{y}$").json()["detail"]
    assert preview(student, "x" * 4001).status_code == 400
    assert get(student, "reviews/cards/")["count"] == 0


def test_only_a_few_languages_are_coloured():
    names = {"py", "sql", *(aliases[0] for _, aliases, *_ in get_all_lexers() if aliases)}
    coloured = {n for n in names if "<span" in own_text.render(f"```{n}\nif 1: 'a' # b\n```")}
    assert {"py", "python", "sql"} <= coloured <= own_text.COLOURED
    blank_lines = " \n" * 1900 + "!"
    assert blank_lines in own_text.render(f"```gherkin\n{blank_lines}\n```")


def test_emphasis_may_nest_deeply():
    assert "deep" in own_text.render("*" * 1990 + "deep" + "*" * 1990)
