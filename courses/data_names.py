"""What a data set may be called. Its name is a file's in the sandbox, and on students' machines."""

import re
import unicodedata

MOST_CHARACTERS, MOST_BYTES = 100, 230
RULE = (
    f'Give it a name of up to {MOST_CHARACTERS} characters, without / \\ : * ? " < > | and with '
    "no dot at its start. The name credits.yaml is taken."
)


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
