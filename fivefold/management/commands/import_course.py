import re
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from courses.files import archives
from courses.files.import_plans import ImportPlan
from courses.spec.base import KEY
from courses.spec.plain_files import ContentError
from fivefold.accounts.models import User
from fivefold.authoring import importing
from fivefold.management.base import FivefoldCommand, read_files


def slug_name(text: str) -> str:
    if not re.fullmatch(KEY, text):
        raise ArgumentTypeError("use up to 80 letters, digits, hyphens and underscores")
    return text


class Command(FivefoldCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", metavar="DIR", type=Path, help="a course's folder or zip")
        parser.add_argument("--dry-run", action="store_true", help="only list what would change")
        parser.add_argument("--slug", type=slug_name, help="import it as this course")
        parser.add_argument("--author", metavar="EMAIL", help="import it as this instructor")

    def handle(self, *_: Any, source: Path, author: str | None, **options: Any) -> None:
        user = User.objects.filter(email=(author or "").lower(), is_staff=True).first()
        if author and not (user and user.has_perm("courses.change_course")):
            raise CommandError(f"{author} is no instructor.", returncode=2)
        packed = None if source.is_dir() else read_files([str(source)], archives.MOST_BYTES)[0][1]
        slug = options["slug"] or ""
        try:
            with nullcontext(source) if packed is None else archives.unpacked(packed) as root:
                plan = importing.plan_for(root, slug, user)
                self._preview(plan)
                if options["dry_run"] or not plan.lines:
                    return
                results = {}
                for key, results[key] in importing.checked_days(plan, plan.to_publish):
                    self.report({}, f"Checked {key} ({len(results)} of {len(plan.to_publish)}).")
                if importing.plan_for(root, slug, user).digest != plan.digest:
                    raise ContentError(importing.CHANGED)
            course = importing.apply(plan, results, user)
        except ContentError as error:
            self.report({}, str(error))
            raise CommandError("Nothing was imported.") from None
        classes = ", ".join(course.cohorts.values_list("slug", flat=True)) or "none yet"
        self.report({}, f"Imported {course.title}. Its classes, for import_roster: {classes}.")
        for warning in importing.warnings(plan, results):
            self.report({}, warning)

    def _preview(self, plan: ImportPlan) -> None:
        lines = list(plan.course_notes)
        for change in plan.changes:
            places = () if change.is_new else change.differences
            lines += [change.summary, *(f"  {difference.place}" for difference in places)]
        lines = lines or ["Nothing changes."]
        lines += [f"{day}: not among the files, and left as it is" for day in plan.left_alone]
        self.report({}, "\n".join(lines))
