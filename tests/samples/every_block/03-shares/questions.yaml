- key: largest
  prompt: How large can a share be?
  options:
    - {text: One, right: true, why: That is the whole.}
    - {text: Any size, why: That is a ratio.}
    - {text: A hundred, why: That is a percentage.}
- key: eighth
  kind: numeric
  prompt: What share of 8 is 1?
  answer: 0.125
  decimals: 3
  why: Halve it three times.
