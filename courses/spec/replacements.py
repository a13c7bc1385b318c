"""A known mistake written as replacements in its lab's reference.

    - x.mean()
    + np.median(x)

Each pair is lines of old text, marked "- ", and then lines of new text, marked "+ ".
"""

import re
from dataclasses import dataclass
from itertools import pairwise

MOST_PAIRS = 20
MOST_QUOTED_CHARACTERS = 200
NOTATION = "Start each line of old text with “- ” and each line of new text with “+ ”"


class ReplacementError(ValueError):
    """Its message continues a sentence that starts with the mistake's name."""


@dataclass(frozen=True)
class Pair:
    old: str
    new: str


def is_replacement(text: str) -> bool:
    """No solution starts with a sign, but a query may start with the "--" of a comment."""
    return re.match(r"\s*(\+|-(?!-))", text) is not None


def expand(text: str, reference: str) -> str:
    """The code that `text` stands for. All pairs refer to the unchanged reference, in any order."""
    if not is_replacement(text):
        return text
    places = sorted(((_span(p, reference), p) for p in _pairs(text)), key=lambda place: place[0])
    for ((_, end), first), ((start, _), second) in pairwise(places):
        if start < end:
            raise ReplacementError(
                f"replaces {_quoted(first.old)} and {_quoted(second.old)}, which overlap in the "
                "reference. Join them into one pair."
            )
    for (start, end), pair in reversed(places):
        reference = reference[:start] + pair.new + reference[end:]
    return reference.strip()


def _pairs(text: str) -> list[Pair]:
    found: list[dict[str, list[str]]] = []
    previous = ""
    for line in map(str.lstrip, text.split("\n")):  # An editor indents the line after a colon.
        sign = line[:2].strip()
        if sign not in ("-", "+", ""):
            raise ReplacementError(f"has the line {_quoted(line)}. {NOTATION}.")
        if sign == "-" and previous != "-":
            found.append({"-": [], "+": []})
        if sign == "+" and not previous:
            raise ReplacementError(f"has no old text directly above {_quoted(line)}. {NOTATION}.")
        if len(found) > MOST_PAIRS:
            raise ReplacementError(f"is past the limit of {MOST_PAIRS} replacements.")
        if sign:
            found[-1][sign].append(line[2:])
        previous = sign
    # Spaces at the end cannot be seen, so they do not count.
    return [Pair(*("\n".join(lines[sign]).rstrip(" \t") for sign in "-+")) for lines in found]


def _span(pair: Pair, reference: str) -> tuple[int, int]:
    if not pair.old.strip():
        raise ReplacementError("has a “-” with no old text after it.")
    start = reference.find(pair.old)
    if start < 0:
        raise ReplacementError(
            f"replaces {_quoted(pair.old)}, which is not in the reference. "
            "Copy the text from the reference as it is now."
        )
    if reference.find(pair.old, start + 1) >= 0:
        raise ReplacementError(
            f"replaces {_quoted(pair.old)}, which is in the reference more than once. "
            "Add some of the text around it."
        )
    end = start + len(pair.old)
    before, after = reference[:start].rpartition("\n")[2], reference[end:].partition("\n")[0]
    if not (before + pair.new + after).strip():  # A line that is left empty goes too.
        return start - len(before), end + len(after) + 1
    return start, end


def _quoted(text: str) -> str:
    cut = "…" if len(text) > MOST_QUOTED_CHARACTERS else ""
    return f"“{text[:MOST_QUOTED_CHARACTERS]}{cut}”"
