import numpy as np


def centre(x):
    return x - np.median(x)
