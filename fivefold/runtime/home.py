"""The data folder, which holds the secret key and, unless there is PostgreSQL, the database."""

import os
import secrets
from pathlib import Path

import platformdirs
from filelock import FileLock


def find() -> Path:
    home = Path(os.environ.get("FIVEFOLD_HOME") or platformdirs.user_data_dir("fivefold"))
    home = home.expanduser().resolve()
    home.mkdir(parents=True, exist_ok=True, mode=0o700)
    return home


def private_file(path: Path) -> Path:
    """The folder may be one that others can read. SQLite gives its side files the same mode."""
    if not path.exists():
        path.touch(mode=0o600)
    return path


def secret_key(home: Path) -> str:
    file = private_file(home / "secret_key")
    with FileLock(home / "secret_key.lock"):
        if not file.read_text():
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text()
