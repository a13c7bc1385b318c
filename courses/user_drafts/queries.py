from django.db.models import QuerySet

from courses.models import UserDraft


def drafts_of(user_id: int, prefix: str = "") -> QuerySet[UserDraft]:
    return UserDraft.objects.filter(user_id=user_id, subject__startswith=prefix).order_by("subject")


def draft_of(user_id: int, subject: str) -> UserDraft:
    """Revision 0 has never been saved."""
    names = {"user_id": user_id, "subject": subject}
    return UserDraft.objects.filter(**names).first() or UserDraft(**names)


def mark_subject(answer_id: int) -> str:
    """What a marker's unsaved mark for a written answer is kept under."""
    return f"admin:mark:{answer_id}"
