language: en
topic: conditions
lists:
  condition:
    values: [Invisible, Blessed, Concentrating, Raging, Hasted, Slowed, Hexed, Marked, Hidden, Dodging, Silenced, Inspired,
      Paralysed, Surprised, Stable, Dying, Sickened, Staggered, Burning, Webbed, Baned, Enlarged, Flying, Deaf, Pinned]
  affliction:
    values:
    - {in: poison, out: Poisoned}
    - {in: stun, out: Stunned}
    - {in: charm, out: Charmed}
    - {in: fear, out: Frightened}
    - {in: curse, out: Cursed}
    - {in: paralysis, out: Paralyzed}
    - {in: blindness, out: Blinded}
    - {in: invisibility, out: Invisible}
    - {in: rage, out: Raging}
    - {in: (bless|blessing), out: Blessed}
    - {in: haste, out: Hasted}
    - {in: SLOW, out: Slowed}
expansion_rules:
  held_state: ({tag}|{affliction:tag})
  a_span: ({count:rounds} [more|full] (round|turn|rd|rds|rnd|rnds)|[the] next ({number:rounds} (round|turn)|(round|turn) {rounds=1})|{count:minutes} minute|<some_dice> (round|turn)|{count:hours} (hour|day)|another {number:rounds} (round|turn))
  lasting:
  - "[for|lasting|[it|that|which] lasts [for]] <a_span>"
  - (until|till|til|through) [the] (end {edge_of_turn=end}|(start|beginning) {edge_of_turn=start}) of [the] {character:until} ['s] [next] turn
  - (until|till|til) [the] {character:until} ['s] next turn {edge_of_turn=start}
  - ((until|till|til|for) [the] (end|rest) of (the|this)|[for] THIS) round {this_round=1}
  - (until|till|til) [the] [(start|beginning|top) of [the]] next round {this_round=1}
  - (until|till|til) [the] end of [the] next round {this_round=2}
  - (for|until the end of|for the rest of) (the|this) <a_fight> {this_fight=1}
  a_state: ({condition:tag}|{passing_state:tag})
  states: <a_state> [[and] <states>]
  any_states: (<states>|{affliction:tag} {+0.1}|{name:tag} {coined=1}|{tag})
  becomes: (<is_or_are>|get|got|become|has been|was) [both|all] [also|still]
  by_something: (by|from|of|with|on) ([the] {character:_} ['s {colour}]|{colour})
intents:
  set_condition:
    examples: [Varik is poisoned for two rounds, Varik is stunned until the end of his next turn]
    weight: 2
    data:
    - sentences:
      - <subjects> <becomes> <states> [<by_something>] [<lasting>]
      - <subjects> (<becomes> [under]|<has_got>|gain|get) [the] [condition] <any_states> [condition] [<by_something>] <lasting>
      - <people> <states> <lasting>
      - (give|make|mark) <people> [as] [the] [condition] <any_states> [condition] <lasting>
      - "[<doer>] (put|apply|add|cast) <any_states> (on|to) <people> <lasting>"
      - <any_states> on <people> <lasting> {+0.2}
      - <subjects> (fall|fell|drop|go|<becomes> knocked) (prone {tag=Prone}|unconscious {tag=Unconscious}|asleep {tag=Asleep}|invisible {tag=Invisible}) [<lasting>]
      - "[<doer>] (knock|shove|push|trip) <people> (prone {tag=Prone}|unconscious {tag=Unconscious})"
      - "[<doer>] (stun {tag=Stunned}|poison {tag=Poisoned}|blind {tag=Blinded}|charm {tag=Charmed}|frighten {tag=Frightened}|paralyze {tag=Paralyzed}|restrain {tag=Restrained}|bless {tag=Blessed}|curse {tag=Cursed}) <people> <lasting>"
      - <subjects> (rage|(go into|enter) a rage) {tag=Raging} <lasting>
      - (mark|make) <people> [as] <states>
      - <subjects> (take|gain|get|suffer) [(a|one) (level|point) of] exhaustion {tag=Exhausted}
    - requires_context: {after: set_condition}
      sentences:
      - <states> <lasting> {implied:character}
  end_condition:
    examples: [Varik is no longer injured]
    data:
    - sentences:
      - <subjects> <is_or_are> (no longer|not) ({tag}|<a_state>) [any more|anymore|any longer]
      - <subjects> (shake off|shrug off|recover from|snap out of|stop being|stop|break free of|is cured of|break|escape) [the|being|his|her|their] <held_state> [condition]
      - (end|drop|clear|cure|lift) ([the] <held_state> [condition] (on|for|from) <people>|<people> 's <held_state>)
      - "[<people> ['s]] <held_state> [condition] (ends|is (over|cured|lifted|gone)|expires|runs out|wears off|has worn off) [(on|for) <people>]"
      - <subjects> (stand [back] up|get [back] up|stood up|get [back] (to|on) (his|her|their|its|my) feet) [from prone] {tag=Prone} {if_any=1}
      - <subjects> (wake up|come to|come round|regain consciousness) {tag=Unconscious} {tag=Asleep} {if_any=1}
      - <subjects> (lose|lost|drop|break|end) [his|her|their|my] concentration {tag=Concentrating} {if_any=1}
      - <subjects> (break free|get free|(escape|break) the grapple) {tag=Grappled} {tag=Restrained} {if_any=1}
  read_conditions:
    examples: [list the conditions]
    reads: true
    weight: 0.5
    data:
    - sentences:
      - "[<whats>|what|which|any] [the|all] [active|current] (CONDITIONS|EFFECTS) [are] [there|running|active|in play|up]"
      - how (long|many [more] (rounds|turns)|much longer) <is_or_are> <people> [still] (<a_state>|{tag}) [for]
      - how (long|many [more] (rounds|turns)|much longer) [is|are] [left] (on|does|of|until) [<people> ['s]] ({tag}|{colour}) [last|have|end|wear off] [left]
      - (is (anybody|anyone)|who is) still <a_state>
      - is (anybody|anyone) <a_state>
      - is [the|my|our] {affliction:_} still (on|up|active|running|going|in effect)
      - how many [more] (rounds|turns) of (<held_state>|{colour}) (does|do|has|have) <people> [have|got] [left]
      - when does [<people> ['s]] ({tag}|{colour}) (end|wear off|run out)
