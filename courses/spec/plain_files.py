"""Read the text, YAML and front matter of a course's files, within limits."""

import re
from pathlib import Path
from typing import Any

import yaml

from sandbox.limits import MB

MOST_TEXT_BYTES, MOST_YAML_LEVELS = 5 * MB, 20
_FRONT_MATTER = re.compile(r"\A---\n(.*?)^---\n(.*)", re.DOTALL | re.MULTILINE)


class ContentError(Exception):
    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = list(problems)


class _Loader(yaml.CSafeLoader):
    """YAML alone would keep the last of two equal names, and say nothing."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        names: set[str] = set()
        for name, _ in node.value:
            if str(name.value) in names:
                raise yaml.YAMLError(f"line {name.start_mark.line + 1} repeats “{name.value}”")
            names.add(str(name.value))
        return super().construct_mapping(node, deep)


def read_mapping(path: Path) -> dict[str, Any]:
    found = read_yaml(path) or {}
    if not isinstance(found, dict):
        raise ContentError(f"{path.parent.name}/{path.name} must hold lines of “name: text”.")
    return {str(name): text for name, text in found.items()}


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MOST_TEXT_BYTES:
            raise ValueError(f"it is larger than the limit of {MOST_TEXT_BYTES // MB} MB")
        return _storable(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise ContentError(f"{path.parent.name}/{path.name} cannot be read: {why}") from None


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("it holds a NUL character, so it is not UTF-8 text")
    return text


def parse_yaml(text: str) -> Any:
    """Raises YAMLError or ValueError. Aliases and deep nesting make much out of few bytes."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise ValueError(f"*{event.anchor} is an alias. Write it out, or put quotes round it")
        if depth > MOST_YAML_LEVELS:
            raise ValueError(f"it nests deeper than the limit of {MOST_YAML_LEVELS} levels")
        _storable(getattr(event, "value", ""))
    return yaml.load(text, _Loader)


def read_yaml(path: Path, text: str | None = None) -> Any:
    if text is None:
        text = read_text(path) if path.exists() else ""
    try:
        return parse_yaml(text)
    except (yaml.YAMLError, ValueError) as error:
        raise ContentError(f"{path.parent.name}/{path.name}: {error}") from None


def read_front_matter(path: Path) -> tuple[dict[str, Any], str]:
    match = _FRONT_MATTER.match(read_text(path))
    if not match or not isinstance(fields := read_yaml(path, "\n" + match[1]), dict):
        raise ContentError(
            f"{path.parent.name}/{path.name} must start with fields between --- lines"
        )
    return fields, match[2]
