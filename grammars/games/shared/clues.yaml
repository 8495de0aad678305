language: en
topic: clues
lists:
  clue: {live: true}
expansion_rules:
  a_clue: (clue|clew|piece of evidence)
  found: (FOUND|finds|got|get|gets|gain|gained|gains|discover|discovered|discovers|learned|learnt|learn|uncovered|have|has|picked up|earned)
intents:
  add_clue:
    examples: ["add a clue: Bitter Almond"]
    weight: 1.5
    data:
    - sentences:
      - (<add>|<record> [down]) [a|an|another|this|the] [new] <a_clue> [<called>|about|that says|saying|that|OF|it is] {phrase:text} {-0.07}
      - <record> [down] {phrase:text} [down] (AS|TO|in|ON|under) [a|an|the|our|my] [new|list of] <a_clue> [list]
      - (we|i|the crew|{named:_}) [have|just] <found> [a|an|one|another|the|this] [new] <a_clue> [<called>|about|that says|that|it is] {phrase:text}
      - "[the|our|another|here is a] [new|next] <a_clue> [IS|found] {phrase:text} {+0.2}"
      - "{name:text} IS [now] (a|an|our) [new] <a_clue>"
      - (add|new|record) [an] [new] insight [<called>] {phrase:text}
      - <add> [a|an|another] [new] <a_clue>
      - (we|i) [have] <found> (A|AN|another) [new] <a_clue>
  remove_clue:
    examples: [remove the clue Bitter Almond]
    weight: 0.3
    data:
    - sentences:
      - <remove> [the] (<a_clue> [<called>|about] [the] {clue}|{clue} [<a_clue>] {+0.05}) [from the (clues|list)]
      - (take|cross|strike) [the] {clue} off [the|our] (clues|[clue] list)
  rename_clue:
    examples: [rename the clue Bitter Almond to Poisoned Wine]
    weight: 0.2
    data:
    - sentences:
      - (rename|reword|change|update) [the] (<a_clue> {clue}|{clue} [<a_clue>]) TO {phrase:text}
  list_clue:
    examples: [list the clues]
    reads: true
    data:
    - sentences:
      - "[<whats>|which|what|how many|any|read back|go over] [all] [the|our|my] (clues|insights|evidence) [do we (have|know)|have we [got|found]|we (have|found)|are there] [so far]"
      - what (do we know|have we (found|learned|learnt) [out]) [so far]
      - "[<whats>] [the|our] clue list"
