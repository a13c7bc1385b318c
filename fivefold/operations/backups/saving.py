"""Write a backup from one snapshot of the database, without holding up the running site."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from fivefold.operations.backups import archive, tables
from fivefold.runtime import startup

# A restored heartbeat would pass for a running worker.
LEFT_OUT = {"grading.workerstatus"}


def back_up(path: Path, on_table: Callable[[str], None]) -> int:
    """The data is saved as it stands, so this is also safe just before a release migrates it."""
    if not MigrationRecorder(connection).has_table():
        startup.prepare()
    with snapshot():
        loader = MigrationLoader(connection)
        applied = set(loader.applied_migrations)
        if tables.unknown_among(applied, loader):
            raise archive.BackupError("A newer release has changed this data. Back up with that.")
        state = loader.graph.make_state([key for key in loader.graph.nodes if key in applied])
        models = tables.models_of(state)

        def kept() -> Iterator[archive.BackupTable]:
            for label in sorted(models.keys() - LEFT_OUT):
                on_table(label)
                yield tables.read(models[label])

        return archive.write(path, applied, kept())


@contextmanager
def snapshot() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")  # Disks stall.
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")  # `atomic` would take the one write lock.
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
