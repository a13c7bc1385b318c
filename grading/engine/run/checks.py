"""Run an instructor's checkers, laws and tie scores, in a sandbox apart from the student's."""

from contextlib import ExitStack

from courses.spec import PartSpec
from grading.engine.compare.cells import MismatchError, has_nan, to_python
from grading.engine.compare.comparisons import CELL_BY_CELL, reshape
from grading.engine.plan import Case
from grading.engine.run import source
from grading.engine.run.lab_sandbox import LabSandbox
from sandbox import Reply, Run
from sandbox.values import Labelled, Value


class Checks(ExitStack):
    """Calls share a run. One that fails there gets a fresh run, and so the limits to itself."""

    def __init__(self, lab_sandbox: LabSandbox) -> None:
        super().__init__()
        self._lab_sandbox = lab_sandbox
        self._run: Run | None = None

    def call(self, name: str, blob: str, given: dict[str, object]) -> Reply:
        code, packed = self._lab_sandbox.lab.checks, self._lab_sandbox.load_blob(blob)
        parameters = source.functions(code)[name].parameters
        if self._run and (reply := self._run.call(name, packed, parameters, given=given)).ok:
            return reply
        self.close()
        self._run = self.enter_context(self._lab_sandbox.open(self._lab_sandbox.lab.data))
        loaded = self._run.execute(code, "checks.py")
        return self._run.call(name, packed, parameters, given=given) if loaded.ok else loaded


def checker_verdict(checks: Checks, part: PartSpec, case: Case, answer: Value) -> Reply:
    """Its value is True, False, or the key of the known mistake that it recognises."""
    if has_nan(answer):
        return Reply(value=False)
    if isinstance(answer, Labelled) and isinstance(case.expected[part.name].like, list):
        answer = answer.values  # A Series is a vector too.
    return checks.call(f"check_{part.name}", case.blob, {"answer": to_python(answer)})


def tie_scores(lab_sandbox: LabSandbox, part: PartSpec, blob: str) -> Reply:
    with Checks(lab_sandbox) as checks:
        return checks.call(f"scores_{part.name}", blob, {})


def laws(lab_sandbox: LabSandbox, part: PartSpec, case: Case, answer: Value) -> dict[str, Reply]:
    """This part's laws by their sentences. A law names its part; `answer` is the first."""
    expected = case.expected[part.name]
    try:
        cells = expected.read(answer)
    except MismatchError:
        return {}
    if expected.how in CELL_BY_CELL:  # A law meets the reference's form, whatever form came.
        answer = reshape(iter(cells), expected.like)
    aliases = {part.name, "answer"} if part == lab_sandbox.lab.parts[0] else {part.name}
    given = dict.fromkeys(aliases, to_python(answer))
    with Checks(lab_sandbox) as checks:
        return {
            law.doc: checks.call(name, case.blob, given)
            for name, law in source.functions(lab_sandbox.lab.checks).items()
            if name.startswith("law_") and aliases.intersection(law.parameters)
        }
