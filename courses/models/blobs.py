from django.db import models
from django.db.models.functions import Now


class Blob(models.Model):
    """Bytes by their SHA-256. They live in the database, so hosts need no shared disk."""

    class Kind(models.TextChoices):
        FIGURE = "figure"
        CASE = "case"
        DATA = "data"

    digest = models.CharField(max_length=64, primary_key=True)
    # Only figures, explorers among them, are ever served.
    kind = models.CharField(max_length=16, choices=Kind)
    data = models.BinaryField()
    # The latest time that it was stored.
    stored_at = models.DateTimeField(db_default=Now())

    def __str__(self) -> str:
        return f"{self.kind} {self.digest[:12]}"
