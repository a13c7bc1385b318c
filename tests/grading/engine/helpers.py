import hashlib
from textwrap import dedent

from grading.engine import judging
from grading.engine.build import building, vetting
from grading.engine.build.build_runs import BuildRuns
from grading.engine.run.lab_sandbox import LabSandbox
from sandbox import Limits


class MemoryStore(dict):
    """Where a build keeps its runs and cases, when there is no database."""

    recall, remember = dict.get, dict.__setitem__

    def keep_blob(self, data):
        self[digest := hashlib.sha256(data).hexdigest()] = data
        return digest


class BuiltLab:
    def __init__(self, sandbox, lab, store):
        self.lab_sandbox = LabSandbox(sandbox, lab, Limits(), store.__getitem__)
        build_runs = BuildRuns(self.lab_sandbox, store, "secret")
        self.plan = building.build(build_runs)
        vetting.vet(build_runs, self.plan)

    def grade(self, code, student="ada", **options):
        cases = self.plan.cases_for(self.lab_sandbox.lab, student)
        return judging.grade(self.lab_sandbox, dedent(code), cases, seed=1, **options).feedback
