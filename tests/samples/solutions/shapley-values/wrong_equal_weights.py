import itertools

import numpy as np


def worth(predict, x, background, known):
    rows = np.array(background, dtype=float)
    rows[:, list(known)] = np.asarray(x)[list(known)]
    return float(np.mean(predict(rows)))


def coalitions(m, without):
    others = [i for i in range(m) if i != without]
    return [s for k in range(m) for s in itertools.combinations(others, k)]


def shapley_values(predict, x, background):
    m = len(x)
    return [
        np.mean(
            [
                worth(predict, x, background, (*s, j)) - worth(predict, x, background, s)
                for s in coalitions(m, j)
            ]
        )
        for j in range(m)
    ]
