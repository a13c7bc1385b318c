"""Inputs that a checker takes and the reference ignores, but that another method may rightly use.

They are a random generator, and a setting such as a tolerance or a seed: a single value that is no
answer, nor an item of one.
"""

from collections.abc import Iterator
from dataclasses import replace

from courses.spec import Comparison
from grading.engine.build.build_runs import BuildRuns, Withheld
from grading.engine.compare.cells import to_python
from grading.engine.plan import Drawn
from grading.engine.run import checks, source
from sandbox.values import Labelled, Value

# Of a longer answer, one item gives little away.
MOST_ITEMS = 10
# A checker that accepts this in some place does not look there.
NONSENSE = -987654.321
IS_GENERATOR = (
    "isinstance(_inputs[{name!r}], (__import__('random').Random, "
    "(r := __import__('numpy').random).Generator, r.RandomState))"
)
IF_SINGLE = "[v for v in [_inputs[{name!r}]] if v is None or __import__('numpy').isscalar(v)]"


def is_harmless(build_runs: BuildRuns, name: str) -> bool:
    lab, with_all = build_runs.lab_sandbox.lab, replace(build_runs, withheld=Withheld())
    kinds = [k for k in source.kinds_of_case(lab) if name in build_runs.generate(k, 0).names]

    def on_each_kind(expression: str) -> list[Value]:
        return [build_runs.evaluate(kind, expression.format(name=name)) for kind in kinds]

    if all(on_each_kind(IS_GENERATOR)):
        return True
    singles = [v[0] for v in on_each_kind(IF_SINGLE) if isinstance(v, list) and v]
    if len(singles) < len(kinds) or name not in source.taken_by_checks(lab, laws=False):
        return False
    cases = [with_all.draw(kind, 0) for kind in kinds]
    return not any(
        set.intersection(
            *(_places_taken(with_all, part.name, *p) for p in zip(cases, singles, strict=True))
        )
        - _places_taken(with_all, part.name, cases[0], NONSENSE)
        for part in lab.parts
        if part.compare is Comparison.CHECKER
    )


def _places_taken(build_runs: BuildRuns, part: str, case: Drawn, single: Value) -> set[int]:
    """Where the value can be put into the reference's answer, and the checker still accepts."""
    lab = build_runs.lab_sandbox.lab
    answer = build_runs.answers(lab.reference, case, range(1))[0][part].value
    with checks.Checks(build_runs.lab_sandbox) as instructors:
        replies = (
            instructors.call(f"check_{part}", case.blob, {"answer": to_python(changed)})
            for changed in _with_value(answer, single)
        )
        return {place for place, reply in enumerate(replies) if reply.value is True}


def _with_value(answer: Value, single: Value) -> Iterator[Value]:
    yield single
    items = answer.values if isinstance(answer, Labelled) else answer
    if isinstance(items, list) and len(items) <= MOST_ITEMS:
        for place in range(len(items)):
            changed = [*items[:place], single, *items[place + 1 :]]
            yield replace(answer, values=changed) if isinstance(answer, Labelled) else changed
