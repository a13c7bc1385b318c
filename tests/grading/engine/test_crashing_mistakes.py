import pytest

from grading.engine.build.build_runs import BuildError

CASES = """
    import numpy as np

    def example(seed):
        return {"x": np.array([1.0, 2.0, 6.0])}

    def single(seed):
        return {"x": np.array([5.0])}
"""
LOW, HIGH = "def low(x): return x.min()\n", "def high(x): return x.max()\n"


@pytest.fixture
def with_mistake(build):
    parts = [{"name": "low"}, {"name": "high"}]
    return lambda code: build(parts=parts, cases=CASES, reference=LOW + HIGH, wrong={"m": code})


@pytest.mark.parametrize(
    ("code", "error"),
    [
        (LOW + "def high(x): return x.mxa()", "AttributeError"),
        (LOW + "def high(x): return x.max(axsi=0)", "TypeError"),
        (LOW + "def high(x): return x[-1] if len(x) > 1 else xx[0]", "NameError"),
        (LOW + "import numpy\ndef high(x): return 0 if len(x) > 1 else numpy.mxa(x)", "mxa"),
        (LOW + "def hihg(x): return 0", "no function named high"),
        (LOW + "def high(x) return 0", "SyntaxError"),
    ],
)
def test_a_mistake_with_a_typo_is_refused_with_its_error(with_mistake, code, error):
    with pytest.raises(BuildError, match=f"(?s)The mistake m does not run.*{error}"):
        with_mistake(code)


def test_so_is_a_query_with_one(build):
    cases = CASES.replace("np.array", "pd.DataFrame").replace("numpy as np", "pandas as pd")
    with pytest.raises(BuildError, match=r"(?s)does not run.*no such table: xx"):
        build(kind="sql", cases=cases, reference="SELECT * FROM x", wrong={"m": "SELECT 1 FROM xx"})


@pytest.mark.parametrize("high", ["x[2]", "x.max() + 1"])
def test_a_mistake_may_crash_on_an_edge_and_leave_other_parts_out(with_mistake, high):
    code = f"def high(x): return {high}"
    assert with_mistake(code).grade(LOW + code).parts[1].mistake == "m"
