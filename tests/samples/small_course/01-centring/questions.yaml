- key: sum
  prompt: What do centred values add up to?
  options:
    - {text: One, why: Those are shares.}
    - {text: Zero, right: true, why: The deviations cancel.}
- key: mean
  kind: numeric
  prompt: What is the mean of 0.5 and 1.036?
  answer: 0.768
  decimals: 2
  why: Half of their sum.
