import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from courses.answers.numbers import UnreadableNumberError, read_number
from courses.questions import kind_of
from courses.spec import QuestionSpec


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("−0.92", -0.92),
        ("－0.92", -0.92),
        (" +2.5 ", 2.5),
        (".5", 0.5),
        ("5/2", 2.5),
        ("2.5e0", 2.5),
        ("np.float64(2.5)", 2.5),
        ("0,49", 0.49),
        ("0,411", 0.411),
        ("49%", 0.49),
        ("49 %", 0.49),
        ("1.411", 1.411),
        ("1,411.5", 1411.5),
        ("1.411,5", 1411.5),
        ("1 411", 1411),
        ("1,000,000", 1e6),
    ],
)
def test_a_number_is_read_as_people_type_it(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize(
    "typed",
    ["nan", "inf", "1/0", "1e999", "1/1e999", "9**9**9", "", " ", "10²", "1½", "1 2", "1" * 200],
)
def test_what_is_no_number_gets_a_message(typed):
    with pytest.raises(UnreadableNumberError):
        read_number(typed)


def test_an_ambiguous_comma_is_asked_about():
    with pytest.raises(UnreadableNumberError, match=r"1\.411 or 1411"):
        read_number("1,411")


@pytest.mark.parametrize(
    ("answer", "decimals", "typed", "right"),
    [
        (0.768, 2, "0.77", True),
        (0.768, 2, "0.768", True),
        (0.768, 2, "0.76", False),
        (0.768, 3, "0.77", False),
        (0.125, 2, "0.12", True),
        (0.125, 2, "0.13", True),
        (4, 1, "4.44", False),
    ],
)
def test_precision_is_the_question_s_and_never_the_answer_s(answer, decimals, typed, right):
    question = QuestionSpec(key="q", kind="numeric", prompt="?", answer=answer, decimals=decimals)
    assert kind_of(question).mark([typed]).right is right


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_what_python_prints_is_read_back(number):
    assert read_number(repr(number)) == number


@given(st.text("0123456789.,/%e+-− '_()", max_size=12) | st.text(max_size=12))
def test_any_text_is_a_finite_number_or_a_message(typed):
    try:
        assert math.isfinite(read_number(typed))
    except UnreadableNumberError as error:
        assert str(error)


@pytest.mark.parametrize(
    ("prompt", "answer"), [("What percentage is left?", 49), ("What share is left?", 0.49)]
)
def test_a_percent_sign_is_read_as_the_question_asks(prompt, answer):
    question = QuestionSpec(key="q", kind="numeric", prompt=prompt, answer=answer, decimals=2)
    assert kind_of(question).mark(["49%"]).right
