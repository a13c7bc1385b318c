"""The references of days 41 to 45 agree with implementations that share no code with them."""

import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from scipy.signal import lfilter
from scipy.stats import CensoredData, ecdf
from sklearn.metrics import mean_absolute_error, mean_pinball_loss

from tests.bundled_course.labs import cases, query_rows, reference


def test_mase_is_a_ratio_of_two_of_scikit_learns_errors():
    solve = reference("mase", "mase")
    for case in cases("mase"):
        pairs = list(zip(case["train"], case["train"][case["m"] :], strict=False))
        scale = mean_absolute_error(*zip(*pairs, strict=True))
        error = mean_absolute_error(case["test"], case["forecast"])
        assert solve(**case) == pytest.approx(error / scale)


def test_the_baselines_match_a_search_and_a_fitted_line():
    seasonal, drift = (reference("two-baselines", name) for name in ["seasonal_naive", "drift"])
    for case in cases("two-baselines"):
        train, horizon, m = case["train"], case["horizon"], case["m"]
        future = range(len(train), len(train) + horizon)
        latest = {t % m: value for t, value in enumerate(train)}
        assert seasonal(**case) == pytest.approx([latest[t % m] for t in future])
        line = np.polyfit([0, len(train) - 1], train[[0, -1]], 1)
        assert drift(train, horizon) == pytest.approx(np.polyval(line, future))


def test_the_lagged_mean_matches_a_sql_window_over_days():
    solve = reference("lagged-mean", "lagged_mean")
    query = """
        SELECT depot, day,
               CASE WHEN COUNT(*) OVER w = :window THEN AVG(parcels) OVER w END AS feature
        FROM df
        WINDOW w AS (PARTITION BY depot ORDER BY day
                     RANGE BETWEEN :horizon + :window - 1 PRECEDING AND :horizon PRECEDING)
        ORDER BY depot, day
    """
    for case in cases("lagged-mean"):
        with closing(sqlite3.connect(":memory:")) as con:
            case["df"].to_sql("df", con, index=False)
            expected = pd.read_sql(query, con, params=case)
        found = solve(**case).sort_values(["depot", "day"], ignore_index=True)
        pd.testing.assert_frame_equal(found, expected)


def test_the_calendar_lag_matches_a_dictionary_of_totals():
    for case in cases("calendar-lag"):
        totals = {}
        for depot, day, parcels in case["loads"].itertuples(index=False):
            so_far = totals.get((depot, day))
            totals[depot, day] = so_far if pd.isna(parcels) else (so_far or 0) + parcels
        expected = [
            (depot, day, total, totals.get((depot, day - case["lag"])))
            for (depot, day), total in sorted(totals.items())
        ]
        assert sorted(query_rows("calendar-lag", case)) == expected


def test_the_smoothing_backtest_matches_a_linear_filter():
    solve = reference("backtest-ses", "backtest_ses")
    for case in cases("backtest-ses"):
        y, alpha, start, horizon = (case[name] for name in ["y", "alpha", "start", "horizon"])
        levels = y[0] + lfilter([alpha], [1, alpha - 1], y - y[0])
        expected = mean_absolute_error(y[start + horizon :], levels[start:-horizon])
        assert solve(**case) == pytest.approx(expected)


def test_the_pinball_loss_is_scikit_learns():
    solve = reference("pinball-loss", "pinball_loss")
    for case in cases("pinball-loss"):
        y, q, taus = case["y"], case["q"], case["taus"]
        expected = [mean_pinball_loss(y, q[:, j], alpha=tau) for j, tau in enumerate(taus)]
        assert solve(y, q, taus) == pytest.approx(expected)


def test_the_best_constant_beats_every_other_outcome():
    solve = reference("pinball-loss", "best_constant")
    for case in cases("pinball-loss"):
        y, tau = case["y"], case["tau"]
        tries = np.unique(y)
        outcomes, forecasts = np.broadcast_arrays(y[:, None], tries)
        losses = mean_pinball_loss(outcomes, forecasts, alpha=tau, multioutput="raw_values")
        assert tries[losses < losses.min() + 1e-6].tolist() == [solve(y, tau)]


def test_the_florists_order_is_the_only_most_profitable_one():
    order, cost = (reference("order-by-hand", name) for name in ["order", "weekly_cost"])
    for case in cases("order-by-hand"):
        bought = np.arange(100)[:, None]
        sold = np.minimum(bought, case["demand"])
        profit = case["price"] * sold + case["clearance"] * (bought - sold) - case["cost"] * bought
        totals = profit.sum(axis=1)
        assert np.flatnonzero(totals == totals.max()).tolist() == [order(**case)]
        assert cost(**case) == pytest.approx((profit.max(axis=0) - profit[totals.argmax()]).mean())


def scipys_curve(case):
    return ecdf(CensoredData.right_censored(case["time"], ~case["event"])).sf.evaluate


def test_the_kaplan_meier_table_matches_scipys_curve_and_a_head_count():
    solve = reference("kaplan-meier", "kaplan_meier")
    for case in cases("kaplan-meier"):
        table, people = solve(**case), list(zip(case["time"], case["event"], strict=True))
        assert table.time.tolist() == sorted({time for time, left in people if left})
        assert table.survival.tolist() == pytest.approx(scipys_curve(case)(table.time))
        for row in table.itertuples():
            assert row.events == people.count((row.time, True))
            assert row.at_risk == len(people) - sum(time < row.time for time, _ in people)


def test_the_restricted_mean_is_the_area_under_scipys_curve():
    solve = reference("restricted-mean", "restricted_mean")
    for case in cases("restricted-mean"):
        # Every time and limit is a multiple of an eighth, so strips of that width are exact.
        heights = scipys_curve(case)(np.arange(1 / 16, case["limit"], 1 / 8))
        assert solve(**case) == pytest.approx(heights.sum() / 8)
