"""The lab page shows small inputs whole, and says how large the others are."""

from courses.spec import LabSpec
from tests.samples.lab_kinds import publish_labs
from tests.steps import get, work_off

CASES = """
import numpy as np
import pandas as pd
from scipy import sparse

def example(seed):
    return {
        "small": pd.DataFrame({"n": range(50), "y": 16.0, "ok": True}),
        "dated": pd.DataFrame({"y": [0.5]}, index=pd.to_datetime(["2027-01-02"])),
        "tall": pd.DataFrame({"n": range(1200)}),
        "wide": np.zeros((300, 500)),
        "sparse": sparse.eye(3000),
        "column": pd.Series(range(9)),
        "vector": np.arange(2000.0),
        "listed": list(range(500)),
        "words": ["1", "a, b"],
        "nested": {"a": list(range(30))},
    }

def other(seed):
    return example(seed)
"""


def test_nothing_is_cut_without_a_notice(student):
    lab = {"slug": "sizes", "title": "Sizes", "prompt": "Count.", "parts": [{"name": "n"}]}
    publish_labs(LabSpec(**lab, kind="script", cases=CASES, reference="n = len(tall)"))
    student.get("/labs/sizes/")
    work_off()
    shown = {one["name"]: one for one in get(student, "labs/sizes/")["inputs"]}
    assert {name: one["note"] for name, one in shown.items() if one["note"]} == {
        "tall": "The first 10 of 1,200 rows.",
        "wide": "The first 10 of 300 rows and 10 of 500 columns.",
        "sparse": "The first 10 of 3,000 rows and 10 of 3,000 columns.",
        "vector": "The first 20 of 2,000 values.",
        "listed": "The first 20 of 500 values.",
    }
    assert shown["small"]["table"]["rows"][-1] == ["49", "16.0", "True"]
    assert shown["dated"]["table"]["rows"] == [["2027-01-02", "0.5"]]
    assert shown["column"]["text"] == str(list(range(9)))
    assert shown["vector"]["text"].endswith("18.0, 19.0, …]")
    assert shown["words"]["text"] == "['1', 'a, b']"
    assert shown["nested"]["table"]["rows"][0][0].endswith("9, … (10 of 30 values)]")
    assert "The first 10 of 1,200 rows." in student.get("/labs/sizes/").text
