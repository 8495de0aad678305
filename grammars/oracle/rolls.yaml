# Asking the oracle, in Ensemble and Loner.
language: en
topic: the oracle
expansion_rules:
  chance: (chance|bonus <dice>|advantage <dice>)
  risk: (risk|penalty <dice>|disadvantage <dice>)
  some_pool:
  - "{count:chance} <chance> [<dice>]"
  - "{count:risk} <risk> [<dice>]"
  - "{count:chance} extra chance [<dice>]"
  - "{count:risk} extra risk [<dice>]"
  - (chance <dice> {number:chance}|risk <dice> {number:risk}) {+0.25}
  - (chance {number:chance}|risk {number:risk}) {+0.25}
  - (chance die {chance=1}|risk die {risk=1}) {+0.2}
  - (chance dice {chance=?}|risk dice {risk=?}) {+0.2}
  - "{number:chance} (tags|things|tag) (help|helping|[are] in (my|our) (favor|favour)|for) [me|us]"
  - "{number:risk} (tags|things|tag) (hinder|hindering|hurt|against) [me|us]"
  - ({number:chance} (helps|helpful tags|advantages|in (my|our) (favor|favour))|{number:risk} (hinders|hindering tags|disadvantages|against (me|us)))
  pool:
  - with <some_pool>
  - and <some_pool>
  - <some_pool>
  - with (chance {chance=?}|risk {risk=?}) {+0.3}
  - (no|without [any]) (chance [<dice>] (or|and|nor) risk [<dice>]|modifiers|extra dice|bonuses|advantage|disadvantage|tags) {plain=1}
  - without [any] (chance {chance=0}|risk {risk=0}) [<dice>]
  - (straight|plain|normal|basic|neutral|flat|simple|regular|standard|unmodified|even) {plain=1}
  reported: (i|we) [just] (rolled|got|threw)
  faces:
  - <reported> [a|an] <numbers>
  - (it|that|they) (came up|landed on|shows) [a|an] <numbers>
intents:
  roll:
    examples: [roll with two chance dice, roll, roll with one chance and three risk, "is the door locked?"]
    weight: 14
    parts: [pool, edge, faces]
    data:
    - sentences:
      - roll
      - "{question}"
      - <roll> (the dice|dice|it|them|for it|[the] oracle|the action die|the pool|the bones)
      - (ask|consult) the oracle [[whether|if|about] {phrase:question}]
      - (<roll> to (see|find out)|ask|check|find out|let's see|i wonder|tell me) (whether|if) {phrase:question}
      - (oracle|action) (roll|check)
      - (just|only) the action die
      - action die [only|alone]
      - <some_pool!> {+0.1}
      - "{question} <roll>"
      - (yes or no|oracle question|question) {phrase:question} {+0.2}
      - <roll> to {phrase:question} {+0.3}
