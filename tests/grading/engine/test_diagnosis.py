"""Known and general mistakes are named, and nothing else is."""

import pytest

from tests.grading.engine.helpers import column_means


@pytest.fixture(scope="module")
def lab(build):
    return column_means(build)


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("table.median()", "That is median."),
        ("-table.mean()", "sign is flipped"),
        ("100 * table.mean()", "in percent"),
        ("table.mean() / 100", "100 times too small"),
        ("2.5 * table.mean()", "always 2.5 times"),
        ("1.002 * table.mean()", "always 1.002 times"),
        ("table.mean() / table.mean().sum()", "their sum is 1"),
        ("table.mean().round(2)", "but rounded"),
        ("sorted(table.mean())", "wrong order"),
    ],
)
def test_the_mistake_is_named(lab, answer, told):
    feedback = lab.grade(f"def f(table): return {answer}")
    assert feedback.verdict == "failed"
    assert told in feedback.parts[0].diagnoses[0]


def test_an_unknown_mistake_is_not_given_a_false_name(lab):
    assert lab.grade("def f(table): return table.max()").parts[0].diagnoses == []
