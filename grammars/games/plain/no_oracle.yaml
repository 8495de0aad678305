language: en
topic: ideas
intents:
  no_oracle:
    examples: [ask the oracle]
    reads: true
    weight: 0.1
    data:
    - sentences:
      - (ask|consult|roll [on]) the ORACLE
