"""The small course with a third day, which uses every kind of block."""

import shutil
from pathlib import Path

from tests.harness.site import SMALL_COURSE


def copy_to(root: Path) -> Path:
    shutil.copytree(SMALL_COURSE, root)
    shutil.copytree(Path(__file__).with_name("every_block"), root, dirs_exist_ok=True)
    with (root / "course.yaml").open("a") as file:
        file.write("parts:\n  - {title: Basics, weeks: [{title: Means, days: 1-3}]}\n")
        file.write("  - {title: Beyond, weeks: [{title: Later, days: 4-9}]}\n")
    return root
