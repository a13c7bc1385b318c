import numpy as np


def example(seed):
    return {"x": np.array([1.0, 2.0, 3.0])}


def skewed(seed):
    """Values with a long tail."""
    return {"x": np.random.default_rng(seed).exponential(size=9)}
