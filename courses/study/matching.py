"""How well a heading and its text answer a query, and which of their words to show."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

MOST_WORDS = 12
_BEFORE, _AFTER = 70, 170
_ENDING = re.compile(r"(?<=\w{4})(?:ing|age|ed|ies|es|[esy])$")
_LETTERS = r"[^\W_]"
# What may join the parts of a word, as in p-value, A/B and ttest_ind.
_JOINER = r"[-\u2010-\u2013/_]"
_FILLERS = frozenset(
    re.findall(r"\w+", "a an and are do does for how i in is of on or the to vs what when why")
)


def folded(words: str) -> str:
    """In lower case and without accents. Each character keeps its place."""

    def bare(match: re.Match[str]) -> str:
        return unicodedata.normalize("NFKD", match[0])[0]

    return re.sub(r"[^\0-\x7f]", bare, words).lower()


@dataclass(frozen=True)
class Query:
    # All its words in a row, written apart, with hyphens or as one.
    phrase: re.Pattern[str]
    # Failing that, each of these must be somewhere.
    words: Sequence[re.Pattern[str]]
    # Those words with no more than a plural ending, so that SHAP ranks above "shape".
    exact: re.Pattern[str]

    def score(self, heading: str, text: str) -> float:
        """0 if they do not match."""
        heading, text = folded(heading), folded(text)
        apart = min(_weight(word, heading, text) for word in self.words)
        together = _weight(self.phrase, heading, text)
        return apart + (together and together + 2 * _weight(self.exact, heading, text))

    def excerpt(self, text: str) -> list[str]:
        """Alternately the text between matches, and a match."""
        anything = re.compile("|".join(p.pattern for p in (self.phrase, *self.words)))
        searched = folded(text)
        best = self.exact.search(searched) or self.phrase.search(searched)
        first = match.start() if (match := best or anything.search(searched)) else 0
        start = text.rfind(" ", 0, max(0, first - _BEFORE)) + 1
        end = text.find(" ", first + _AFTER) % (len(text) + 1)
        shown = "… " * (start > 0) + text[start:end] + " …" * (end < len(text))
        cuts = [0, *(cut for m in anything.finditer(folded(shown)) for cut in m.span()), None]
        return [shown[cuts[n] : cuts[n + 1]] for n in range(len(cuts) - 1)]


def read_query(typed: str) -> Query | None:
    """None if it holds no word."""
    typed = re.sub(r"['’]s\b", "", folded(typed))
    compounds = re.findall(rf"{_LETTERS}+(?:{_JOINER}{_LETTERS}+)*", typed)[:MOST_WORDS]
    groups = [re.split(_JOINER, compound) for compound in compounds]
    if not groups:
        return None
    telling = [n for n, name in enumerate(compounds) if name not in _FILLERS] or range(len(groups))
    row = [part for group in groups[telling[0] : telling[-1] + 1] for part in group]
    words = [word for n in telling for word in _words_of(groups[n])]
    singular = [*row[:-1], re.sub(r"(?<=\w\w[^s])s$", "", row[-1])]
    exact = re.compile(rf"{_in_a_row(singular)}(?:s|(?<=[sxh])es)?(?!{_LETTERS})")
    return Query(_opening(row), [_opening(word) for word in words], exact)


def _words_of(parts: list[str]) -> list[list[str]]:
    """Bias-variance is also two words, but the p of p-value means nothing alone."""
    telling = [part for part in parts if part not in _FILLERS or len(part) == 1] or parts
    return [[part] for part in telling] if min(map(len, telling)) > 2 else [parts]


def _opening(parts: list[str]) -> re.Pattern[str]:
    """Any ending may follow, unless that would match too much."""
    is_short = len(parts[-1]) < 3 and parts[-1].isascii()
    ending = f"(?!{_LETTERS})" if is_short else f"{_LETTERS}*"
    return re.compile(_in_a_row([*parts[:-1], _ENDING.sub("", parts[-1])]) + ending)


def _in_a_row(parts: list[str]) -> str:
    gap = rf"(?:['’]s)?(?: |{_JOINER})?"
    spelled = gap.join(map(_spellings, parts))
    # With a plain first letter, the search skips ahead to it.
    return f"{spelled[0]}(?<!{_LETTERS}.){spelled[1:]}"


def _spellings(word: str) -> str:
    """So that regularization finds regularisation, and pvalue finds p-value."""
    letters = [
        "[sz]" if n > 2 and letter in "sz" and word[n - 1] in "iy" else letter
        for n, letter in enumerate(word)
    ]
    return f"{_JOINER}?".join(letters)


def _weight(pattern: re.Pattern[str], heading: str, text: str) -> float:
    """A match that is all of the heading counts most. Repeats in the text add less and less."""
    in_heading = match[0] if (match := pattern.search(heading)) else ""
    repeats = len(pattern.findall(text))
    share = len(in_heading) / len(heading or "-")
    return bool(in_heading) + 2 * share**2 + repeats / (repeats + 2)
