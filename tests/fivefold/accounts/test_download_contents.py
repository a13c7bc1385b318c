"""Whoever adds a table or a column about users decides whether their download gives it."""

from django.apps import apps

from fivefold.accounts.models import User
from fivefold.accounts.privacy.download_contents import GIVEN, WITHHELD

FILE = "fivefold/accounts/download_contents.py"


def tables_about_users():
    found = {User}
    while more := {
        model
        for model in set(apps.get_models()) - found
        if any(field.related_model in found for field in model._meta.concrete_fields)
    }:
        found |= more
    return {model._meta.label_lower for model in found}


def test_every_table_that_leads_to_a_user_is_given_or_withheld():
    listed, tables = [*GIVEN, *" ".join(WITHHELD.values()).split()], tables_about_users()
    assert not tables - set(listed), (
        f"In {FILE}, add each of these tables to GIVEN with the columns that its user may see, "
        "or to WITHHELD under a reason. If a row can name someone else in its text, also add "
        "that column to RECORDS in fivefold/accounts/traces.py, so that deleting them clears it."
    )
    assert sorted(listed) == sorted(tables), f"Remove what is gone or listed twice from {FILE}."


def test_every_column_of_a_given_table_is_given_or_withheld():
    undecided, gone = [], []
    for label, given in GIVEN.items():
        fields = apps.get_model(label)._meta.concrete_fields
        columns = {field.attname for field in fields if field.name != given.owner}
        listed = {name for name in f"{given.columns} {given.withheld}".split() if "__" not in name}
        undecided += [f"{label}.{name}" for name in sorted(columns - listed)]
        gone += [f"{label}.{name}" for name in sorted(listed - columns)]
    assert not undecided, (
        f"In {FILE}, add each to its table's columns if the user may see it, or to its `withheld` "
        f"if it holds a secret, an answer key or staff's notes: {', '.join(undecided)}"
    )
    assert not gone, f"Remove from {FILE}: {', '.join(gone)}"
