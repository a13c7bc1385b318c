"""The working templates in starting_points.yaml."""

from functools import cache
from importlib import resources
from typing import Any

from courses.spec import LabSpec
from courses.spec.plain_files import parse_yaml


@cache
def _templates() -> Any:
    text = (resources.files("courses.authoring") / "starting_points.yaml").read_text("utf-8")
    return parse_yaml(text)


def lesson_body() -> str:
    return str(_templates()["lesson"])


def lab(kind: str, slug: str, title: str) -> LabSpec:
    return LabSpec.model_validate(_templates()[kind] | {"kind": kind, "slug": slug, "title": title})
