def span(x):
    return x.max() - x.min()
