language: en
topic: ideas
intents:
  set_setting:
    examples: [the setting is cyberpunk]
    weight: 0.3
    data:
    - sentences:
      - (the|our|my) (SETTING|GENRE) IS {phrase:setting}
      - (set|change) (the|our) (SETTING|GENRE) TO {phrase:setting}
      - USE the {name:setting} (LISTS|SETTING|GENRE)
  read_setting:
    examples: [what is the setting]
    reads: true
    weight: 0.2
    data:
    - sentences:
      - (what is|remind me of) (the|our) (SETTING|GENRE)
      - (what|which) (SETTING|GENRE) (is this|are we (in|playing))
