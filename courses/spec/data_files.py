"""A data set's file. Its name must do in the sandbox and on students' machines."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

MOST_CHARACTERS, MOST_BYTES = 100, 230
RULE = (
    f'Give it a name of up to {MOST_CHARACTERS} characters, without / \\ : * ? " < > | and with '
    "no dot at its start. The name credits.yaml is taken."
)


@dataclass(frozen=True)
class DataFile:
    name: str
    credit: str
    content: bytes

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


def composed(name: str) -> str:
    """macOS sends ä as two characters, and a keyboard types it as one."""
    return unicodedata.normalize("NFC", name)


def is_allowed(name: str) -> bool:
    return (
        0 < len(name) <= MOST_CHARACTERS
        and name.isprintable()
        and len(name.encode()) <= MOST_BYTES
        and not re.search(r'[/\\:*?"<>|]|^[. ]| $', name)
        and name.lower() != "credits.yaml"
    )
