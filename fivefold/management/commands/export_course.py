import shutil
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from courses.files import exporting, folder
from courses.models import Cohort, Course
from courses.spec.plain_files import ContentError
from fivefold.management.base import FivefoldCommand


class Command(FivefoldCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("root", metavar="DIR", type=Path)
        parser.add_argument("--course", help="its slug; by default the bundled course")
        parser.add_argument(
            "--overwrite", action="store_true", help="replace the course files that DIR holds"
        )

    def handle(self, *_: Any, root: Path, course: str | None, overwrite: bool, **__: Any) -> None:
        chosen = {"slug": course} if course else {"cohorts__slug": Cohort.DEFAULT}
        if not (row := Course.objects.filter(**chosen).first()):
            slugs = ", ".join(Course.objects.values_list("slug", flat=True))
            raise CommandError(f"There is no such course. Give --course one of: {slugs}.")
        try:
            files = exporting.files_of(row)
            _make_room(root, files, overwrite=overwrite)
            for name, content in files.items():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(content)
        except ContentError as error:
            raise CommandError(f"Nothing was exported.\n{error}") from None
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}") from None
        self.report({}, f"Wrote {row.title} to {root}: {len(files)} files.")


def _make_room(root: Path, files: dict[str, bytes], *, overwrite: bool) -> None:
    """Whatever else the folder holds, such as .git or a README, stays."""
    if not root.exists():
        return
    folders = [root / name for name in ("data", folder.EARLIER_DATA, folder.DRAFTS)]
    folders += [path for _, path in folder.day_folders(root)]
    held = [root / "course.yaml", root / folder.EXCEPTIONS]
    held += [path for own in folders for path in own.rglob("*")]
    names = (path.relative_to(root).as_posix() for path in held if path.is_file())
    if lost := next((n for n in names if files.get(n) != (root / n).read_bytes()), None):
        if not (root / "course.yaml").exists():
            raise ContentError(f"{root} holds {lost} and is no course. Choose another.")
        if not overwrite:
            raise ContentError(f"{root / lost} would be lost. Pass --overwrite to allow it.")
        for own in filter(Path.exists, folders):
            shutil.rmtree(own)
        (root / folder.EXCEPTIONS).unlink(missing_ok=True)
