import hashlib
from textwrap import dedent

import pytest

from courses.spec import LabSpec
from grading.engine import building, judging, vetting
from grading.engine.bench import Bench
from grading.engine.workshop import Workshop
from sandbox import Limits


class Shelf(dict):
    """Where a build keeps its runs and cases, when there is no database."""

    recall, remember = dict.get, dict.__setitem__

    def keep_blob(self, data):
        self[digest := hashlib.sha256(data).hexdigest()] = data
        return digest


class BuiltLab:
    def __init__(self, sandbox, lab, shelf):
        self.bench = Bench(sandbox, lab, Limits(), shelf.__getitem__)
        workshop = Workshop(self.bench, shelf, "secret")
        self.plan = building.build(workshop)
        vetting.vet(workshop, self.plan)

    def grade(self, code, student="ada", **options):
        cases = self.plan.cases_for(self.bench.lab, student)
        return judging.grade(self.bench, dedent(code), cases, seed=1, **options).feedback


@pytest.fixture(scope="session")
def build(sandbox):
    shelf = Shelf()

    def build(lab=None, *, wrong=(), right=(), **fields):
        solutions = [
            {"key": key, "code": dedent(code), "explanation": f"That is {key}."}
            for key, code in dict(wrong).items()
        ] + [{"key": key, "code": dedent(code), "right": True} for key, code in dict(right).items()]
        fields = {k: dedent(v) if isinstance(v, str) else v for k, v in fields.items()}
        usual = {"slug": "lab", "title": "Lab", "prompt": "Solve it.", "parts": [{"name": "f"}]}
        return BuiltLab(sandbox, lab or LabSpec(**usual | fields, solutions=solutions), shelf)

    return build
