import datetime
import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from courses.spec import Comparison, PartSpec
from grading.engine.build.measuring import Gauge
from grading.engine.compare import tolerance
from grading.engine.compare.cells import to_python
from grading.engine.feedback import display
from sandbox.inside.encoding import encode
from sandbox.values import Labelled, Opaque, Table, Unordered, decode

NAN = math.nan
numbers = st.floats(-1e9, 1e9, width=64).filter(lambda x: x == 0 or abs(x) > 1e-6)
vectors = st.lists(numbers, min_size=2, max_size=6)
anything = st.recursive(
    st.none()
    | st.floats()
    | st.integers()
    | st.just(10**400)
    | st.text(max_size=2)
    | st.just(Opaque("Model")),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(Unordered)
        | st.lists(st.tuples(inner, inner), max_size=3).map(
            lambda p: Labelled([a for a, _ in p], [b for _, b in p])
        )
        | st.lists(st.lists(inner, min_size=2, max_size=2), max_size=3).map(
            lambda rows: table("ab", *rows)
        )
    ),
    max_leaves=8,
)


def table(columns, *rows, index=None):
    return Table(list(columns), index or list(range(len(rows))), list(rows))


def expected(how, reference, scores=None):
    return Gauge(PartSpec(name="f", compare=how), scores or {}, 1, 1).exact(reference)


RATES = table(["shop", "rate"], ["a", 0.5], ["b", 0.25], [None, NAN])
TIED = {"a": 3.0, "b": 2.0, "c": 2.0, "d": 1.0}


@pytest.mark.parametrize(
    ("how", "reference", "answer", "accepted"),
    [
        ("numbers", 4.0, [4.0], False),
        ("numbers", [4.0, 4.0], 4.0, False),
        ("numbers", [1.0, 2.0], [[1.0], [2.0]], False),
        ("numbers", [[1.0, 2.0], [3.0, 4.0]], table("xy", [1, 2], [3, 4]), True),
        ("numbers", 0.0, NAN, False),
        ("numbers", NAN, None, True),
        ("numbers", NAN, 0.0, False),
        ("numbers", 1.0, "1.0", False),
        ("numbers", 1.0, math.inf, False),
        ("numbers", math.inf, math.inf, True),
        ("numbers", 100_000, 100_001, False),
        ("numbers", 3, 3.0000001, True),
        ("numbers", 2e-8, 0.0, False),
        ("by_name", Labelled(["a", "b"], [1.0, 2.0]), Labelled(["b", "a"], [2.0, 1.0]), True),
        ("by_name", Labelled(["a", "b"], [1.0, 2.0]), Labelled(["b", "a"], [1.0, 2.0]), False),
        ("by_name", Labelled(["a", "b"], [1.0, 2.0]), Labelled(["a", "c"], [1.0, 2.0]), False),
        ("by_name", Labelled(["a", "b"], [1.0, 2.0]), Labelled(["a", "b", "a"], [1, 2, 1]), False),
        ("table", RATES, table(["RATE", "Shop"], [0.5, "a"], [0.25, "b"], [None, None]), True),
        ("table", RATES, table(["rate"], [0.5], [0.25], [None], index=["a", "b", None]), True),
        ("table", RATES, table("xy", ["b", 0.25], ["a", 0.5], [None, None]), False),
        ("table_any_order", RATES, table("xy", ["b", 0.25], [None, None], ["a", 0.5]), True),
        ("table_any_order", RATES, table("xy", ["b", 0.5], [None, None], ["a", 0.25]), False),
        ("table_any_order", table("x", [1], [1], [2]), table("x", [1], [2], [2]), False),
        ("table", table("xy", [1e9, 0.5]), table("xy", [1e9, 0.6]), False),
        ("set", ["a", "b"], Unordered(["b", "a"]), True),
        ("set", ["a", "b"], ["a", "a"], False),
        ("ranking", ["a", "b"], ["b", "a"], False),
        ("ranking", ["a", "b"], Unordered(["a", "b"]), False),
        ("rows_up_to_sign", [[1.0, 2.0], [3.0, -1.0]], [[-1.0, -2.0], [3.0, -1.0]], True),
        ("rows_up_to_sign", [[1.0, 2.0], [3.0, -1.0]], [[-1.0, 2.0], [-3.0, -1.0]], False),
        ("columns_up_to_sign", [[1.0, 2.0], [3.0, -1.0]], [[-1.0, 2.0], [-3.0, -1.0]], True),
        ("rows_up_to_sign", [1.0, -2.0], [-1.0, 2.0], True),
        ("clusters", [0, 0, 1, 2], ["x", "x", "z", "y"], True),
        ("clusters", [0, 0, 1, 2], [0, 0, 1, 1], False),
        ("clusters", [0, 0, 1], [NAN, NAN, 1], False),
    ],
)
def test_a_comparison_accepts_what_it_should_and_no_more(how, reference, answer, accepted):
    assert expected(how, reference).accepts(answer) is accepted


SALES = pd.DataFrame({"shop": ["a", "a", "b"], "year": [2020, 2021, 2020], "sold": [1.0, 2, 4]})
GROUPED = SALES.groupby(["shop", "year"]).sum()
DAYS = pd.to_datetime(["2024-01-01", None])


@pytest.mark.parametrize(
    ("how", "reference", "answer", "accepted"),
    [
        ("table", SALES, GROUPED, True),
        ("table", SALES, GROUPED.sold, True),
        ("table", GROUPED, SALES, True),
        ("table", GROUPED, SALES.assign(year=2020), False),
        ("table", GROUPED, SALES[["sold"]], False),
        ("table", SALES, SALES.iloc[:, ::-1].to_dict("records"), True),
        ("table", SALES, SALES.convert_dtypes(), True),
        ("table", SALES[["shop", "sold"]][1:], {"a": 2, "b": 4}.items(), True),
        ("table", SALES[:0], pd.DataFrame([]), True),
        ("table", SALES[:0], GROUPED[:0], True),
        ("table", SALES, pd.DataFrame([]), False),
        ("table", SALES, SALES[[]], False),
        ("numbers", DAYS, DAYS.to_numpy("datetime64[ns]"), True),
        ("numbers", DAYS, [datetime.date(2024, 1, 1), None], True),
        ("numbers", DAYS, DAYS + pd.Timedelta(hours=1), False),
        ("numbers", DAYS - DAYS, (DAYS - DAYS).to_numpy("timedelta64[ns]"), True),
        ("numbers", np.eye(2), sparse.csr_matrix(np.eye(2)), True),
        ("numbers", [1.0], [1 + 1j], False),
        ("numbers", [True, False], pd.array([1, 0], dtype="boolean"), True),
        ("numbers", True, np.False_, False),
        ("numbers", -math.inf, -(10**305), True),
    ],
)
def test_library_types_are_compared_by_what_they_hold(how, reference, answer, accepted):
    assert expected(how, decode(encode(reference))).accepts(decode(encode(answer))) is accepted


def test_a_table_is_shown_with_the_keys_in_its_index():
    assert display.grid("", table("x", [1], index=["a"])).rows == [["a", "1"]]


def test_a_huge_column_name_is_not_read_again_for_every_row():
    [first], [second] = to_python(table([[0] * 20_000], [1], [2]))
    assert first is second


def test_either_of_two_tied_items_may_complete_a_set():
    top_two = expected("set", ["a", "b"], TIED)
    assert top_two.accepts(["c", "a"])
    assert not any(map(top_two.accepts, (["b", "c"], ["a", "d"], ["a", "e"])))


@given(vectors)
def test_single_precision_always_passes(vector):
    assert expected("numbers", vector).accepts(np.float32(vector).tolist())


@given(vectors, st.data())
def test_a_value_that_is_out_by_a_thousandth_of_the_scale_never_passes(vector, data):
    place, changed = data.draw(st.integers(0, len(vector) - 1)), list(vector)
    changed[place] += 1e-3 * (max(map(abs, vector)) or 1)
    assert not expected("numbers", vector).accepts(changed)


@given(
    st.lists(
        st.tuples(st.sampled_from([0.1, 0.1 + 1e-15, 0.7]), numbers).map(list),
        min_size=1,
        max_size=6,
    ),
    st.randoms(),
)
def test_rows_may_come_in_any_order_and_rounded(rows, random):
    shuffled = np.float32(random.sample(rows, len(rows))).tolist()
    assert expected("table_any_order", table("xy", *rows)).accepts(table("xy", *shuffled))


@pytest.mark.parametrize("how", list(Comparison))
@given(answer=anything)
def test_no_answer_can_crash_a_comparison_or_its_display(how, answer):
    reference = {
        "by_name": Labelled(["a", "b"], [1.5, 2.5]),
        "table": RATES,
        "table_any_order": RATES,
    }
    band = expected(how, reference.get(how, [1.5, 2.5]))
    assert band.accepts(answer) in (True, False)
    assert any(display.side_by_side(answer, band))
    to_python(answer)


def test_a_skewed_or_rarely_moving_value_is_sampled_further():
    rng = np.random.default_rng(0)
    steady = np.linspace(-1, 1, 40)[:, None]
    assert not tolerance.needs_more_runs(steady)
    assert tolerance.needs_more_runs(rng.lognormal(size=(40, 1)))
    assert tolerance.needs_more_runs(np.ones((40, 1)))
    assert tolerance.needs_more_runs(np.eye(40)[:, :1])
