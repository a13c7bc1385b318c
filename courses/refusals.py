class RefusedError(Exception):
    """Its text tells the user why, and what to do."""
