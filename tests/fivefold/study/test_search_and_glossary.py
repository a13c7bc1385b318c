import pytest

from courses.study.matching import read_query
from tests.steps import get, publish

BODY = """
## Concept (5 min)

### Plots

This plot shows the values that the test takes.

### What luck can do

That share is the [[p-value]]. Student's $t$-test and an A/B test both give one.

### Adjusted p-values

Each p-value is raised, and the null hypothesis stays.

:::references Reading
- Lee (2020). P-values, p-values and the t-test, with t-tests for every p-value.
:::
"""


@pytest.fixture
def day(instructor, lesson):
    lesson.body += BODY.replace("Concept", "Testing")
    lesson.save()
    lesson.terms.create(name="P-value", definition="The chance of so extreme a result.")
    lesson.terms.create(name="Null hypothesis", definition="No effect.")
    publish(instructor, lesson)
    return lesson


def titles(client, query):
    return [hit["title"] for hit in client.get("/api/v1/search/", {"q": query}).json()]


@pytest.mark.parametrize("query", ["p-value", "pvalue", "P‑values", "what is a p-value?"])
def test_a_term_leads_then_its_explanation_and_references_come_last(student, day, query):
    found = titles(student, query)
    assert found == ["P-value", "What luck can do", "Adjusted p-values", "References"]


@pytest.mark.parametrize("query", ["t-test", "ttest", "t test", "Student's t-test", "AB testing"])
def test_a_single_letter_is_not_the_start_of_any_word(student, day, query):
    assert [title for title in titles(student, query) if title != "References"] == [
        "What luck can do"
    ]


@pytest.mark.parametrize(
    ("query", "better", "worse"),
    [
        ("SHAP", "SHAP adds up.", "Shapes and more shapes."),
        ("random forest", "A random forest.", "A forest of random, random trees in a forest."),
        ("bias-variance", "The bias–variance trade.", "Bias and variance."),
    ],
)
def test_the_words_as_typed_rank_above_looser_matches(query, better, worse):
    score = read_query(query).score
    assert score("", better) > score("", worse) > 0


def test_the_excerpt_marks_the_whole_compound():
    assert read_query("pvalue").excerpt("A small p-value.") == ["A small ", "p-value", "."]


def test_the_glossary_is_in_the_menu_and_leads_to_each_terms_section(student, day):
    assert 'href="/glossary/"' in student.get("/").text
    glossary, page = student.get("/glossary/").text, student.get(day.get_absolute_url()).text
    assert len(get(student, "glossary/")) == 2
    for anchor in ("s-what-luck-can-do", "s-adjusted-p-values"):
        assert f'href="{day.get_absolute_url()}#{anchor}' in glossary
        assert f'id="{anchor}"' in page
    assert ":~:text=That%20share%20is%20the-,p%2Dvalue" in glossary
