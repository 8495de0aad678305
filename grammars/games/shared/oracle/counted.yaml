language: en
topic: the oracle
intents:
  what_counted:
    examples: [what counted]
    reads: true
    weight: 0.2
    data:
    - sentences:
      - (what|which) [tags] (COUNTED|did you COUNT|(was|were) COUNTED) [(for|in|on|toward) (that|the last) [roll]]
      - WHY [did (i|we|he|she|they|that|{named:_}) (get|have|roll)|was (that|it)|were there] [with] [only|just] ({count:_} (CHANCE|RISK) <dice>|ADVANTAGE|DISADVANTAGE) [on (that|the last) [roll]]
      - WHY did (i|we|he|she|they|{named:_}) GET [only|just] {number:_} DICE [there|on that]
      - WHAT (were the (DICE|NUMBERS|FACES)|did the DICE (SHOW|SAY)) [(on|for) (that|the last) [roll|one]] {faces=1}
      - WAS (that|it) [roll] [rolled] WITH (ADVANTAGE|DISADVANTAGE) {-0.1}
      - WHERE did (the|that) [second|extra|other] ((CHANCE|RISK) <dice>|ADVANTAGE|DISADVANTAGE) COME FROM
      - (did|SHOULD not) [my|his|her|the] {tag:_} [{kind_of_tag:_}] [have] (COUNT|COUNTED) [too|as well|there]
      - DID {named:_} (HELP|SUPPORT) COUNT [(on|in|for) (that|the last) [roll]]
      - DID (YOU|THAT|IT) COUNT {phrase:_} {+0.1}
      - did you COUNT [my|his|her|the] {tag:_} [{kind_of_tag:_}]
      - DID (THAT|the LAST) ROLL HAVE [a|any|my] ((CHANCE|RISK) <dice>|ADVANTAGE|DISADVANTAGE) [(for|in) {phrase:_}]
      - WHY did (THE|my) TAGS CANCEL [out] [(on|in) {phrase:_}]
