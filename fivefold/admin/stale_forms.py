"""A settings form that was left open must not undo what someone else has saved since.

The parts of a day have a history, and `collisions` shows more for them.
"""

import json
from typing import Any

from django import forms

from courses.spec import digest


class GuardedForm(forms.Form):
    has_collided = False

    def opened(self) -> str:
        """What the stored values are now. The page sends it back as `_opened`."""
        return json.dumps({field.name: _mark(field) for field in self})

    def clean(self) -> dict[str, Any] | None:
        cleaned = super().clean()
        opened = self.data.get("_opened")
        for name in self.changed_data if opened else ():
            if f'"{name}": "{_mark(self[name])}"' not in str(opened):
                self.has_collided = True
                self.add_error(
                    name,
                    f"Someone set this to “{_in_words(self[name])}” while your page was open. "
                    "Enter that to keep it, or save again to replace it.",
                )
        return cleaned


def _mark(field: forms.BoundField) -> str:
    return digest(_in_words(field))[:12]


def _in_words(field: forms.BoundField) -> str:
    stored = field.initial
    if isinstance(field.field, forms.BooleanField):
        return "on" if stored else "off"
    if isinstance(stored, list | tuple):
        return ", ".join(sorted(map(str, stored)))
    return "" if stored is None else str(field.field.prepare_value(stored))
