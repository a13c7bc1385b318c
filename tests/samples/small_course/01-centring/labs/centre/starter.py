def centre(x):
    raise NotImplementedError
