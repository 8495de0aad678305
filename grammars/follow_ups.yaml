# These also take the parts of the request before them: "same, but with one risk die".
language: en
topic: mistakes
expansion_rules:
  once_more: (again|once more|one more time|another time)
  instead: instead {instead=1}
  a_name: ({named:new_name}|{track:new_name}|{tag:new_name})
  meant: "[no|sorry|wait|oops] (i (meant|mean|said)|make (that|it)|(that|it) should (be|have been)|change (that|it) to|correction)"
intents:
  again:
    examples: [again]
    inherits: true
    parts: [instead]
    data:
    - sentences:
      - <once_more>
      - (<roll>|reroll) [it|that|those|them|the same|the dice] <once_more> {rolled=1}
      - (do|try) (it|that|the same [thing]) <once_more>
      - "[do] [the] same [thing|as before|as last time] [<once_more>]"
      - "[do|<roll>] [the] same (roll|dice|pool|check) [<once_more>] {rolled=1}"
      - (reroll [it|that|those]|another roll|repeat (the|that) [last] roll|<roll> (that|those) {+0.1}) {rolled=1}
      - "{named:new_name} (does|tries) (the same [thing]|that too|it too|likewise)"
      - "[do] [the] same [thing|roll] [but] (FOR|WITH|ON|TO) [the] <a_name>"
      - another one
  amend:
    examples: [it was a five, "no, I meant three"]
    inherits: true
    weight: 1.5
    parts: [instead]
    data:
    - sentences:
      - "[no|actually|sorry] (it|that|the (die|roll)) (was|should have been) [actually|really] (A|AN) <numbers> [not a {number:_}]"
      - (no|actually|sorry|oops) i (rolled|got) [a|an] <numbers> [not a {number:_}]
      - i (actually|really) (rolled|got) [a|an] <numbers> [not a {number:_}]
      - (change|correct) (that|the [last]) (roll|die) to [a|an] <numbers>
      - <meant> (A|AN) <numbers>
      - <meant> [the|on|for|to] <a_name> [not [the] {name:old}]
      - <meant> [by|to] {signed:new_number} [not {number:old}] {+0.05}
      - (no|sorry) ((it|that) was|not {name:old}|wrong one) [the] <a_name>
      - no [the] <a_name> {+0.1}
      - (no|actually) {number:new_number} {+0.2}
      - <meant> {+0.1}
      - (no|actually|sorry) (it|that) (was|had) {+0.1}
      - (that|it) (was|should have) [had|been] {+0.3}
      - (no|sorry) i (meant|said) {phrase:new_words} {+0.3}
      - (i meant|it is spelled|it is spelt) {name:new_words} {+0.35}
