"""The bundled labs' files, run outside the sandbox."""

import inspect
import runpy
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd

ROOT = Path(__file__).parents[2]
CONTENT = ROOT / "courses" / "content"


def lab_file(slug, name):
    (path,) = CONTENT.glob(f"*/labs/{slug}/{name}")
    return path


def load(slug, stem="reference"):
    return runpy.run_path(str(lab_file(slug, f"{stem}.py")))


def reference(slug, name):
    return load(slug)[name]


def cases(slug, seeds=3, least_kinds=2):
    kinds = [
        kind
        for name, kind in load(slug, "cases").items()
        if inspect.isfunction(kind)
        and not name.startswith("_")
        and list(inspect.signature(kind).parameters) == ["seed"]
    ]
    assert len(kinds) >= least_kinds
    return [kind(seed) for kind in kinds for seed in range(seeds)]


def query_rows(slug, case):
    with closing(sqlite3.connect(":memory:")) as con:
        for name, table in case.items():
            if isinstance(table, pd.DataFrame):
                table.to_sql(name, con, index=False)
        return con.execute(lab_file(slug, "reference.sql").read_text(), case).fetchall()


def rows(table):
    return table.to_numpy(dtype=object, na_value=None).tolist()
