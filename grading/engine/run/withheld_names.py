"""Recognise code that reaches for what only the checks get, and say so to its writer."""

import re

from courses.spec import LabSpec
from grading.engine.plan import CaseInputs
from grading.engine.run import source

STOPPED = "The script stopped where it reads {name}. What it had set by then was graded."


def missed(problem: str, lab: LabSpec, given: CaseInputs) -> str | None:
    """The withheld variable, table, parameter or file whose absence is this error."""
    last_line = problem.rpartition("\n")[2]
    for name in _all(lab, given):
        missing = rf"(name '|no such table: |parameter :|data/){re.escape(name)}\b"
        if re.search(missing, last_line, re.IGNORECASE):
            return name
    return None


def notes(code: str, lab: LabSpec, given: CaseInputs) -> list[str]:
    """One for each that the code mentions."""
    parameters = {name for part in lab.parts for name in as_none(lab, part.name, given)}
    return [
        f"{name} is kept for checking your answer, so "
        + ("your function gets None in its place." if name in parameters else "you cannot read it.")
        + " Solve the task without it, even if the starter or the task uses it."
        for name in _all(lab, given)
        if re.search(rf"\b{re.escape(name)}\b", code)
    ]


def as_none(lab: LabSpec, part: str, given: CaseInputs) -> list[str]:
    """The function's parameters that are withheld."""
    return [name for name in source.parameters(lab, part) if name in given.withheld.get(part, ())]


def _all(lab: LabSpec, given: CaseInputs) -> list[str]:
    return sorted((lab.data.keys() - given.data).union(*given.withheld.values()))
