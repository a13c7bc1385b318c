"""Faults of a built lab that its author must mend before publishing.

They do not stop a build, so a lab that is published already stays open to its class when it is
built again after an upgrade.
"""

import re
from dataclasses import replace

from courses.spec import Comparison, LabKind, SolutionSpec
from grading.engine.build import withholding
from grading.engine.build.build_runs import BuildError, BuildRuns
from grading.engine.build.case_analysis import mistake_runs
from grading.engine.feedback.report import Verdict
from grading.engine.judging import grade
from grading.engine.plan import Case, Plan
from grading.engine.run import source
from sandbox import Outcome, Reply

TYPO = re.compile(r"^(NameError|ImportError|ModuleNotFoundError|AttributeError: module)\b", re.M)
# A mistake need not repeat the parts that it is not about.
LEFT_OUT = ("The code defines no function", "The code sets no variable")


def vet(build_runs: BuildRuns, plan: Plan) -> None:
    """Raises BuildError."""
    build_runs = replace(build_runs, withheld=withholding.find(build_runs))
    for mistake in build_runs.lab_sandbox.lab.mistakes:
        _refuse_if_broken(build_runs, plan, mistake)
    if build_runs.lab_sandbox.lab.kind is LabKind.SCRIPT:
        _refuse_given_answers(build_runs, plan)


def _refuse_if_broken(build_runs: BuildRuns, plan: Plan, mistake: SolutionSpec) -> None:
    """A crash may be the mistake itself, as on an empty group, but then it answers elsewhere."""
    code = build_runs.lab_sandbox.lab.code_of(mistake)
    runs = [(case, mistake_runs(build_runs, code, case)[0]) for case in plan.cases]
    parts = {
        part.name: [(case, answers[part.name]) for case, answers in runs]
        for part in build_runs.lab_sandbox.lab.parts
    }
    crashes = [r for replies in parts.values() for _, r in replies if r.outcome is Outcome.ERROR]
    own = [crash for crash in crashes if not crash.problem.startswith(LEFT_OUT)]
    if any(withholding.misses(c.problem, name) for c in own for name in build_runs.withheld.names):
        return  # It reads what only the checks get, so it fails as it should.
    typos = [crash for crash in own if TYPO.search(crash.problem)]
    if typos or (crashes and not any(_goes_wrong(*part) for part in parts.items())):
        raise BuildError(
            f"The mistake {mistake.key} does not run, so no student's answer could match it:\n"
            + (typos or own or crashes)[0].problem
        )


def _goes_wrong(part: str, replies: list[tuple[Case, Reply]]) -> bool:
    """It runs on some case, and is not the reference's equal on all."""
    return any(reply.outcome is not Outcome.ERROR for _, reply in replies) and not all(
        reply.ok and case.expected[part].accepts(reply.value) for case, reply in replies
    )


def _refuse_given_answers(build_runs: BuildRuns, plan: Plan) -> None:
    lab, cases = build_runs.lab_sandbox.lab, [plan.example, *(pool[0] for pool in plan.pools)]
    for place, part in enumerate(lab.parts):
        if part.compare is not Comparison.CHECKER:
            continue
        for name in source.functions(lab.checks)[f"check_{part.name}"].parameters:
            code = f"{part.name} = {name}"
            told = grade(build_runs.lab_sandbox, code, cases, seed=0).feedback.parts[place]
            if told.verdict is Verdict.PASSED:
                raise BuildError(
                    f"The script “{code}” passes. Students get “{name}” because the reference, "
                    "a right solution or the starter reads it. Read it in the checks alone."
                )
