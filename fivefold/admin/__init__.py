"""The instructor's desk. Importing these modules registers their pages."""

from fivefold.admin import (
    classes,
    data_sets,
    grades,
    labs,
    lessons,
    members,
    people,
    recall,
    regrades,
    status,
    terms,
    undelivered,
    whole_courses,
    work,
)

__all__ = [
    "classes",
    "data_sets",
    "grades",
    "labs",
    "lessons",
    "members",
    "people",
    "recall",
    "regrades",
    "status",
    "terms",
    "undelivered",
    "whole_courses",
    "work",
]
