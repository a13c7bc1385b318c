"""Replace all data with a backup's, in one transaction.

The tables are dropped, built again as the backup's release had them, filled, and migrated on.
Both databases can roll all of that back, as long as no migration needs to leave the transaction.
"""

import re
from collections.abc import Callable
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState

from fivefold.accounts.models import User
from fivefold.operations.backups import tables
from fivefold.operations.backups.archive import BackupError, Migrations, Reader
from fivefold.runtime import startup
from grading.models import WorkerStatus
from grading.queries import live_workers

MISFITS = (DataError, IntegrityError, LookupError, TypeError, ValueError, ValidationError)
CHANGES_SCHEMA = re.compile(r"(^|;)\s*(ALTER|CREATE|DROP) ", re.IGNORECASE)
OTHER_SESSIONS = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
      AND backend_type = 'client backend'
      AND application_name <> current_setting('application_name')
"""


def restore(backup: Reader, on_table: Callable[[str], None], *, replace: bool) -> int:
    if unknown := tables.unknown_among(backup.migrations, MigrationLoader(None)):
        backup.check_the_rest()
        raise BackupError(
            f"A newer release made this backup (it has the migration {'.'.join(min(unknown))}). "
            "Upgrade Fivefold first."
        )
    # SQLite changes tables only while foreign keys are off, and ignores that switch in `atomic`.
    with connection.constraint_checks_disabled(), transaction.atomic():
        _refuse_if_in_use(replace=replace)
        _drop_tables()
        with connection.execute_wrapper(_settle_checks):
            count = _load(backup, _migrate_to(backup.migrations), on_table)
            call_command("migrate", verbosity=0)
    startup.prepare()
    return count


def _refuse_if_in_use(*, replace: bool) -> None:
    present = connection.introspection.table_names()
    if not replace and User._meta.db_table in present and (users := User.objects.count()):
        raise BackupError(
            f"This site has {users} user{'s' * (users > 1)}. "
            "Add --replace to discard all its data for the backup's."
        )
    # A running process remembers lessons and labs by id, and would grade with the wrong ones.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            cursor.execute(OTHER_SESSIONS)
            running = cursor.fetchone() is not None
    else:
        running = WorkerStatus._meta.db_table in present and live_workers().exists()
    if running:
        raise BackupError(
            "The site is running. Stop `serve` and every `worker` first; if they were killed, "
            "wait a minute."
        )


def _drop_tables() -> None:
    """Ours, including any that another release made, and nobody else's."""
    recorder = MigrationRecorder(connection)
    prefixes = tuple(f"{app}_" for app, _ in recorder.applied_migrations())
    named = {model._meta.db_table for model in apps.get_models()}
    named |= {"django_migrations", str(settings.CACHES["default"]["LOCATION"])}
    with connection.schema_editor() as editor:
        for table in connection.introspection.table_names():
            if table in named or table.startswith(prefixes):
                editor.execute(editor.sql_delete_table % {"table": tables.quoted(table)})


def _settle_checks(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    """PostgreSQL alters no table that has checks pending, and here no commit comes to settle them.

    Any update leaves one pending on a row of this same transaction, even in a migration that
    leaves none on a live site.
    """
    if connection.vendor == "postgresql" and CHANGES_SCHEMA.search(sql):
        connection.check_constraints()
    return execute(sql, *rest)


def _migrate_to(migrations: Migrations) -> ProjectState:
    # The loader chooses between a squashed migration and its parts by what is on record.
    recorder = MigrationRecorder(connection)
    for app, name in migrations:
        recorder.record_applied(app, name)
    executor = MigrationExecutor(connection)
    wanted, executor.loader.applied_migrations = executor.loader.applied_migrations, {}
    recorder.flush()
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in everything if (step[0].app_label, step[0].name) in wanted]
    return executor.migrate(None, plan)


def _load(backup: Reader, state: ProjectState, on_table: Callable[[str], None]) -> int:
    models, count, place = tables.models_of(state), 0, "its first table"
    try:
        for table in backup.tables():
            on_table(place := table.model)
            count += tables.fill(models[table.model], table)
        place = "the links between its tables"
        connection.check_constraints()
    except MISFITS as error:
        backup.check_the_rest()  # Damage is the likelier cause, and shows only at the end.
        raise BackupError(f"The database refused the backup at {place}: {error}") from None
    return count
