"""Read a class list, and enrol the people on it."""
