import numpy as np


def at(predict, rows, j, value):
    moved = np.array(rows, dtype=float)
    moved[:, j] = value
    return predict(moved)


def ale_curve(predict, X, j, edges):
    window = np.maximum(np.searchsorted(edges, X[:, j]), 1)
    curve = [0.0]
    for k in range(1, len(edges)):
        rows = X[window == k]
        step = (
            (at(predict, rows, j, edges[k]) - at(predict, rows, j, edges[k - 1])).mean()
            if len(rows)
            else 0.0
        )
        curve.append(curve[-1] + step)
    return curve
