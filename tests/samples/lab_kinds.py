"""A small lab of each kind that the small course lacks."""

import hashlib

from courses import queries
from courses.authoring import actions, drafts
from courses.models import Blob, Lab, Lesson
from courses.spec import LabSpec

RATES = b"rate\n3\n"
SCRIPT = LabSpec(
    slug="scaled-total",
    title="A scaled total",
    kind="script",
    prompt="Set `total` to the sum of `x` and of `extra.csv`, times the rate in `data/rates.csv`.",
    parts=[{"name": "total"}],
    data={"rates.csv": hashlib.sha256(RATES).hexdigest()},
    cases="""
import numpy as np
import pandas as pd

def example(seed):
    return {"x": np.random.rand(3), "extra.csv": pd.DataFrame({"v": [1, 2]})}

def secret_kind(seed):
    return {"x": np.random.rand(9) + 5, "extra.csv": pd.DataFrame({"v": [7]})}
""",
    starter="total = -1",
    reference="import pandas as pd\n"
    'total = (x.sum() + pd.read_csv("extra.csv").v.sum()) * pd.read_csv("data/rates.csv").rate[0]',
)
SQL = LabSpec(
    slug="spend",
    title="Spend by customer",
    kind="sql",
    prompt="Return each `customer` with their total `spend`.",
    parts=[{"name": "query", "compare": "table_any_order"}],
    cases="""
import numpy as np
import pandas as pd

def example(seed):
    return {"orders": pd.DataFrame({"customer": ["ada", "bo", "ada"], "amount": [10, 7, 32]})}

def secret_kind(seed):
    amounts = np.random.default_rng(seed).integers(1, 99, 6)
    return {"orders": pd.DataFrame({"customer": list("xyzxyx"), "amount": amounts})}
""",
    starter="SELECT * FROM orders",
    reference="SELECT customer, SUM(amount) AS spend FROM orders GROUP BY customer",
)
TYPED = LabSpec(
    slug="by-hand",
    title="Summaries by hand",
    kind="typed",
    prompt="Work out the mean and the range of `values`.",
    max_attempts=2,
    parts=[
        {"name": "mean", "title": "The mean", "decimals": 2, "weight": 3},
        {"name": "extent", "title": "The range", "decimals": 0},
    ],
    cases="""
import numpy as np

def example(seed):
    return {"values": [1.0, 2.0]}

def secret_kind(seed):
    return {"values": np.random.default_rng(seed).uniform(1e4, 9e4, 25).round(3)}
""",
    reference="def mean(values):\n    return sum(values) / len(values)\n"
    "def extent(values):\n    return max(values) - min(values)",
)


def publish_labs(*labs):
    """Add them to the first day, unbuilt, and return the last one's row."""
    lesson = Lesson.objects.get(key="centring")
    day, built = queries.day_spec(lesson.published_id), queries.day_built(lesson.published_id)
    day = day.model_copy(update={"labs": (*day.labs, *labs)})
    actions.store_blobs(Blob.Kind.CASE, {SCRIPT.data["rates.csv"]: RATES})
    drafts.overwrite(lesson.course, day)
    actions.publish(lesson.pk, day, built, {})
    return Lab.objects.get(slug=labs[-1].slug)
