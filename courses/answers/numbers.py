"""Read a number as people type it, and judge it at a stated precision."""

import math
import re
import unicodedata

MAX_CHARACTERS = 100
_DASHES = str.maketrans("−–—‐‑⁄", "-----/")  # noqa: RUF001
_WRAPPED = re.compile(r"(?:(?:np|numpy)\.)?(?:float|int|array)\d*\((.*)\)")
_PLAIN = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?", re.ASCII)
_ONE_COMMA_GROUP = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,. '_])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")


class UnreadableNumberError(ValueError):
    """The message is for the student, and such an entry costs no attempt."""


def read_number(typed: str) -> float:
    if len(typed) > MAX_CHARACTERS:
        raise UnreadableNumberError("That is too long to be a number.")
    # Normalising would turn 10² into 102 and 1½ into 11/2.
    if any(unicodedata.category(character) == "No" for character in typed):
        raise _unreadable(typed)
    text = unicodedata.normalize("NFKC", typed).translate(_DASHES).strip().lower()
    if not text:
        raise UnreadableNumberError("Type a number.")
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1]
    numerator, slash, denominator = text.removesuffix("%").partition("/")
    divisor = (_decimal(denominator, typed) if slash else 1) * (100 if text.endswith("%") else 1)
    if divisor == 0:
        raise UnreadableNumberError(f"“{typed.strip()}” divides by zero.")
    number = _decimal(numerator, typed) / divisor
    if not (math.isfinite(number) and math.isfinite(divisor)):
        raise UnreadableNumberError(f"“{typed.strip()}” is too large.")
    return number


def show_number(number: float) -> str:
    return f"{number + 0:.12g}"


def rounding_radius(reference: float, decimals: int) -> float:
    """Half a unit of the last place asked for. A tie may be rounded either way."""
    return 0.5 * 10.0**-decimals * (1 + 1e-9) + 1e-14 * abs(reference)


def agrees(number: float, reference: float, decimals: int) -> bool:
    return abs(number - reference) <= rounding_radius(reference, decimals)


def show_rounded(number: float, decimals: int) -> str:
    return f"{round(number, decimals) + 0:.{decimals}f}"


def precision_wanted(decimals: int) -> str:
    if decimals == 0:
        return "To the nearest whole number"
    return f"To {decimals} decimal place{'s' if decimals > 1 else ''}"


def _decimal(text: str, typed: str) -> float:
    text = re.sub(r"^([+-]) +", r"\1", text.strip())
    if _ONE_COMMA_GROUP.fullmatch(text):
        either = f"{text.replace(',', '.')} or {text.replace(',', '')}"
        raise UnreadableNumberError(f"Does “{text}” mean {either}? Type the one that you mean.")
    if not _PLAIN.fullmatch(text) and (grouped := _GROUPED.fullmatch(text)):
        text = text.replace(grouped[1], "")
    text = text.replace(",", ".")
    if not _PLAIN.fullmatch(text):
        raise _unreadable(typed)
    return float(text)


def _unreadable(typed: str) -> UnreadableNumberError:
    return UnreadableNumberError(
        f"“{typed.strip()}” is not a number such as 2.5, -0.4, 5/2 or 49%."
    )
