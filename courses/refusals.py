"""A request that is turned down, with nothing changed.

Pages and commands show the error's text. `fivefold.web.api_errors` makes the API's reply.
"""

from collections.abc import Mapping


class RefusedError(Exception):
    """Its text tells the user why, and what to do."""


class RefusedFieldsError(RefusedError):
    """With a message for each field that is at fault, or under "detail" if none is."""

    def __init__(self, messages: Mapping[str, str]) -> None:
        super().__init__(" ".join(messages.values()))
        self.messages = dict(messages)


class TooManyError(RefusedError):
    """The same request may succeed after a short wait."""

    def __init__(self, message: str, wait_seconds: float = 10) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds


class NotReadyError(RefusedError):
    """What was asked for has yet to be prepared."""
