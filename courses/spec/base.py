"""What every kind of content is made of."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


def problems_of(error: ValidationError) -> list[str]:
    return [
        " → ".join(str(step + 1 if isinstance(step, int) else step) for step in entry["loc"])
        + (": " if entry["loc"] else "")
        + entry["msg"].removeprefix("Value error, ")
        for entry in error.errors()
    ]


def tidy(text: str) -> str:
    """A browser sends CRLF and a form trims the ends; neither is an edit."""
    return text.replace("\r\n", "\n").strip()


def unique(what: str, keys: Iterable[str]) -> None:
    if repeated := [key for key, count in Counter(keys).items() if count > 1]:
        raise ValueError(f"two {what} are called {repeated[0]}")


Text = Annotated[str, AfterValidator(tidy)]
Filled = Annotated[Text, Field(min_length=1)]
Title = Annotated[Filled, Field(max_length=200)]
Line = Annotated[Text, Field(max_length=200)]
# Keys stand in addresses and file names.
KEY = "[-A-Za-z0-9_]{1,80}"
Key = Annotated[str, Field(pattern=f"^{KEY}$")]
# What the smallest of the database's integers holds.
Count = Annotated[int, Field(gt=0, lt=2**15)]
Limit = Count | None


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)
