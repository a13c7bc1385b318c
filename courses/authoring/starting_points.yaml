# What a new lesson and each kind of new lab start as. Every one passes the check as it stands.
lesson: |
  ## Concept (10 min)

  Each `##` heading starts a step. Write maths like $\bar x = \frac{1}{n} \sum_i x_i$.

  ```python run
  values = [2, 4, 9]
  mean = sum(values) / len(values)
  print(mean)
  ```

  Quote a script's value instead of typing it: the mean is {{ mean:.1f }}.

  :::trap
  Name a common mistake here, and how to avoid it.
  :::

function:
  prompt: |
    Write `rescale(x)`. It takes an array of numbers that are not all equal, and maps them linearly
    so that the smallest becomes 0 and the largest 1.
  hints: |
    First make the smallest value 0.

    Then divide by the distance from the smallest to the largest.
  parts: [{name: rescale}]
  cases: |
    import numpy as np


    def example(seed):
        return {"x": np.array([2.0, 4.0, 10.0])}


    def with_negatives(seed):
        """Values on both sides of zero."""
        rng = np.random.default_rng(seed)
        return {"x": np.append(rng.normal(0, 5, size=8), [-20, 30])}
  starter: |
    def rescale(x):
        return x
  reference: |
    def rescale(x):
        return (x - x.min()) / (x.max() - x.min())
  solutions:
    - key: interpolated
      right: true
      code: |
        import numpy as np


        def rescale(x):
            return np.interp(x, [x.min(), x.max()], [0, 1])
    - key: divided-by-largest
      code: |
        - (x.max() - x.min())
        + x.max()
      explanation: After the shift, the largest value is the range, so divide by the range.
      question: What does rescaling to 0 and 1 divide by?

script:
  prompt: |
    Read `sales.csv`, which has the columns `price` and `units`, and set `revenue` to the total
    revenue.
  hints: Each row earns its price times its units.
  parts: [{name: revenue}]
  cases: |
    import numpy as np
    import pandas as pd


    def example(seed):
        return {"sales.csv": pd.DataFrame({"price": [2.5, 4.0], "units": [4, 1]})}


    def many_rows(seed):
        """Thirty sales of different sizes."""
        rng = np.random.default_rng(seed)
        sales = {"price": rng.uniform(1, 20, 30).round(2), "units": rng.integers(2, 9, 30)}
        return {"sales.csv": pd.DataFrame(sales)}
  starter: |
    import pandas as pd

    sales = pd.read_csv("sales.csv")
    revenue = 0
  reference: |
    import pandas as pd

    sales = pd.read_csv("sales.csv")
    revenue = (sales.price * sales.units).sum()
  solutions:
    - key: units-ignored
      code: |
        - (sales.price * sales.units)
        + sales.price
      explanation: That counts one unit a row. Multiply each price by its units first.
      question: How is revenue found from prices and units?

sql:
  prompt: |
    The table `orders` has a `customer` and an `amount`. Return each `customer` with their total
    `spend`, in any order.
  hints: One row for each customer calls for `GROUP BY`.
  parts: [{name: query, compare: table_any_order}]
  cases: |
    import numpy as np
    import pandas as pd


    def example(seed):
        return {"orders": pd.DataFrame({"customer": ["Ana", "Ben", "Ana"], "amount": [12, 5, 30]})}


    def repeat_customers(seed):
        """Every customer has several orders."""
        amounts = np.random.default_rng(seed).integers(1, 100, size=9)
        return {"orders": pd.DataFrame({"customer": ["Cy", "Di", "Ed"] * 3, "amount": amounts})}
  starter: SELECT customer, amount AS spend FROM orders
  reference: |
    SELECT customer, SUM(amount) AS spend
    FROM orders
    GROUP BY customer
  solutions:
    - key: averaged
      code: |
        - SUM(amount)
        + AVG(amount)
      explanation: That is the average order. A total needs `SUM`.
      question: Which SQL function gives a group's total?

typed:
  prompt: A classifier's results are counted below. Work out its precision by hand.
  hints: Look only at the cases that it called positive.
  parts: [{name: precision, title: Precision, decimals: 2}]
  cases: |
    import numpy as np


    def example(seed):
        return {"true_positives": 8, "false_positives": 2, "false_negatives": 8}


    def counts(seed):
        """Each student's own counts."""
        rng = np.random.default_rng(seed)
        return {
            "true_positives": int(rng.integers(20, 60)),
            "false_positives": int(rng.integers(3, 15)),
            "false_negatives": int(rng.integers(25, 50)),
        }
  reference: |
    def precision(true_positives, false_positives, false_negatives):
        return true_positives / (true_positives + false_positives)
  solutions:
    - key: recall
      code: |
        - true_positives + false_positives
        + true_positives + false_negatives
      explanation: That is recall. Precision divides by all the cases that were called positive.
      question: What does precision divide by?
