"""Week 3's reference solutions agree with independent implementations."""

import runpy
from itertools import product

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.ensemble import GradientBoostingRegressor, RandomForestClassifier
from sklearn.metrics import brier_score_loss, confusion_matrix, mean_absolute_error
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.tree import DecisionTreeClassifier

from tests.bundled_course.labs import CONTENT, ROOT, cases, load, reference


def test_best_split_leaves_the_impurity_of_a_scikit_learn_stump():
    best_split = reference("best-split", "best_split")
    check = load("best-split", "checks")["check_best_split"]
    for case in cases("best-split"):
        stump = DecisionTreeClassifier(max_depth=1).fit(case["x"][:, None], case["y"]).tree_
        impurity = np.average(stump.impurity[1:], weights=stump.n_node_samples[1:])
        assert best_split(**case)[1] == pytest.approx(impurity)
        assert check([stump.threshold[0], impurity], **case) is True


def test_some_split_always_lowers_the_impurity_as_the_prompt_promises():
    best_split = reference("best-split", "best_split")
    for case in cases("best-split", 5):
        assert best_split(**case)[1] < 2 * case["y"].var() - 1e-3


def test_both_of_two_equally_good_splits_are_accepted():
    best_split = reference("best-split", "best_split")
    check = load("best-split", "checks")["check_best_split"]
    case = load("best-split", "cases")["equally_good"](0)
    score = best_split(**case)[1]
    assert sum(check([value, score], **case) is True for value in np.unique(case["x"])) == 2


@pytest.mark.parametrize(
    ("name", "verdicts"),
    [
        ("right_midpoints", {True}),
        ("right_observed_values", {True}),
        ("wrong_unweighted", {"unweighted"}),
    ],
)
def test_the_checker_is_indifferent_to_the_threshold_convention(name, verdicts):
    solution = runpy.run_path(str(ROOT / "tests/samples/solutions/best-split" / f"{name}.py"))
    check = load("best-split", "checks")["check_best_split"]
    said = {check(solution["best_split"](**case), **case) for case in cases("best-split", 1)}
    assert said - {True} == verdicts - {True}


def test_gini_by_hand_is_the_share_of_pairs_that_differ():
    def differing(labels):
        return np.mean([a != b for a, b in product(labels, repeat=2)])

    reference = load("gini-by-hand")
    for case in cases("gini-by-hand"):
        sides = [np.repeat([1, 0], row) for row in case["counts"].to_numpy()]
        after = np.average(list(map(differing, sides)), weights=list(map(len, sides)))
        assert reference["before"](**case) == pytest.approx(differing(np.concatenate(sides)))
        assert reference["after"](**case) == pytest.approx(after)


def test_the_two_level_tree_is_scikit_learns(tmp_path, monkeypatch):
    monkeypatch.chdir(CONTENT)
    drawn = cases("two-level-tree", 1)
    monkeypatch.chdir(tmp_path)
    for case in drawn:
        for name, table in case.items():
            table.to_csv(name, index=False)
        train, new = case["train.csv"], case["new.csv"]
        tree = DecisionTreeClassifier(max_depth=2).fit(train[new.columns], train.survived)
        assert reference("two-level-tree", "survival") == pytest.approx(
            tree.predict_proba(new)[:, 1]
        )


def test_out_of_bag_probabilities_are_a_real_forests():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(60, 3)), rng.integers(0, 2, 60)
    forest = RandomForestClassifier(25, max_depth=3, oob_score=True, random_state=0).fit(X, y)
    probs = np.array([tree.predict_proba(X)[:, 1] for tree in forest.estimators_])
    in_bag = np.array([np.bincount(rows, minlength=60) for rows in forest.estimators_samples_])
    oob_proba = reference("out-of-bag", "oob_proba")
    assert oob_proba(probs, in_bag) == pytest.approx(forest.oob_decision_function_[:, 1])
    for case in cases("out-of-bag"):
        masked = np.ma.array(case["tree_probs"], mask=case["in_bag"] > 0)
        assert oob_proba(**case) == pytest.approx(masked.mean(axis=0).filled(np.nan), nan_ok=True)


def test_bagging_by_hand_scores_like_scikit_learns():
    bagged_error = reference("bagged-forest", "bagged_error")
    for case in cases("bagged-forest", 1):
        forest = RandomForestClassifier(
            40, max_depth=case["max_depth"], max_features=None, random_state=0
        ).fit(case["X"], case["y"])
        theirs = brier_score_loss(case["y_test"], forest.predict_proba(case["X_test"])[:, 1])
        assert bagged_error(**case | {"n_trees": 40}) == pytest.approx(theirs, abs=0.015)


def test_boosted_stumps_are_scikit_learns():
    boost_predict = reference("boosted-stumps", "boost_predict")
    for case in cases("boosted-stumps"):
        model = GradientBoostingRegressor(
            n_estimators=case["rounds"], learning_rate=case["lr"], max_depth=1
        ).fit(case["X"], case["y"])
        assert boost_predict(**case) == pytest.approx(model.predict(case["X_new"]))


def test_training_stops_at_the_first_round_that_is_patience_past_the_best():
    stopping_round = reference("stopping-round", "stopping_round")
    for case in cases("stopping-round"):
        losses = case["losses"]
        late = [n for n in range(1, len(losses)) if n - losses[:n].argmin() > case["patience"]]
        last = min(late, default=len(losses))
        assert stopping_round(**case) == (losses[:last].argmin() + 1, last)


def test_the_cost_threshold_prices_the_confusion_matrix():
    cost_threshold = reference("cost-threshold", "cost_threshold")
    for case in cases("cost-threshold", 1):
        prices = [[0, case["fp"]], [case["fn"], 0]]
        cost, threshold = min(
            ((confusion_matrix(case["y"], case["p_oof"] >= t) * prices).sum(), t)
            for t in case["grid"]
        )
        assert cost_threshold(**case) == (threshold, cost)


def test_out_of_fold_probabilities_are_cross_val_predicts():
    oof_proba = reference("predict-out-of-fold", "oof_proba")
    for case in cases("predict-out-of-fold", 1):
        model, X, y, fold = case.values()
        theirs = cross_val_predict(
            model, X, y, groups=fold, cv=LeaveOneGroupOut(), method="predict_proba"
        )
        assert oof_proba(**case) == pytest.approx(theirs[:, 1])


def test_the_validation_winner_is_refitted_and_tested():
    select_then_test = reference("select-then-test", "select_then_test")
    for case in cases("select-then-test", 1):
        models, X, y, time, cuts = case.values()
        block = np.digitize(time, cuts)
        errors = [
            [
                mean_absolute_error(
                    y[block == b], clone(m).fit(X[block < b], y[block < b]).predict(X[block == b])
                )
                for m in models
            ]
            for b in (1, 2)
        ]
        winner = np.argmin(errors[0])
        assert select_then_test(**case) == pytest.approx((winner, errors[1][winner]))


def test_the_shipped_survey_is_the_one_that_its_generator_writes():
    survey = runpy.run_path(str(ROOT / "tools" / "household_survey.py"))["survey"]()
    shipped = CONTENT / "data" / "households.csv"
    assert shipped.read_text().splitlines() == survey.to_csv(index=False).splitlines()
    homes = pd.read_csv(shipped)
    assert homes.poor.mean() == pytest.approx(0.23, abs=0.005)
    assert homes.head_weekly_hours.isna().equals(homes.head_activity != "work")
