import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from courses.spec import LabSpec, problems_of
from courses.spec.replacements import MOST_PAIRS, ReplacementError, expand

REFERENCE = "def f(x):\n    x = abs(x)\n    low = x.min()\n    return x - low"
QUERY = "-- By customer.\nSELECT name, SUM(a)\nFROM t\nWHERE a > 0\nGROUP BY name"


@pytest.mark.parametrize(
    ("text", "body"),
    [
        ("- x.min()\n+ x.max()", ["x = abs(x)", "low = x.max()", "return x - low"]),
        ("- x.min()  \n    + x.max() \n", ["x = abs(x)", "low = x.max()", "return x - low"]),
        ("- x - low\n+ -low\n- abs(x)\n+ x - low", ["x = x - low", "low = x.min()", "return -low"]),
        ("- x = abs(x)", ["low = x.min()", "return x - low"]),
        ("- x = abs(x)\n\n- low = x.min()", ["return x - low"]),
        ("- low = x.min()\n\n- return x - low", ["x = abs(x)"]),
        ("-  - low", ["x = abs(x)", "low = x.min()", "return x"]),
        ("-     x = abs(x)\n-     low = x.min()\n+     low = 0", ["low = 0", "return x - low"]),
        (
            "-     x = abs(x)\n+     x = +x\n+     x += 1",
            ["x = +x", "x += 1", "low = x.min()", "return x - low"],
        ),
    ],
)
def test_pairs_change_only_their_text(text, body):
    assert expand(text, REFERENCE) == "\n    ".join(["def f(x):", *body])


def test_a_query_that_starts_with_a_comment_is_whole_code():
    assert expand(QUERY, "SELECT 1") == QUERY
    text = "- -- By customer.\n\n- WHERE a > 0\n\n- SUM(a)\n+ NULL"
    assert expand(text, QUERY) == "SELECT name, NULL\nFROM t\nGROUP BY name"


@given(st.lists(st.text(st.sampled_from("a -+#:\\"), max_size=5), max_size=3))
def test_new_text_is_taken_literally(lines):
    lines = [*lines, "z"]
    text = "- OLD\n" + "\n".join(f"+ {line}" for line in lines)
    assert expand(text, "(OLD)") == "(" + "\n".join(lines) + ")"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- x.mean()\n+ 0", r"“x.mean\(\)”, which is not in the reference"),
        ("- low\n+ 0", "“low”, which is in the reference more than once"),
        ("- x.min()\n+ 0\n- low = x\n+ 1", "which overlap"),
        ("- x.min()\nx.max()", r"has the line “x.max\(\)”"),
        ("-x.min()\n+x.max()", r"has the line “-x.min\(\)”"),
        ("+ x.max()", "no old text directly above"),
        ("- x.min()\n\n+ x.max()", "no old text directly above"),
        ("-\n+ x", "no old text after it"),
        ("- a\n+ b\n" * (MOST_PAIRS + 1), "past the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_replacement_says_why(text, cause):
    with pytest.raises(ReplacementError, match=cause):
        expand(text, REFERENCE)


def problems_with(*solutions):
    fields = {"slug": "shift", "title": "A", "prompt": "A", "cases": "A", "parts": [{"name": "f"}]}
    with pytest.raises(ValidationError) as caught:
        LabSpec.model_validate(fields | {"reference": REFERENCE, "solutions": solutions})
    return problems_of(caught.value)


def test_every_mistake_that_does_not_fit_is_named():
    codes = {"never": "- high", "fits": "- abs(x)\n+ x", "twice": "- low\n+ 0"}
    never, twice = problems_with(
        *({"key": key, "code": code, "explanation": "No."} for key, code in codes.items())
    )
    assert never.startswith("the mistake never of shift replaces “high”")
    assert twice.startswith("the mistake twice of shift replaces “low”")


def test_a_right_solution_must_be_whole():
    (problem,) = problems_with({"key": "other", "right": True, "code": "- abs(x)\n+ x"})
    assert "the right solution other needs its whole code" in problem
