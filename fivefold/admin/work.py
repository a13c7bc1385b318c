from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.formats import date_format
from unfold.admin import ModelAdmin

from courses.markup.html import code_block
from fivefold.accounts.queries import signed_in
from fivefold.gradebook.work import seen_by
from grading.models import Submission


class ReadOnlyAdmin(ModelAdmin):  # type: ignore[misc]
    show_full_result_count = False

    @staticmethod
    def in_utc(field: str) -> Callable[[Any, Any], str]:
        """A column for an instant. A class's own pages use its time zone, so this names its own."""

        @admin.display(description=field.removesuffix("_at"), ordering=field)
        def column(_: Any, row: Any) -> str:
            at = getattr(row, field)
            return date_format(at, "j M Y, H:i:s e") if at else "–"

        return column

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Submission)
class SubmissionAdmin(ReadOnlyAdmin):
    fields = ["user", "lab", "received", "result", "source"]
    list_display = ["id", "user", "lab", "received", "result"]
    received = ReadOnlyAdmin.in_utc("received_at")
    list_select_related = ["user", "lab", "result"]
    search_fields = ["user__email", "lab__slug"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Submission]:
        return Submission.objects.filter(seen_by(signed_in(request)))

    def source(self, submission: Submission) -> str:
        return code_block(submission.code, "python")
