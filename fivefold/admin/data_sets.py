"""Data sets. A file never changes under its name here, since checked days pin it."""

import io
import re
from functools import lru_cache
from pathlib import PurePath
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminSelectWidget

from courses import actions, copies, queries
from courses.folder import DATA_NAME, DataFile
from courses.models import Blob, DataSet, Lab
from fivefold import data_tables
from fivefold.admin.authored import AuthoredAdmin, ByCourse
from fivefold.admin.publication import edit_url
from fivefold.spreadsheets import SpreadsheetError
from sandbox.limits import MB

TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
ROWS_SHOWN, COLUMNS_SHOWN = 5, 200


class NewDataSetForm(forms.ModelForm[DataSet]):
    file = forms.FileField(
        widget=UnfoldAdminFileFieldWidget,
        help_text=f"Up to {data_tables.MOST_BYTES // MB} MB. A CSV or .xlsx table of up to "
        f"{data_tables.MOST_ROWS:,} rows is stored as plain CSV, and any other file as it is.",
    )
    decimal_mark = forms.ChoiceField(
        choices=[("", "Tell from the numbers"), (".", "Point: 1,234.5"), (",", "Comma: 1.234,5")],
        required=False,
        widget=UnfoldAdminSelectWidget,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].required = False
        self.fields["name"].help_text = "Code finds it at data/NAME. Empty takes the file's name."

    def clean(self) -> dict[str, Any] | None:
        fields = self.cleaned_data
        if not (file := fields.get("file")) or "name" not in fields:
            return super().clean()
        path, content = PurePath(file.name), file.read()
        is_table = path.suffix.lower() in TABLES
        name = fields["name"] or re.sub(r"[^A-Za-z0-9_.-]+", "_", path.name).lstrip("_.-")
        if is_table:
            name = re.sub(r"(?i)\.(csv|tsv|xlsx)$", "", name) + ".csv"
        fields["name"] = name
        if not re.fullmatch(DATA_NAME, name) or name.lower() == "credits.yaml":
            self.add_error("name", "Use letters, digits, dots, hyphens and underscores.")
        try:
            if is_table:
                table = data_tables.tidy(content, fields.get("decimal_mark", ""))
                content, self.instance.notes = table.content, table.notes
            if len(content) > data_tables.MOST_BYTES:
                limit = data_tables.MOST_BYTES // MB
                raise SpreadsheetError(f"The data take more than the limit of {limit} MB.")
        except SpreadsheetError as error:
            self.add_error("file", str(error))
        fields["content"] = content
        return super().clean()


@admin.register(DataSet)
class DataSetAdmin(AuthoredAdmin):
    course_path = "course"
    add_fieldsets = [(None, {"fields": ["course", "file", "name", "credit", "decimal_mark"]})]
    fields = [("name", "course"), "credit"]
    change_form_before_template = "admin/authoring/data_set.html"
    list_display = ["name", "course", "credit", "position"]
    ordering = ["course", "position", "id"]
    list_select_related = ["course"]  # Left to itself, Django would load every file's bytes too.
    list_filter = [("course", ByCourse)]
    search_fields = ["name"]

    def get_form(self, request: HttpRequest, obj: DataSet | None = None, **options: Any) -> Any:
        return super().get_form(request, obj, **options | ({} if obj else {"form": NewDataSetForm}))

    def get_readonly_fields(self, request: HttpRequest, obj: DataSet | None = None) -> list[str]:
        return ["course", "name"] if obj else []

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], **options: Any
    ) -> Any:
        if (row := options["obj"]) and row.name.endswith(".csv"):
            context["table"] = _as_code_reads_it(row.blob_id)
        return super().render_change_form(request, context, **options)

    def save_model(self, request: HttpRequest, obj: DataSet, form: Any, change: bool) -> None:
        if not change:
            file = DataFile(obj.name, obj.credit, form.cleaned_data["content"])
            actions.store_blobs(Blob.Kind.DATA, {file.digest: file.content})
            obj.blob_id = file.digest
            obj.position = copies.next_position(obj.course.data_sets.all())
        obj.save()

    def response_add(self, request: HttpRequest, obj: DataSet, *_: Any) -> HttpResponse:
        return redirect(edit_url(obj))

    @admin.action(description="Copy", permissions=["add"])
    def copy(self, request: HttpRequest, rows: QuerySet[DataSet]) -> HttpResponse | None:
        form = self.destination_form(request, rows, "course")
        if not form.is_valid():
            clash = "A name that the course has already gains a number, as in ages-2.csv."
            return self.page(request, "copy", "Copy data sets", form=form, rows=rows, clash=clash)
        copies.of_data_sets(rows, course := form.cleaned_data["to"])
        messages.success(request, f"Copied {len(rows)} to “{course}”.")
        return None

    def why_kept(self, row: DataSet) -> str:
        readers = ", ".join(f"“{reader}”" for rows in _readers(row) for reader in rows)
        return (
            readers and f"It is in use by {readers}. Untick it there and publish, then delete it."
        )


def _is_used(row: DataSet) -> bool:
    return any(rows.exists() for rows in _readers(row))


def _readers(row: DataSet) -> list[QuerySet[Any]]:
    """The lessons and labs that read it, in their drafts or as published."""
    drafted = Q(data__has_key=row.name)
    published = Q(published__source__data__has_key=row.name)
    labs = Lab.objects.filter(lesson__course=row.course_id)
    return [rows.filter(drafted | published) for rows in (row.course.lessons, labs)]


@lru_cache(maxsize=32)
def _as_code_reads_it(digest: str) -> dict[str, Any] | None:
    import pandas as pd  # Slow to import, and seldom needed in a web process.

    content = queries.data_files({"": digest})[""]
    try:
        if content.partition(b"\n")[0].count(b",") > data_tables.MOST_COLUMNS:
            return None
        frame = pd.read_csv(io.BytesIO(content), low_memory=False)
    except ValueError:
        return None
    columns = [
        (name, column.dtype, column.isna().sum(), [str(v)[:60] for v in column.head(ROWS_SHOWN)])
        for name, column in frame.iloc[:, :COLUMNS_SHOWN].items()
    ]
    return {"rows": len(frame), "width": frame.shape[1], "columns": columns}
