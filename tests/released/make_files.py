"""Made the folder 0.1.0, with the code of that release. Never make it again with later code.

git worktree add ../released 9b2c1f0 && make -C ../released .venv/installed-dev
.venv/bin/python -m tests.released.make_files ../released
"""

import gzip
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

from tests.harness.services import Postgres, program
from tests.harness.site import Site

HERE = Path(__file__).resolve().parent
FILES = HERE / "0.1.0"


def script(name):
    """For `Site.python`, whose own scope would hide a module's names from its functions."""
    return f"import runpy; runpy.run_path({str(HERE / name)!r})"


def without_owner(member):
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def make(checkout, home):
    os.chdir(checkout)
    command = [str(checkout / ".venv/bin/python"), "manage.py"]
    site = Site(home, command, FIVEFOLD_COURSE="tests/course")
    home.mkdir()
    (home / "secret_key").write_text("a key for the tests, and no secret")
    FILES.mkdir()
    site.python(script("story.py"))
    site.run("backup", FILES / "site.backup")
    site.run("export_course", FILES / "course")
    with tarfile.open(FILES / "data.tar.gz", "w:gz") as packed:
        packed.add(home, "home", filter=without_owner)
    seen = site.python(script("observe.py"))
    (FILES / "seen.json").write_text(f"{seen}\n")
    with closing(Postgres()) as server:
        site.environment["DATABASE_URL"] = url = server.new_database()
        site.run("restore", FILES / "site.backup")
        dump = subprocess.check_output([program("pg_dump"), "--no-owner", "--inserts", url])
        dump = re.sub(rb"(?m)^\\(un)?restrict .*", b"", dump)  # Only psql reads these.
        (FILES / "postgresql.sql.gz").write_bytes(gzip.compress(dump))
        assert site.python(script("observe.py")) == seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        make(Path(sys.argv[1]).resolve(), Path(folder, "home"))
