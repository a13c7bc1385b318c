"""Print as JSON what a site shows its users at one instant, through commands and the API alone.

The same text runs in the shell of release 0.1.0 and of today's code.
"""

import io
import json
from datetime import UTC, datetime

import time_machine
from django.core.management import call_command
from django.test import Client

CLASSES = ("default", "spring", "summer", "evening", "autumn")
PEOPLE = "ada bo cy dee eli fay gus hal ivy jo kim lee assistant teacher"


def exported(slug, form):
    call_command("export_grades", "--class", slug, "--format", form, stdout=(out := io.StringIO()))
    return out.getvalue().splitlines()


def get(name, path):
    token = name.ljust(64, "0")
    client = Client(SERVER_NAME="localhost", headers={"Authorization": f"Token {token}"})
    response = client.get(f"/api/v1/{path}")
    assert response.status_code == 200, (name, path, response.content)
    return response.json()


def rounded(score):
    return score and round(score, 9)


def grade(report):
    return {
        "so_far": rounded(report["so_far"]),
        "final": rounded(report["final"]),
        "cleared_days": report["cleared_days"],
        "cells": {
            item["title"]: f"{item['state']} {rounded(item['score'])}, due {item['due_at']}"
            for item in report["items"]
        },
    }


def cards(name):
    rows = get(name, "reviews/cards/")["results"]
    return sorted(f"{row['id']}: rung {row['rung']}, due {row['due_on']}" for row in rows)


with time_machine.travel(datetime(2026, 9, 14, 16, tzinfo=UTC), tick=False):
    seen = {
        "exports": {
            f"{slug} {form}": exported(slug, form)
            for slug in CLASSES
            for form in ("plain", "canvas", "moodle")
        },
        "grades": {
            f"{name} in {report['slug']}": grade(report)
            for name in PEOPLE.split()
            for report in get(name, "grades/")
        },
        "cards": {name: cards(name) for name in ("ada", "fay", "lee")},
        "own card": get("lee", "reviews/cards/?own=true")["results"][0]["front"],
        "lab draft": get("lee", "labs/centre/draft/")["text"],
    }
print(json.dumps(seen, indent=1))
