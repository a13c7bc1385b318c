"""What a student leaves on a lab's page between visits."""

from django.conf import settings
from django.db import models

from courses.models import Lab


class HintCount(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    lab = models.ForeignKey(Lab, models.CASCADE, related_name="+")
    shown = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "lab"], name="one_hint_count")]

    def __str__(self) -> str:
        return f"{self.shown} hints"
