import numpy as np


def importances(model, X_train, y_train, X_test, y_test, n_repeats, rng):
    base = model.score(X_test, y_test)
    result = {}
    for column in X_test:
        scores = [
            model.score(
                X_test.assign(**{column: rng.permutation(X_test[column].to_numpy())}), y_test
            )
            for _ in range(n_repeats)
        ]
        result[column] = base - np.mean(scores)
    return result
