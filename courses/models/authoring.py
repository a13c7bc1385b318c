"""What instructors leave behind as they write. Students see none of it."""

from django.conf import settings
from django.db import models

from courses.models.labs import Lab
from courses.models.lessons import Lesson


class Revision(models.Model):
    """A day's whole draft as it was saved, complete or not."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="revisions")
    source = models.JSONField()
    note = models.CharField(max_length=300)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    saved_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.note


class Trial(models.Model):
    """A solution tried on a lab's draft. It is no submission, and counts for nothing."""

    lab = models.ForeignKey(Lab, models.CASCADE, related_name="trials")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    source = models.JSONField()
    # As it was typed, and as it is graded.
    text = models.TextField()
    code = models.TextField()
    # What a student would see, from the student's own templates. Empty until a worker is done.
    html = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Trial {self.pk}"


class CourseImport(models.Model):
    """An uploaded archive, on its way from a preview through the check into a course."""

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    archive = models.BinaryField()
    # Of the course to import into, if that is not the archive's own.
    slug = models.SlugField(max_length=80, blank=True)
    # The digest of the preview that its author agreed to.
    agreed = models.CharField(max_length=64, blank=True)
    # Each checked day's outputs, or the problems that keep it a draft, by its key, so that the job
    # can give way and resume.
    passed = models.JSONField(default=dict)
    days_to_check = models.PositiveIntegerField(default=0)
    problems = models.JSONField(default=list)
    # The problems of the days that arrived as drafts.
    warnings = models.JSONField(default=list)
    finished_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Import {self.pk}"
