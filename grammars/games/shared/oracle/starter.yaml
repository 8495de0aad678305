language: en
topic: adventures
intents:
  starter_adventure:
    examples: [play the starter adventure]
    weight: 0.4
    data:
    - sentences:
      - "[play|start|load|begin|run] [the] (starter|starting|beginner|demo|ready made|sample|intro|introductory|built in|example) (adventure|scenario)"
