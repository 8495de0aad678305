language: en
topic: adventures
intents:
  review:
    examples: [end the adventure]
    weight: 0.3
    data:
    - sentences:
      - (end|finish|wrap up|close|review) (the|this) adventure
      - (the|this) adventure IS (over|done|finished)
      - (review|update) the (characters|living world)
