"""Hand a written answer in. Each class that receives it keeps a copy of its own."""

from datetime import datetime

from django.db.models import QuerySet

from courses.classes import audit
from courses.classes.rules import Rules
from courses.models import Cohort, PromptAnswer
from courses.refusals import RefusedFieldsError

TOO_LATE = "The deadline has passed, so the answer that you gave stays as it is."


def copies_of(user_id: int, lesson_id: int) -> QuerySet[PromptAnswer]:
    return PromptAnswer.objects.filter(user=user_id, lesson=lesson_id, kept_for__isnull=False)


def hand_in(user_id: int, lesson_id: int, key: str, text: str, rules: Rules, now: datetime) -> None:
    """Hold the student's lock. Raises RefusedError."""
    kept = {copy.kept_for_id: copy for copy in copies_of(user_id, lesson_id).filter(key=key)}
    receiving = [*rules.taking, *filter(None, [rules.practised_in])]
    settled = [c for c in receiving if c.pk in kept and _is_settled(kept[c.pk], c, rules)]
    graded = [cohort for cohort in settled if cohort.written_weight]
    is_taken_elsewhere = any(cohort not in graded for cohort in rules.at_stake or rules.taking)
    if not is_taken_elsewhere and any(c.is_dated and kept[c.pk].text != text for c in graded):
        raise RefusedFieldsError({"answer": TOO_LATE})
    for cohort in receiving:
        copy = kept.get(cohort.pk) or PromptAnswer(
            user_id=user_id, lesson_id=lesson_id, key=key, kept_for=cohort
        )
        if cohort in graded or (cohort in settled and cohort not in rules.taking):
            continue
        if cohort not in settled:
            copy.saved_at, copy.counts = now, cohort in rules.taking
        copy.text = text
        copy.save()
    audit.grades_may_have_changed([cohort.pk for cohort in rules.taking], user_id)


def _is_settled(copy: PromptAnswer, cohort: Cohort, rules: Rules) -> bool:
    """It counts, and a revision would be late or practice."""
    return copy.counts and (cohort not in rules.taking or cohort in rules.late_for)
