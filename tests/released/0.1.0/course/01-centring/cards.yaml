- key: what
  front: What does centring subtract?
  back: The mean.
- key: spread
  front: Does centring change the spread?
  back: It does not.
