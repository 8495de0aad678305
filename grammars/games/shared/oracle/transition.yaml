language: en
topic: scenes
intents:
  meanwhile:
    examples: [run a meanwhile]
    weight: 0.2
    data:
    - sentences:
      - (run|start|do|play) (a|the) meanwhile [scene]
  ally_question:
    examples: ["does an ally act?"]
    weight: 0.3
    parts: [oracle_details, faces]
    data:
    - sentences:
      - (does|ask if|ask whether) an ally acts [independently|on their own]
      - "[<roll>|ask] [the] ally question"
    - requires_context: {meanwhile: ally}
      sentences:
      - (roll [it]|<own_faces!>) {-0.1}
