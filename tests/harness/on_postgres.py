"""Run pytest, with these arguments, against a PostgreSQL server that lasts as long as it does."""

import os
import subprocess
import sys
from contextlib import closing

from tests.harness.services import Postgres

if __name__ == "__main__":
    with closing(Postgres()) as server:
        environment = os.environ | {"FIVEFOLD_TEST_DATABASE_URL": server.new_database()}
        command = [sys.executable, "-m", "pytest", *sys.argv[1:]]
        sys.exit(subprocess.run(command, env=environment, check=False).returncode)
