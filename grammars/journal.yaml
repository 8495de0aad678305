language: en
topic: the journal
expansion_rules:
  secret: "[gm|g m] secret"
intents:
  note:
    examples: ["note: the gate is sealed"]
    data:
    - sentences:
      - note [that|down|down that|to self] {text}
      - (make|take|add|write|leave|new) [a] (note|journal entry) [that|of|saying|in the journal] {text}
      - (write|jot) [this|that|it] down [that] {text} {+0.2}
      - (write|put|log|record|note|add) [this] (in|to) [the|my] (journal|notes|log) [that] {text}
      - (log|record|journal) [that] {text} {+0.3}
      - (make|take|add|write) a note
  change_note:
    examples: [remove the last note]
    weight: 0.2
    data:
    - sentences:
      - <remove> (the|that|my) [last] note
      - (change|correct|fix|reword) (the|that|my) [last] note TO [say] {text}
  read_notes:
    examples: [read the notes]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - (<whats>|read back) [the|my|our] [last] notes
      - notes
  read_journal:
    examples: [read the journal]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - "[<whats>|read back|what is in] [the|my|our] (journal|log|history)"
      - <whats> the last {number:turns} (turns|entries|rolls)
  recap:
    examples: [recap]
    reads: true
    data:
    - sentences:
      - (recap|summary|summarize|summarise|sum up) [the (story|session|game)|it|things] [so far]
      - (catch|fill) (me|us) (up|in)
      - where (were we|did we leave off|did we stop)
      - (what [has] happened|the story) (so far|last time|last session)
  add_secret:
    examples: ["GM secret: the steward did it"]
    weight: 0.2
    data:
    - sentences:
      - (gm|g m|add a [gm]|new [gm]|keep a) secret {text}
      - secret note {text}
  reveal_secret:
    examples: [reveal the secrets]
    weight: 0.2
    data:
    - sentences:
      - reveal [the] <secret> [[number] {number:place}]
      - (read|tell me|show) [out|me] [the] (gm|g m) secret [[number] {number:place}]
  count_secrets:
    examples: [how many secrets are there]
    reads: true
    weight: 0.2
    data:
    - sentences:
      - (how many|are there any|<whats> the) <secret> [are there]
  remove_secret:
    examples: [remove secret one]
    weight: 0.1
    data:
    - sentences:
      - (remove|delete|erase) [the] <secret> [[number] {number:place}]
