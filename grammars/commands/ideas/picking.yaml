language: en
topic: ideas
expansion_rules:
  pick: (PICK|CHOOSE|DECIDE|SELECT)
  you_pick: (you <pick>|<pick> (one|for me|for us)|your (call|choice))
  one_of_ours:
  - (character|player|pc|hero|party member) {among=pc}
  - (npc {among=npc}|thread {among=thread}|faction {among=faction})
intents:
  pick_option:
    examples: ["pick one: north, south or the river", pick a random character]
    data:
    - sentences:
      - "[randomly] <pick> ONE [at random] [of these|of|from] {text:options}"
      - "[randomly] <pick> [at random|randomly] (BETWEEN|AMONG) {text:options}"
      - (RANDOMLY <pick>|<pick> (at random|randomly)) FROM {text:options}
      - "[you] <pick> [at random|randomly] {phrase:options} OR {phrase:options}"
      - "{phrase:options} OR {phrase:options} (<you_pick!>|<pick> ONE [at random]) {-0.15}"
      - (left {options=left} OR RIGHT {options=right}|north {options=north} OR south {options=south}|east {options=east} OR west {options=west})
      - (flip|toss) a COIN (BETWEEN|for|on) {phrase:options} (AND|OR) {phrase:options}
      - <pick> FOR (ME|US) [between|from] {text:options}
      - WHICH ONE {phrase:options} OR {phrase:options} {-0.15}
      - IS IT {phrase:options} OR {phrase:options} {+0.3}
      - <pick> ONE
      - (<pick>|<roll> for) a RANDOM <one_of_ours>
      - <pick> (a|an) <one_of_ours> (at random|randomly)
      - <pick> ONE OF US {among=pc} [at random] {-0.1}
      - (i|we) can NOT (DECIDE|choose) BETWEEN {phrase:options} [which one|you (pick|choose|decide)]
