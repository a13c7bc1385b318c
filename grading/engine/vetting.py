"""Faults of a built lab that its author must mend before publishing.

They do not stop a build, so a lab that is published already stays open to its class when it is
built again after an upgrade.
"""

import re
from dataclasses import replace

from courses.spec import Comparison, LabKind, SolutionSpec
from grading.engine import source, withholding
from grading.engine.feedback import Verdict
from grading.engine.judging import grade
from grading.engine.plan import Case, Plan
from grading.engine.studying import mistake_runs
from grading.engine.workshop import BuildError, Workshop
from sandbox import Outcome, Reply

TYPO = re.compile(r"^(NameError|ImportError|ModuleNotFoundError|AttributeError: module)\b", re.M)
# A mistake need not repeat the parts that it is not about.
LEFT_OUT = ("The code defines no function", "The code sets no variable")


def vet(workshop: Workshop, plan: Plan) -> None:
    """Raises BuildError."""
    workshop = replace(workshop, withheld=withholding.find(workshop))
    for mistake in workshop.bench.lab.mistakes:
        _refuse_if_broken(workshop, plan, mistake)
    if workshop.bench.lab.kind is LabKind.SCRIPT:
        _refuse_given_answers(workshop, plan)


def _refuse_if_broken(workshop: Workshop, plan: Plan, mistake: SolutionSpec) -> None:
    """A crash may be the mistake itself, as on an empty group, but then it answers elsewhere."""
    runs = [(case, mistake_runs(workshop, mistake.code, case)[0]) for case in plan.cases]
    parts = {
        part.name: [(case, answers[part.name]) for case, answers in runs]
        for part in workshop.bench.lab.parts
    }
    crashes = [r for replies in parts.values() for _, r in replies if r.outcome is Outcome.ERROR]
    own = [crash for crash in crashes if not crash.problem.startswith(LEFT_OUT)]
    if any(withholding.misses(c.problem, name) for c in own for name in workshop.withheld.names):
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


def _refuse_given_answers(workshop: Workshop, plan: Plan) -> None:
    lab, cases = workshop.bench.lab, [plan.example, *(pool[0] for pool in plan.pools)]
    for place, part in enumerate(lab.parts):
        if part.compare is not Comparison.CHECKER:
            continue
        for name in source.functions(lab.checks)[f"check_{part.name}"].parameters:
            code = f"{part.name} = {name}"
            told = grade(workshop.bench, code, cases, seed=0).feedback.parts[place]
            if told.verdict is Verdict.PASSED:
                raise BuildError(
                    f"The script “{code}” passes. Students get “{name}” because the reference, "
                    "a right solution or the starter reads it. Read it in the checks alone."
                )
