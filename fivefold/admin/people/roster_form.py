"""The form that takes a roster. Once it has one, it also asks which column is which."""

from base64 import b64decode, b64encode
from contextlib import suppress
from hashlib import sha256
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.html import escape
from unfold import widgets

from courses.models import Cohort
from fivefold.accounts import queries
from fivefold.accounts.rosters import roster_file, roster_import
from fivefold.accounts.rosters.roster_columns import MEANINGS
from fivefold.accounts.rosters.roster_file import Roster, RosterError, Survey
from sandbox.limits import MB

# The page carries the file to the next step, so that nothing is stored before the import.
MOST_HELD_BYTES = 1 * MB


class RosterForm(forms.Form):
    cohort = forms.ModelChoiceField[Cohort](
        None, label="Class", empty_label="Choose a class", widget=widgets.UnfoldAdminSelectWidget
    )
    # Unfold writes the file's name into the nearest text input, which must be its own widget's.
    file = forms.FileField(
        required=False,
        widget=widgets.UnfoldAdminFileFieldWidget,
        help_text="CSV or .xlsx, such as a Canvas or Moodle export. Up to "
        f"{roster_file.MOST_BYTES // MB} MB and {roster_file.MOST_PEOPLE:,} people.",
    )
    text = forms.CharField(
        label="Or paste a list",
        required=False,
        strip=False,
        widget=widgets.UnfoldAdminTextareaWidget({"rows": 6, "spellcheck": "false"}),
        help_text="One student a line, as in Ada Lovelace, ada@example.org, or a list of "
        "addresses from a mail program.",
    )
    domain = forms.CharField(
        label="Domain of Canvas logins",
        required=False,
        widget=widgets.UnfoldAdminTextInputWidget,
        help_text="Only for a Canvas export whose logins are not addresses, such as example.edu.",
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST.copy() or None, request.FILES or None)
        classes = queries.managed_classes(queries.signed_in(request)).order_by("title")
        self.fields["cohort"].queryset = classes  # type: ignore[attr-defined]
        slug, only = request.GET.get("class"), list(classes[:2])
        if slug is not None:
            self.initial["cohort"] = next((c for c in classes if c.slug == slug), None)
        else:
            self.initial["cohort"] = request.GET.get("cohort") or (
                only[0] if len(only) == 1 else None
            )
        self.questions: list[forms.BoundField] = []
        self.survey: Survey | None = None
        self.digest = self.held = ""

    @property
    def basics(self) -> list[forms.BoundField]:
        return [self[name] for name in self.base_fields]

    def roster(self) -> Roster:
        """Of a valid form. Raises RosterError."""
        content = self._content()
        self.survey, self.digest = roster_file.survey(content), sha256(content).hexdigest()
        if not self.cleaned_data["text"].strip():
            self._hold(content)
        is_answered = self.data.get("asked_about") == self.digest
        columns, sheets = (
            self._ask_columns(self.survey, is_answered),
            self._ask_sheets(self.survey, is_answered),
        )
        known = roster_import.addresses_by_login(self.cleaned_data["cohort"])
        return self.survey.roster(
            columns=columns, sheets=sheets, domain=self.cleaned_data["domain"], known=known
        )

    def _content(self) -> bytes:
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if text.strip() and not file:
            return bytes(text.encode())
        content = b""
        if file and not text.strip():
            content = file.read(roster_file.MOST_BYTES + 1)
        elif not file:
            with suppress(ValueError):
                content = b64decode(self.data.get("held", ""))
        if not content:
            raise RosterError("Either choose a file or paste a list.")
        return content

    def _hold(self, content: bytes) -> None:
        self.held = b64encode(content).decode() if len(content) <= MOST_HELD_BYTES else ""
        self["file"].help_text = (
            "The file that you chose is read again, unless you choose another."
            if self.held
            else "Choose the file again. It is too large for this page to keep."
        )

    def _ask_columns(self, survey: Survey, is_answered: bool) -> dict[str, str]:
        """Returns the answers. One that repeats the suggestion matters only if that is in doubt."""
        answers, is_in_doubt = {}, any(table.is_in_doubt for table in survey.tables)
        if all(table.is_list and len(table.columns) < 2 for table in survey.tables):
            return {}
        for n, column in enumerate(survey.columns):
            sent = self.data.get(f"column_{n}") if is_answered else None
            meaning = sent if sent in MEANINGS else column.meaning
            if is_answered and (is_in_doubt or meaning != column.meaning):
                answers[column.label] = meaning
            field = forms.ChoiceField(
                label=column.label,
                choices=MEANINGS.items(),
                required=False,
                widget=widgets.UnfoldAdminSelectWidget,
                help_text=escape(column.example),
            )
            self._ask(f"column_{n}", field, meaning)
        return answers

    def _ask_sheets(self, survey: Survey, is_answered: bool) -> list[str]:
        if len(survey.tables) < 2:
            return []
        chosen = []
        for n, table in enumerate(survey.tables):
            is_likely = table.sheet in survey.likely_sheets
            is_read = f"sheet_{n}" in self.data if is_answered else is_likely
            field = forms.BooleanField(
                label=f"Read the sheet “{table.sheet}”",
                required=False,
                widget=widgets.UnfoldBooleanWidget,
            )
            self._ask(f"sheet_{n}", field, is_read)
            chosen += [table.sheet] * is_read
        if not chosen:
            raise RosterError("Choose at least one sheet.")
        return chosen

    def _ask(self, name: str, field: forms.Field, value: Any) -> None:
        self.fields[name] = field
        self.data[name] = value  # type: ignore[index]
        self.questions.append(self[name])
