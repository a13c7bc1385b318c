from django.db import models


class SentForm(models.Model):
    """A form that is being handled, or was a moment ago, with the reply for a repeat of it."""

    key = models.CharField(primary_key=True, max_length=64)
    browser = models.CharField(max_length=64, db_index=True)
    # Empty while the form is being handled. It is encrypted with a key that only a repeat brings.
    reply = models.BinaryField(default=b"")
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
