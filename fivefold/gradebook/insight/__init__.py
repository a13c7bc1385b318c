"""How a class is doing, for its staff."""
