# What words point to, for clauses that fit none of the sentences: see docs/games/plain.md.
# The longest wording at a place wins, and keeps every cue that it has. Endings are forgiven, except in capitals.
language: en
lists:
  cue:
    values:
    # Who
    - out: group
      in: >-
        (everyone|everybody|the [whole] TABLE|[whole|entire] PARTY|(whole|entire) group|all [of] the (characters|players|pcs|heroes)|
        (all|each) [three|four|five] of (us|you)|(we|you) [are] (all|each)|us all|you guys|you lot|y'all)
        {character=@everyone} [<left_alone>]
    - {out: group, in: "((everyone|everybody) ELSE|rest of (you|us)) {character=@everyone} {others=1}"}
    - {out: group, in: "(both of (us|you)|you (two|both)) {character=@both}"}
    - {out: group, in: "(ENEMIES|MONSTERS|FOES|BAD GUYS|BADDIES|(every|each) (enemy|monster|foe)) {character=@foes}"}
    - out: pronoun
      in: (I|ME|MY|MINE|MYSELF|HE|HIM|HIS|HIMSELF|SHE|HER|HERSELF|THEY|THEM|THEIR|THEMSELVES|IT|ITS|ITSELF|YOU|YOUR|YOURSELF)
    - {out: creature, in: "({creature:_}|wolves)"}
    - {out: role, in: "{kind_of_character:kind}"}
    - {out: myself, in: "(i (am [playing|called]|['ll|will] [be] play) [as]|PLAYING [as]|(my (character|guy|pc) ['s name]|MINE) (is|'s))"}
    - out: calling
      in: >-
        (fighter|wizard|rogue|cleric|paladin|ranger|barbarian|bard|druid|monk|warlock|sorcerer|artificer|witch|thief|
        human|elf|elven|dwarf|dwarven|halfling|gnome|tiefling|dragonborn|goliath|aasimar|tabaxi|half (elf|orc))
    - {out: named, in: (CALLED|NAMED)}
    - {out: each, in: (each|apiece|a piece|both|all|every)}

    # Figures
    - {out: number, in: "{number:_}"}
    - {out: dice, in: "[{number:count}] (d {sides} [s]|{sides} SIDED [<dice>])"}
    - {out: told_hit, in: "({number:_} (to hit|[just|barely|definitely|still] HITS|(will|'ll|does|should) [definitely] HIT)|(nat|natural) {number:_} to hit)"}
    - {out: natural, in: "(nat|natural) {number:face}"}
    - {out: level, in: <spell_level>}

    # Hit points
    - {out: damage, in: "(DAMAGE|DMG|DAM)"}
    - {out: kind, in: (<kind_of_harm>|necro|bludgeon|slash|pierce)}
    - {out: hp, in: (<points_of_life>|hit point|hitpoint|hps|HURT|INJURED|WOUNDED|BLOODIED|BANGED UP)}
    - {out: points, in: (point|pts)}
    - {out: temporary, in: "(temp|temporary|thp)"}
    - {out: most, in: (MAX|MAXIMUM)}
    - {out: full, in: "(FULL|FULLY|COMPLETELY|all the way|all [of] (his|her|their|my|its) [<points_of_life>] back|good as new)"}
    - {out: top_up, in: (top|topped)}
    - {out: left, in: (LEFT|REMAINING|CURRENT|LAST|SITTING)}
    - {out: half, in: "(HALF|halve|(cut|divide) [it|that] (in half|by two|in two))"}
    - {out: resists, in: (resist|resistant|resistance|uncanny dodge)}
    - {out: double, in: (double|vulnerable|vulnerability|times two)}
    - {out: saved, in: "(SAVED|SAVES|succeed|(make|made|pass) (it|[the|his|her|their|its|my] [{ability:_}] (save|saving throw)))"}
    - {out: failed, in: "(fail|flub|botch) [the|his|her|their|its|my] [{ability:_}] [save|saving throw|check]"}
    - {out: more, in: (MORE|ANOTHER|EXTRA|ADDITIONAL|FURTHER|ON TOP)}
    - {out: same, in: "(SAME|THAT MUCH|THAT MANY|THAT AMOUNT|LIKEWISE|DITTO|TOO|AS WELL|SO (DOES|DO|IS|ARE|DID))"}
    - {out: suffer, in: "([SHOULD] take|took|suffer|eat|ate|cop|soak|sustain|lose|lost|bleed|end up (take|with))"}
    - {out: strike, in: "(<strikes>|backstab|cleave|chop|swipe|impale|spear|rake|fry|roast|sear|singe|shock|freeze|splash|whip|lash|rip|tear|trample|stomp|wreck|thwack|bonk|bitten|plug|drill|ram|hammer|batter)"}
    - {out: deal, in: (deal|dealt|inflict|cause|do|DOES|DID|land|connect)}
    - {out: lower, in: (subtract|deduct|reduce|lower|decrease|dock|drain|shave|knock|drop|remove|AWAY|DOWN|OFF)}
    - {out: raise, in: (add|raise|increase|bump|boost|UP|gain|pick up)}
    - {out: get, in: (get|got|give|gave|given|grant|receive|have|HAS|HAD)}
    - {out: heal, in: "(heal|regain|recover|restore|regenerate|regen|cure|mend|patch|bandage|revive|(lay|laid) [on] hands)"}
    - {out: cure, in: (<a_cure>|potion|berry|herb|salve|elixir|medkit|first aid|prayer of healing|healer's kit)}
    - {out: back, in: (BACK|REWIND)}
    - {out: write, in: "(set|put|mark|note|write|record|log|track|apply|stick|slap|chalk|update|change|correct|adjust|fix|make|leave|LEFT|bring|reset|enter|remember|tag|SHOULD (BE|HAVE))"}

    # Fights
    - {out: initiative, in: (initiative|init)}
    - {out: order, in: "((initiative|init) (order|list|tracker)|[turn|combat|battle] order|tracker|lineup|rotation)"}
    - {out: fight, in: (fight|combat|battle|encounter|skirmish)}
    - {out: turn, in: (turn|(MY|HIS|HER|THEIR|ITS|'S|WHOSE) (GO|MOVE))}
    - {out: round, in: (ROUND|ROUNDS)}
    - {out: next, in: "(NEXT [one|person|player|guy|creature|monster|combatant|character|in line|up]|ON DECK|whoever is next)"}
    - {out: onward, in: "(advance|(move|keep) [it|things] (on|along|moving|forward)|proceed|FORWARD|ALONG|ON TO|OVER TO)"}
    - {out: done, in: "(DONE|FINISHED|OVER|THROUGH|pass|that is (it|all|me|everything) [i (have|got|have got|can do)]|nothing else|that ('ll|will) (do|be) (it|all))"}
    - {out: end, in: "(end|finish|stop|close|wrap|conclude|quit|exit|call|won|clear|cancel|LEAVE|turn off|shut down)"}
    - {out: start, in: (start|begin|kick off|enter|(get|go|jump|head) into|TIME)}
    - {out: goes, in: (go|act|IS UP|ARE UP|AM UP)}
    - {out: flee, in: "(flee|fled|(run|ran|fly|flew|slink|scurry) (away|off)|escape|retreat|surrender|bolt|leg it|IS GONE)"}
    - {out: rid, in: "(remove|delete|drop|clear|scratch|lift|get rid of|OUT OF|OFF|(shake|shrug|wear|wore|worn) off|expire|fade|GONE|(run|ran) out|NO LONGER)"}
    - {out: stand, in: "(stand [back] up|stood up|STANDS|get [back] up|get [back] (to|on) (his|her|their|its|my) feet)"}
    - {out: alive, in: (ALIVE|STANDING|CONSCIOUS|KICKING|BREATHING)}
    - {out: dead, in: "((NEARLY|ALMOST) DEAD|DEAD|DIES|DIED|SLAIN|KILLED|KILLS|(bite|bit) the dust|keel over|fall apart)"}
    - {out: delay, in: (delay|hold|WAITS|postpone|move)}
    - {out: after, in: (AFTER|BEHIND)}
    - {out: before, in: (BEFORE|AHEAD OF)}
    - {out: again, in: (AGAIN|ONCE MORE|ONE MORE TIME)}

    # Rolls
    - {out: roll, in: (roll|throw|toss)}
    - {out: check, in: (check|test|roll|SAVE|saving throw|SAVES)}
    - {out: save, in: (SAVE|saving throw|SAVES)}
    - {out: skill, in: "(({ability:what}|{skill:what}) [<a_save>]|(will {what=will}|death {what=death}) <a_save>)"}
    - {out: own_roll, in: "{saved:what} [<a_save>]"}
    - {out: bonus, in: (bonus|modifier|mod)}
    - {out: edge, in: "(advantage|adv|reckless|recklessly|twice [and] (take|keep) the (higher|highest|better|best)) {edge=advantage}"}
    - {out: edge, in: "(disadvantage|disadv|disad|twice [and] (take|keep) the (lower|lowest|worse|worst)) {edge=disadvantage}"}
    - {out: boon, in: "(guidance|BLESS)"}
    - out: target
      in: >-
        ((dc|d c|difficulty [class]|target [number]) [is|of|for (this|that) is|will be] [a|an]|
        (against|versus|vs|beat|meet|need [to (beat|get|meet|roll|hit)]) [at least] [a|an]) {number:target} [or (more|better|higher|above)]
    - {out: target, in: "{number:target} (or (more|better|higher|above)|to (pass|succeed|beat|save)|dc)"}
    - {out: armour, in: (<armour>|armor|armour)}
    - {out: to_hit, in: TO HIT}
    - {out: attack, in: (attack|atk)}
    - {out: swing, in: "(swing|swung|lunge|charge|fire|loose|throw|cast|go for|take a (swing|shot|stab|swipe)|lash out|aim)"}
    - {out: on_a_hit, in: "((if|when) (it|that|he|she|i) (hit|land|connect)|on a hit)"}
    - {out: stakes, in: OR (be|become|take|fall|get|suffer|lose|go|drop)}
    - {out: critical, in: (crit|critical)}
    - {out: want, in: "(need|want|wanna|gonna|gotta|try|attempt|let 's (see|have|get|do)|give (me|us)|gimme|can (i|we) (get|have)|i (would|'d) like|time (for|to)|call for|PLEASE|have to|must)"}

    # Conditions and rests
    - {out: state, in: <a_state>}
    - {out: affliction, in: "{affliction:tag}"}
    - {out: held, in: "{tag}"}
    - {out: conditions, in: (condition|effect|status effect|affect|ailment|debuff|buff)}
    - {out: span, in: (<lasting>|<a_span>)}
    - {out: lasts, in: (last|duration)}
    - {out: becomes, in: (become|GONE|TURNS|fall|fell|lie|lying|knock|go|cast|render|end up)}
    - {out: power, in: "(<a_power>|{resource:what})"}
    - {out: use, in: (use|spend|spent|burn|expend|cost|blow|(mark|tick|cross|check) off)}
    - {out: rest, in: "((long|full|night 's) rest {rest=long}|short rest {rest=short})"}
    - {out: arrive, in: "(add|new|create|spawn|summon|introduce|stat up|bring in|join|appear|arrive|there (is|are))"}

    # The mood of a clause
    - {out: ask, in: (WHAT|WHOSE|WHO|WHERE|WHICH|HOW|HOW (MANY|MUCH|LONG))}
    - {out: tell, in: "(tell|show|read|list|remind|recap|repeat|hear|(RUN|GO) (through|over)|(run|walk|take|talk) (me|us) through|RUN DOWN|rundown|summary|status|check|look|know)"}
    - {out: able, in: (CAN|MAY|COULD)}
    - out: hedge
      in: >-
        (SHOULD|hope|WHEN|WHY|ONCE|SOON|SO FAR|ALREADY|IN TOTAL SO FAR|(HAS|HAVE|HAD) TAKEN|NO|OR|maximum of up to|UP TO A|
        (last|previous) (round|turn|fight|combat|battle)|(each|every|per) (round|turn|day|hour|minute)|avoid|block|absorb|
        prevent|negate|ignore|immune|miss|hate|love|worried|afraid|bet|about to|UNTIL|TILL|EXCEPT|INSTEAD|RESPECTIVELY|TIMES|TWICE|
        EXPLODING|reroll|HIGHEST|LOWEST|divided|split|BETWEEN|percent|average|<trades>)
    - {out: glue, in: "(total|in total|grand total|comes [out] to|came [out] to|going to|ahead|currently|straight|right|worth|whole|solid|dirty|then|dice|die|score|count|result|so|wise|us|our|we|now|plus|minus|negative|but|versus|vs|against|while|using|that|this|ok|x|all (round|around)|LATER (that|this|in the) (night|day|evening|morning))"}
intents: {}
