def span(x):
    raise NotImplementedError
