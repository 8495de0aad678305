language: en
topic: rests
lists:
  resource: {live: true, closed: true}
  # A long rest refills a counter with one of these names, unless the table says otherwise.
  power:
    values:
    - {in: "[spell] slot", out: spell slots}
    - {in: "ki [point]", out: ki}
    - {in: rage, out: rages}
    - {in: hit (dice|die), out: hit dice}
    - {in: sorcery point, out: sorcery points}
    - {in: "bardic inspiration [dice|die]", out: bardic inspiration}
    - {in: superiority (dice|die), out: superiority dice}
    - {in: channel divinity, out: channel divinity}
    - {in: wild shape, out: wild shape}
    - {in: second wind, out: second wind}
    - {in: action surge, out: action surge}
    - {in: focus point, out: focus points}
expansion_rules:
  a_rest: "[a|an|each|every|the|their|our|his|her] ((long|full|night's|good night's) rest {rest=long}|short rest {rest=short}|short or long rest {rest=short}|rest {rest=any})"
  spell_level: (level {number:level}|({number:level} (st|nd|rd|th)|first {level=1}|second {level=2}|third {level=3}|fourth {level=4}|fifth {level=5}|sixth {level=6}|seventh {level=7}|eighth {level=8}|ninth {level=9}) level)
  a_power: "[<spell_level>] {power:what} [(of|at) <spell_level>]"
  a_pool: lay on hands {what=lay on hands}
  pool_of: ([a] (<a_pool>|{name:what}) pool of {number:size} [points]|{number:size} [points of] <a_pool> [points])
  party_rests: (everyone|everybody|we|you|party) [all] (take|have|get) a (long|short) rest
  a_resource: (<a_power>|{resource:what})
  come_back: (refill|refilled|recharge|reset|refresh|come back|return|recover|restored|regained|renew)
  per_rest: ((per|every|each|a) (<a_rest>|day {rest=long})|[and] [that|which|they|it] [is|are] <come_back> (on|after|with|at|by) <a_rest>|back (on|after) <a_rest>)
intents:
  rest:
    examples: [long rest, short rest]
    data:
    - sentences:
      - "[<people>|we] [both|all] [take|took|have|had|finish|complete|get|do|are taking|is taking|settle in for|stop for|camp for|time for] [a|an|their|our|his|her] ((long|full|night's) rest {rest=long}|short rest {rest=short}) [for <people>|is (over|done)]"
      - give <people> [a] (long rest {rest=long}|short rest {rest=short})
      - (<people>|we) (rest|sleep) (for the night|overnight|until morning) {rest=long}
  add_resource:
    examples: [Lirael has three spell slots, Varik has two Shouts per short rest]
    weight: 0.5
    data:
    - sentences:
      - (<one_subject> (<has_got>|get|with)|give [the] {character}) {count:size} [uses of] (<a_power> [<per_rest>]|({name:what}|{resource:what}) <per_rest>)
      - <one_subject> (<has_got>|get|can use) (<a_power>|{name:what}) (once {size=1}|twice {size=2}|{number:size} times) <per_rest>
      - <one_subject> (<has_got>|get) <pool_of> [<per_rest>]
      - <add> [a] [new] counter (<called>|for) (<a_power>|<a_pool>|{name:what}) [with|of|at] {number:size} [boxes|uses|charges|points] <per_rest> {nobody=1}
      - <add> [a] {number:size} box counter (<called>|for) (<a_power>|{name:what}) <per_rest> {nobody=1}
    - requires_context: {after: add_resource}
      sentences:
      - "{count:size} (<a_power>|<spell_level> [ones] {what=spell slots}) [<per_rest>] {implied:character}"
      - <pool_of> [<per_rest>] {implied:character}
  set_refill:
    examples: [Torches refill on a long rest]
    weight: 0.2
    data:
    - sentences:
      - "[make] [the] ({track}|(it|they|those) {track=@it}) [counter] [is|are] <come_back> (on|after|with|at|by) <a_rest>"
      - (<a_rest> (refills|restores|resets) [the] {track}|(refill|reset) [the] {track} (on|after) <a_rest>)
      - "[the] {track} [counter] (does|do) not <come_back> [(on|after|with) [a] [long] rest] {rest=never}"
  use_resource:
    examples: [Lirael uses a spell slot]
    data:
    - sentences:
      - <one_subject> (use|used|spend|spent|burn|burned|expend|mark off|cross off|lose) [up] [{count:boxes} [more] [of]] [his|her|their|my|its] [last] <a_resource> [(for|on|to) {colour}]
      - <one_subject> cast {colour} [(on|at) [the] {character:_}] ((with|using|from) [a|an] <a_power>|(at|as a) <spell_level> [spell] {what=spell slots})
      - <one_subject> cast a <spell_level> spell {what=spell slots}
      - (use|using|spend|spending|burn|expend|mark off|cross off) [{count:boxes} [of]] [[the] {character} ['s]] <a_power> [(for|from) [the] {character}]
      - (I {character=@i}|[the] {named:character}|HE {character=@he}|SHE {character=@she}) (rage|(go into|enter|fly into) [a] rage) {what=rages} {tag=Raging}
      - (that|it) (is|costs|takes|uses) {count:boxes} <a_power>
      - <one_subject> (regain|recover|get back) {count:boxes} <a_resource> {back=1}
      - <one_subject> get {count:boxes} <a_resource> back {back=1}
    - requires_context: {fight: "on"}
      sentences:
      - action surge {what=action surge}
  read_resource:
    examples: [how many spell slots does Lirael have]
    reads: true
    weight: 0.5
    data:
    - sentences:
      - how (many|much) <a_resource> (does|do|has|have) [the] {character} [still] [have|got] [left|remaining]
      - "[<whats>] [the] {character} 's <a_power> [left]"
