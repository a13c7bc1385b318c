"""What a user has typed and not yet saved or handed in, kept so that it follows them."""

from django.conf import settings
from django.db import models


class UserDraft(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    # What it is a draft of, such as "lab:centre" or "lesson:3:prompt:why".
    subject = models.CharField(max_length=200)
    # Null once discarded. The row stays, so that a page that was left open sees a new revision.
    text = models.TextField(null=True)  # noqa: DJ001
    # A fingerprint of the saved text that it was edited from.
    base = models.CharField(max_length=64, blank=True)
    # Counts the saves. Devices' clocks cannot be trusted to say which copy is newer.
    revision = models.PositiveBigIntegerField(default=0)
    saved_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "subject"], name="one_draft_of_a_subject")
        ]

    def __str__(self) -> str:
        return self.subject
