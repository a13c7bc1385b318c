"""49% is 0.49 where a share is asked for, and 49 where a percentage is."""

import re

from courses.answers.numbers import read_number

_PERCENTAGE = re.compile(r"\bpercentage\b|(?:^|\b(?:in|what) )per ?cent\b|\(%\)", re.IGNORECASE)
_SIGN = re.compile(r"[%\uff05]\s*\Z")


def read_answer(typed: str, question: str) -> float:
    """The wording decides and never the key, so the reading gives nothing away.

    Raises UnreadableNumberError.
    """
    return read_number(_SIGN.sub("", typed) if _PERCENTAGE.search(_asked(question)) else typed)


def _asked(question: str) -> str:
    """From the last question on, or else the last sentence. Earlier ones give the facts."""
    sentences = re.split(r"(?<=[.?!]) ", " ".join(question.split()))
    start = max((n for n, sentence in enumerate(sentences) if "?" in sentence), default=-1)
    return " ".join(sentences[start:])
