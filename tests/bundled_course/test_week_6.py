"""The references of days 26 to 30 agree with implementations that share no code with them."""

import numpy as np
import pytest
from scipy import stats
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.power import NormalIndPower, normal_sample_size_one_tail

from tests.bundled_course.labs import cases, reference


def test_welchs_interval_is_scipys():
    solve = reference("welch-interval", "welch_interval")
    for case in cases("welch-interval"):
        test = stats.ttest_ind(case["b"], case["a"], equal_var=False)
        assert solve(**case) == pytest.approx(tuple(test.confidence_interval(case["level"])))


def test_the_exact_shuffle_is_scipys_permutation_test_of_the_absolute_gap():
    def distance(a, b, axis):
        return np.abs(b.mean(axis=axis) - a.mean(axis=axis)).round(9)

    solve = reference("exact-shuffle-test", "shuffle_p_value")
    for case in cases("exact-shuffle-test"):
        test = stats.permutation_test(
            (case["a"], case["b"]), distance, n_resamples=np.inf, alternative="greater"
        )
        assert solve(**case) == pytest.approx(test.pvalue)


def test_the_sample_size_is_statsmodels_rounded_up():
    solve = reference("sample-size", "sample_size")
    for case in cases("sample-size"):
        rates = case["rate"] * np.array([1, 1 + case["lift"]])
        spread = np.sqrt(stats.bernoulli.var(rates).sum())
        size = normal_sample_size_one_tail(
            abs(rates[1] - rates[0]), case["power"], case["alpha"] / 2, spread, spread
        )
        assert 0.1 < solve(**case) - size < 0.9
    assert solve(0.04, 0.25, 0.05, 0.8) == 6_743


def test_the_detectable_effect_has_80_per_cent_power():
    planned = reference("detectable-effect", "as_planned")
    even = reference("detectable-effect", "split_evenly")
    power = NormalIndPower().power
    for case in cases("detectable-effect"):
        control, treated, sd = case["plan"].iloc[0]
        found = [
            power(planned(**case) / sd, control, 0.05, ratio=treated / control),
            power(even(**case) / sd, (control + treated) / 2, 0.05),
        ]
        assert found == pytest.approx([0.8, 0.8], abs=0.001)


@pytest.mark.parametrize(
    ("slug", "name", "method"),
    [("bh-adjust", "bh_adjust", "fdr_bh"), ("holm-adjust", "holm_adjust", "holm")],
)
def test_adjusted_p_values_are_statsmodels(slug, name, method, monkeypatch):
    monkeypatch.setattr("gc.collect", lambda: 0)  # statsmodels collects on every Holm call: slow.
    solve = reference(slug, name)
    for case in cases(slug):
        assert solve(**case) == pytest.approx(multipletests(case["p"], method=method)[1])


def test_cuped_is_a_welch_test_of_least_squares_residuals():
    solve = reference("cuped-effect", "cuped_effect")
    for case in cases("cuped-effect"):
        line = stats.linregress(case["pre"], case["y"])
        left = case["y"] - line.intercept - line.slope * case["pre"]
        test = stats.ttest_ind(left[case["t"] == 1], left[case["t"] == 0], equal_var=False)
        gap = np.mean(test.confidence_interval())
        assert solve(**case) == pytest.approx((gap, gap / test.statistic))


def test_the_ratios_error_is_the_cluster_robust_error_of_a_mean_over_orders():
    solve = reference("ratio-se", "ratio_se")
    for case in cases("ratio-se"):
        customer = np.repeat(np.arange(len(case["den"])), case["den"])
        orders = (case["num"] / case["den"])[customer]
        fit = OLS(orders, np.ones(len(orders))).fit(
            cov_type="cluster", cov_kwds={"groups": customer}
        )
        assert solve(**case) == pytest.approx(fit.bse[0])
