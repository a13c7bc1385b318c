"""Whose content an instructor sees. Every authoring page is limited to their own courses here."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path

from courses.models import Course, Lesson
from fivefold.accounts.queries import authored_courses, signed_in
from fivefold.admin.authoring import editable_lists
from fivefold.admin.base import BaseAdmin


def courses_of(request: HttpRequest) -> QuerySet[Course]:
    return authored_courses(signed_in(request))


def lessons_of(request: HttpRequest) -> QuerySet[Lesson]:
    return Lesson.objects.filter(course__in=courses_of(request))


def course_label(course: Course) -> str:
    """An imported course may have the title of its original."""
    return f"{course} ({course.slug})"


def day_label(lesson: Lesson) -> str:
    return f"{lesson} ({lesson.course.slug})"


def day_choices(request: HttpRequest) -> QuerySet[Lesson]:
    return lessons_of(request).select_related("course").only("day", "title", "course__slug")


class ByCourse(admin.RelatedFieldListFilter):
    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        return [(c.pk, course_label(c)) for c in courses_of(request)]

    def has_output(self) -> bool:
        return True  # Or Django would ignore the filter in an address.


class ByDay(ByCourse):
    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        return [(lesson.pk, day_label(lesson)) for lesson in day_choices(request)]


class AuthoredAdmin(BaseAdmin):
    # The lookup from a row to its course.
    course_path = "lesson__course"
    compressed_fields = False
    list_editable = ["position"]
    actions = ["copy"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)
        return rows.filter(**{f"{self.course_path}__in": courses_of(request)})

    def formfield_for_dbfield(
        self, db_field: "models.Field[Any, Any]", request: HttpRequest, **options: Any
    ) -> Any:
        """Pickers offer one's own rows, and have no pop-ups beside them."""
        if db_field.name == "course":
            field = self.formfield_for_foreignkey(db_field, request, queryset=courses_of(request))
            field.label_from_instance = course_label
            return field
        if db_field.name == "lesson":
            field = self.formfield_for_foreignkey(db_field, request, queryset=day_choices(request))
            field.label_from_instance = day_label
            return field
        return super().formfield_for_dbfield(db_field, request, **options)

    def get_changelist_form(self, request: HttpRequest, **options: Any) -> Any:
        form = super().get_changelist_form(request, **options)
        return type(form)("Form", (editable_lists.ListRowForm, form), {})

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if "_save" in request.POST and self.has_change_permission(request):
            edited = editable_lists.edits(request.POST, self.list_editable)
            rows = list(self.get_changelist_instance(request).result_list)
            # Some may have left this page of the list, or have been deleted.
            elsewhere = [
                self.get_object(request, pk) for pk in edited.keys() - {str(r.pk) for r in rows}
            ]
            if None in elsewhere:
                messages.warning(request, "A row that you edited has been deleted since.")
            rows += filter(None, elsewhere)
            request.POST = editable_lists.as_sent_from(rows, self.list_editable, edited)  # type: ignore[assignment]
        return super().changelist_view(request, extra_context)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        only = list(courses_of(request).values_list("pk", flat=True)[:2])
        asked: dict[str, Any] = super().get_changeform_initial_data(request)
        return ({"course": only[0]} if len(only) == 1 else {}) | asked

    def destination_form(self, request: HttpRequest, rows: QuerySet[Any], home: str) -> forms.Form:
        """For an action's second page. `home` names the field that the choice, `to`, fills."""
        sent = request.POST if "to" in request.POST else None
        form = forms.Form(sent, initial={"to": rows.values_list(home, flat=True).first()})
        form.fields["to"] = self.formfield_for_dbfield(self.opts.get_field(home), request)
        form.fields["to"].label = "Copy to"
        return form

    def route(self, name: str, view: Callable[..., HttpResponse], *, of_row: bool) -> URLPattern:
        """A further page for those who may edit. With `of_row`, the view gets one of their rows."""

        def guarded(request: HttpRequest, pk: int | None = None) -> HttpResponse:
            if not self.has_change_permission(request):
                raise PermissionDenied
            rows = [get_object_or_404(self.get_queryset(request), pk=pk)] if of_row else []
            return view(request, *rows)

        pattern: URLPattern = path(
            f"<int:pk>/{name}/" if of_row else f"{name}/",
            self.admin_site.admin_view(guarded),
            name=f"courses_{self.opts.model_name}_{name}",
        )
        return pattern

    def page(self, request: HttpRequest, name: str, title: str, **context: Any) -> HttpResponse:
        context |= self.admin_site.each_context(request) | {"title": title, "opts": self.opts}
        return render(request, f"admin/authoring/{name}.html", context)
