"""A dated class's calendar."""

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models

from courses.models.classes import Cohort
from courses.models.lessons import Card, Lesson

LONGEST_BREAK_DAYS = 366


class Break(models.Model):
    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="breaks")
    first_on = models.DateField("first free day")
    last_on = models.DateField("last free day")

    class Meta:
        ordering = ["first_on"]

    def __str__(self) -> str:
        return f"{self.first_on} to {self.last_on}"

    def clean(self) -> None:
        if self.first_on and self.last_on:
            if self.last_on < self.first_on:
                raise ValidationError("This break ends before it starts.")
            if (self.last_on - self.first_on).days > LONGEST_BREAK_DAYS:
                raise ValidationError("This break is longer than a year.")


class ClassDay(models.Model):
    """Stored, so that reordering the course moves no deadline under a running class."""

    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="days")
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="+")
    opens_at = models.DateTimeField()
    due_at = models.DateTimeField()
    # Its dates were typed, so the calendar leaves them alone.
    pinned = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cohort", "lesson"], name="scheduled_once")]

    def __str__(self) -> str:
        return f"{self.lesson_id} in {self.cohort_id}"


class Extension(models.Model):
    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="extensions")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # Empty for every day.
    lesson = models.ForeignKey(Lesson, models.CASCADE, null=True, related_name="+")
    days = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["cohort", "user", "lesson"], name="extended_once"),
            models.UniqueConstraint(
                fields=["cohort", "user"],
                condition=models.Q(lesson=None),
                name="every_day_extended_once",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.days} days"


class HeldCard(models.Model):
    """The card of a missed question, kept back because it shows the answer."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    card = models.ForeignKey(Card, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "card"], name="held_once")]

    def __str__(self) -> str:
        return f"Card {self.card_id}"
