"""Glossary terms."""

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator

from courses.authoring import copies
from courses.models import Term
from courses.requests import user_id
from fivefold.admin.authoring.drafts import DraftAdmin


@admin.register(Term)
class TermAdmin(DraftAdmin):
    fields = [("lesson", "name"), "definition"]
    fixed_fields = ("lesson",)
    list_display = ["name", "means", "lesson", "position"]
    search_fields = ["name", "definition"]

    def means(self, term: Term) -> str:
        return Truncator(term.definition).chars(70)

    @admin.action(description="Copy", permissions=["add"])
    def copy(self, request: HttpRequest, rows: QuerySet[Term]) -> HttpResponse | None:
        form = self.destination_form(request, rows, "lesson")
        if not form.is_valid():
            clash = "A course defines each term once, so a name that it has already gains “(copy)”."
            return self.page(request, "copy", "Copy terms", form=form, rows=rows, clash=clash)
        copies.of_terms(rows, day := form.cleaned_data["to"], user_id(request))
        messages.success(request, f"Copied {len(rows)} to the draft of “{day}”.")
        return None
