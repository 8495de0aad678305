language: en
topic: your own phrases
lists:
  saying: {live: true, closed: true}
  named_roll: {live: true, closed: true}
expansion_rules:
  a_saying: (phrase|shortcut|saying|macro|named roll|saved roll)
  this_roll: (that|this|it|(that|this|the [last]) roll|those dice)
intents:
  teach_saying:
    examples: ["when I say hit it, roll a d20"]
    weight: 0.2
    data:
    - sentences:
      - "[from now on] (when|whenever|every time|any time) (i|we) say {text:lesson} {-0.2}"
      - (add|make|create|new|learn|teach you) [a|the] [new] <a_saying> [{text:lesson}]
  name_roll:
    examples: [call that roll sword damage]
    topic: dice
    weight: 0.2
    parts: [bonus, more_dice, edge, keeping, rerolling, counting]
    data:
    - sentences:
      - (call|name) <this_roll> [my|our] {name:words} {+0.1}
      - (save|remember|store|keep) <this_roll> AS [my|our] {name:words} {+0.1}
      - (save|remember|store|define) <term!> AS [my|our] {name:words}
      - (call|name) <term!> {name:words}
  use_saying:
    topic: ""
    weight: 2
    parts: [bonus, own_faces]
    data:
    - sentences:
      - "{saying} {-0.2}"
      - <roll> [for] [my|our|the] {named_roll:saying} {-0.2}
  list_sayings:
    examples: [list my phrases]
    reads: true
    weight: 0.2
    data:
    - sentences:
      - (<whats>|which|what) [my|our|the] <a_saying> [do (i|we) have|do you know]
  forget_saying:
    examples: [forget a phrase]
    weight: 0.2
    data:
    - sentences:
      - (<remove>|unlearn) (a|the|my|our) <a_saying> [{saying}]
      - (forget|unlearn|delete) {saying} [<a_saying>]
