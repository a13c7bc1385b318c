"""Grade code on a student's cases. Expected values stay in this process.

Of a hidden case, feedback tells only its kind, a builtin exception's class, and a diagnosis from a
fixed list. Every text that the code controls comes from the visible example.
"""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from courses.answers.numbers import show_number
from courses.spec import Comparison, LabKind, PartSpec
from grading.engine.compare.cells import MismatchError
from grading.engine.feedback import diagnosis, display
from grading.engine.feedback.report import HEADLINES, Feedback, PartFeedback, Verdict
from grading.engine.plan import EXAMPLE, Case, seed_from
from grading.engine.run import checks, withheld_names
from grading.engine.run.lab_sandbox import LabSandbox
from grading.engine.run.solving import Answers, SeededInputs, Transcript, solve
from sandbox import Outcome, Reply
from sandbox.values import to_json

KEPT_ANSWER_CHARACTERS = 20_000
HIDDEN_STOPS = {
    Outcome.ERROR: "stopped before it answered",
    Outcome.TIMEOUT: "ran out of time",
    Outcome.MEMORY_LIMIT: "ran out of memory",
    Outcome.OUTPUT_LIMIT: "printed or returned too much",
}


@dataclass(frozen=True)
class Judged:
    """One part's answer to one case."""

    case: Case
    reply: Reply
    right: bool
    # A known mistake that the instructor's checker recognised.
    named: str = ""


@dataclass(frozen=True)
class Graded:
    feedback: Feedback
    # For staff only: each case with its seeds and the values that were compared.
    evidence: list[dict[str, Any]]


def grade(
    lab_sandbox: LabSandbox, code: str, cases: Sequence[Case], seed: int, *, draw: bool = False
) -> Graded:
    seeded_inputs = [SeededInputs(case.given, seed_from(seed, case.kind)) for case in cases]
    answers, transcript = solve(lab_sandbox, code, seeded_inputs, draw=draw)
    reasons = withheld_names.notes(code, lab_sandbox.lab, cases[0].given)
    return grade_answers(lab_sandbox, cases, answers, transcript, reasons)


def grade_answers(
    lab_sandbox: LabSandbox,
    cases: Sequence[Case],
    answers: Sequence[Answers],
    transcript: Transcript,
    notes_if_wrong: Sequence[str] = (),
) -> Graded:
    lab = lab_sandbox.lab
    judged = {
        part: judge(lab_sandbox, part, zip(cases, (a[part.name] for a in answers), strict=True))
        for part in lab.parts
    }
    parts = [_part_feedback(lab_sandbox, part, results) for part, results in judged.items()]
    verdict = next(
        (part.verdict for part in parts if part.verdict is not Verdict.PASSED), Verdict.PASSED
    )
    earned = sum(part.weight for part, results in judged.items() if all(r.right for r in results))
    only_example = [case.kind for case in cases] == [EXAMPLE]
    feedback = Feedback(
        verdict=verdict,
        score=earned / sum(part.weight for part in lab.parts),
        headline="Right on the example"
        if only_example and verdict is Verdict.PASSED
        else HEADLINES[verdict],
        parts=parts,
        section=lab.section if verdict is Verdict.FAILED else "",
        notes=[*(() if verdict is Verdict.PASSED else notes_if_wrong), *transcript.notes][:20],
        stdout=transcript.stdout,
        stderr=transcript.stderr,
        pictures=[base64.b64encode(picture).decode() for picture in transcript.pictures],
    )
    return Graded(
        feedback, [_evidence(part, r) for part, results in judged.items() for r in results]
    )


def judge(
    lab_sandbox: LabSandbox, part: PartSpec, answered: Iterable[tuple[Case, Reply]]
) -> list[Judged]:
    with checks.Checks(lab_sandbox) as instructors:
        return [_judged(instructors, part, case, reply) for case, reply in answered]


def _judged(instructors: checks.Checks, part: PartSpec, case: Case, reply: Reply) -> Judged:
    if not reply.ok:
        return Judged(case, reply, right=False)
    if part.compare is not Comparison.CHECKER:
        return Judged(case, reply, case.expected[part.name].accepts(reply.value))
    said = checks.checker_verdict(instructors, part, case, reply.value).value
    return Judged(case, reply, said is True, said if isinstance(said, str) else "")


def _part_feedback(lab_sandbox: LabSandbox, part: PartSpec, results: list[Judged]) -> PartFeedback:
    told: dict[str, Any] = {"name": part.name, "title": part.title or part.name}
    first = results[0]
    if first.case.kind == EXAMPLE and first.reply.ok and first.reply.value is not None:
        pairs, grids = display.side_by_side(
            first.reply.value,
            first.case.expected[part.name],
            sql=lab_sandbox.lab.kind is LabKind.SQL,
        )
        told |= {"pairs": pairs, "grids": grids}
    wrong = next((result for result in results if not result.right), None)
    if wrong is None:
        return PartFeedback(verdict=Verdict.PASSED, **told)
    if wrong.case.kind == EXAMPLE and not wrong.reply.ok:
        problem = wrong.reply.problem
        place = {"traceback": problem} if "\n" in problem else {"sentences": [problem]}
        told |= place | {"diagnoses": diagnosis.hint_for(problem, lab_sandbox.lab.kind)}
    else:
        told |= {"sentences": [_sentence(lab_sandbox, part, wrong)]} | _diagnose(
            lab_sandbox, part, results, wrong
        )
    return PartFeedback(
        verdict=Verdict.FAILED if wrong.reply.ok else Verdict(wrong.reply.outcome), **told
    )


def _sentence(lab_sandbox: LabSandbox, part: PartSpec, wrong: Judged) -> str:
    reply, expected = wrong.reply, wrong.case.expected[part.name]
    if lab_sandbox.lab.kind is LabKind.TYPED:
        read = show_number(reply.value) if isinstance(reply.value, float) else reply.value
        return f"Your answer was read as {read}, which is not right."
    if wrong.case.kind != EXAMPLE:
        exception = (
            reply.failure.exception if reply.failure and reply.outcome is Outcome.ERROR else ""
        )
        event = f"raised {exception}" if exception else HIDDEN_STOPS.get(reply.outcome, "is wrong")
        case = f"the hidden case “{wrong.case.label}”"
        return f"The code is right on the example, but {event} on {case}."
    if reply.value is None and lab_sandbox.lab.kind is LabKind.FUNCTION:
        advice = (
            "It prints its answer: use return in place of print."
            if reply.stdout
            else "It needs a return statement."
        )
        return f"{part.name} returned None. {advice}"
    try:
        expected.read(reply.value)
    except MismatchError as mismatch:
        return str(mismatch)
    return "The answer is wrong on the example."


def _diagnose(
    lab_sandbox: LabSandbox, part: PartSpec, results: list[Judged], wrong: Judged
) -> dict[str, Any]:
    answered = [(result.case, result.reply) for result in results]
    named = {result.named for result in results if not result.right}
    mistake = next((m for m in lab_sandbox.lab.mistakes if named == {m.key}), None)
    # One case is too little to tell mistakes apart, unless it is all that the lab has.
    if len(results) > 1 or lab_sandbox.lab.kind is LabKind.TYPED:
        mistake = mistake or diagnosis.known_mistake(lab_sandbox.lab, part.name, answered)
    if mistake:
        return {"mistake": mistake.key, "diagnoses": [mistake.explanation]}
    general = diagnosis.general_mistake(part.name, answered)
    return {"diagnoses": [general] if general else _broken_laws(lab_sandbox, part, wrong)}


def _broken_laws(lab_sandbox: LabSandbox, part: PartSpec, wrong: Judged) -> list[str]:
    said = checks.laws(lab_sandbox, part, wrong.case, wrong.reply.value) if wrong.reply.ok else {}
    return [sentence for sentence, reply in said.items() if reply.value is False]


def _evidence(part: PartSpec, result: Judged) -> dict[str, Any]:
    return {
        "part": part.name,
        "kind": result.case.kind,
        "case_seed": result.case.seed,
        "right": result.right,
        "answer": to_json(result.reply.value)[:KEPT_ANSWER_CHARACTERS],
        "problem": result.reply.problem,
    }
