# Disciplines, Story Points and Portents in Lots.
language: en
topic: portents
lists:
  points:
    values:
    - {in: "(portents|portent|portant|potent|portends|portend|port tents|importance)", out: portents}
    - {in: "(story points|story point|sp)", out: story_points}
    - {in: "(development points|development point|dev points|dev point|dp)", out: development_points}
expansion_rules:
  portent: (portents|portent|portends|portend|potent)
  story_points: (story points|story point|sp)
  paying: "[and|by|with] (<spends>|spending|using|paying|burning|WITH) [{number:_}|a|the|one of] [his|her|their|my] <portent> [to|and|on|for]"
  payer: ({named:character} (pays|is paying)|(with|using) {named:character} <portent>)
  a_roll: (roll|check|cast|lots|action|result|attempt|fumble|failure|waste|woe|attack|assessment|one)
  whose_roll:
  - (it|that|this)
  - (the|that|this) [last] <a_roll> [(of|by|from|for) [the] {named:other}]
  - (my|his|her|their) OWN [last] [<a_roll>] {whose=own}
  - my [last] <a_roll> {whose=own}
  - (his|her|their) [last] <a_roll>
  - "[the] {named:other} [last] [<a_roll>]"
  - what ({named:other}|i {whose=own}) [just] (did|rolled)
  - "[the] <gm> [last] [<a_roll>] {whose=gm}"
  retell: (retell|retells|re tell|re tells|retelling|retail|retails|re-told|retold|do over|second chance)
  blot: (blot|blots|blotting|blotted|blott|plot|plots|block|blocks|bloat)
  paid: ({count:paid} [of (his|her|their|my)]|all [of] [his|her|their|my] {all=yes}|[his|her|their|my]) <story_points>
  bought: "[{count:bought}] {points:into}"
  tiered: "[at|of|to] [tier|level|rank] {number:tier}"
intents:
  retell:
    examples: [Varik retells, Varik retells Lirael's roll]
    weight: 3
    parts: [paying, payer, lot_faces]
    data:
    - sentences:
      - "[{character}] [wants to|will|uses|does|calls for] [a] <retell> [on|of] [<whose_roll>] [again]"
      - "[{character}] <paying!> (reroll|rerolls|redo|recast|roll again|try again) [<whose_roll>]"
      - "[{character}] (reroll|rerolls|redo|redoes|recast|recasts) [<whose_roll>] <paying!>"
      - <retell> [<whose_roll>] FOR {named:character}
  blot_out:
    examples: [Varik blots out]
    weight: 2
    parts: [paying, payer]
    data:
    - sentences:
      - "[{character}] [wants to|will|uses|does|calls for] [a] (<blot> out|blotout|blot|blots) [on|of] [<whose_roll>]"
      - "[{character}] [wants to|will] <blot> <whose_roll> out"
      - "[{character}] <paying!> (erase|erases|cancel|wipe [out]|undo) [<whose_roll>]"
      - "[{character}] (erase|erases|cancels|wipes [out]) [<whose_roll>] <paying!>"
  gain_points:
    examples: [give Varik two portents, award Varik a story point]
    topic: portents
    weight: 3
  spend_points:
    examples: [take one portent from Varik]
    topic: portents
  set_points:
    examples: [set Varik's portents to three]
    topic: portents
  read_points:
    examples: ["how many portents does Varik have?"]
    topic: portents
  convert:
    examples: [Varik turns two story points into portents, Varik buys a development point]
    topic: story points
    data:
    - sentences:
      - "[{character}] (turn|turns|convert|converts|change|changes|trade|trades|exchange|exchanges|swap|swaps|cash|cashes) [in] <paid> [(into|TO|FOR) <bought>] [FOR {named:character}]"
      - (turn|convert|change|trade|exchange|swap) [{count:paid} of|all [of] {all=yes}] {named:character} <story_points> (into|TO|FOR) <bought>
      - "[{character}] <spends> <paid> (ON|FOR|to (buy|get)) <bought> {-0.05}"
      - "[{character}] (buy|buys|purchases) <bought> [(with|for) <paid>]"
  prescribe:
    examples: ["I prescribe: I drop the lantern"]
    topic: story points
    weight: 0.4
    data:
    - sentences:
      - "[i|{named:_}] [self] (prescribe|prescribes) [that] {text}"
      - "[i|{named:_}] (suggest|suggests|propose|proposes) (the|a|my|his|her|their) [own] result [that] {text}"
      - "[my|the] [self] (prescribed|suggested) result [is] [that] {text}"
      - (my|the) (weal|woe|crit|fumble|waste) (IS that|means) {text}
  share_failure:
    examples: [Lirael shares the failure]
    topic: story points
    weight: 0.4
    data:
    - sentences:
      - <characters> [wants to] (shares|share|joins|join|gets caught up|is caught up|gets involved) [in] (the|that|his|her|their|{named:other}) (failure|fumble) [(by|and) {phrase:text}]
      - (shared|share the) failure [for|by|with] [<characters>]
  set_discipline:
    examples: [Varik has the discipline Climbing at tier four, Varik's Climbing is four]
    topic: disciplines
    data:
    - sentences:
      - ({character} <gets>|give {character}) [the|a] [new] (discipline|stat) [<called>] {name} [<tiered>]
      - ({character} <gets>|give {character}) [the|a] [new] skill [<called>] {name} <tiered!> {-0.1}
      - ({character} <gets>|give {character}) [the|a] {name} (discipline|stat) <tiered>
      - (<known!> has|give <known!>) ({name} <tiered!>|<tiered!> in {name}) {+0.2}
      - "<known!> [discipline|stat] {name} [discipline|stat] IS [now] <tiered!> {+0.15}"
      - "<known!> IS [a] [tier] {number:tier} (in|AT) {name}"
      - (set|change) {character} [discipline|stat] {name} [discipline|stat] TO <tiered> {+0.15}
      - add [the|a] (discipline|stat) [<called>] {name} (<tiered> (TO|FOR) {character}|(TO|FOR) {character} [<tiered>])
  raise_discipline:
    examples: [Varik raises Stealth]
    topic: disciplines
    weight: 0.4
    data:
    - sentences:
      - "[{character}] [<spends> [{count:_}|his|her|their|my] development points to] (raise|raises|improve|improves|increase|increases|train|trains|upgrade|upgrades|levels up|level up) [his|her|their|my|{named:character}] [discipline] {discipline} [TO [tier] {number:tier}|by {number:by}]"
      - "[{character}] <spends> [{count:_}|his|her|their|my] development points ON [his|her|their|my] {discipline} [TO [tier] {number:tier}]"
  remove_discipline:
    examples: [remove the discipline Stealth from Varik]
    topic: disciplines
    weight: 0.1
    data:
    - sentences:
      - <remove> [the] [discipline] {discipline} [discipline] from {character} {+0.02}
  read_disciplines:
    examples: [list Varik's disciplines]
    topic: disciplines
    reads: true
    weight: 0.3
    data:
    - sentences:
      - "[<whats>] {character} DISCIPLINES"
      - (what|which) disciplines (does|do) {character} have
      - (what is|what tier is|how good is) {character} [at] {discipline} {+0.05}
