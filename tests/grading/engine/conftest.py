from textwrap import dedent

import pytest

from courses.spec import LabSpec
from tests.grading.engine.helpers import BuiltLab, MemoryStore


@pytest.fixture(scope="session")
def build(sandbox):
    store = MemoryStore()

    def build(lab=None, *, wrong=(), right=(), **fields):
        solutions = [
            {"key": key, "code": dedent(code), "explanation": f"That is {key}."}
            for key, code in dict(wrong).items()
        ] + [{"key": key, "code": dedent(code), "right": True} for key, code in dict(right).items()]
        fields = {k: dedent(v) if isinstance(v, str) else v for k, v in fields.items()}
        usual = {"slug": "lab", "title": "Lab", "prompt": "Solve it.", "parts": [{"name": "f"}]}
        return BuiltLab(sandbox, lab or LabSpec(**usual | fields, solutions=solutions), store)

    return build
