from datetime import datetime

from django.db import transaction
from django.db.models import Count, F, Sum
from django.db.models.functions import Length

from courses.models import UserDraft
from courses.refusals import RefusedFieldsError
from courses.user_drafts.queries import draft_of, drafts_of

MOST_CHARACTERS = 500_000
MOST_DRAFTS_OF_A_USER = 2_000
MOST_CHARACTERS_OF_A_USER = 10_000_000


class StaleDraftError(Exception):
    """The draft was saved from somewhere else after the writer had read it."""

    def __init__(self, current: UserDraft) -> None:
        super().__init__("The draft has changed since that revision.")
        self.current = current


@transaction.atomic
def save_draft(
    user_id: int, subject: str, text: str | None, *, revision: int, now: datetime, base: str = ""
) -> UserDraft:
    """`revision` is the one that the text was edited from. A text of None discards the draft."""
    if text is None:
        base = ""
        if (draft := draft_of(user_id, subject)).text is None:
            return draft
    rows = UserDraft.objects.select_for_update()
    draft, is_new = rows.get_or_create(user_id=user_id, subject=subject)
    if (draft.text, draft.base) == (text, base):  # A retry of a save whose reply was lost.
        return draft
    if not is_new and draft.revision != revision:
        raise StaleDraftError(draft)
    has_grown = is_new or len(text or "") > len(draft.text or "")
    draft.text, draft.base, draft.revision, draft.saved_at = text, base, draft.revision + 1, now
    draft.save()
    if has_grown:
        _require_room(user_id)
    return draft


def discard_draft(user_id: int, subject: str, now: datetime) -> None:
    """For a view that has just saved what the draft held."""
    kept = UserDraft.objects.filter(user_id=user_id, subject=subject, text__isnull=False)
    kept.update(text=None, base="", revision=F("revision") + 1, saved_at=now)


def _require_room(user_id: int) -> None:
    """Only the rows of discarded drafts give way. Text is never dropped to make room."""
    own = drafts_of(user_id)
    used = own.aggregate(rows=Count("pk"), characters=Sum(Length("text")))
    excess = used["rows"] - MOST_DRAFTS_OF_A_USER
    if excess > 0:
        oldest = own.filter(text=None).order_by("saved_at").values_list("pk", flat=True)[:excess]
        excess -= own.filter(pk__in=list(oldest), text=None).delete()[0]
    if excess > 0 or used["characters"] > MOST_CHARACTERS_OF_A_USER:
        problem = (
            f"You may keep {MOST_DRAFTS_OF_A_USER:,} drafts, with {MOST_CHARACTERS_OF_A_USER:,} "
            "characters in all. Save or shorten some of the others."
        )
        raise RefusedFieldsError({"text": problem})
