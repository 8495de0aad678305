# Sentences for every game. The plainest wording of each intent comes first. See docs/grammars.md.
language: en
topic: mistakes
lists:
  topic: {live: true}
  choice: {live: true}
expansion_rules:
  roll: (roll|throw|toss|chuck)
  dice: (dice|die)
  set: (set|put|change|make|move|adjust|update|bring|turn)
  to: (to|at|on|as|=|equal to|equals)
  whats: (what is|what are|tell me|read|read out|show|check|list|give me|remind me [of])
  last_turn: (that|it|this|[the|that|my] (last|previous) [turn|roll|one|thing|move|action|command|step|change]|(the|that|this) [last] (roll|turn|move|change|action|result|entry|tick|attack|bit|one))
  add: (add|create|make|start|open|begin|set up|put in|introduce|draw|new|add new|open up|track)
  remove: (remove|delete|erase|drop|get rid of|clear|take away|scrap|discard|cross out|cross off|wipe|forget|ditch)
  called: (called|named|titled|labelled|labeled|[and] (name|call|label|title|dub) (it|him|her|them)|by the name of|name)
  rename: (rename|change the name of)
  choices: "[the] {choice:answer} [[and] <choices>]"
  my_die: (on|with) (my|our|the|his|her) ([own|real|physical] [action] <dice>|OWN (d {sides:_}|{sides:_} (sider|sided die)))
  own_faces:
  - (i|we) [just] (rolled|got|threw|thrown|tossed) [a|an] <numbers> [<my_die>]
  - (rolled|got|threw) (A|AN) <numbers> {+0.15}
  - "[he|she|they] (rolled|got|threw) [a|an] <numbers> <my_die>"
  - (he|she|they) [just] (rolled|threw) [a|an] <numbers>
  - (my|our|his|her|the) [own] <dice> (says|shows|came up|landed on|reads) [a|an] <numbers>
  roll_it: "[and|so] roll [it|that|for it|the dice]"
  for_them: you (roll|do it|roll it|roll them) {for_them=1}
  numbers: "{number:face} [[and] [a|an] <numbers>]"
  answers: "{number:answer} [[and] [a|an] <answers>]"
intents:
  undo:
    examples: [undo, undo mine]
    weight: 1.5
    data:
    - sentences:
      - undo [<last_turn>]
      - (take|roll) (that|it) back
      - (take back|scratch|revert|reverse|rewind|strike|cancel|erase|delete|scrap) <last_turn>
      - (rewind|revert|go back [one [step|turn]|a step|a turn]|back up|rollback)
      - undo [the] [last] {number:turns} [turns|times|steps|things|moves|rolls]
      - undo twice {turns=2}
      - undo (again|one more)
      - (that was a mistake|i did not mean (that|to do that)|that did not happen)
      - (forget|pretend) <last_turn> (ever|never) happened
      - (undo|scrap|revert|cancel|take back|reverse) (that|the last|those [last]) {name:_} {+0.5}
      - (that|it) (does not|should not) count
      - (strike|scrap|cut|remove|delete) (that|the|my) LAST (remark|line|sentence|bit) FROM the STORY
      - take (the last|that last) [one|turn|roll|thing] back
      - pretend i (never|did not) (said|say) that
      - i did not mean to {name:_} undo
      - (undo|take back|scrap|revert|cancel) (MINE|MY [own] [last|previous] (turn|roll|one|thing|move|action|change)|MY LAST) {mine=1} {-0.05}
      - (undo|take back) (what|the last thing) I [just] (did|said) {mine=1} {-0.05}
      - take MINE back {mine=1}
  redo:
    examples: [redo]
    data:
    - sentences:
      - redo [<last_turn>|again|what (i|you|we) [just] undid]
      - (put|bring) (that|it) back
      - (undo|cancel|reverse) (the|that|my) undo
      - (restore|reapply) <last_turn>
      - (restore|reinstate) (it|that|what (i|you|we) (undid|took back))
      - (put|bring|change|set|go) [it|that|things|everything] back [to] [(the way|how|as|like|where) (it|they|things) (was|were)] BEFORE (the|that|my|i|you|we) (UNDO|UNDID [it|that])
      - (i|we) (did not (mean|want) to|should not have) (UNDO|UNDONE) [that|it]
      - (un undo|take back the undo)
      - (put|bring) back what (i|you|we) [just] (undid|took back)
  repeat:
    examples: [repeat]
    reads: true
    data:
    - sentences:
      - repeat [that|it|yourself|the [last] (answer|result|reply)]
      - (say|read|tell me) (that|it) (again|one more time|once more)
      - (say again|come again|pardon [me]|huh|excuse me|sorry what)
      - what (did you [just] say|was that [again]|was the [last] (answer|result|roll)|did (i|we) (get|roll))
      - i (did not (hear|catch|get)|missed) (that|it|you)
  more:
    examples: [more]
    reads: true
    data:
    - sentences:
      - (more|tell me more|go on|keep going|the rest|what else|read on)
  never_mind:
    topic: ""
    examples: [never mind]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - (never mind|nevermind|forget it|forget that|cancel|no LEAVE it)
  help:
    topic: ""
    examples: [help, what can I say]
    reads: true
    data:
    - sentences:
      - help [[me] (with|on|about) {topic}]
      - help {topic}
      - what (can|do|should) (i|we) say [(for|about) {topic}]
      - what (can you do|do you (know|understand))
      - "[list|show|what] [the] (commands|options)"
      - how (does this work|do i use (this|you))
  goodnight:
    topic: ""
    examples: [goodnight]
    weight: 0.5
    data:
    - sentences:
      - (goodnight|good night|goodbye|good bye|bye|quit|exit)
      - (that is (all|it)|we are done) for (tonight|today)
      - (end|stop|close) the session
      - SAVE [the game] AND (QUIT|EXIT|STOP|CLOSE)
      - (night night|nighty night|that is us done for (tonight|today)|see you next (time|week)|signing off)
      - "[let's] call it a (night|day)"
  answer:
    topic: ""
    weight: 6
    data:
    - requires_context: {asking: "yes"}
      sentences:
      - (yes|yeah|yep|yup|sure|correct|right|okay|ok|please|do it|go ahead|go on|exactly|that is right|y) {answer=yes}
    - requires_context: {asking: anything}
      sentences:
      - (no|nope|nah|skip [it|that]|none|nothing|nobody|no one|neither|pass|not now|no thanks|n) {declined=1}
    - requires_context: {asking: number}
      sentences:
      - "{signed:answer} [<dice>|boxes|steps|points]"
    - requires_context: {asking: faces}
      sentences:
      - "[i (rolled|got)|it (was|came up)] [a|an] <answers>"
      - (i|we) [just] (rolled|got|threw) [a|an] <answers> [<my_die>] {-0.2}
      - (heads {answer=1}|tails {answer=2})
      - <for_them!>
    - requires_context: {asking: choice}
      sentences:
      - <choices> [one|<dice>]
      - (THE (FIRST {place=1}|SECOND {place=2}|THIRD {place=3}|LAST {place=last}) ONE|BOTH {place=both}) {+0.1}
    - requires_context: {asking: words}
      sentences:
      - (call (it|him|her|them)|(his|her|its|their|my|the) name is|it is called) {phrase:answer}
      - (YOU PICK {remark=suggest}|KEEP IT {remark=yes})
