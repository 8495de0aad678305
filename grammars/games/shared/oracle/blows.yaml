language: en
topic: conflicts
expansion_rules:
  strikes:
  - (attacks|strikes|hits|stabs|shoots|slashes|punches|kicks|charges|rushes|tackles|smashes|blasts|fights|bashes|slams|engages|smacks|whacks|grapples|shoves|clobbers|cuts|targets|zaps|bites|jabs|trips) [at|back at]
  - (swings|lunges|fires|lashes out|thrusts|hacks|leaps|jumps|dives|aims|swipes|lets fly) [(his|her|their|my|a|an) {name:_}] (AT|ON)
  - (goes (FOR|after|AT)|lays into|has a go AT)
  - (takes|makes|throws|launches|looses|fires|shoots|casts|rolls) (a|an|another) (swing|shot|stab|attack|punch|swipe|strike|blow|arrow|spell|crack|jab|bolt) (AT|ON|against)
  avoids: (dodges|ducks|parries|blocks|evades|avoids|resists|sidesteps|deflects|defends against|defends from|fends off|ducks under|(dives|jumps|rolls|gets|steps|leaps|backs) (away from|out of the way of|clear of))
  blow: (attack|blow|punch|swing|strike|shot|blade|sword|bite|charge|arrow|spell|hit|lunge|claws|knife|axe|club|assault|onslaught|thrust|kick)
  bests: (overcome|overpower|beat|best|defeat|outwit|outrun|outmaneuver|outmanoeuvre|persuade|convince|intimidate|rattle|harm|injure|damage|subdue|corner|catch)
  at_once: (FIRST|at ONCE|IMMEDIATELY|(straight|right) (OFF|AWAY))
  trying: (tries|is trying|attempts|wants|is going|goes|rolls|moves) to
intents:
  attack:
    examples: [Varik attacks the Bandit, Varik attacks the Bandit with one risk die,
      Varik dodges the Bandit with one chance die, "Varik attacks the Bandit, I rolled a five"]
    weight: 5
    parts: [oracle_details, faces, roll_it]
    data:
    - sentences:
      - "[the] {character:attacker} [<trying>] <strikes> [the] {character:target} [again|back]"
      - "[the] {character:attacker} [<trying>] <avoids> [(the|an|a) <blow> (from|of)] [the] {character:target} [<blow>]"
      # These may follow the start of a conflict in one breath.
      - (HAVE|LET) {character:attacker} (attack|strike|swing|shoot|go) [at|for] [it|[the] {character:target}] [<at_once>]
      - "{named:attacker} <strikes> (IT [<at_once>]|[[the] {character:target}] <at_once>)"
      - "[for] {character:attacker} <blow> (on|at|against) [the] {character:target} {+0.2}"
      - "[the] {named:target} (<strikes>|attacks|lunges|swings|fires) [{character:_}] [and] {character:attacker} [<trying>] <avoids> {+0.05}"
    - requires_context: {conflict: "on"}
      sentences:
      - "[the] {character:attacker} [<trying>] (attacks|strikes|shoots|swings|<avoids>) [again|back|(the|that) <blow>]"
      - "[<roll>] [an|a] (attack|dodge) [roll] (for|by|from) {character:attacker} [(on|against|at) [the] {character:target}]"
      - <roll> {character:attacker} (attack|dodge) [(on|against|at) [the] {character:target}]
      - "{character:attacker} rolls against [the] {named:target}"
      - (does|do|can|will) {character:attacker} [manage to] (<strikes>|<avoids>|land (a|the) <blow> on|finish [off]) [the] {character:target} [<blow>]
      - (does|do|can|will|did) {character:attacker} [manage to] (<avoids>|slip|escape|withstand|survive|weather|shrug off|hold off|beat back|catch|turn aside|get (out of the way of|away from|clear of)) (the|that|this|its|[the] {character:target}) [next|first] <blow> [in time]
      - (does|do|can|will|did) {character:attacker} [manage to] (land|get|score|deliver|strike|place) (a|the|my|his|her|another) [first|next|last|final|killing|finishing|clean|good|solid] <blow> [in|home] [first] [(on|against) [the] {character:target}]
      - (does|will|did) {character:attacker} [first|next] <blow> (land|hit|connect|strike home|get through|find its mark) [[on] [the] {character:target}]
      - (does|do|can|will|did) {character:attacker} [manage to] (hit|connect|dodge|parry|block|duck|draw [first] blood|(<strikes>|finish|wound|hurt) IT [off]|(drive|push|force|knock|beat) (IT|[the] {character:target}) (back|down|over|off|out))
      - (does|do|can|will|did) {character:attacker} [manage to] (<bests> (IT|[the] {character:target})|(WIN|prevail [in]) [(the|this) (argument|exchange|round|point|struggle|debate|duel)]|(gain|get) the UPPER HAND)
      - "[the] {named:attacker} [<trying>] <strikes> [the] {character:target} (WITH|in) (his|her|their|a|an|the) {name:_} {+0.1}"
  count_as_attack:
    examples: [that was an attack]
    weight: 0.2
    data:
    - sentences:
      - that WAS AN ATTACK {-0.05}
    - requires_context: {conflict: "on"}
      sentences:
      - "[no|sorry|wait] (that|it) [last] [roll|question|one] (was|IS|counts|should (count|be|have been)) [meant|supposed] [as|to be] (AN|A) (attack|dodge|exchange|blow) [(on|against) [the] {character:target}] [[so] <roll> it]"
      - (count|treat|make) (that|it) [roll] [as] (AN|A) (attack|dodge|exchange|blow) [(on|against) [the] {character:target}]
      - (that|it) should (cost|have cost|change|have changed) [{character:_}] luck
