language: en
topic: the running list
lists:
  thread: {live: true, pronouns: [it, that]}
  detail: {live: true}
expansion_rules:
  a_thread: "[open|story|plot] (thread|loose end)"
  a_detail: "[scene|environment|environmental] (detail|scene tag|environment tag)"
  record: (add|put|write|note|record|log|mark|list|keep|save|make|jot|track)
  settled: (resolved|closed|done|finished|answered|solved|complete|over|wrapped up|settled)
intents:
  add_thread:
    examples: ["add a thread: who burned the letter"]
    data:
    - sentences:
      - (<add>|<record> [down]) [a|an|another|this] [new] <a_thread> [open] [<called>|about|FOR|on|that says|saying] {phrase:text}
      - <record> [down] {phrase:text} [down] (as|TO|in|ON) [a|an|the|our] [new|list of] <a_thread> [list]
      - THREAD {phrase:text} {+0.3}
      # Each hero has a goal of their own, which this must not replace.
      - (OUR|the (party|crew|group) 's) [main|shared] (GOAL|MISSION|OBJECTIVE|JOB) [tonight] IS [to] {phrase:text}
      - (leave|<add>) (A|another) [new] <a_thread> [open] FOR (later|next (time|session)) {phrase:text} {-0.05}
      - <add> [two|three|some] [new|more] THREADS {text} {-0.1}
      - (here is|we have) (a|another) [new] <a_thread> [to (keep track of|remember|follow)] {phrase:text} {+0.2}
      - <add> [a|an|another] [new] <a_thread> {+0.06}
  remove_thread:
    examples: [close the thread who burned the letter]
    data:
    - sentences:
      - (close|resolve|finish|end|wrap up|tie up|<remove>|(we|you) can close) [off|out] the <a_thread> [<called>|about|on] [the] {thread}
      - (close|resolve|wrap up|tie up|<remove>) [off|out] [the] {thread} [<a_thread>] {+0.05}
      - "[mark] [the] ({thread} <a_thread>|<a_thread> [about] [the] {thread}) [as|is|has been] [now] <settled>"
      - (mark [the] {thread} as|[the] {thread} IS [now]) (resolved|closed|answered|solved)
      - (we|i) [have] (resolved|solved|closed|answered|finished) [the] ({thread} <a_thread>|<a_thread> [about] [the] {thread})
      # So that one which is not there is refused by name.
      - (close|resolve|finish|<remove>) the <a_thread> [<called>|about|on] {phrase:thread} {+0.8}
      - (close|resolve|clear) (BOTH|ALL) [of] [the|those|our] [open] THREADS {every=1}
      - (take|cross|strike) [the] {thread} off the (threads|[running] list)
  rename_thread:
    examples: [rename the thread who burned the letter to who hid the letter]
    weight: 0.2
    data:
    - sentences:
      - (rename|reword|change) the (<a_thread> {thread}|{thread} <a_thread>) TO {phrase:text}
  list_thread:
    examples: [list the threads]
    reads: true
    weight: 0.5
    data:
    - sentences:
      - "[<whats>|which|what|how many|any] [the|our|all] [open] (threads|loose ends) [are|do we have|have we] [still] [open|left|there|unresolved|hanging]"
      - what IS still (open|unresolved)
  add_detail:
    examples: ["add a detail: Deep Echo"]
    data:
    - sentences:
      - (<add>|<record> [down]) [a|an|another|the] [new] <a_detail> [to the scene|for this (place|scene|room)] [<called>|OF] {phrase:text} [to the scene]
      - (<record>|have|use) [down] {phrase:text} [down|in] (as|TO|in) [a|an|the] [new] <a_detail> [to the scene]
      - ((the|this) (scene|room|place) (has|gets|gains)|give the (scene|room)) [a|the] [new] (<a_detail>|tag) {phrase:text}
      - tag (the|this) scene [as|with] {phrase:text}
      - "{name:text} IS [now] a <a_detail>"
      - <a_detail> {phrase:text} {+0.3}
      - <add> [two|three|some|the|these] [new|more] [scene] (DETAILS|scene TAGS) {text} {+0.05}
      - "[scene] DETAILS {name:text} {name:text} [[AND] {phrase:text}] {+0.1}"
      - (one more|another) <a_detail> [for this (place|scene|room)] {phrase:text} {+0.1}
      - <add> [a|an|another] [new] <a_detail> {+0.06}
  remove_detail:
    examples: [remove the detail Deep Echo]
    weight: 0.5
    data:
    - sentences:
      - (<remove>|take) [off] [the] [<a_detail>] {detail} [AND [the] {detail}] [<a_detail>] [(from|off) the (scene|details)] {+0.02}
      - "[the] {detail} [<a_detail>] (IS gone|no longer applies|does not apply (any more|anymore))"
  rename_detail:
    examples: [rename the detail Deep Echo to Dead Silence]
    weight: 0.2
    data:
    - sentences:
      - (rename|change) [the] [<a_detail>] {detail} [<a_detail>] (TO|into) {phrase:text} {+0.05}
      - "{detail} becomes {name:text}"
  list_detail:
    examples: [list the details]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - "[<whats>|which|what] [the|our|all] [scene] details [are|do we have] [there|in play|in (the|this) scene]"
  running_list:
    examples: [running list]
    reads: true
    data:
    - sentences:
      - "[<whats>|what is on] [the|our] running list"
      - who (has|'s got|has got) (what|which|any) CONDITIONS
      - how (is (everyone|everybody|the party)|are we all) (doing|holding up)
