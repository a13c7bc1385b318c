"""The backup file: lines of JSON in gzip, whose checksum and length reveal damage.

    {"fivefold_backup": 1, "made_at": "...", "migrations": [["auth", "0001_initial"], ...]}
    {"model": "auth.group", "fields": ["id", "name"], "last_id": 1}
    [1, "Instructors"]
    ...
    {"end": true}

A change to this layout raises FORMAT, and the reader keeps reading the earlier ones.
"""

import base64
import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, Any

FORMAT = 1
OPENING = b'{"fivefold_backup":'
END = {"end": True}
MOST_LINE_BYTES = 512 * 1024 * 1024
UNREADABLE = (gzip.BadGzipFile, EOFError, zlib.error)
DAMAGED = "The backup is damaged or cut short."

Migrations = set[tuple[str, str]]


class BackupError(Exception):
    pass


@dataclass(frozen=True)
class BackupTable:
    model: str
    fields: list[str]
    # The highest id ever given out, which may belong to a row that has since been deleted.
    last_id: int | None
    rows: Iterable[Sequence[Any]]


def write(path: Path, migrations: Migrations, tables: Iterable[BackupTable]) -> int:
    """The file appears whole or not at all, for its owner alone. Returns the number of rows."""
    if path.exists() and not _may_replace(path):
        raise BackupError(f"{path} exists and is not a backup. Choose another file name.")
    header = {
        "fivefold_backup": FORMAT,
        "made_at": datetime.now(UTC),
        "migrations": sorted(migrations),
    }
    count = 0
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unfinished-") as folder:
        descriptor, unfinished = tempfile.mkstemp(dir=folder)
        with os.fdopen(descriptor, "wb") as file:
            with gzip.GzipFile("", "wb", 3, file) as packed:
                packed.write(_line(header))
                for table in tables:
                    about = {"model": table.model, "fields": table.fields, "last_id": table.last_id}
                    packed.write(_line(about))
                    for row in table.rows:
                        packed.write(_line(row))
                        count += 1
                packed.write(_line(END))
            file.flush()
            os.fsync(descriptor)
        Path(unfinished).replace(path)
    return count


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    with gzip.open(path) as file:
        try:
            return file.read(len(OPENING)) in (OPENING, b"")
        except UNREADABLE:
            return False


def _line(value: object) -> bytes:
    return json.dumps(value, default=_as_text, separators=(",", ":")).encode() + b"\n"


def _as_text(value: object) -> str:
    """As a model field's `to_python` reads it. Django's own encoder would drop microseconds."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, timedelta):
        return f"{value.days} {value.seconds}.{value.microseconds:06}"
    return str(value)


class Reader:
    """Reads once from start to end, so the file may be a pipe."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = gzip.GzipFile(fileobj=file, mode="rb")
        try:
            opening = self._file.read(len(OPENING))
        except gzip.BadGzipFile:
            opening = b""
        except UNREADABLE:
            raise BackupError(DAMAGED) from None
        if opening != OPENING:
            raise BackupError("This is not a file that `fivefold backup` wrote.")
        header = self._read(OPENING)
        try:
            if header["fivefold_backup"] > FORMAT:
                raise BackupError("A newer release made this backup. Upgrade Fivefold first.")
            self.made_at = datetime.fromisoformat(header["made_at"])
            self.migrations: Migrations = {(app, name) for app, name in header["migrations"]}
        except (KeyError, TypeError, ValueError):
            raise BackupError(DAMAGED) from None

    def tables(self) -> Iterator[BackupTable]:
        """Use up each table's rows before asking for the next."""
        self._ahead = self._read()
        while (about := self._ahead) != END:
            if not isinstance(about, dict) or about.keys() != {"model", "fields", "last_id"}:
                raise BackupError(DAMAGED)
            yield BackupTable(about["model"], about["fields"], about["last_id"], self._rows())
        self.check_the_rest()

    def check_the_rest(self) -> None:
        try:
            while self._file.read(1 << 20):
                pass
        except UNREADABLE:
            raise BackupError(DAMAGED) from None

    def _rows(self) -> Iterator[list[Any]]:
        while isinstance(line := self._read(), list):
            yield line
        self._ahead = line

    def _read(self, start: bytes = b"") -> Any:
        try:
            return json.loads(start + self._file.readline(MOST_LINE_BYTES))
        except (*UNREADABLE, ValueError, RecursionError):
            raise BackupError(DAMAGED) from None
