# WorldKeeper's Physical and Social Conflicts.
language: en
topic: conflicts
expansion_rules:
  fight: ([physical] conflict|fight|combat|battle)
  totals:
  - "[with|at|totals [are]] [a] {number:performance} (<versus>|TO) [a|his|her|their|its] [<performance_word> [of]] {number:difficulty}"
  - (<versus>|TO) [a|his|her|their|its|[the] {named:foe}] [<performance_word> [of]] {number:difficulty} {+0.05}
  - "[the] (foe|enemy|opponent|other side) [has|gets|total is|with|at] [a] {number:difficulty}"
  in_moment: "[with|as|using|on] [a|an] {moment} {+0.05}"
  foe: "[the] {character:foe} [(who has|at|with|on) [a] [<performance_word> [of]] {number:difficulty} {+0.2}]"
  position_side: "[toward|towards|to|for|in favor of] ([the] (heroes|us|players) {side=heroes}|[the] (foes|enemy|enemies|them) {side=foes}|against [us] {side=foes})"
intents:
  clash:
    examples: ["Varik clashes with the Bandit, six against four"]
    weight: 3
    parts: [totals, effort, in_moment]
    data:
    - sentences:
      - "[the] {character} (clashes|attacks|fights|strikes at|engages|trades blows) [with|against] [<foe>] [<bare_total>]"
      - "[the] {character} and [the] {character:foe} clash"
      - "[resolve|start|run|do|another|next] [a|the] clash [(with|against) <foe>]"
      - "[resolve|start|run|do|another|next] [a|the] clash [between] [the] {named:character} (and|<versus>) [the] {named:foe}"
      - "[resolve|start|run|do] [a|the] clash [between] [the] {named:character} [has|with|at|gets] [a] [<performance_word>] {number:performance} [and|<versus>] [the] {named:foe} [has|with|at|gets] [a] [<performance_word>] {number:difficulty}"
  start_conflict:
    examples: [start a physical conflict]
    weight: 0.5
    data:
    - sentences:
      - (start|begin|open|enter|new) [a|the] <fight> [(with|against|between) [the] {named:_} [(and|against) [the] {named:_}]]
  end_conflict:
    examples: [end the conflict]
    weight: 0.5
    data:
    - sentences:
      - (end|stop|finish|close|break off|leave) [the|this] <fight>
      - "[the|this] <fight> (IS over|ends)"
  read_position:
    examples: [position]
    reads: true
    data:
    - sentences:
      - "[<whats>|where is|how is] [the|our] [current] position [board] [at]"
      - who (has (control|the upper hand)|IS winning)
  set_position:
    examples: [set position to one for the foes]
    weight: 0.2
    data:
    - sentences:
      - <set> [the] position TO ({signed:amount} [<position_side>]|even {amount=0})
      - (move|shift|push) [the] position [by] {count:amount} [step] <position_side> {shift=yes}
      - reset [the] position {amount=0}
  social_exchange:
    examples: ["Varik persuades the Bandit, six against four"]
    parts: [totals, effort, in_moment, said_difficulty]
    data:
    - sentences:
      - <characters> (persuades|convinces|argues with|negotiates with|bargains with|debates|intimidates|pleads with|tries to (persuade|convince)) [[the] ({character:_}|{name:_} {+0.2})] [<bare_total>]
      - "[<characters>] [in|has] [a] social (exchange|conflict) [(with|against) [the] {named:_}] [{named:character}] (<totals!>|<said_performance!>)"
  press_further:
    examples: [press further]
    parts: [totals, effort, said_difficulty]
    data:
    - sentences:
      - "[{character}] [<chooses>] (press|presses|push|pushes) [it|on] (further|farther|harder) [<bare_total>]"
      - "[{character}] (press|use|take) (the|his|her|my|their|that) (opening|advantage) [<bare_total>]"
