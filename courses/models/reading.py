"""What a student leaves behind in a lesson."""

from django.conf import settings
from django.db import models

from courses.models.lessons import Lesson
from courses.models.versions import LessonVersion


class Bookmark(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="+")
    # The anchor of the step that was last in view.
    step = models.TextField(blank=True)
    opened_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "lesson"], name="one_bookmark")]

    def __str__(self) -> str:
        return f"{self.lesson_id} at {self.step}"


class PromptAnswer(models.Model):
    """A prediction or a written answer."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    lesson = models.ForeignKey(Lesson, models.PROTECT, related_name="+")
    key = models.CharField(max_length=80)
    # For a chosen option, its Markdown, which outlives a reordering of the options.
    text = models.TextField()
    saved_at = models.DateTimeField()
    # Empty on the student's present answer. Each class that receives it keeps a copy, to mark.
    kept_for = models.ForeignKey("Cohort", models.CASCADE, null=True, related_name="kept_answers")
    # Of a class's copy. False for practice.
    counts = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user", "lesson", "key"],
                condition=models.Q(kept_for=None),
                name="one_answer",
            ),
            models.UniqueConstraint(fields=["kept_for", "user", "lesson", "key"], name="kept_once"),
        ]

    def __str__(self) -> str:
        return self.key


class ScriptRun(models.Model):
    """A student's edit of a lesson's script. Only the last run of a script is kept for long."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    version = models.ForeignKey(LessonVersion, models.CASCADE, related_name="+")
    script = models.PositiveSmallIntegerField()
    code = models.TextField()
    # The student's edits of earlier scripts, by their number.
    earlier = models.JSONField(default=dict)
    received_at = models.DateTimeField()
    result = models.JSONField(null=True)
    # Set while it is kept as its script's last run.
    kept_characters = models.PositiveIntegerField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["received_at"],
                condition=models.Q(kept_characters=None),
                name="script_runs_to_delete",
            )
        ]

    def __str__(self) -> str:
        return f"Script run {self.pk}"
