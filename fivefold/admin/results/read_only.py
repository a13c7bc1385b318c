"""What the pages of results share. Nothing on them can be edited."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.formats import date_format
from unfold.admin import ModelAdmin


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
