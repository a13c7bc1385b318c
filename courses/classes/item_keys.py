"""How a graded item is named in stored rows and in addresses."""

from enum import StrEnum


class Category(StrEnum):
    LAB = "lab"
    ASSESSMENT = "assessment"
    WRITTEN = "written"
    REVIEWS = "reviews"


def lab_key(lab_id: int) -> str:
    return f"{Category.LAB}:{lab_id}"


def assessment_key(lesson_id: int) -> str:
    return f"{Category.ASSESSMENT}:{lesson_id}:"


def written_key(lesson_id: int, prompt_key: str) -> str:
    return f"{Category.WRITTEN}:{lesson_id}:{prompt_key}"
