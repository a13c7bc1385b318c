"""What the assessment's form says around its questions: the notice, the limits and the button."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.template.defaultfilters import pluralize
from django.utils.html import format_html, format_html_join

from courses.assessments import marking
from courses.models import AssessmentAttempt, Lab
from courses.spec import DaySpec


@dataclass(frozen=True)
class Notice:
    text: str
    style: str = "notice bad"
    role: str = "alert"


CHANGED = Notice(
    "The questions were edited while you were answering. "
    "Look over your answers and send them again."
)


def unreadable(count: int) -> Notice:
    need = "answer needs" if count == 1 else "answers need"
    return Notice(f"Nothing was marked yet: {count} {need} another look.")


@dataclass(frozen=True)
class AssessmentForm:
    day: DaySpec
    # The one whose marks are shown.
    attempt: AssessmentAttempt | None
    # None where there is no limit.
    attempts_left: int | None
    is_completed: bool
    is_withheld: bool
    labs_required: Sequence[Lab]
    # Why what was just sent has not been marked.
    problem: Notice | None = None

    @property
    def notice(self) -> Notice | None:
        if self.problem:
            return self.problem
        if not self.attempt:
            return self._introduction() if self.day.questions else None
        percent = marking.percent(marking.stored_marks(self.attempt.marks))
        if not self.attempt.passed:
            return self._failed(percent)
        return self._completed(percent) if self.is_completed else self._passed(percent)

    @property
    def shows_limits(self) -> bool:
        return bool(self.day.questions) and (self.attempts_left is not None or self.is_withheld)

    @property
    def attempts_note(self) -> str:
        left = self.attempts_left
        return "" if left is None else f"{left or 'No'} attempt{pluralize(left)} left."

    @property
    def after_a_miss(self) -> str:
        return "" if self.is_withheld else "If another answer misses too, you will see the working."

    @property
    def button(self) -> str:
        """Empty when there is nothing to send."""
        if not self.day.questions:
            return "" if self.is_completed else "Complete the day"
        if self.attempts_left == 0:
            return ""
        return "Check again" if self.attempt else "Check my answers"

    def _introduction(self) -> Notice:
        count = len(self.day.questions)
        facts = [f"{count} question{pluralize(count)}", f"{self.day.pass_percent}% passes"]
        if self.attempts_left is None:
            facts.append("try as often as you like")
        return Notice(" · ".join(facts), "quiet", role="")

    def _failed(self, percent: int) -> Notice:
        text = "<strong>{}% right.</strong> {} What you missed will come back as a card."
        return Notice(format_html(text, percent, self._advice()), role="status")

    def _advice(self) -> str:
        if self.attempts_left == 0:
            done = "The day is completed, and its cards are in your reviews."
            return done if self.is_completed else ""
        if self.is_completed:
            return "The day stays completed."
        needed = f"You need {self.day.pass_percent}%."
        if self.is_withheld:
            return f"{needed} Look at the lesson again, and then try once more."
        return f"{needed} Read the explanations and try again."

    def _passed(self, percent: int) -> Notice:
        rest = "Check your answers again to complete the day."
        if self.labs_required:
            labs = (
                (lab.get_absolute_url(), lab.published.title)
                for lab in self.labs_required
                if lab.published
            )
            links = format_html_join(" and ", '<a href="{}">{}</a>', labs)
            rest = format_html("To complete the day, also pass {}.", links)
        text = format_html("<strong>Assessment passed</strong> with {}%. {}", percent, rest)
        return Notice(text, "notice", "status")

    def _completed(self, percent: int) -> Notice:
        text = format_html(
            "<strong>Day completed</strong>{}. "
            "Its cards are now in your reviews, from the next study day on.",
            f" with {percent}%" if self.day.questions else "",
        )
        return Notice(text, "notice good", "status")
