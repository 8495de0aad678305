language: en
topic: files
intents:
  import_sheet:
    examples: [import a character sheet]
    weight: 0.1
    data:
    - sentences:
      - import (a|my) (character [sheet]|sheet|[random] table|campaign|file)
