language: en
topic: mistakes
expansion_rules:
  i_was_wrong: "[<my_slip>]"
  my_slip: (no|nope|sorry|oops|whoops|wait|hold on|hang on|actually|my bad|my mistake) [<my_slip>]
  it_was: (make (that|it)|<my_slip> (it|that) is|(it|that) (was [(supposed|meant) to be]|should be|should have been)|i (meant|mean|said)|should be|change (that|it) to|correction)
  doing: who (took|takes|was hit|got hit|was healed) [it|that|the (damage|hit)]
intents:
  undo:
    data:
    - sentences:
      - (take back|cancel|scratch) (the|that) [last] (DAMAGE|HEALING|heal|hit)
  correct_amount:
    examples: ["no, that was eight damage", that was healing]
    weight: 0.5
    data:
    - sentences:
      - <i_was_wrong> <it_was> [only] {number:amount} (<harm_unit>|[points of] healing) [not {number:_}]
      - <i_was_wrong> <it_was> (healing|a heal) [not damage] {meant=heal}
      - <i_was_wrong> <it_was> damage [not healing] {meant=damage}
    - requires_context: {following: rolled_amount}
      sentences:
      - <i_was_wrong> <it_was> [only] {number:amount} [in total|total]
    - requires_context: {following: amount}
      slots: {bare: 1}
      sentences:
      - <i_was_wrong> <it_was> [only] [a|an] {number:amount} [not [a|an] {number:old}]
      - <my_slip> [only] {number:amount} [<harm_unit>] [not {number:old}]
      - "{number:amount} [<harm_unit>] not {number:old}"
      - (<i_was_wrong> <it_was>|<my_slip>) [for] [only] {number:amount} (round|turn) [not {number:old}] {rounds=1}
      - not {number:old} [but|it was] {number:amount}
