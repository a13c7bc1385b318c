format: 2
slug: applied-ml
title: Applied machine learning in 60 days
parts:
  - title: Foundations and supervised learning
    weeks:
      - {title: Evidence, days: 1-5}
      - {title: Linear models and pipelines, days: 6-10}
      - {title: Trees and validation, days: 11-15}
      - {title: Selection and interpretation, days: 16-20}
  - title: Data, experiments and structure
    weeks:
      - {title: SQL and features, days: 21-25}
      - {title: Experiments, days: 26-30}
      - {title: Causal designs, days: 31-35}
      - {title: "Distance, structure and text", days: 36-40}
  - title: Decisions in production
    weeks:
      - {title: Time, days: 41-45}
      - {title: Probabilities and ranking, days: 46-50}
      - {title: Optimisation and learning from feedback, days: 51-55}
      - {title: Running a model, days: 56-60}
