language: en
topic: conflicts
expansion_rules:
  fight: (conflict|fight|combat|battle|duel|brawl|harm and luck [conflict]|skirmish|encounter)
  heroes:
  - "[the] {character:hero} [[and] <heroes>]"
  - ((ALL|the) (three|four|five|six)|ALL) OF (us|them) {hero=@everyone}
  foes: "[the|a|an|some|(a|the) (mob|group|gang|pack) of {mob=1}] {character:foe} [[and] <foes>]"
  versus: (against|versus|vs|v|(fighting|facing|taking on|up against))
  lethal: (lethal|deadly|to the death|with lethal stakes) {lethal=1}
  their_luck: "[who|which|it|he|she] (HAS|WITH|AT|starts (with|at|on)) [only|just] ({number:foe_luck} LUCK|LUCK {number:foe_luck})"
  harm: (luck|harm|damage|points of (luck|harm|damage)|luck points)
intents:
  start_conflict:
    examples: [start a conflict with Varik and Lirael against the Bandit]
    weight: 1.5
    parts: [lethal, their_luck]
    data:
    - sentences:
      - (<add>|run|enter|initiate|kick off) [a] [new] <fight> [with|between|for] <heroes> (<versus>|and <versus>) <foes>
      - (<add>|run|enter|initiate|kick off) [a] [new] <fight> <versus> <foes> [(WITH|FOR) <heroes>]
      - (<add>|run|enter|initiate|kick off) [a] [new] <fight> (WITH|between {between=1}) <heroes>
      - (start|begin) [a] <fight> BETWEEN ((ALL|the) (three|four|five|six)|ALL) OF US {hero=@everyone} AND <foes>
      - (start|begin|new) [a] <fight>
      # A nemesis is only a tag, until they are fought.
      - (start|begin) [a] <fight> [(with|between) <heroes>] (WITH|AGAINST|AND) {tag:foe} {+0.1}
      - (let's|time to) FIGHT [him|her|them|it|<foes>] {sudden=1}
      - FIGHT {sudden=1} {+0.1}
      - (I AM {hero=@i}|WE ARE) FIGHTING <foes> {+0.05}
      - "[I {hero=@i}|we [all]] FIGHT <foes> {-0.05}"
      - <fight> [with|between] <heroes> <versus> <foes> {+0.1}
      - <heroes> [are|is] [going|squaring] (<versus>|fight|take on|face [off against]|square off (against|with)) <foes> [so|and] [<add>] [a|the] <fight>
      - <heroes> (versus|vs) <foes> {+0.2}
      - (<heroes>|we) (start|begin|get into|pick|enter) a <fight> (WITH|against) <foes>
      - (put|pit) <heroes> [in|into] [a] [<fight>] <versus> <foes>
      - <heroes> (squares up to|squares off against|faces|confronts|takes on|picks a <fight> with|goes toe to toe with) <foes> [it is] [a|the] <fight>
      - "[it is] [a] <fight> <heroes> <versus> <foes> {+0.1}"
      - (<add>|run) [a] <fight> <heroes> on (my|our|one) side [and] <foes> on (theirs|their side|the other [side])
  end_conflict:
    examples: [end the conflict]
    data:
    - sentences:
      - (end|stop|finish|close|call off|cancel|wrap up|break off|close out|exit|leave|drop) [the|this] <fight>
      - "[the|this] <fight> (IS (over|done|finished)|ends|has ended|over)"
      - (that is the end of|we are done with|that ends) [the|this] <fight>
      - we [all] (disengage|withdraw|retreat|flee|surrender) [from the <fight>]
  lethal_stakes:
    examples: [the stakes are lethal]
    weight: 0.2
    data:
    - sentences:
      - ([the] stakes are lethal|[declare] lethal stakes|death is on the table|(this|the next) <fight> IS (lethal|to the death))
      - ([the] stakes are not lethal|no lethal stakes|death is off the table) {off=1}
  join_conflict:
    examples: [Lirael joins the conflict]
    weight: 0.4
    data:
    - sentences:
      - "[the|a] <characters> (joins|enters|rejoins|jumps into) (the <fight>|in) [on (our side {side=ours}|their side {side=theirs}|{named:beside} side)]"
      - "[the|a] <characters> joins (us {side=ours}|our side {side=ours}|them {side=theirs}|the opposition {side=theirs})"
      - (add|bring|put) [the|a] <characters> (TO|into|in) the <fight> [on (our side {side=ours}|their side {side=theirs})]
    - requires_context: {conflict: "on"}
      sentences:
      - "[the] {named:character} joins"
  withdraw:
    examples: [Lirael withdraws]
    weight: 0.4
    data:
    - sentences:
      - "[the] <characters> (withdraws|disengages|retreats|flees|surrenders|runs away|drops out|backs out) [(from|of) the <fight>]"
      - "[the] <characters> (leaves|quits|IS out of) the <fight>"
      - (remove|take|pull) [the] <characters> (from|out of) the <fight>
    - requires_context: {conflict: "on"}
      sentences:
      - "[the] <characters> (gives UP|yields|runs FOR it|makes a run FOR it|breaks off|backs down)"
  set_luck:
    examples: [set Varik's luck to four]
    data:
    - sentences:
      - (<set>|reset|drop|lower|raise|reduce) [the] {character} luck [back|up|down] <to> {signed:luck}
      - <set> [the] luck (of|for) [the] {character} to {signed:luck}
      - <set> [the] {character} [back|up|down] <to> {signed:luck} luck
      - "[the] {character} (luck (IS|should be) [now] [at] {signed:luck}|((IS|should be) [now|down] (at|on|to)|has|should have|drops to|goes [down|up|back] to) {number:luck} luck [left])"
      - <one_or_more> (loses|takes) {count:luck} <harm> [each] {sign=-1}
      - (take|remove|subtract|knock|deal) {count:luck} <harm> (from|off|TO) [the] {character} {sign=-1}
      - (reduce|lower|drop) [the] {character} luck by {number:luck} {sign=-1}
      - ([the] {character} (gains|regains|recovers|heals)|give [the] {character} [back]) {count:luck} <harm> [back] {sign=1}
      - (make|set) [the] {character} luck {signed:luck}
      - "[the] {named:character} luck {number:luck} {+0.15}"
      - (put|bring|drop|knock) [the] {named:character} [back|down|up] (to|at|on) {number:luck} {+0.4}
  read_luck:
    examples: [luck, who is still standing]
    reads: true
    data:
    - sentences:
      - "[<whats>|how is] [the|everyone|everybody|our] luck [at|looking|totals|scores|check|levels|left]"
      - "[<whats>|how is|where is] [the] {character} luck [at|looking|now]"
      - "[<whats>] [the] luck (of|for) [the] {character}"
      - how much luck [(does|do|has|have) ([the] {character}|everyone|everybody|we [each|both|all]|(each|both|all) of us|each side) [still] [have|got] [each]] [is] [left|remaining]
      - who is [still] (standing|up|left|in the <fight>|winning)
      - (how is the <fight> going|<fight> status|where does the <fight> stand)
      - (IS|am|are) [the] {character} (still (standing|in the <fight>)|out of [the] (<fight>|luck))
      - (IS there (a|any) <fight> (running|going on|on|under way)|(are we|am i) [still] in (a|the) <fight>)
    - requires_context: {conflict: "on"}
      sentences:
      - "[<whats>] [the] (SCORE|SCORES)"
