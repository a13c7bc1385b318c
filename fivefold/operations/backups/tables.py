"""Copy one model's rows out of the database and back, the same on SQLite and PostgreSQL.

The models are those that the migrations describe, so they fit the data whatever its age.
"""

from collections.abc import Callable
from itertools import islice
from typing import Any

from django.db import connection, connections
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.db.models import Field, JSONField, Model, TextField
from django.db.models.functions import Cast

from fivefold.operations.backups.archive import BackupTable, Migrations

ROWS_AT_ONCE = 50
quoted = connection.ops.quote_name


def unknown_among(migrations: Migrations, loader: MigrationLoader) -> Migrations:
    squashed = {key for migration in loader.disk_migrations.values() for key in migration.replaces}
    return migrations - set(loader.disk_migrations) - squashed


def models_of(state: ProjectState) -> dict[str, type[Model]]:
    return {
        model._meta.label_lower: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def read(model: type[Model]) -> BackupTable:
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    # JSON travels as text, which keeps its null apart from SQL's.
    columns = [Cast(f.name, TextField()) if isinstance(f, JSONField) else f.attname for f in fields]
    rows = model._base_manager.order_by("pk").values_list(*columns).iterator(ROWS_AT_ONCE)
    return BackupTable(model._meta.label_lower, [f.name for f in fields], _last_id(model), rows)


def fill(model: type[Model], table: BackupTable) -> int:
    """By plain INSERT, since saving a model would stamp its `auto_now` fields afresh."""
    by_name = {field.name: field for field in model._meta.local_concrete_fields}
    fields = [by_name[name] for name in table.fields]
    name, columns = quoted(model._meta.db_table), ", ".join(quoted(str(f.column)) for f in fields)
    insert = f"INSERT INTO {name} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    converters = list(map(_converter, fields))
    rows = (
        [None if v is None else stored(v) for stored, v in zip(converters, row, strict=True)]
        for row in table.rows
    )
    count = 0
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {name}")  # A migration may have put rows there.
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(insert, batch)
            count += len(batch)
    if table.last_id:
        _set_last_id(model, table.last_id)
    return count


def _converter(field: Field[Any, Any]) -> Callable[[Any], Any]:
    if isinstance(field, JSONField):
        return lambda text: text
    database = connections[connection.alias]  # The proxy would look it up for every value.
    return lambda value: field.get_db_prep_save(field.to_python(value), database)


def _last_id(model: type[Model]) -> int | None:
    if not model._meta.auto_field:
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(query, [quoted(model._meta.db_table), model._meta.pk.column])
        else:
            query = "SELECT max(seq) FROM sqlite_sequence WHERE name = %s"
            cursor.execute(query, [model._meta.db_table])
        last_id: int | None = cursor.fetchone()[0]
    return last_id


def _set_last_id(model: type[Model], last_id: int) -> None:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(query, [quoted(table), model._meta.pk.column, last_id])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last_id])
