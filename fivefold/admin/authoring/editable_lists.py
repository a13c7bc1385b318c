"""Lists whose cells can be edited. Each cell is sent with the value that it showed, so only what
was edited is saved, and not over a change that someone else has made since."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.db.models import Model
from django.http import QueryDict

# A cell's text as it was sent, and as it was shown.
Edits = dict[str, dict[str, tuple[str, str]]]


class ListRowForm(forms.Form):
    instance: Model  # Of the model form that this is mixed into.

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True
            # The inputs have no labels of their own. And on Back, a browser would fill them with
            # what it remembers for their places, which other rows may hold by then.
            label = f"{field.label} of {self.instance}"
            field.widget.attrs |= {"aria-label": label, "autocomplete": "off"}

    def clean(self) -> dict[str, Any] | None:
        for name in set(self.changed_data) & set(self.cleaned_data):
            cell, stored = self[name], str(self.initial[name])
            if stored not in (self.data[cell.html_initial_name], str(self.cleaned_data[name])):
                self.add_error(
                    name,
                    f"Someone changed this to {stored} while your list was open. "
                    "Save again to replace that.",
                )
                self.data[cell.html_initial_name] = stored  # type: ignore[index]
        return super().clean()


def edits(sent: QueryDict, columns: Iterable[str]) -> Edits:
    """The cells that were edited, by the id of their row and by column."""
    found: Edits = {}
    for prefix in (name.removesuffix("-id") for name in sent if name.endswith("-id")):
        for column in columns:
            typed = sent.get(f"{prefix}-{column}", "")
            if typed != (shown := sent.get(f"initial-{prefix}-{column}", "")):
                found.setdefault(str(sent[f"{prefix}-id"]), {})[column] = (typed, shown)
    return found


def as_sent_from(rows: Sequence[Model], columns: Iterable[str], edited: Edits) -> QueryDict:
    """The same edits, made in the list as it is now. Django pairs a refused list's forms with its
    rows by position, so they must be in today's order."""
    sent = QueryDict("_save=", mutable=True)
    sent["form-TOTAL_FORMS"] = sent["form-INITIAL_FORMS"] = str(len(rows))
    for number, row in enumerate(rows):
        sent[f"form-{number}-id"] = str(row.pk)
        for column in columns:
            stored = str(getattr(row, column))
            typed, shown = edited.get(str(row.pk), {}).get(column, (stored, stored))
            sent[f"form-{number}-{column}"] = typed
            sent[f"initial-form-{number}-{column}"] = shown or stored
    return sent
