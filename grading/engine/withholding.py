"""Find the inputs and data sets that only a lab's checks use. No solution's run gets them.

What a solution needs is found by running it without, since its text can mislead both ways: `y_test`
may be a comment or its own variable, and a file's name may be put together at run time.
"""

import re
from dataclasses import replace

from courses.spec import LabSpec
from grading.engine import source
from grading.engine.solving import Trial, solve
from grading.engine.workshop import Withheld, Workshop
from sandbox import Outcome


def find(workshop: Workshop) -> Withheld:
    lab = workshop.bench.lab
    kinds, parts = source.kinds_of_case(lab), [part.name for part in lab.parts]
    drawn = {name for kind in kinds for name in workshop.generate(kind, 0).names}
    checked = drawn & source.taken_by_checks(lab)

    def unneeded(name: str) -> bool:
        return not _is_needed(workshop, name, Withheld(dict.fromkeys(parts, frozenset([name]))))

    if lab.calls_functions:
        inputs = {part: frozenset(checked - set(source.parameters(lab, part))) for part in parts}
    else:
        inputs = dict.fromkeys(parts, frozenset(filter(unneeded, sorted(checked))))
    # A withheld input could be looked up in the data set that it was drawn from.
    readers = lab.checks + (lab.cases if Withheld(inputs).from_all else "")
    data = frozenset(
        name
        for name in lab.data
        if name in readers and not _is_needed(workshop, name, Withheld(data=frozenset([name])))
    )
    return Withheld(inputs, data)


def _is_needed(workshop: Workshop, name: str, withheld: Withheld) -> bool:
    lab, without = workshop.bench.lab, replace(workshop, withheld=withheld)
    cases = [without.draw(kind, 0) for kind in source.kinds_of_case(lab)]

    def errors(code: str) -> list[str]:
        def run() -> list[str]:
            answers, _ = solve(workshop.bench, code, [Trial(c.given, c.seed) for c in cases])
            return [r.problem for a in answers for r in a.values() if r.outcome is Outcome.ERROR]

        given = [case.given.model_dump() for case in cases]
        return list(workshop.once(("errors", workshop.setting, code, given), run))

    if any(map(errors, _right_solutions(lab))):
        return True
    # The starter may fail anyway, so only an error that names the thing counts.
    return bool(lab.starter) and any(misses(problem, name) for problem in errors(lab.starter))


def misses(problem: str, name: str) -> bool:
    """Whether the error is that of a missing variable, table, parameter or file of that name."""
    missing = rf"(name '|no such table: |parameter :|data/){re.escape(name)}\b"
    return bool(re.search(missing, problem.rpartition("\n")[2], re.IGNORECASE))


def _right_solutions(lab: LabSpec) -> list[str]:
    return [lab.reference, *(solution.code for solution in lab.solutions if solution.right)]
