language: en
topic: tags
lists:
  tag: {live: true, pronouns: [it, that]}
  kind_of_tag:
    values:
    - {in: "(skill|talent|ability)", out: skill}
    - {in: "(condition|status effect)", out: condition}
    - {in: "(frailty|weakness|flaw)", out: frailty}
    - {in: "(gear|item|equipment|inventory|piece of gear|weapon)", out: gear}
    - {in: "(concept)", out: concept}
    - {in: "(goal|objective)", out: goal}
    - {in: "(motive|motivation|drive)", out: motive}
    - {in: "(nemesis)", out: nemesis}
    - {in: "(relationship tag|bond)", out: bond}
    - {in: "(relationship)", out: relationship}
    - {in: "(tag|trait)", out: trait}
  condition:
    values: [Injured, Hurt, Wounded, Poisoned, Stunned, Terrified, Frightened, Scared, Exhausted, Tired, Cursed, Rattled,
      Shaken, Bleeding, Blinded, Dazed, Drunk, Sick, Unconscious, Hungry, Confused, Paralyzed, Trapped, Burned, Prone,
      Concussed, Bruised, Winded, Limping, Crippled, Maimed, Deafened, Blind, Feverish, Infected, Diseased, Nauseous, Dizzy,
      Drugged, Weakened, Fatigued, Starving, Dehydrated, Frostbitten, Soaked, Panicked, Charmed, Petrified, Restrained,
      Entangled, Grappled, Incapacitated]
  # As a question, these are for the oracle: "is he asleep?"
  passing_state:
    values: [Wet, Drenched, Asleep, Ill, Seasick, Hungover, Thirsty, Freezing, Sunburnt, Blindfolded, Handcuffed, Knocked Out,
      Tied Up, On Fire, Out of Breath]
expansion_rules:
  gets: (has|have|gains|gets|takes|learns|picks up|now has|has got|acquires|suffers|receives|knows|is good at|carries|owns|possesses|develops|finds|earns|keeps|is (driven|moved|held back|troubled) by)
  give: (give|add|assign|apply|grant|put|set|mark|write|note|make|list|record|slap|stick|jot) [down]
  tag_text: ({name:tag}|{phrase:tag} {+0.45})
  # Only a plural splits at "and": the skill Hide and Seek is one skill.
  tag_texts: "{name:tag} [[AND] <tag_texts> {+0.02}]"
  kinds_of_tag: (SKILLS {tag_kind=skill}|CONDITIONS {tag_kind=condition}|FRAILTIES {tag_kind=frailty}|ITEMS {tag_kind=gear}|TAGS {tag_kind=trait})
  kinded_tags:
  - "[new|another] {kind_of_tag:tag_kind} [<called>|OF] <tag_text> [and [the|a] <kinded_tags>]"
  - "[new|another] {kind_of_tag:tag_kind} [<called>|OF] {name:tag} <tag_texts> {+0.45}"
  - "[new] <worded_tag> [<called>|OF] {phrase:tag} [and [the|a] <kinded_tags>] {-0.02}"
  - (GEAR|EQUIPMENT) {tag_kind=gear} {name:tag} [AND] <things> {+0.02}
  - "[two|new] <kinds_of_tag> [<called>] <tag_texts> [and [the|a] <kinded_tags>]"
  # These are often whole sentences.
  worded_tag: (goal {tag_kind=goal}|motive {tag_kind=motive}|relationship {tag_kind=relationship}|frailty {tag_kind=frailty})
  conditions: ({condition:tag}|{passing_state:tag}) [[AND] <conditions>|AND {name:tag} {story=if_plain}]
  caused: (BY|FROM|AFTER) (the|a|an|his|her|their|that) {name:_}
  held: "{tag}"
  all_held: "{tag} [{kind_of_tag:_}] [AND [the|my|his|her|their] <all_held>]"
  things: "[a|an|the|some|my|his|her] {name:tag} [[AND] <things> {+0.02}]"
  somebody: ([the] {named:character}|I {character=@i}|HE {character=@he}|SHE {character=@she})
  whose: (from|off|off of|on|for) <one_or_more> [sheet|{kind_of_tag:_}]
intents:
  add_tag:
    examples: [Varik has the skill Shadow Walker, give Varik the condition Injured]
    weight: 3
    data:
    - sentences:
      - <one_or_more> <gets> [the|a|an] <kinded_tags>
      - (give|assign|grant) <one_or_more> [the|a|an] <kinded_tags>
      - "[the] <characters> <gets> [the|a|an] {name:tag} [as] [a|his|her|their] {kind_of_tag:tag_kind}"
      - (give|assign|grant) [the] <characters> [the|a|an] {name:tag} [as] [a|his|her|their] {kind_of_tag:tag_kind}
      - "[<set>] [the] {character} [new] {kind_of_tag:tag_kind} (IS|are|TO|will be|becomes|should be) [now] <tag_text>"
      - "{character} <kinds_of_tag> are <tag_texts>"
      - <give> [the] <kinds_of_tag> <tag_texts> TO [the] {character}
      - <give> [the|a|an] [new] {kind_of_tag:tag_kind} [<called>|OF] <tag_text> (TO|ON|FOR|onto) <one_or_more> [sheet]
      - <give> [the|a|an] {name:tag} [down] [as] [a] {kind_of_tag:tag_kind} (TO|ON|FOR|onto) [the] <characters> [sheet]
      - <give> [the|a|an] <tag_text> [down] (TO|ON|in|into|under|as) [the] {character} [list of] {kind_of_tag:tag_kind} [list]
      - <give> {name:tag} (TO|ON|FOR) [the] {character} [sheet] as [a|his|her] {kind_of_tag:tag_kind}
      - "[<add>|<set>] [a|the] [new] {kind_of_tag:tag_kind} (FOR|TO|ON|OF) [the] {character} [<called>|IS|TO] <tag_text> {+0.05}"
      - "{name:tag} IS [one of] {named:character} [new] {kind_of_tag:tag_kind}"
      - "[the] {named:character} {kind_of_tag:tag_kind} {name:tag} {+0.3}"
      - "[the] {named:character} (IS|are|gets|becomes|has been) [now|badly] <conditions> [<caused>|AND SO IS [the] {named:character}] {tag_kind=condition}"
      - <somebody> (IS|AM) {name:tag} AND <conditions> {tag_kind=condition} {story=if_plain} {+0.1}
      - ([both] [the] {character} <more_characters>|<several>) (IS|are|get|gets|end up) [both|all] [now|badly] (<conditions> [<caused>]|{name:tag} {story=likely} {+0.3}) {tag_kind=condition}
      - (we|they) are (ALL {character=@everyone}|BOTH {character=@both}) [now] (<conditions>|{name:tag} {story=likely} {+0.3}) {tag_kind=condition}
      - (i am {character=@i}|(he|she) IS now {character=@he}) <conditions> {tag_kind=condition} {+0.25}
      - "{named:character} <conditions> {tag_kind=condition} {+0.25}"
      - <kinds_of_tag> [are] {name:tag} AND <tag_texts> {character=@} {+0.1}
      - (make|mark|give|tag) <one_or_more> [as] <conditions> {tag_kind=condition}
      - <give> <conditions> (TO|ON|onto) <one_or_more> {tag_kind=condition}
      - (mark|tag) [the] {named:character} (as|WITH) {name:tag} {tag_kind=condition} {+0.1}
      - "[the] {named:character} IS now {name:tag} {tag_kind=condition} {+0.25}"
      - "{character} IS [also] (skilled|trained|proficient|an expert|good|great) (IN|AT|WITH) {name:tag} {tag_kind=skill} {+0.1}"
      - "{named:character} (carries|is carrying|equips) {tag_kind=gear} <things> {+0.3}"
      # These may be only colour. See language/match/colour.py.
      - <somebody> (picks up|pick up|pockets|pocket|packs|pack|loots|loot|buys|buy|stows|stow|equip) {tag_kind=gear} <things> {story=likely} {+0.1}
      - (I {character=@i}|{named:character} [AND {named:character}]|<several>) [each|both] (HAVE|HAS|GET|GETS|carry) {tag_kind=gear} (A|AN|some) <things> {story=if_plain} {+0.1}
      - GIVE (ME {character=@i}) {tag_kind=gear} (A|AN) <things> {story=if_plain} {+0.2}
      - <somebody> (takes|take|grabs|grab|finds|find|steals|steal|picks up|pick up|pockets|pocket) {tag_kind=gear} <things> [and|so] (PUT|ADD|write) (that|it|those|them|both) (on|to|in) (my|his|her) (SHEET|GEAR|INVENTORY) {-0.05}
      - <somebody> (takes|take|grabs|grab|finds|find|steals|steal|keeps|keep) {tag_kind=gear} <things> {story=unlikely} {+0.1}
      - <somebody> (IS|AM) {name:tag} {tag_kind=condition} {story=likely} {+0.35}
      - <somebody> (IS|AM) {condition:tag} (OF|TO|about|WITH|AT|ON|that) {phrase:_} {tag_kind=condition} {story=likely} {+0.1}
      - "[the] {character} <gets> (A|AN) [new] {kind_of_tag:tag_kind} {+0.3}"
      - give [the] {character} (A|AN) [new] {kind_of_tag:tag_kind} {+0.3}
      - (FOR|AS) (GEAR|EQUIPMENT) {tag_kind=gear} {character} (has|have|carries|gets) <things>
      - (equip|arm|outfit) [the] {character} WITH [a|an|the] {name:tag} {tag_kind=gear}
      - (he|she) IS {character=@he} <conditions> {tag_kind=condition} {+0.35}
      - "{character} (wants|is out|has sworn|vows|aims) TO {phrase:tag} as (his|her|their|a) goal {tag_kind=goal}"
      - (give|saddle|afflict|inflict) [the] {character} [with] {name:tag} {tag_kind=trait} {+0.5}
      - "[the] {named:character} ((ends up|is left|comes away|comes out of it) ({condition:tag}|{name:tag} {+0.1})|(falls|feels|is getting|is feeling) {condition:tag}) {tag_kind=condition}"
      - <give> {name:tag} (ON|onto) [the] {named:character} {tag_kind=condition} {+0.5}
      - "{name:tag} (goes|belongs) (ON|TO) [the] {character} AS [a|an|his|her] {kind_of_tag:tag_kind}"
      - leaves [the] {named:character} (WITH [the|a|an] (<kinded_tags>|{name:tag} {kind_of_tag:tag_kind})|{condition:tag} {tag_kind=condition})
      - "[<set>] [the] {character} [new] <worded_tag> (IS [to|that]|TO|will be [to]|becomes) {phrase:tag} {-0.02}"
      - "{character} IS (motivated|driven) by {name:tag} {tag_kind=motive} {+0.1}"
      - MAKE ({named:tag}|HIM {tag=@him}|HER {tag=@her}) {character} NEMESIS {tag_kind=nemesis} {-0.1}
      - (CHANGE|SWITCH) {character} {kind_of_tag:tag_kind} (TO|into) {phrase:tag} {replacing=1} {-0.05}
  remove_tag:
    examples: [remove Injured from Varik]
    weight: 1.5
    data:
    - sentences:
      - (<remove>|cure|heal) [off] [the] [{kind_of_tag:_}] <all_held> <whose>
      # "I take the rope" is the opposite.
      - (take|lift|strike|cross) [off] [the] [{kind_of_tag:_}] <all_held> <whose!>
      - (<remove>|take off|lift|cure|heal) [the] [{named:character}] [{kind_of_tag:_}] {tag} [{kind_of_tag:_}] {+0.05}
      - (<remove>|take off|lift|cure|heal) [the] {character} ({kind_of_tag:tag_kind}|[{kind_of_tag:_}] {tag} [{kind_of_tag:_}])
      - <one_or_more> (IS|am|are) (no longer <all_held>|not <held!>) [any more|anymore|any longer|now]
      - (NOBODY|NO ONE) IS <held!> (any more|anymore|any longer) {character=@everyone}
      - (<remove>|cure|heal|lift) (ALL|EVERY) [of] [the] (<one_or_more> {kind_of_tag:tag_kind}|{kind_of_tag:tag_kind} [<whose>]) {every=1}
      - (<remove>|cure|heal|lift) (<one_or_more> CONDITIONS|[the] CONDITIONS <whose>) {every=1} {-0.05}
      - "<one_or_more> (loses|lost|drops|no longer has|shakes off|recovers from|is cured of|is over|gets over) [the|his|her|their|being] [{kind_of_tag:_}] <all_held>"
      - <somebody> (drop|lose|discard|discards|(throw|throws) away|(leave|leaves) behind) [the|my|his|her] <all_held>
      - (<somebody>|<several>) ((shakes|shake|shrugs|shrug|walks|walk|sleeps|sleep) (it|that) off|(snaps|snap) out of it|(gets|get) over it) {tag_kind=condition} {latest=1}
      - "[the] {character} (does|do) not have [the] [{kind_of_tag:_}] {tag} [{kind_of_tag:_}] (any more|anymore|any longer)"
      - "[{named:character}] {tag} [{kind_of_tag:_}] (IS gone|wears off|has worn off|is healed|goes away)"
  pass_tag:
    examples: [Varik gives Shadow Walker to Lirael]
    weight: 0.2
    data:
    - sentences:
      - "{character} (gives|passes|hands|lends) [the|his|her|their|my] <held!> [over] TO ([the] {named:taker}|ME {taker=@me})"
      - "{character} (gives|passes|hands|lends) [the] {named:taker} [the|his|her|their|my] <held!> [TO {phrase:_} {+0.1}]"
      - "[no] <held!> (SHOULD (be|go|have gone)|belongs) (on|to) [the] {named:taker} [NOT [on|to] {character}]"
      - (<remove>|take|move) [the] <held!> (from|off|off of) {character} [and] ((GIVE|PUT|move) it (to|on)|TO) [the] {named:taker}
      - MOVE [the] <held!> [over] TO [the] {named:taker}
      - LET {named:taker} (carry|hold|have|take) [the] <held!>
      - "[no] [i meant [that]] {named:taker} ((has|gets|should have) [the] <held!>|is the <held!> ONE) NOT {character}"
  evolve_tag:
    examples: [Varik's Shadow Walker becomes Shadow Master]
    weight: 0.5
    data:
    - sentences:
      - "[{character}] [{kind_of_tag:_}] {tag} [{kind_of_tag:_}] (becomes|evolves into|turns into|grows into|changes to|updates to) {name}"
      - "{character} {kind_of_tag:tag_kind} (UPDATES to|EVOLVES into|TURNS into) {name} {-0.1}"
      - (rename|change|evolve|update|upgrade|replace|swap) [the] [{character}] [{kind_of_tag:_}] {tag} [{kind_of_tag:_}] [<whose>] (TO|into|WITH|FOR) {name} {+0.1}
  earn_relationship:
    examples: [Varik earns the relationship as Trusted Ally]
    weight: 0.2
    data:
    - sentences:
      - "{character} (earns|has earned) (the|his|her|their|a) relationship [{tag}|with {named:_}] [as {name}] {-0.1}"
      - "{character} (earns|has earned) {tag} [as {name}]"
      - "[{character}] [relationship] {tag} IS [now] earned [as {name}]"
  has_tag:
    examples: ["is Varik injured?"]
    reads: true
    weight: 0.5
    data:
    - sentences:
      - (IS|am|are) [the] {character} [still] ({condition:tag}|{tag})
      - (HAVE|HAS) [the] {character} [still] GOT [the|a|my|his|her] {tag}
      - (does|do) [the] {character} [still] have [the|a|my|his|her] ([{kind_of_tag:_}] {tag} [{kind_of_tag:_}]|{kind_of_tag:_} {name:tag})
  who_has:
    examples: [who has Shadow Walker]
    reads: true
    weight: 0.2
    data:
    - sentences:
      - who (has|IS) [the] [{kind_of_tag:_}] ({tag}|{condition:tag})
      - who is (CARRYING|HOLDING) [the] {tag}
