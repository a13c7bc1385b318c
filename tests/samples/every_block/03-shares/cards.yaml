- {key: sum, kind: cloze, front: "Shares add up to ==one==, so `a == b` may fail.", back: Mind rounding.}
- key: part
  kind: numeric
  decimals: 2
  code: |
    part = rng.integers(1, 20)
    answer = part / 20
  front: "What share of 20 is {{ part }}?"
  back: "{{ answer:.2f }}"
