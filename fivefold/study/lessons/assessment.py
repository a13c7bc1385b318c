"""Take a day's assessment, and say how much of each question's key the student may see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from django.db import transaction

from courses import queries
from courses.answers import scores
from courses.assessments import attempts, marking
from courses.classes import receipts
from courses.classes.rules import Rules, rules_for
from courses.locks import lock_student
from courses.models import AssessmentAttempt, Lesson
from courses.questions import Mark, kind_of
from courses.spec import DaySpec, QuestionSpec
from fivefold.study.completion import complete_if_earned
from fivefold.study.lessons import missed_questions


@dataclass(frozen=True)
class Choice:
    position: int
    text: str
    chosen: bool = False
    # None and "" until the student may know them.
    right: bool | None = None
    why: str = ""

    @property
    def tone(self) -> str:
        if self.right:
            return "good"
        return "bad" if self.chosen else ""

    @property
    def verdict(self) -> str:
        if not self.right:
            return "Wrong."
        return "Right." if self.chosen else "Right, and you missed it."


@dataclass(frozen=True)
class Asked:
    """A question with what was entered, and only what the student has earned of its key."""

    key: str
    kind: str
    prompt: str
    decimals: int | None
    template: str
    instruction: str
    options: list[Choice]
    read_as: str = ""
    right: bool | None = None
    answer: str = ""
    why: str = ""
    error: str = ""

    @property
    def is_incomplete(self) -> bool:
        """Wrong, although each choice is shown as right, so this gives away nothing more."""
        chosen = [option for option in self.options if option.chosen]
        return self.right is False and bool(chosen) and all(option.right for option in chosen)


@transaction.atomic
def take_assessment(
    user_id: int, lesson: Lesson, answers: Mapping[str, Sequence[str]], now: datetime
) -> AssessmentAttempt:
    """Raises UnreadableAnswersError or RefusedError, and then records nothing."""
    lock_student(user_id)  # Or a retry could overtake the request that it repeats.
    rules = rules_for(user_id, lesson.pk, lesson.course_id, now)
    attempt = attempts.record(user_id, lesson, answers, rules, now)
    missed_questions.add_cards(attempt, lesson, rules, now)
    complete_if_earned(user_id, lesson.pk, now)
    return attempt


def attempts_left(user_id: int, lesson: Lesson, rules: Rules) -> int | None:
    """None where there is no limit."""
    return attempts.allowance(user_id, lesson.pk, rules).left


def attempts_shown(user_id: int, lesson: Lesson, rules: Rules) -> list[AssessmentAttempt]:
    assert lesson.published_id
    made = attempts.in_play(user_id, lesson.pk, rules)
    return attempts.at_present_questions(made, lesson.published_id)


def regrade_note(made: Sequence[AssessmentAttempt]) -> str:
    if not (changed := [attempt for attempt in made if attempt.regrades]):
        return ""
    after, last = changed[-1].score, changed[-1].regrades[-1]
    at, cause = datetime.fromisoformat(last["at"]), "the answer key was corrected"
    note = scores.regrade_note(cause, last["score"], after, at, last["reason"])
    return note + receipts.held_back(changed[-1].receipts.all())


def note_on_earlier_questions(user_id: int, lesson: Lesson, rules: Rules) -> str:
    """For a student none of whose attempts was at the questions as they are now."""
    if not (last := attempts.in_play(user_id, lesson.pk, rules).exclude(marks=[]).last()):
        return ""
    return (
        "The questions were edited after your last attempt, which scored "
        f"{scores.percent(last.score)}. Your attempts keep their scores."
    )


def unmarked(
    day: DaySpec, entered: Mapping[str, Sequence[str]], errors: Mapping[str, str]
) -> list[Asked]:
    asked = []
    for q in day.questions:
        given = entered.get(q.key, ())
        options = [Choice(n, o.text, str(n) in given) for n, o in enumerate(kind_of(q).options)]
        typed, error = "" if options else "".join(given), errors.get(q.key, "")
        asked.append(replace(_asked(q, options, typed), error=error))
    return asked


def marked(day: DaySpec, made: Sequence[AssessmentAttempt], rules: Rules) -> list[Asked]:
    """The last of one student's attempts at these questions, with the key that marked it."""
    marked_by = queries.day_spec(made[-1].regraded_by_id or made[-1].version_id)
    if marking.keys_differ(marked_by.questions, day.questions):
        day = queries.day_spec(made[-1].version_id)
    marks = list(zip(day.questions, marking.stored_marks(made[-1].marks), strict=True))
    if rules.withheld_until:
        return [_right_or_wrong(q, mark) for q, mark in marks]
    earned = missed_questions.earned_keys(made, rules)
    return [_marked(q, mark, is_open=q.key in earned) for q, mark in marks]


def _right_or_wrong(q: QuestionSpec, mark: Mark) -> Asked:
    options = [
        Choice(n, option.text, n in mark.chosen) for n, option in enumerate(kind_of(q).options)
    ]
    return replace(_asked(q, options, mark.read_as), right=mark.right)


def _marked(q: QuestionSpec, mark: Mark, *, is_open: bool) -> Asked:
    options = [
        Choice(n, option.text, n in mark.chosen, option.right, option.why)
        if is_open or n in mark.chosen
        else Choice(n, option.text)
        for n, option in enumerate(kind_of(q).options)
    ]
    answer = kind_of(q).shown_answer() if is_open and not options else ""
    why = q.why if is_open else ""
    return replace(_asked(q, options, mark.read_as), right=mark.right, answer=answer, why=why)


def _asked(q: QuestionSpec, options: list[Choice], typed: str) -> Asked:
    """Without the answer key."""
    kind = kind_of(q)
    return Asked(
        q.key, q.kind, q.prompt, q.decimals, kind.template, kind.instruction, options, typed
    )
