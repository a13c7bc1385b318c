"""Name the mistake in a wrong answer. A diagnosis must explain every case, not only one."""

import math
from collections.abc import Callable, Sequence

from courses.spec import Comparison, LabKind, LabSpec, SolutionSpec
from grading.engine.compare import tables
from grading.engine.compare.cells import Cell, MismatchError
from grading.engine.compare.tolerance import is_number
from grading.engine.plan import Case, Expected, within
from sandbox import Reply
from sandbox.values import Table

Numbers = list[float]
# Takes the student's values and the expected ones, and undoes a supposed mistake.
Repair = Callable[[Numbers, Numbers], Numbers]

ROUNDED = "The answer is right, but rounded too far. Keep more of its digits."
NO_GENERATOR = (
    "scikit-learn does not take a numpy Generator. Pass `random_state=int(rng.integers(2**31))`."
)
HINTS = {
    "'random_state' parameter": NO_GENERATOR,
    "cannot be used to seed a numpy.random.RandomState": NO_GENERATOR,
    "NotImplementedError": "The starter's placeholder is still there. Replace it with your code.",
    "ModuleNotFoundError": "That library is not installed here. "
    "You have numpy, pandas, scipy, scikit-learn and matplotlib.",
}
WHILE_LOADING = (
    "This happened in a line outside your functions, before grading began. If that line only tries "
    'them out, remove it or put it under `if __name__ == "__main__":`.'
)


def hint_for(traceback: str, kind: LabKind) -> list[str]:
    hints = HINTS | ({", in <module>": WHILE_LOADING} if kind is LabKind.FUNCTION else {})
    return [hint for sign, hint in hints.items() if sign in traceback][:1]


def known_mistake(
    lab: LabSpec, part: str, answered: Sequence[tuple[Case, Reply]]
) -> SolutionSpec | None:
    """The mistake that alone matches. Several that share an explanation count as one."""

    def matches(reply: Reply, expected: Expected | None) -> bool:
        if expected and reply.failure:
            return bool(expected.exception) and expected.exception == reply.failure.exception
        return bool(expected and expected.accepts(reply.value))

    def spoils_this_part(key: str) -> bool:
        """A mistake in another part has a band here too, which may be wider than the right one."""
        bands = ((case.expected[part], case.mistakes[key][part]) for case, _ in answered)
        return any(wrong.exception or not right.accepts(wrong.like) for right, wrong in bands)

    # That code raises the same exception everywhere says nothing about its method.
    if not any(reply.ok for _, reply in answered):
        return None
    matching = [
        mistake
        for mistake in lab.mistakes
        if all(
            matches(reply, case.mistakes.get(mistake.key, {}).get(part)) for case, reply in answered
        )
        and spoils_this_part(mistake.key)
    ]
    return matching[0] if len({mistake.explanation for mistake in matching}) == 1 else None


def general_mistake(part: str, answered: Sequence[tuple[Case, Reply]]) -> str | None:
    pairs = [(case.expected[part], reply) for case, reply in answered]
    try:
        if pairs[0][0].how in (Comparison.TABLE, Comparison.TABLE_ANY_ORDER):
            return _in_one_column(pairs)
        return _explanation([_numbers(*pair) for pair in pairs])
    except MismatchError:
        return None


def _in_one_column(pairs: Sequence[tuple[Expected, Reply]]) -> str | None:
    """Columns are named from the first case alone, so nothing is told of the hidden ones."""
    like = pairs[0][0].like
    names = tables.columns_of(like) if isinstance(like, Table) else []
    if not names or not all(reply.ok for _, reply in pairs):
        return None
    read = [
        list(zip(expected.read(reply.value), expected.centres, expected.radii, strict=True))
        for expected, reply in pairs
    ]
    wrong = {n % len(names) for cells in read for n, cell in enumerate(cells) if not within(*cell)}
    if len(wrong) != 1:
        return None
    (column,), rows = wrong, []
    for cells in read:
        # Missing values that are rightly missing take no part.
        kept = [cell for cell in cells[column :: len(names)] if cell[:2] != (None, None)]
        if kept:
            found, centres, radii = map(list, zip(*kept, strict=True))
            rows.append(_only_numbers(found, Expected(centres=centres, radii=radii)))
    sentence = _explanation(rows)
    return sentence and f"Only the column `{names[column]}` is wrong. {sentence}"


def _explanation(rows: list[tuple[Numbers, Numbers, Expected]]) -> str | None:
    if not any(any(found) for found, _, _ in rows):
        return None  # Zeros are a placeholder, and no rounded answer.

    def explains(repair: Repair) -> bool:
        return all(expected.fits(repair(found, wanted)) for found, wanted, expected in rows)

    def times(factor: float) -> Repair:
        return lambda found, _: [value / factor for value in found]

    candidates = [
        *((ROUNDED, _unround(decimals)) for decimals in range(1, 6)),
        ("The sign is flipped: negating the answer would make it right.", times(-1)),
        (
            "The answer is in percent, but a share is asked for: it is 100 times too large.",
            times(100),
        ),
        (
            "The answer is a share, but percent is asked for: it is 100 times too small.",
            times(0.01),
        ),
    ]
    if any(len(found) > 1 for found, _, _ in rows):
        normalised = "The values are rescaled, so that {} is 1. Return them in their own units."
        candidates += [
            ("The values are right, but in the wrong order.", _reorder),
            (normalised.format("their sum"), _rescale(sum)),
            (normalised.format("the sum of their sizes"), _rescale(lambda v: sum(map(abs, v)))),
            (normalised.format("the largest"), _rescale(lambda v: max(map(abs, v)))),
        ]
    # The factor comes from the first case alone, so quoting it tells nothing of the hidden ones.
    found, wanted, expected = rows[0]
    size = sum(b * b for b in wanted)
    factor = sum(a * b for a, b in zip(found, wanted, strict=True)) / size if size else 0
    if len(rows) > 1 and 1e-9 < abs(factor) < math.inf and not expected.fits(found):
        shown = f"{factor:.5g}" if abs(factor - 1) < 0.05 else f"{factor:.3g}"
        candidates.append((f"The answer is always {shown} times the right one.", times(factor)))
    return next((sentence for sentence, repair in candidates if explains(repair)), None)


def _numbers(expected: Expected, reply: Reply) -> tuple[Numbers, Numbers, Expected]:
    if not reply.ok or expected.how not in (Comparison.NUMBERS, Comparison.BY_NAME):
        raise MismatchError
    return _only_numbers(expected.read(reply.value), expected)


def _only_numbers(read: list[Cell], expected: Expected) -> tuple[Numbers, Numbers, Expected]:
    found, wanted = (
        [float(c) for c in cells if c is not None and is_number(c)]
        for cells in (read, expected.centres)
    )
    if not 0 < len(found) == len(wanted) == len(expected.centres):
        raise MismatchError
    return found, wanted, expected


def _unround(decimals: int) -> Repair:
    def repair(found: Numbers, wanted: Numbers) -> Numbers:
        return wanted if found == [round(value, decimals) for value in wanted] else found

    return repair


def _reorder(found: Numbers, wanted: Numbers) -> Numbers:
    places = sorted(range(len(wanted)), key=wanted.__getitem__)
    return [value for _, value in sorted(zip(places, sorted(found), strict=True))]


def _rescale(size: Callable[[Numbers], float]) -> Repair:
    def repair(found: Numbers, wanted: Numbers) -> Numbers:
        is_normalised = math.isclose(size(found), 1, rel_tol=1e-3)
        return [value * size(wanted) if is_normalised else math.nan for value in found]

    return repair
