"""Templates and scripts keep to the order of the packages, as Python's imports do."""

import posixpath
import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
# From the highest to the lowest.
PACKAGES = next(c["layers"] for c in CONTRACTS["contracts"] if "containers" not in c)


def used_by(file, package):
    """What the file names, as paths inside whichever package has them."""
    text = file.read_text()
    if file.suffix == ".js":
        folder = file.parent.relative_to(ROOT / package)
        relative = re.findall(r"""["'](\.\.?/[^"']+)["']""", text)
        return [posixpath.normpath(folder / name) for name in relative]
    if file.suffix == ".py":
        return [f"templates/{name}" for name in re.findall(r'"([\w/]+\.html)"', text)]
    templates = re.findall(r"""{%\s*(?:extends|include)\s+["']([^"']+)""", text)
    statics = re.findall(r"""{%\s*static\s+["']([^"']+)""", text)
    libraries = " ".join(re.findall(r"{%\s*load\s(.+?)%}", text)).split()
    return [
        *(f"templates/{name}" for name in templates),
        *(f"static/{name}" for name in statics),
        *(f"templatetags/{name}.py" for name in libraries),
    ]


@pytest.mark.parametrize("package", PACKAGES[1:])
def test_a_package_uses_no_template_tag_or_static_file_of_a_higher_one(package):
    higher = PACKAGES[: PACKAGES.index(package)]
    patterns = ["templates/**/*.*", "static/**/*.js", "**/*.py"]
    upward = [
        f"{file.relative_to(ROOT)} uses {other}/{name}"
        for pattern in patterns
        for file in (ROOT / package).glob(pattern)
        for name in used_by(file, package)
        for other in higher
        if (ROOT / other / name).exists()
    ]
    assert upward == []


def test_each_way_of_naming_a_file_is_seen():
    page = used_by(ROOT / "grading/templates/grading/lab.html", "grading")
    assert set(page) >= {
        "templates/base.html",
        "templates/grading/hints.html",
        "templatetags/markup.py",
        "static/grading/lab.js",
    }
    assert "static/fivefold/api.js" in used_by(ROOT / "grading/static/grading/lab.js", "grading")
    assert "templates/grading/lab.html" in used_by(ROOT / "grading/views.py", "grading")
