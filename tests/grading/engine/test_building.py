from textwrap import dedent

import pytest

from courses.spec import LabSpec
from grading.engine.build.build_runs import BuildError
from tests.grading.engine.helpers import BuiltLab, MemoryStore

CASES = """
    import numpy as np

    def example(seed):
        return {"x": np.array([1.0, 2.0, 6.0]), "rng": np.random.default_rng(seed)}

    def typical(seed):
        rng = np.random.default_rng(seed)
        return {"x": rng.exponential(size=60), "rng": rng}
"""
MEAN = "def f(x, rng): return x.mean()"
BOOTSTRAP = "def f(x, rng): return rng.choice(x, (300, len(x))).mean(axis=1).std()"


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"reference": BOOTSTRAP}, "changes from run to run on “example”. Mark the lab as random"),
        ({"random": True}, "marked random, but the reference always gives the same"),
        ({"reference": "def f(x, rng): return x[9]"}, "reference fails on “example”"),
        ({"reference": "def g(x): pass"}, "defines no function named f"),
        ({"reference": "def f(x): return 1"}, "returns “rng”, which the reference does not"),
        ({"reference": "def f(y): return 1"}, "returns no “y”"),
        ({"reference": "def f(x, rng): return rng"}, "cannot be compared"),
        ({"cases": "def example(seed): return {}"}, "at least one more"),
        ({"cases": "def example(seed:"}, "cases cannot be read"),
        ({"wrong": {"typo": "def f(x, rng): return np.median(x)"}}, "mistake typo does not run"),
        ({"starter": MEAN}, "The starter is not told apart .*typical"),
        ({"wrong": {"same": "def f(x, rng): return sum(x) / len(x)"}}, "mistake same is not told"),
        (
            {"right": {"three": "def f(x, rng): return x[:3].mean()"}},
            "three does not pass on “typical”",
        ),
        ({"checks": "def law_big(answer):\n 'It is big.'\n return answer > 99"}, "breaks the law"),
    ],
)
def test_a_lab_that_would_misjudge_does_not_build(build, fields, told):
    with pytest.raises(BuildError, match=told):
        build(**{"cases": CASES, "reference": MEAN} | fields)


def test_a_mistake_that_shows_only_sometimes_fails_whichever_cases_a_student_gets(build):
    sometimes = "def f(x, rng): return x.mean() + (x[0] > 0.5)"
    lab = build(
        cases=CASES,
        reference="def f(x, rng): return x.mean() + (len(x) == 3)",
        wrong={"s": sometimes},
    )
    assert {lab.grade(sometimes, student).verdict for student in "abcdefghijkl"} == {"failed"}


def test_a_random_lab_accepts_other_draws_and_refuses_another_method(build):
    spread = "def f(x, rng): return rng.choice(x, (300, len(x))).std(axis=1).mean()"
    lab = build(cases=CASES, reference=BOOTSTRAP, random=True, wrong={"spread": spread})
    own_generator = """
        import numpy as np
        def f(x, _): return np.random.RandomState({}).choice(x, (300, len(x))).mean(1).std()
    """
    assert {lab.grade(own_generator.format(seed)).verdict for seed in range(12)} == {"passed"}
    assert lab.grade(spread).parts[0].mistake == "spread"
    assert lab.grade(BOOTSTRAP + " ** 2").verdict == "failed"


def test_chance_in_one_part_neither_loosens_nor_misnames_another(build):
    noisy = "def {}(x, rng): return x.mean() * (1 + rng.uniform(-0.1, 0.1))\n"
    steady = "def steady(x, rng): return x.mean()"
    lab = build(
        parts=[{"name": "f"}, {"name": "steady"}],
        cases=CASES,
        reference=noisy.format("f") + steady,
        random=True,
        wrong={"negative": "def f(x, rng): return -1\n" + steady},
    )
    feedback = lab.grade(noisy.format("f") + steady + " * 1.01")
    assert (feedback.score, feedback.parts[1].mistake) == (0.5, "")


def test_a_failed_build_is_not_remembered(sandbox):
    lab = LabSpec(
        slug="lab",
        title="Lab",
        prompt="Solve it.",
        parts=[{"name": "f"}],
        cases=dedent(CASES),
        reference="def f(x, rng): return x[9]",
    )
    store = MemoryStore()
    with pytest.raises(BuildError, match="IndexError"):
        BuiltLab(sandbox, lab, store)
    assert not any("IndexError" in str(kept) for kept in store.values())


def test_zeros_are_not_called_a_rounded_answer(build):
    lab = build(cases=CASES, reference=MEAN + " / 1000")
    assert lab.grade("def f(x, rng): return 0.0").parts[0].diagnoses == []


def test_single_precision_passes_where_it_loses_digits(build):
    lab = build(
        cases=CASES.replace("rng.exponential(size=60)", "1000 + rng.exponential(size=60)"),
        reference="def f(x, rng): return x[:2].mean() - x.mean()",
    )
    narrow = "def f(x, rng):\n    x = x.astype('float32')\n    return x[:2].mean() - x.mean()"
    assert {lab.grade(narrow, student).verdict for student in "abcdefgh"} == {"passed"}
