language: en
topic: checks
lists:
  saved: {live: true, closed: true}
  twenty: {range: {from: 20, to: 20}}
  # Any other name may be saved too. These are known before they are, so that the bonus can be asked for.
  ability:
    values:
    - {in: (strength|str), out: strength}
    - {in: (dexterity|dex), out: dexterity}
    - {in: (constitution|con), out: constitution}
    - {in: (intelligence|int), out: intelligence}
    - {in: (wisdom|wis), out: wisdom}
    - {in: (charisma|cha), out: charisma}
  skill:
    values: [stealth, perception, athletics, acrobatics, insight, investigation, persuasion, deception, intimidation, arcana,
      history, nature, religion, medicine, survival, performance, animal handling, sleight of hand, fortitude, reflex,
      diplomacy, thievery, concentration]
expansion_rules:
  times: (twice {times=2}|three times {times=3})
  a_save: (save|saving throw) {save=1}
  known_check: (({ability:what}|{skill:what}|{saved:what}) [<a_save>]|(will {what=will}|death {what=death}) <a_save>)
  any_check: (<known_check>|{name:what} [<a_save>])
  a_check: ([a|an|his|her|their|my|your|its|another] [<to_beat>] (<known_check> [check|roll|test]|{name:what} (check|test|<a_save>)))
  an_entry: (<any_check>|sneak attack {what=sneak attack}|<init> {what=initiative}|(attack|to hit) {what=attack}|damage {what=damage}) [check|roll|skill]
  a_figure: (spell [save] dc {what=spell save DC}|passive perception {what=passive perception}|passive insight {what=passive insight}|speed {what=speed})
  a_d20: "[a|1|one] d {twenty:_}"
  a_bonus_word: (bonus|modifier|mod)
  check_edge:
  - "[with|at|and|but|on] [[he|she|it|they|i|you] <has_got>] [an] (advantage|adv) {edge=advantage}"
  - "[with|at|and|but|on] [[he|she|it|they|i|you] <has_got>] [a] (disadvantage|disadv|dis) {edge=disadvantage}"
  - (it|he|she) is {colour} so [with|at|that is] (advantage {edge=advantage}|disadvantage {edge=disadvantage})
  to_beat:
  - "[against|versus|vs|at|with|it is|and] [a|an|the|its|his|her] (dc|d c|difficulty [class]|target [number]|<armour>) [of|is] {number:target}"
  - (against|versus|vs|to beat|to meet|needing|[he|she|it|they|i|you] needs [to (beat|get|meet)]|beat) [a|an] {number:target} [or (more|better|higher)]
  - (against|versus|vs) (his|her|its|their|my) <armour>
  their_dc: (against|versus|vs) [the] {character:dc_of} ['s] [spell] [save] dc
  a_boon: "[the|my|his|her] (bless|blessing|guidance|[bardic] inspiration)"
  check_extra:
  - (plus|with|[and] add|adding|and) [an extra|an additional|another|the|my|his|her] [<a_boon>] [{count:extra_count}] d {sides:extra_sides} [[for|from|of] (<a_boon>|{colour})]
  - (minus|subtract|less) [{count:less_count}] d {sides:less_sides} [(for|from) {colour}]
  - "[with|at|and|(he|she|it|they|i|you) (<has_got>|get|<is_or_are> [at])|(that|it) is] [(an extra|an additional|another) {on_top=yes}] <a_modifier> [<a_bonus_word>|penalty] [(for|from) {colour}]"
  - (with|plus) [the|my|his|her] (guidance|bless) [die] {extra_sides=4}
  own_face: "[and] [i|he|she|they] (rolled|got) [a|an] [natural|nat] <numbers> [on the <dice>]"
  what_for: (to {colour} [[the] {character:_} [{colour}]]|ON [the] {named:about}|(on|against) [the] {character:_} {+0.01}|on {colour}|again|(because of|thanks to|due to) {colour}) {+0.2}
  check_detail: (<check_edge>|<to_beat>|<check_extra>|<own_face>) [<check_detail>]
  its_damage: "[and|then|with] [for|dealing|doing|(it|that) (deals|does)|damage [is|of]|roll] <some_dice> [for] [<harm_unit>] [on a hit|if it hits]"
  a_weapon: ({saved:what}|{name:what}|sneak attack {what=sneak attack})
  with_weapon: (with|using) [a|an|his|her|their|my|its] <a_weapon> [attack]
  attack_detail: (<check_detail>|<with_weapon>|[roll] <a_d20>|[<roll> {asked=1}] to hit|and <roll> [it] {asked=1}|(again|a (second|third) time) {again=1}|<as_before>) [<attack_detail>]
  as_before: "[with|using] [the] same (numbers|stats|bonus [and damage]|modifiers|attack|roll|deal|thing|as before) [as before|again] {same=1}"
  an_ability_score: ({ability:what} [is|of|=] {number:plain_number}|{number:plain_number} {ability:what})
  hits_again: I {character=@i} HIT [the] {character:victim} again {again=1}
  on_victim: (on|at|against|versus|vs) [the] {character:victim}
  a_critical: "[as|it is|on|for] [a] (crit|critical [hit]) {critical=1}"
  own_armour: ([an] <armour> [of|is] {number:armour}|{number:armour} <armour>) {implied:character}
  equals: (is|are|to|at|as|=|should be|goes up to)
  entry_value: (<a_modifier> [to hit] [<its_damage>|[and] (does|deals) <some_dice> [<harm_unit>]]|<some_dice> [<harm_unit>])
intents:
  save_bonus:
    examples: [Varik's stealth is plus five, Varik's longsword is plus five to hit for 1d8 plus three, save 1d12 plus three as greataxe]
    weight: 1.5
    data:
    - sentences:
      - "[set|change|make|save|(remember|note) [that]] <people> ('s <an_entry> [attack] [<a_bonus_word>|damage] [<equals>]|<an_entry> [attack] [<a_bonus_word>|damage] <equals>) <entry_value>"
      - <people> (<known_check>|<init> {what=initiative}|attack {what=attack}) [<a_bonus_word>] <a_modifier>
      - "[set|change|make] <people> ['s] (<known_check>|<init> {what=initiative} <a_bonus_word>|<an_entry> <a_bonus_word>) [score|<a_bonus_word>] (is|to|at|=) [a] {number:plain_number}"
      - (<subjects> (<has_got>|get|add|<is_or_are>|with)|give <people>) [a <a_bonus_word> of] <a_modifier> [<a_bonus_word>] [to|in|on|for|at] [his|her|their|my|its] <an_entry> [<a_bonus_word>]
      - <people> <a_modifier> [to|in|on|for] <known_check>
      - (<subjects> (<has_got>|with)|give <people>) [a|an] <an_entry> [attack] [<a_bonus_word>] [of|at|that is] <a_modifier> [to hit] [<its_damage>]
      - <subjects> <has_got> ([a|an] <known_check> [<a_bonus_word>|score] [of] {number:plain_number}|[a|an] {number:plain_number} [in] {ability:what})
      - (<subjects> (<has_got>|get|with)|give <people>) <a_modifier> to hit [<with_weapon>] [<its_damage>]
      - "[(remember|note) [that]] <people> ['s] <a_weapon> (does|deals|hits for) <some_dice> [<harm_unit>]"
      - (set <an_entry> [<a_bonus_word>] for <people> [to]|<an_entry> (<a_bonus_word> for <people> [is]|for <people> is)) <a_modifier>
      - (save|store|remember|keep) [the|a] [roll] (<some_dice>|<a_modifier>) (as|for|called|under) [<people> ['s]] <an_entry> [attack|damage] [for <people>]
      - (save|store|remember|define|(make|add|create|save) a (roll|macro) [<called>]) <an_entry> [attack|damage] [as|is|=|for|of] <some_dice> [for <people>]
      - SPELL [save] DC [is|of] {number:figure} {what=spell save DC} {character=@i}
      - <people> (['s] <a_figure> (is|=|of)|<has_got> [a] <a_figure> [of]) {number:figure} [feet|ft] {-0.3}
      - <people> ['s] (STATS|[ability] SCORES|ABILITIES) [are] <an_ability_score>
      - (<people> [<has_got>]|{character=@i}) <an_ability_score> {heads_a_list=1} {+0.3}
      - (from now on <people> <roll> <an_entry> (at|with) <a_modifier>|<people> <roll> <an_entry> (at|with) <a_modifier> from now on)
      - <a_weapon> (is|=) <a_modifier> [to hit] <its_damage>
      - "{name:what} <a_modifier> to hit <its_damage> {unsure=1} {+0.6}"
      - <a_weapon> (is|=|does|deals) <some_dice> [<harm_unit>] {+0.2}
    - requires_context: {after: save_bonus}
      sentences:
      - "[his|her|their|my] <an_entry> [is] <entry_value> {implied:character} {-0.2}"
      - <a_modifier> [to|in|on|for] <an_entry> {implied:character}
      - <people> ['s] [is|<has_got>] <a_modifier> {same=1}
      - <an_ability_score> {implied:character}
      - <a_figure> [is|of] {number:figure} {implied:character}
    - requires_context: {after: add_creatures}
      sentences:
      - <a_figure> [is|of] {number:figure} {character=@them}
    - requires_context: {following: save_bonus}
      sentences:
      - <people> ('s is|<has_got>) <a_modifier> {same=1}
      - and [his|her|their|my] <known_check> [is] <a_modifier> {character=@them}
  set_armour:
    examples: [Varik's armor class is 16]
    data:
    - sentences:
      - "[set|change|make] <people> ['s] <armour> [is|to|of|at|=|goes up to|goes to|drops to] {number:armour}"
      - (<subjects> (<has_got>|<is_or_are>|with)|give <people>) ([an] <armour> [of] {number:armour}|[a|an] {number:armour} <armour>)
    - requires_context: {following: set_armour}
      sentences:
      - <people> ('s is|<has_got>) {number:armour}
    - requires_context: {after: set_armour}
      sentences:
      - <people> ['s] [is|<has_got>] {number:armour}
    - requires_context: {after: set_hit_points}
      sentences: [<own_armour>]
    - requires_context: {after: save_bonus}
      sentences: [<own_armour>]
  read_bonus:
    examples: [what is Varik's stealth]
    reads: true
    weight: 0.5
    data:
    - sentences:
      - (<whats>|what was) <people> ['s] (<known_check> [<a_bonus_word>]|<an_entry> <a_bonus_word>|<a_figure>|<armour> {what=armour}|BONUSES|MODIFIERS|saved rolls) [again]
      - <whats> [the] <armour> (of|for|on) <people> {what=armour}
      - "[<whats>] [the|our|my] saved (rolls|bonuses)"
      - (does|will|would|is) [a|an] {number:total} (hit|a hit on|enough to hit|beat) ([the] {character} ['s <armour>]|{character=@it}) {what=armour}
  forget_bonus:
    examples: [forget Varik's stealth]
    weight: 0.2
    data:
    - sentences:
      - (forget|remove|delete|clear) [[the] {character} ['s]|the saved roll] {saved:what} [<a_save>] [<a_bonus_word>|roll]
  roll_check:
    examples: [Varik rolls stealth with advantage, stealth check for Varik against 15]
    weight: 5
    parts: [check_edge, to_beat, their_dc, check_extra, own_face, a_critical, what_for]
    data:
    - sentences:
      - <subjects> [will|'ll|am going to|is going to|needs to|has to|must|should|wants to|tries to|you] (<roll>|is rolling|am rolling) [for|me] <a_check>
      - <subjects> [will|'ll|am going to|is going to|needs to|has to|must|should|wants to|you] (make|is making|attempt|try|do|give me|need|i need|check) <a_check>
      - (<roll>|make|do|give me|i need|can i get|get me|have) [me] <a_check> [<check_detail>] [[for|from] <people>]
      - (<roll>|make|do|check) [the] <people> ['s] <a_check>
      - "[the] {character} hit [the] {character:victim} with [his|her|their|my|its] {saved:what} {damage=1} {unsure=1}"
      - <known_check> <check_detail> {+0.3}
      - "{skill:what} {unsure=1} {+0.6}"
      - (have|let) <people> (<roll>|make) <a_check>
      - (<roll> for|CHECK) <known_check> [for <people>]
      - "[let's (get|have)|can (i|we) (get|have)] <a_check> [<check_detail>] (for|from) <people>"
      - <people> ['s] <a_check> {+0.2}
      - it is <a_check> {+0.15}
      - "[a|an] [<to_beat>] (({ability:what}|{skill:what}|{saved:what}) (check|roll|<a_save>)|death {what=death} <a_save>) [<people>] {+0.1}"
      - <people> (<roll> [for] {name:what}|(<roll>|make) (a|an) {name:what} roll) {+0.5}
      - <people> (save|<roll> a save) (with|on|using) {ability:what} {save=1}
      - <people> (sneak|hide) {what=stealth} <check_detail>
      - <people> (rolled|got) [a|an] [natural|nat] <numbers> (for|on) <a_check>
      - <people> <roll> [a|an|one] d {twenty:_}
      - "[<roll>] [a|an|one] d {twenty:_} [<check_extra>] [<check_edge>] <to_beat>"
      - ([<subjects>] <roll> [for] [his|her|their|my|the|its]|<roll> <people> ['s]) [{saved:what}] damage [<with_weapon>|for [his|her|my|<people> 's] {saved:what}] [for <people>] [[<a_critical>] <on_victim>] {damage=1}
      - "{saved:what} damage [for <people>] [[<a_critical>] <on_victim>] {damage=1}"
    - requires_context: {following: roll_check}
      sentences:
      - and <a_check> [too] {character=@them}
    - requires_context: {following: attack}
      sentences:
      - (do not forget|(i|you|we) forgot) [about|to add] [my|his|her|the] {saved:what} [damage] {damage=1} {added=1}
  attack:
    examples: [Varik attacks the Bandit with his longsword]
    weight: 3
    data:
    - sentences:
      - <one_subject> [will|'ll|is going to] (attack|is attacking|(make|roll {asked=1}) [a|an|his|her|their|my|its|another] [<a_weapon>] attack [roll {asked=1}]|roll to (hit|attack) {asked=1}) [<attack_detail>] [[on|at|against] [the] {character:victim}] [<attack_detail>] [[and] [roll] [for] damage {+0.05}|<its_damage> [<attack_detail>]]
      - <one_subject> (attack [the] {character:victim} <times>|attack <times> [on|at|against] [the] {character:victim}|make (two {times=2}|three {times=3}) attacks (on|at|against) [the] {character:victim}) [<attack_detail>] [<its_damage> [<attack_detail>]] [each]
      - <one_subject> ((swing|stab|slash|strike|lunge) {reach=near}|(shoot|fire) {reach=far}|throw|cast|bite|claw|use) [[his|her|their|my|its|a|an] <a_weapon>] [at|on|against] [the] {character:victim} [and [the] {character:victim}] [<attack_detail>] [<its_damage> [<attack_detail>]] {loosely=1}
      - <roll> {asked=1} ([the] {character} ['s] [<a_weapon>] attack|[a|an] [{saved:what}] attack [roll] for [the] {character}|to hit for [the] {character}|[a|an] {saved:what} attack) [<attack_detail>] [<on_victim>] [<attack_detail>] [and damage|<its_damage>]
      - (<one_subject> <roll> [his|her|their|my|its]|<roll> [the] {character} ['s]) {saved:what} <on_victim> [<attack_detail>] {asked=1}
      - attack {asked=1} [roll] for [the] {character} [<attack_detail>] [<on_victim>] [<attack_detail>] [<its_damage>]
      - "[the] {character} [<roll>] [<a_d20>] <a_modifier> to hit [[against] [the] {character:victim}] [<attack_detail>] <its_damage>"
      - (<roll> (to hit|[an] attack [roll])|attack roll) [with|at] <a_modifier> [<on_victim>] [<attack_detail>] [<its_damage>] {nobody=1}
      - "[<roll>] <a_d20> [<check_detail>] (to hit|against) [the] {character:victim} [<attack_detail>] [<its_damage>] {nobody=1}"
    - requires_context: {following: attack}
      sentences: [<hits_again>]
    - requires_context: {after: use_resource}
      sentences: [<hits_again>]
  answer:
    data:
    - requires_context: {asking_for: landed}
      sentences:
      - ((it|that) (hits|does|is a hit)|[a] hit) {answer=yes}
  tell_blow:
    examples: [the Bandit misses]
    weight: 0.5
    data:
    - sentences:
      - <one_subject> (miss|missed|whiff) [[the] {character:_}]
      - (that|it|which) (miss|missed|is a miss|does not hit|HITS|is a hit)
