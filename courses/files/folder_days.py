"""All the days of a course's folder: those that students see, and those under drafts/."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from courses.authoring.drafts import Source
from courses.files import folder, unfinished_drafts
from courses.spec import DaySpec
from courses.spec.plain_files import ContentError

Parsed = TypeVar("Parsed")


def published(root: Path) -> dict[str, DaySpec]:
    """By their keys. Raises ContentError."""
    return _each(root, root, folder.read_day)


def drafted(root: Path) -> dict[str, Source]:
    return _each(root / folder.DRAFTS, root, _read_draft)


def _read_draft(path: Path, root: Path) -> Source:
    if not (path / folder.UNFINISHED).exists():
        return folder.read_day(path, root).model_dump(mode="json")
    if (path / "lesson.md").exists():
        raise ContentError(f"It holds both lesson.md and {folder.UNFINISHED}. Keep one.")
    return unfinished_drafts.storable(folder.read_unfinished(path, root))


def _each(parent: Path, root: Path, read: Callable[[Path, Path], Parsed]) -> dict[str, Parsed]:
    days, problems = dict[str, Parsed](), []
    for _, path in folder.day_folders(parent) if parent.is_dir() else ():
        place = path.relative_to(root)
        try:
            day = read(path, root)
        except ContentError as error:
            problems += [f"{place}: {problem}" for problem in error.problems]
            continue
        if days.setdefault(path.name.partition("-")[2], day) is not day:
            problems.append(f"{place}: another day's folder has the same key.")
    if problems:
        raise ContentError(*problems)
    return days
