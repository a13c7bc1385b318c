"""Taking a lab's hints."""

from django.db import transaction

from courses.locks import lock_student
from courses.models import Lab
from courses.refusals import RefusedFieldsError
from grading import queries
from grading.models import HintCount


@transaction.atomic
def take_hint(user_id: int, lab: Lab, number: int | None) -> None:
    """Asking by number makes a retry safe; None asks for the next."""
    lock_student(user_id)
    following = len(queries.hints_shown(user_id, lab)) + 1
    number = number or following
    if number > len(queries.spec_of(lab).hint_list):
        raise RefusedFieldsError({"number": "There are no more hints."})
    if number > following:
        raise RefusedFieldsError(
            {"number": f"Hints come in order, and the next is number {following}."}
        )
    if number == following:
        HintCount.objects.update_or_create(user_id=user_id, lab=lab, defaults={"shown": number})
