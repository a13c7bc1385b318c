"""Find the inputs and data sets that only a lab's checks use. No solution's run gets them.

What a solution needs is found by running it without, since its text can mislead both ways: `y_test`
may be a comment or its own variable, and a file's name may be put together at run time.
"""

import re
from dataclasses import replace

from courses.spec import LabSpec
from grading.engine.build.build_runs import BuildRuns, Withheld
from grading.engine.run import source
from grading.engine.run.solving import SeededInputs, solve
from sandbox import Outcome


def find(build_runs: BuildRuns) -> Withheld:
    lab = build_runs.lab_sandbox.lab
    kinds, parts = source.kinds_of_case(lab), [part.name for part in lab.parts]
    drawn = {name for kind in kinds for name in build_runs.generate(kind, 0).names}
    checked = drawn & source.taken_by_checks(lab)

    def unneeded(name: str) -> bool:
        return not _is_needed(build_runs, name, Withheld(dict.fromkeys(parts, frozenset([name]))))

    if lab.calls_functions:
        inputs = {part: frozenset(checked - set(source.parameters(lab, part))) for part in parts}
    else:
        inputs = dict.fromkeys(parts, frozenset(filter(unneeded, sorted(checked))))
    # A withheld input could be looked up in the data set that it was drawn from.
    readers = lab.checks + (lab.cases if Withheld(inputs).from_all else "")
    data = frozenset(
        name
        for name in lab.data
        if name in readers and not _is_needed(build_runs, name, Withheld(data=frozenset([name])))
    )
    return Withheld(inputs, data)


def _is_needed(build_runs: BuildRuns, name: str, withheld: Withheld) -> bool:
    lab, without = build_runs.lab_sandbox.lab, replace(build_runs, withheld=withheld)
    cases = [without.draw(kind, 0) for kind in source.kinds_of_case(lab)]

    def errors(code: str) -> list[str]:
        def run() -> list[str]:
            answers, _ = solve(
                build_runs.lab_sandbox, code, [SeededInputs(c.given, c.seed) for c in cases]
            )
            return [r.problem for a in answers for r in a.values() if r.outcome is Outcome.ERROR]

        given = [case.given.model_dump() for case in cases]
        return list(build_runs.once(("errors", build_runs.setting, code, given), run))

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
