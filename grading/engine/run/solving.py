"""Run a solution of any kind on a list of cases, and collect its answer to each part."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from courses.answers.programs import CodeCell, cells_of, is_notebook
from courses.spec import LabKind, LabSpec
from grading.engine.plan import CaseInputs
from grading.engine.run import drivers, source, withheld_names
from grading.engine.run.lab_sandbox import LabSandbox
from sandbox import Failure, Limits, Outcome, Reply, Run
from sandbox.limits import MOST_PICTURES
from sandbox.run import PictureFormat

FILE_NAME = "solution.py"
Answers = dict[str, Reply]


@dataclass(frozen=True)
class SeededInputs:
    given: CaseInputs
    seed: int


@dataclass
class Transcript:
    """What the code showed before it met a second case. Later output is never kept."""

    stdout: str = ""
    stderr: str = ""
    notes: list[str] = field(default_factory=list)
    pictures: list[bytes] = field(default_factory=list)

    def add(self, reply: Reply) -> None:
        self.stdout += reply.stdout
        self.stderr += reply.stderr
        self.pictures += reply.pngs
        del self.pictures[MOST_PICTURES:]
        self.notes += [f"Skipped, since it is not Python: {line}" for line in reply.skipped]


def solve(
    lab_sandbox: LabSandbox,
    code: str,
    seeded_inputs: Sequence[SeededInputs],
    *,
    limits: Limits | None = None,
    draw: bool = False,
) -> tuple[list[Answers], Transcript]:
    """Each function gets a run of its own, so an endless loop in one costs only that part."""
    lab, transcript = lab_sandbox.lab, Transcript()
    names = [part.name for part in lab.parts]
    answers: list[Answers] = [{} for _ in seeded_inputs]
    groups = [names] if lab.kind is LabKind.SCRIPT else [[name] for name in names]
    for group in groups:
        with lab_sandbox.open(seeded_inputs[0].given.data, limits) as run:
            # Every run loads the code, but what that prints and draws is shown once.
            loading = transcript if group is groups[0] else Transcript()
            solver = _Solver(run, lab, code, loading, transcript, "png" if draw else None)
            for answer, seeded in zip(answers, seeded_inputs, strict=True):
                packed = lab_sandbox.load_blob(seeded.given.blobs[group[0]])
                answer |= solver.answer(group, packed, seeded.given, seeded.seed)
                solver.look_away()
    transcript.notes = list(dict.fromkeys(transcript.notes))
    return answers, transcript


@dataclass
class _Solver:
    _run: Run
    _lab: LabSpec
    _code: str
    _loading: Transcript
    _calling: Transcript
    _pictures: PictureFormat | None
    _loaded: Reply | None = None
    # A notebook's cells that failed in the latest pass over it, and in the first.
    _failed: dict[CodeCell, Failure] = field(default_factory=dict)
    _failed_at_first: set[CodeCell] | None = None

    def look_away(self) -> None:
        self._loading, self._calling, self._pictures = Transcript(), Transcript(), None
        if self._failed_at_first is None:
            self._failed_at_first = set(self._failed)

    def answer(self, names: list[str], packed: bytes, given: CaseInputs, seed: int) -> Answers:
        match self._lab.kind:
            case LabKind.SCRIPT:
                return self._variables(names, packed, given, seed)
            case LabKind.SQL:
                return {names[0]: self._query(packed)}
            case LabKind.FUNCTION | LabKind.TYPED:
                return {names[0]: self._call(names[0], packed, given, seed)}

    def _call(self, name: str, packed: bytes, given: CaseInputs, seed: int) -> Reply:
        self._loaded = self._loaded or self._execute(seed + 1, as_main=False)
        if not self._loaded.ok:
            return self._loaded
        parameters = source.parameters(self._lab, name)
        nones = dict.fromkeys(withheld_names.as_none(self._lab, name, given))
        reply = self._run.call(
            name, packed, parameters, given=nones, seed=seed, pictures=self._pictures
        )
        self._calling.add(reply)
        # Unlike a NameError from within the function, that of a missing one has no traceback.
        is_missing = _is_name_error(reply) and "\n" not in reply.problem
        return self._blame_cell(rf"\bdef\s+{name}\b", reply) if is_missing else reply

    def _variables(self, names: list[str], packed: bytes, given: CaseInputs, seed: int) -> Answers:
        ran = self._run.restart(packed, seed=seed)
        if ran.ok:
            ran = self._execute(seed + 1, as_main=True)
        if ran.ok:
            return {name: self._variable(name) for name in names}
        if not (missed := withheld_names.missed(ran.problem, self._lab, given)):
            return dict.fromkeys(names, ran)
        # A script may well end by scoring itself against the labels.
        found = {name: self._variable(name) for name in names}
        answered = {name: r for name, r in found.items() if r.ok and r.value is not None}
        if answered:
            self._loading.notes.append(withheld_names.STOPPED.format(name=missed))
        return dict.fromkeys(names, ran) | answered

    def _variable(self, name: str) -> Reply:
        reply = self._run.evaluate(name)
        if not _is_name_error(reply):
            return reply
        missing = Failure(f"The code sets no variable named {name}.", "NameError")
        return self._blame_cell(rf"\b{name}\b", replace(reply, failure=missing))

    def _blame_cell(self, definition: str, missing: Reply) -> Reply:
        """A name is missing. If a failed cell is the cause, its error is the one to tell."""
        first = self._failed_at_first
        newly_failed = [] if first is None else [c for c in self._failed if c not in first]
        causes = newly_failed or [c for c in self._failed if re.search(definition, c.source)]
        return replace(missing, failure=self._failed[causes[0]]) if causes else missing

    def _query(self, packed: bytes) -> Reply:
        self._run.restart(packed)
        driver = f"(lambda space: exec({drivers.SQL!r}, space) or space['run_query'])({{}})"
        return self._run.evaluate(f"{driver}({self._code!r}, dict(globals()))")

    def _execute(self, seed: int, *, as_main: bool) -> Reply:
        """A notebook's scratch cell may fail without spoiling the rest."""
        notebook, self._failed = is_notebook(self._code), {}
        for number, cell in enumerate(cells_of(self._code, FILE_NAME)):
            reply = self._run.execute(
                cell.source,
                cell.name,
                seed=seed + number,
                as_main=as_main,
                notebook=notebook,
                pictures=self._pictures,
            )
            self._loading.add(reply)
            if reply.failure is None:
                continue
            if not (notebook and reply.outcome is Outcome.ERROR and reply.failure.exception):
                return reply
            self._failed[cell] = reply.failure
            problem = reply.problem.strip().rpartition("\n")[2]
            self._loading.notes.append(
                f"{cell.name.capitalize()} failed, and the others still ran: {problem}"
            )
        return Reply()


def _is_name_error(reply: Reply) -> bool:
    return reply.failure is not None and reply.failure.exception == "NameError"
