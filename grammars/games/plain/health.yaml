language: en
topic: hit points
expansion_rules:
  damage_unit: ([points|pts|<points_of_life>] [of] [<kind_of_harm>|{colour}] (damage|dmg)|[points of] <kind_of_harm>)
  harm_unit: (<damage_unit>|points|<points_of_life>)
  a_further: (another|those|a further|an (extra|additional)|a total of|a (whole|full|solid|whopping|nasty|massive)|the full|full|all|only|just)
  halving: ([but] (halved|half [damage]|for half [damage]|cut in half|divided by two|[with] resistance|resisted|(it is|that is) halved|[he|she|it|they] (<is_or_are> resistant|<has_got> resistance|resists) [to (<kind_of_harm>|it|that)] [so half]) {half=1}|(doubled|times two) {double=1})
  on_top: (and|plus) [another] ({number:plus}|<some_dice>) <harm_unit> [<on_top>]
  harm: "[<a_further>|half [of] [the] {half=1}|half damage (from|on|of) [the] {half=1}|double {double=1}] <quantity> [more] [<harm_unit> [<on_top>]] [in total|total|each] [<halving>] [<as_rolled>]"
  named_harm: "[<a_further>|half [of] [the] {half=1}] <quantity> [more] <damage_unit> [<on_top>] [in total|total|each] [<halving>]"
  same_harm: ((that|it|the same|the same amount|that much|the|full|the full) [damage]|[only] half [of (that|it)|that|the] [damage] [rounded down] {half=1}) {same=1}
  saving_for_half: (saves|saved|(makes|made|passes|passed) (it|[the|his|her|their|its|my] [{colour}] save)|succeeds|succeeded|resists|is resistant|has resistance|dodges)
  some_for_half:
  - "[but|and] [the] {character:halved} [and [the] {character:halved}] (<saving_for_half> [and|so] [he|she|it|they] [only] (for|takes|gets)|[only] takes|<saving_for_half>) half [damage]"
  - "[but|and] (half [damage]|halved) (for|to|on) [the] {character:halved} [and [the] {character:halved}]"
  suffers: "[is going to|is gonna|will|'ll|has|only|still] (take|took|taken|is taking|are taking|suffer|suffered|eat|soak|receive|sustain)"
  strikes: >-
    (hit|strike|struck|stab|slash|bite|bit|claw|smack|whack|smash|shoot|shot|blast|crit|burn|zap|punch|kick|club|slam|nail|
    catch|caught|clip|get|got|cut|slice|hack|maul|gore|sting|bash|clobber|wallop|hurt|damage|wound|pierce|scorch|smite|
    skewer|tag|graze|nick|stabbed|slashed|critted|crush|pummel|thump|attack and hit)
  is_struck: (is|are|am|get|got|was|were) (hit|struck|stabbed|slashed|bitten|clawed|shot|burned|burnt|blasted|hurt|damaged|smacked|zapped|clobbered|whacked|wounded|crit)
  in_what_way: (with|in|on|across|through|from|using|over|to|up|down|back|out|hard|again|square|squarely) [{colour}]
  as_rolled: (i|we) rolled [a|an] <numbers>
  deals: (deal|dealt|does|do|did|inflict|dealing|doing|cause)
  healing: "[<a_further>] <quantity> [more] [<points_of_life>|points [of (damage|healing)]|[of] healing|damage] [each|apiece] [<as_rolled>]"
  named_healing: "[<a_further>] <quantity> [more] (<points_of_life> [of healing]|[points of] healing) [each]"
  heals: (heal|healed|cure|cured|restore|patch|patch up|mend)
  a_cure: ([mass] (cure [light|moderate|serious] wounds|healing word)|lay (on hands|hands)|[a] (healing potion|potion [of healing]|health potion|healing spell)|second wind {spends=second wind}|goodberry|[a] hit (die|dice))
  so_do_i: ((me|i will|i do|i ['ll|will] (spend|use|roll) one) (too|as well)|same (here|for me)|so (do|will) i|i [will] do the same) {character=@i} [but] [mine is|mine 's|for|with|that is] <healing>
  temporary: (temp|temporary) [<points_of_life>]
  at_most: "[new] (max|maximum|total|full|most)"
intents:
  set_hit_points:
    examples: [Varik has 24 hit points]
    weight: 2
    data:
    - sentences:
      - <subjects> (<has_got>|starts (with|at|on)|is on|is at|with|who has) [only] {number:points} <points_of_life> [each|in total|total|apiece]
      - <people> {number:points} <points_of_life> [each]
      - <people> ['s] <points_of_life> [is|are|is now|=|at|to] ({number:points}|{number:now} (of|out of) {number:most})
      - (set|put|change|make) <people> ['s] [<points_of_life>] (to|at|on) {number:points} [<points_of_life>]
      - (set|change) [the] <points_of_life> (of|for|on) <people> (to|at) {number:points}
      - <points_of_life> [for|of] <people> [is|are] {number:points}
      - put <people> down (for|as [having]|at) {number:points} <points_of_life> [max]
      - <subjects> (<is_or_are> [down|back|back up|up] (at|on|to)|(drops|dropped|goes|falls|is reduced) [down|back up] to|<has_got> [only]) {number:now} [<points_of_life>] (left|remaining)
      - <subjects> (<is_or_are> [only] (at|on|down to|back (to|at|on)|back up to|up to)|(drops|dropped|goes|falls|is reduced) [down] to) {number:now} [<points_of_life>] {+0.05}
      - (that|which) (puts|leaves|brings|takes|drops) <people> [down|up|back] (at|on|to) {number:now} [<points_of_life>]
      - <subjects> [<has_got>|<is_or_are> (at|on)] {number:now} [<points_of_life>] (of|out of) [a max of] {number:most} [<points_of_life>]
      - <people> ['s] (<at_most> <points_of_life>|<points_of_life> <at_most>|[new] (MAX|MAXIMUM)) [is|are|(go|rise|drop|increase|is|are) [up|down] to] {number:most}
      - <people> ['s] (<at_most> <points_of_life>|<points_of_life> <at_most>|[new] (MAX|MAXIMUM)) ((drop|go down|fall|is reduced) by {number:fewer}|(rise|go up|increase) by {number:further})
      - <subjects> ((gain|get) {number:further} [more]|lose {number:fewer}) (MAX|MAXIMUM) <points_of_life>
      - (add {number:further} to|(take|subtract) {number:fewer} (from|off)) <people> ['s] (<at_most> <points_of_life>|MAX|MAXIMUM)
      - (set|raise|change|increase|lower|bump) <people> ['s] (<at_most> <points_of_life>|<points_of_life> <at_most>|[new] (MAX|MAXIMUM)) [up] to {number:most}
      - (<subjects> (<has_got>|<is_or_are> (at|on))|give <people>) ([a] <at_most> [of] {number:most} <points_of_life>|{number:most} (<at_most> <points_of_life>|<points_of_life> [at] <at_most>))
      - <subjects> ((hit|reach) ZERO [<points_of_life>]|<has_got> no <points_of_life> [left]) {now=0} {-0.3}
      - (set|put) <people> (to|at|on) {number:now} [<points_of_life>] (of|out of) {number:most}
    - requires_context: {after: set_hit_points}
      sentences:
      - <people> ['s] [<has_got>|<is_or_are> [at|on]|at|with] {number:points} {-0.2}
    - requires_context: {after: set_armour}
      sentences:
      - ({number:points} <points_of_life>|<points_of_life> {number:points}) {implied:character}
    - requires_context: {after: add_creatures}
      sentences:
      - <people> (<has_got>|get) {number:points}
    - requires_context: {following: set_hit_points}
      sentences:
      - <people> (<has_got>|get|<is_or_are> (at|on)|with) {number:points}
    - requires_context: {following: add_character}
      sentences:
      - <people> <has_got> {number:points} {unsure=1}
  damage:
    examples: [Varik takes 6 damage, Varik takes 2d6 damage, the Bandit hits Varik for five]
    weight: 5
    data:
    - sentences:
      - <subjects> <suffers> <harm> [<some_for_half>]
      - <doer> <strikes> [into|through] <people> [<in_what_way>] for <harm> [<some_for_half>]
      - <doer> <strikes> <people> [<in_what_way>] (<quantity> <harm_unit>|<some_dice>) [each] [<halving>] {+0.1}
      - <subjects> (<suffers> (a|an) {colour}|burn|bleed) for <harm>
      - <subjects> (lose|lost|<suffers>) a (hit point|point of damage) {amount=1}
      - <roll> [for] damage (to|on|against) <people> <some_dice>
      - <roll> <some_dice> for <people> 's <damage_unit>
      - <subjects> (lose|lost|is down|goes down|drops|drops by|goes down by) [<a_further>] <quantity> [more] [<harm_unit>] [each]
      - <subjects> <is_struck> [{colour}|by [the] {character:by}] for <harm>
      - <subjects> (get|got|is dealt|catch) [<a_further>] <quantity> [points of] [<kind_of_harm>] damage
      - "[that is|it is|that makes|that will be|apply|put|mark|add|give] <named_harm> (to|on|for|against|onto|at) <people> [each] [<halving>] [<some_for_half>]"
      - "[<doer>] (<deals>|(hit|crit) for) <harm> (to|on|against) <people> [each] [<halving>] [<some_for_half>]"
      - "[<doer>] (<roll>|rolled) <named_harm> (to|on|against|for) <people> [each] [<halving>] [<some_for_half>]"
      - "[that is|it is|apply|put] <harm> (to|on) <people> [each] [<some_for_half>] {unworded=1} {+0.2}"
      - "[<doer>] (deal|dealt) <people> <harm>"
      - give <people> [<a_further>] <quantity> [points of] [<kind_of_harm>] damage
      - (damage|hurt|hit|dmg|wound|dock) <people> [by|with] <harm>
      - (take|knock|subtract|deduct|remove|shave|drop|mark|chop|cross|scratch|minus) [off|away] <harm> (off [of]|from) <people> ['s <points_of_life>]
      - (reduce|lower|drop|knock) <people> ['s <points_of_life>] [down] by <harm>
      - "[that is] <harm> off [of] <people>"
      - <people> minus <quantity> [<harm_unit>]
      - minus <quantity> [<harm_unit>] (to|on|for) <people>
      - <people> [that is] <quantity> [points of] [<kind_of_harm>] (damage|dmg) {+0.2}
      - "[<doer>] (hit|crit|connect|land|<deals>) [for] <harm> {aimed_at:character} {+0.3}"
      - "[[a] {number:_} (to hit|hits)] [that is|it is|for] [<a_further>] <quantity> [more] ([points of] [<kind_of_harm>] (damage|dmg)|[points of] <kind_of_harm>) [<on_top>] [each] [<halving>] {aimed_at:character} {+0.3}"
      - <subjects> <suffers> <same_harm>
      - <subjects> <saving_for_half> [and|so] [he|she|it|they] [only] [for|takes|gets|that is|it is] half [damage|of that] {same=1} {half=1}
      - (apply|deal|do) <same_harm> to <people>
      - (half [damage]|halve (that|it)|half that) (to|for|on) <people> {same=1} {half=1}
      - (halve (that|it|the damage)|half that|make (that|it) half [damage]|half damage|(that|it) (is|was|should be) (half [damage]|halved)) {same=1} {half=1}
      - <subjects> <suffers> [some] damage
      - <subjects> <suffers> <harm> not {number:was}
      - <subjects> <suffers> <harm> (from|off) {colour} [<halving>] [<some_for_half>]
    - requires_context: {after: damage}
      sentences:
      - <people> [only] [for] <harm>
    - requires_context: {following: damage}
      sentences:
      - ((another|an extra|plus another|again for) <quantity> [more]|<quantity> more) [<harm_unit>] [to (him|her|it|them)] [from {colour}] {character=@them}
  heal:
    examples: [heal Varik 4, Varik heals 2d4 plus two]
    weight: 3
    data:
    - sentences:
      - "[<doer>] <heals> <people> [up] [for|by|with] <healing>"
      - "(<people>|{aimed_at:character}|{implied:character} {+0.1}) [both|all|each] [only] (heal|healed|regain|regained|recover|recovered|regenerate|(is|are|am|get|got) healed|goes up|goes back up) [up|back] [for|by] <healing> [back]"
      - (<people>|{aimed_at:character}|{implied:character} {+0.1}) [both|all|each] (get|got|gain|gained|win|receive) (<healing> back|back <healing>|<named_healing>)
      - "(give|<doer> (GIVES|gave|giving)|I give) <people> (<healing> back|back <healing>|<named_healing> {gift=1})"
      - "[<doer>] (restore|restored|restoring|heal|healed|healing) <healing> (to|on|for|from) <people>"
      - "[that is|add|give|put] (<named_healing> [back]|<healing> back) (to|for|on) <people>"
      - (top|bring|bump) <people> [back] up by <healing>
      - <a_cure> (give|restore to) <people> <healing> [back]
      - <people> plus <quantity> <points_of_life>
      - plus <quantity> <points_of_life> (to|for|on) <people>
      - "[<doer>] [cast|use|pour] <a_cure> (on|to|for) <people> [for|healing] <healing>"
      - <doer> (give|feed|hand) <people> [a|an|his|her|my] (<a_cure>|[{colour}] potion) [for|that is|healing] <healing> [back]
      - <one_subject> (drink|drank|quaff|down|chug|use|take|spend|roll) [a|an|my|his|her] (<a_cure>|[{colour}] potion) [for|that is|healing] <healing> [back]
      - <one_subject> ['ll|will] (use|spend|roll) {count:spent} hit (die|dice) {spends=hit dice} [for|that is|healing] <healing> [back] {-0.2}
      - "[that is|it is|for] <quantity> ([points of] healing|<points_of_life> back) {aimed_at:character} {+0.3}"
      - (healing|restoring|regaining) <healing> ({aimed_at:character}|{implied:character} {+0.1})
      - <subjects> (heal|regain|recover|get back) (that|that much|that many|the same) [<points_of_life>] {same=1}
      - (heal|restore) <people>
      - <heals> <people> (for|by) that [much|many|amount] {same=1}
      - "[<doer>] (<heals>|bring|put|set|reset) <people> [back] [up] (to full [<points_of_life>]|to max [<points_of_life>]|fully|completely) {full=1}"
      - (fully heal|full heal [for|on]) <people> {full=1}
      - <subjects> ((<is_or_are>|go|heal) [healed] [back] [up] (to|at|on) (full|max) [<points_of_life>|strength]|<is_or_are> fully healed|heal (fully|completely)) {full=1}
      - (heal|bring|top) <people> (all the way|right|fully) [back] up {full=1}
    - requires_context: {table: heal}
      sentences: [<so_do_i>]
    - requires_context: {table: hit_dice}
      sentences: ["<so_do_i> {spends=hit dice} {-0.1}"]
    - requires_context: {after: heal}
      sentences:
      - <people> [for] <healing>
    - requires_context: {following: heal}
      sentences:
      - <people> [only] get <quantity>
  temporary_hit_points:
    examples: [Varik gains five temporary hit points]
    weight: 0.5
    data:
    - sentences:
      - <subjects> (gain|gained|get|<has_got>|receive) <quantity> <temporary> [each]
      - "[<doer>] (give|grant) <people> <quantity> <temporary> [each]"
      - "[add|give] <quantity> <temporary> (to|for|on) <people>"
      - "[set] <people> ['s] <temporary> [is|are|to] <quantity>"
      - (<subjects> lose [his|her|their|my|the]|(remove|clear) <people> ['s]) <temporary> {amount=0}
  fall:
    examples: [the Bandit is dead]
    weight: 0.7
    data:
    - sentences:
      - <subjects> (<is_or_are> [both|all] (dead|killed|slain|destroyed|defeated|down|out of <points_of_life>|toast)|die|dies|died|(drop|fall) dead|go down|went down)
      - "[the] {named:character} [both|all] (crumble [to dust]|disintegrate|perish|turn to (dust|ash))"
      - kill <people>
      - mark <people> [as] dead
      - (that|which) (kills|drops|finishes) [off] <people> [off]
      - "[the] {character:by} (kill|killed|slay|finish off) <people>"
  read_hit_points:
    examples: [hit points, how many hit points does Varik have]
    reads: true
    weight: 2
    data:
    - sentences:
      - "[<whats>|how is|how are] [the|our|all|a|an] [current] <points_of_life> [check|totals|status|report|summary|update|rundown|looking] [(for|of|on) <people>]"
      - how (many|much) [<temporary>|<points_of_life>] (does|do|has|have|is|are|am) <people> [still] [have|got|have got|on|at|down] [left|remaining]
      - how (many|much) <points_of_life> [are|is] (left|remaining) [(on|for) <people>]
      - "[<whats>|how is|how are|where is|where are] <people> ['s] [current|max|maximum|remaining] <points_of_life> [at|looking|left|total]"
      - (what|where) <is_or_are> <people> (at|on|down to|sitting at) [[for|on] <points_of_life>]
      - what <points_of_life> <is_or_are> <people> (at|on)
      - how <is_or_are> <people> ((doing|looking|holding up) [(on|for) <points_of_life>]|(on|for) <points_of_life>)
      - how (hurt|healthy|injured|wounded|damaged|badly hurt|bad|beat up|low|close to death) <is_or_are> <people> [looking]
      - (how (badly|bad) <is_or_are> <people> (hurt|injured|wounded)|<is_or_are> <people> still up)
      - how much damage (has|have) <people> taken
      - <is_or_are> <people> [still] (alive|dead|down|standing|bloodied|conscious)
      - (who is|[is] (anyone|anybody|anything)) [still] (hurt|bloodied|down|standing|alive|low|lowest|left) [on <points_of_life>]
      - (any|how many|which) (enemies|monsters|foes) [are] [still] (left|standing|alive|up)
      - (party status|status report|how are we [all] doing [(on|for) <points_of_life>])
