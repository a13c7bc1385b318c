"""Templates show what Python has decided."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_condition_joins_more_than_two_terms():
    conditions = [
        (str(file.relative_to(ROOT)), condition)
        for file in ROOT.glob("*/templates/**/*.*")
        for condition in re.findall(r"{%\s*(?:el)?if (.+?)%}", file.read_text())
    ]
    assert conditions
    assert [found for found in conditions if len(re.split(" and | or ", found[1])) > 2] == []
