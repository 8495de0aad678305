language: en
topic: the journal
expansion_rules:
  secret: "[gm|g m] secret"
  a_subject: ([the] {character:subject}|{phrase:subject} {+0.1})
intents:
  note:
    examples: ["note: the gate is sealed"]
    data:
    - sentences:
      - note [that|down|down that|to self] {text}
      - (make|take|add|write|leave|new) [a] (note|journal entry) [that|of|saying|in the journal] {text}
      - (write|jot) [this|that|it] down [that] {text} {+0.2}
      - jot [this|that] {text} {+0.3}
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
    examples: [recap, story so far]
    reads: true
    data:
    - sentences:
      - (recap|summary|summarize|summarise|sum up) [the (story|session|game)|it|things] [so far]
      - (give me|i need|do) a (recap|summary) [of (the|our) (story|adventure|campaign)]
      - what have (we|i) DONE so far
      - what (did (i|we) [just|last] ASK|was the LAST question) {asked=1}
      - ((catch|fill) (me|us) (up|in)|(bring|get) (me|us) up to (speed|date)) [on (things|the (story|plot|game|campaign))]
      - where (were we|did we leave off|did we stop)
      - (what [has] happened|[<whats>] [the|our] STORY) so far {-0.05}
      - WHAT (did|have|would|'d) (I|WE) (MISS|MISSED)
  where_am_i:
    examples: [where am I]
    reads: true
    data:
    - sentences:
      - where (am i|are we) [now]
      - (what|which) (scene|game|campaign) (is (this|it|open)|(are we|am i) (in|on|playing))
      - (describe|<whats>) [the|this|our] [current] scene
      - WHERE (IS|does) (this|the) SCENE (SET|take place)
  scene_kind:
    examples: [what kind of scene is this]
    topic: scenes
    reads: true
    weight: 0.2
    data:
    - sentences:
      - (what|which) (KIND|SORT|TYPE) of SCENE (is (this|it|next)|are we in|am i in|comes next)
      - is (this|it) a (QUIET|DRAMATIC) SCENE
  who_is_here:
    examples: [who is in this scene]
    topic: scenes
    reads: true
    weight: 0.2
    data:
    - sentences:
      - who IS (in (this|the [current]) SCENE|PRESENT|HERE with (me|us))
  list_cast:
    data:
    - sentences:
      - who (IS|has been) in (the|our) STORY [so far]
      - who have (we|i) MET [so far]
  know_about:
    examples: [what do we know about Varik]
    reads: true
    weight: 0.7
    data:
    - sentences:
      - what (do|did) (we|i|you) (know|learn|find out|remember|have) (ABOUT|on|of) <a_subject>
      - what (have (we|i) (learned|learnt|found out|heard)|is known|(does the journal|do the notes) say) ABOUT <a_subject>
      - (search|look in|look through) [the|my|our] (journal|notes|log) (FOR|about) <a_subject>
      - (anything|what is|what is there) (on file|on record|in the (journal|notes)) (ABOUT|on) <a_subject>
      - search FOR <a_subject> in (the|my|our) (journal|notes|log)
      - (find|look up) <a_subject> IN (the|my|our) (journal|notes|log)
      - (any|<whats> the) notes (ABOUT|ON) <a_subject>
      - tell me everything ABOUT <a_subject>
      - tell me ABOUT {phrase:subject} {+0.4}
      - '[is there] ANYTHING IN (our|the|my) (NOTES|journal|story) (ABOUT|on) {phrase:subject} {-0.1}'
  add_secret:
    examples: ["GM secret: the steward did it"]
    weight: 0.2
    data:
    - sentences:
      - (gm|g m|add a [gm]|new [gm]|keep a) secret {text}
      - secret note {text}
      - (secret {+0.3}|the secret IS [that]) {text}
      - (gm|g m|add a [gm]|new [gm]|keep a) secret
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
