language: en
topic: initiative
expansion_rules:
  a_score: "[a|an] {signed:score}"
  scored: (<has_got>|get|rolled|roll|is|is at|is on|are at|are on|am at|am on|at|on|with|go at|go on|act on|act at|scored|comes in at)
  callouts: <people> ['s] [both|all] (<scored> <a_score>|{number:score}) [[and|then] <callouts>]
  backward_callouts: <a_score> [for|to|is] <people> [[and|then] <backward_callouts>]
  in_turn: "[and] [then] [the] {named:character} [<in_turn>]"
  for_initiative: "[for|on|in|as] [the|his|her|my|their|its] <init> [roll|order]"
  a_turn: (turn|go|move)
  their_turn: "[the] {character} ['s] <a_turn>"
  initiative_edge: (with|at) (advantage {edge=advantage}|disadvantage {edge=disadvantage})
intents:
  set_initiative:
    examples: [Varik has initiative 15, "initiative: Varik 12, Lirael 19"]
    weight: 3
    data:
    - sentences:
      - <subjects> [<scored>] [an] <init> [count|roll|score] [of|is|at] <a_score> [[and] <callouts>]
      - <subjects> ['s] [<scored>] <a_score> <for_initiative> [[and] <callouts>]
      - "[set|change|make] <people> ['s] <init> [roll|score|count] [is|was|to|at|=|should be] <a_score>"
      - "[for|the|here is the|here are the|set|set the|our] <init> [order|rolls|scores] [is|are|goes|for] (<callouts>|<backward_callouts>)"
      - "[set] <init> [of] <a_score> for <people>"
      - <a_score> (<for_initiative> for <people>|for <people> 's <init>)
      - "[the] (<init> [order]|turn order) [is|goes] {named:character} <in_turn> {ranked=1}"
      - <a_score> <for_initiative> {character=@i}
      - (add|put|bring|slot|insert|move|stick) <people> [in|back in] ((to|into|in) <the_order> (at|on|with) [<init>]|(at|on|with|to) <init> [count]) <a_score>
      - (put|slot|add|move) <people> (in at <a_score>|[in] (at|on|to) <a_score> (in|on) <the_order>)
      - <callouts> <for_initiative> {+0.1}
      - <subjects> (join|enter|jump in|come in|arrive) [in] [<the_order>] (at|on|with) [an] [<init>] [count|of] <a_score> [<for_initiative>]
      - <subjects> (go|act) (at|on) <a_score>
    - requires_context: {following: initiative}
      sentences:
      - <callouts> {-0.1}
      - <a_score> for <people> [[and] <backward_callouts>]
    - sentences:
      - <people> [<scored>] <a_score> [and] <callouts> {unsure=1} {+1.2}
  roll_initiative:
    examples: [roll initiative, roll initiative for the Bandit]
    weight: 2
    parts: [initiative_edge, a_modifier, own_faces]
    data:
    - sentences:
      - "[we|you] [all] (<roll>|rolling) [for|up|your|the|some|our] <init> [for <people>]"
      - <subjects> <roll> [for|his|her|their|its|my|your] <init>
      - <roll> (<people> ['s]|me {-0.1}|us {-0.1}) <init>
      - "[let's] (have|get|do|give me) [some|your] <init> rolls [from <people>|all (round|around)]"
      - <roll> <people> (in|into <the_order>)
      - <init> (roll|check|time) [for <people>]
      - <init> for <people>
      - (get|do|have|give me|i need|call for) [some|your] <init> [going] [(from|for) <people>]
      - (time for|we are (in|going into|entering)) (<init>|combat)
      - (give me|make|i need) [an|some] <init> (roll|check) [(from|for) <people>]
      - <roll> [for] <init> for (the rest|everyone else|the others)
      - (start|begin|enter|new) [a|an|the] [new] <a_fight> [and <roll> [for] <init>]
      - ([the] <a_fight> (starts|begins|is on)|(it|this) is a (fight|combat|battle))
      - (reroll|re roll|roll new) [the] <init> [for <people>] {anew=1}
      - (add|put) <people> (to|into|in) <the_order>
      - <people> (join|enter) <the_order>
    - requires_context: {following: initiative}
      sentences:
      - "[you] <roll> [it] for (<people>|the rest|everyone else|the others)"
  next_turn:
    examples: [next turn, Varik is done]
    weight: 5
    data:
    - sentences:
      - "[on to|onto|move to|go to|move on to|advance to] [the] NEXT (TURN|player|person|combatant|character|creature|up|in <the_order>|in line|<init>)"
      - (end|ending|finish|pass|advance|end of) [the|my|his|her|their|its|this] (turn|go) {ended=1}
      - (that is|that was|that ends|that will be|that is it for|that is all for|that is the end of|done with|i am done with|i (end|pass|finish)|i will end) (my|his|her|their|its|the) <a_turn> [done|over] {ended=1}
      - "[the] turn [is] (over|done|ends) {ended=1}"
      - "[that is|that was|it is] [the] end of <their_turn> {ended=1}"
      - (end|finish|that is|that was|that ends|that is it for|that is all for) <their_turn> [done|over] {ended=1}
      - <their_turn> (is (over|done|finished|complete)|ends|over|done) {ended=1}
      - <one_subject> (end|ended|finish|finished|pass|skip|has finished) (his|her|their|its|my) <a_turn> {ended=1} {-0.3}
      - skip (<their_turn>|[the] {character}) {ended=1} {skipped=1}
      - advance <the_order>
      - (it is|now it is|on to|onto|over to|back to|go to|move to|skip to|jump to|skip ahead to) [the] {character:next} ['s] <a_turn>
      - "[the] {character:next} ['s] TURN"
      - "[start|begin|on to|go to] [the|a] ((next|new) round|top of the (round|order)) {top=1}"
      - back to the top [of the (round|order)] {top=1}
    - requires_context: {fight: "on"}
      sentences:
      - ([go to|on to|onto] [the] NEXT [one]|moving on|move on)
      - (<one_subject> <is_or_are> [all] (done|finished)|[the] {named:character} (done|passes|has finished|HAS GONE)|that is (it|all) (for|from) [the] {character}|that is ([the] {named:character}|me) (done|finished)) {ended=1}
      - ([the] {named:next} [you] <is_or_are> UP [next]|[the] {named:next} (your turn|it is your turn)|your turn {named:next}|(NOW|NEXT) (it is|is) [the] {named:next}|(over to|(skip|jump) [ahead] to|[go|move] on to) [the] {named:next})
      - ([the] {named:character}|I) (do nothing|do not do anything|wait|stand still|stay put) [this turn] [and] pass {ended=1}
      - BACK to [the] {named:next} {unsure=1}
    - requires_context: {after: next_turn}
      sentences:
      - BACK to [the] {named:next} {-0.1}
  previous_turn:
    examples: [previous turn]
    weight: 0.2
    data:
    - sentences:
      - "[go] [back] [to] [the] previous (TURN|player|combatant)"
      - "[go] back (one|a) TURN"
    - requires_context: {fight: "on"}
      sentences:
      - "[no] [go back|back up|rewind] ([the] {character} (was|is|am|had|has|have) not (done|finished|gone) [yet]|it is still <their_turn>|(we|you) skipped [the] {character})"
      - go back to [the] {character} ['s <a_turn>]
  whose_turn:
    examples: [whose turn is it, what round is it]
    reads: true
    weight: 2
    data:
    - sentences:
      - "[remind me|tell me] (whose|who is) <a_turn> [is it|it is|is this|are we on|is next|was it] [again]"
      - "[remind me|tell me] who (is (up|going|acting|on|first|on top)|goes [first]|acts|has the turn) [first|again|up]"
      - who (is|goes|comes|acts) [up] (next|on deck|after (that|this)) {coming=1}
      - who (is|goes|comes|acts) [up] after [the] {character} {coming=1}
      - (is it <their_turn>|is [the] {character} (up|next)|am i (up|next)) [yet|again] {_=1}
      - "[remind me|tell me] (what|which) (round|turn) [of <a_fight>] [is it|is this|are we (on|in|at|up to)|it is|we are (on|in)] [again]"
      - (is it|are we (in|on)) [still] round {number:_} [yet]
      - (how many rounds [has it been|have (passed|gone by|we done|we had)|in are we]|[what is the] (current (round|turn)|round (number|count))|what is the round)
      - (who are we (waiting (on|for)|on|up to)|who is it NOW)
  read_initiative:
    examples: [initiative order]
    reads: true
    data:
    - sentences:
      - "[<whats>|show me|read me|read back|repeat|recap] [the|our] [current|full] (<init> (order|list|tracker)|(turn|combat|battle) order) [again]"
      - (<whats>|show me|read me|read back|repeat|recap) [the|our] [current|full] <init> [again]
      - (<whats>|show me|read me|read back|repeat) the order [again]
      - (<whats>|what was) <people> ['s] <init>
      - (when (does|do) <people> (go|act)|when is <their_turn>|where (<is_or_are> <people>|(does|do) <people> (go|come|act)) in (<the_order>|the order)|who is [still] in <the_order>|what order (are we in|do we go in))
  delay:
    examples: [Varik delays until after the Bandit]
    weight: 0.4
    data:
    - sentences:
      - <one_subject> [will|wants to|is going to] (delay|is delaying|am delaying|(hold|is holding) (his|her|their|its|my) turn) [(his|her|their|its|my) <a_turn>]
      - <one_subject> [will|wants to|is going to] (delay|wait|hold|is delaying) [(his|her|their|its|my) (<a_turn>|action)] [and goes|to go] [until|till] (after [the] {character:after} ['s <a_turn>|goes|acts]|[the] {character:after} has (gone|acted))
      - ((move|put) [the] {character}|[the] {character} (go|act|move)) [to] [just] (after [the] {character:after}|(before|ahead of) [the] {character:before}) [in <the_order>]
      - delay [the] {character} ['s <a_turn>] [until after [the] {character:after}]
    - requires_context: {fight: "on"}
      sentences:
      - "[the] {character} (acts NOW|goes NOW|(jumps|steps|comes) back in|stops delaying|takes (his|her|their|its|my) (delayed turn|turn NOW)) {now=1}"
      - ((move|put) [the] {character}|[the] {character} (go|delay|drop|move)) (last|(to|at|until) the (end|bottom) [of (<the_order>|the round)]) {last=1}
  leave_fight:
    examples: [remove the Bandit from the fight]
    weight: 0.5
    data:
    - sentences:
      - (remove|take|drop|pull|delete|cut|get|scratch) <people> (from|out of|off [of]) <the_order>
      - <subjects> (leave|[has] left|flee|fled|<is_or_are> (out of|no longer in)|drop out of|exit|quit|withdraw from|(run away|flee|retreat) from) <the_order>
    - requires_context: {fight: "on"}
      sentences:
      - <people> (drop out|flee|fled|has fled|run away|ran away|run off|surrender|surrendered)
  end_fight:
    examples: [end the fight]
    weight: 1.5
    data:
    - sentences:
      - (end|finish|stop|close|exit|leave|clear|reset|wrap up|drop|drop out of|ending|stop tracking) [the|this] <a_fight> [order|tracker]
      - "[the|this|that] <a_fight> (is (over|done|finished|won|ended)|over|done|ends|ended|has ended|finished)"
      - "[that is|it is] [the] end of [the] <a_fight>"
      - that ((ends|is it for|wraps up|finishes|concludes) [the|this] <a_fight>|is [the] (fight|combat|battle|encounter)) [over|done]
      - "[we are|you are] (out of|done with) [the] <a_fight>"
      - (we are (done|finished) fighting|no more <a_fight>)
      - (we|you) (win|won|have won) the <a_fight>
      - (clear|reset) the [turn] order
