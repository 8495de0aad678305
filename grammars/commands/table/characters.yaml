language: en
topic: characters
lists:
  character: {live: true, pronouns: [i, me, my, myself, he, him, his, she, her, they, them, their]}
  # The same names, for sentences that a pronoun would make too like ordinary talk.
  named: {live: true}
  kind_of_character:
    values:
    - {in: "(character|player character|pc|p c|hero|player|protagonist|adventurer|party member)", out: pc}
    - {in: "(npc|n p c|non player character|enemy|foe|villain|opponent|monster|antagonist|gm character|ally|companion|contact|side character|boss)", out: npc}
    - {in: "(faction|organization|organisation|guild)", out: faction}
    - {in: "(place|location)", out: place}
    - {in: "(mob|horde)", out: mob}
expansion_rules:
  a_kind: "[a|one|another] [more] [new|newest] {kind_of_character:kind}"
  new_names: "{name} [[AND] <new_names> {+0.02}]"
  kinds: (CHARACTERS {kind=pc}|PCS {kind=pc}|HEROES {kind=pc}|NPCS {kind=npc}|FACTIONS {kind=faction}|PLACES {kind=place})
  their_name: (<called>|(his|her|their|its|whose|the) name IS|(he|she|it|they) (IS|are) called)
  first_tags:
  - (WITH|who has|having) [the|a] <kinded_tags> [<sheet_parts>]
  - <sheet_parts>
  - <concept> [<sheet_parts>|<looks> {+0.25}]
  - "[who is|(he|she) is] <looks> [<sheet_parts>]"
  concept: "[who is|(he|she) is] (A {-0.1}|AN {-0.1}|THE {+0.05}) {tag_kind=concept} {phrase:tag}"
  looks: "{tag_kind=trait} {looks=1} (<tag_texts> {+0.15}|{name:tag} AND <tag_texts> {+0.03})"
  # Speech has no commas, so each heading must cost less than to run on through it.
  sheet_parts: "[and] [with] [the|a|his|her|their] <sheet_part> {-0.15} [<sheet_parts>]"
  sheet_part:
  - (SKILLS {tag_kind=skill}|FRAILTIES {tag_kind=frailty}|TAGS {tag_kind=trait}) [are] <tag_texts>
  - (GEAR|EQUIPMENT) {tag_kind=gear} [is] <things>
  - (SKILL {tag_kind=skill}|NEMESIS {tag_kind=nemesis}|CONDITION {tag_kind=condition}) [is] {name:tag}
  - (CONCEPT {tag_kind=concept}|<worded_tag>|(FLAW|WEAKNESS) {tag_kind=frailty}) [is] {phrase:tag}
  characters: "{character} [<more_characters>]"
  more_characters: (and [the] <characters>|{named:character} <more_characters>)
  several:
  - (EVERYONE|EVERYBODY|the [whole|entire] (PARTY|GROUP|CREW)|(ALL [three|four|five]|EACH) of (us|them|the (party|characters|pcs))|(we|us|they|them) [are] ALL|ALL [the] (characters|pcs|heroes)) {character=@everyone} [(EXCEPT|apart FROM|BUT) [for] {named:spared}]
  - (BOTH|ALL) [of] [the] [two|three|four] {named:character} {each=1} {+0.05}
  - ([the] (BOTH|TWO) of (them|us)|(they|them|we|us) [are] BOTH|BOTH [characters]) {character=@both}
  one_or_more: ([both {each=1}] [the] <characters> [both|all|each]|<several> [each])
intents:
  add_character:
    examples: [add a character named Varik, add an NPC named Bandit]
    weight: 1.5
    data:
    - sentences:
      - <add> <a_kind!> <their_name> {name} [<first_tags>]
      - <add> <a_kind!> <their_name> {name} AND <new_names> {+0.2}
      - <add> [a] [new] CHARACTER <their_name> {name} [as|who is] [an] NPC {kind=npc}
      - <add> [the|two|three|four] [new] <kinds> [<called>] <new_names>
      - <add> <a_kind!> [{name} {+0.1} [<first_tags>]]
      - "[there is|meet] [a|another] {kind_of_character:kind} <their_name> {name} {+0.1}"
      - (add|create|introduce|put in|bring in|register) [the] ({name} (AS|as a new) [a|an] {kind_of_character:kind}|<new_names> AS <kinds>)
      - (add|introduce|make) {name} [AS] (A|AN) [new] {kind_of_character:kind} <first_tags!> {+0.05}
      - add {name} [AND {name}] TO the (party|group|cast|crew|characters)
      - add [the] {name} TO the (npcs|enemies) {kind=npc}
      - "{name} IS (a|our|my) new {kind_of_character:kind}"
      - i (play|am playing|am|will be) [as] (A|AN) [new] {kind_of_character:kind} <their_name> {name}
      - (MY {mine=1}|our) (character|hero|protagonist|guy|girl|dude|pc) (IS (called|named)|'s name is) {name}
      - put <a_kind!> on the (list|roster|table) [<their_name>] {name}
      - (we meet|meet|say hello to|welcome|we need|i need|i want|here comes|enter) <a_kind!> [<their_name>] {name} {+0.1}
      - "{name} (joins|is joining) [us|the (party|group|cast|game|story|crew)] AS [a|an] [new] {kind_of_character:kind}"
      - "{name} IS (A|AN) [new] {kind_of_character:kind} {+0.35}"
      - (npc {kind=npc}|pc {kind=pc}) {name} {+0.3}
      - (we|i) (meet|run into) (A|AN) {name:tag} (called|named) {name} {kind=npc} {tag_kind=concept} {+0.1}
      - (i (play|am playing|will play|will be|want to play) [as]|my (character|hero) IS) (A|AN) {name:tag} (called|named) {name} {tag_kind=concept} {+0.1}
      - (make|create|build) (ME|US) (A|AN) {name:tag} (called|named) {name} {tag_kind=concept} {+0.2}
      - <add> <a_kind!> [who is] (A|AN) {name:tag} (called|named) {name} {tag_kind=concept}
      - <add> (A|AN) {name:tag} {kind_of_character:kind} (called|named) {name} {tag_kind=concept} {+0.15}
      - the {name:tag} IS (A|AN) [new] {kind_of_character:kind} (called|named) {name} {tag_kind=concept}
      - (add|introduce) {name} (THE|A|AN) {name:tag} AS [a|an] [new] {kind_of_character:kind} {tag_kind=concept} {+0.15}
  make_character:
    examples: [guide me through a character]
    weight: 0.3
    data:
    - sentences:
      - (guide|walk|take|talk) (me|us) through [making|creating|building] a [new] character [creation] [<called> {name}]
      - help (me|us) (make|create|build) a [new] character [<called> {name}]
      - "[start|guided] character creation"
      - HOW (do|can) (i|we) (make|create|build) [a|our|my] [full|whole|new|proper] (CHARACTER|CHARACTERS) [(in|for) ({game:_}|this game)]
      - (build|roll up) a [new] character [<called> {name}]
  where_am_i:
    data:
    - sentences:
      - (who IS (here|present|with (me|us))|what is (the situation|going on)|where are we in the (game|story))
  describe:
    examples: [describe Varik]
    reads: true
    data:
    - sentences:
      - describe [the] <characters>
      - (tell me about|who IS|remind me (about|of|who)|look up|show [me]|read [out]|pull up|how is) [the] <characters> [is|doing]
      - "[<whats>|what is on] [the] {character} ([character] sheet|tags|stats|traits|details|profile|info)"
      - "[<whats>] [the] (sheet|tags|stats|traits) (of|for|on) [the] {character}"
      - "[<whats>] [the] {character} {kind_of_tag:kind} {+0.2}"
      - (what|which) ({kind_of_tag:kind}|tags|traits) (does|do) [the] {character} have
      - what (does|do) [the] {character} have
      - what (is|am) {character} (carrying {kind=gear}|good at {kind=skill})
      - (describe|read [out]|show) [me|us] (EVERYONE|EVERYBODY|all the|all our) ['s] [character] SHEETS {character=@everyone} {-0.1}
      - who am i {character=@i}
  list_cast:
    examples: [list the characters]
    reads: true
    weight: 0.5
    data:
    - sentences:
      - (<whats>|who are|which|what|name) [all] [the|our] (characters|cast|{kind_of_character:kind} {+0.05})
      - (characters|cast [list]|npcs {kind=npc}|factions {kind=faction}|places {kind=place})
      - who IS in the (party {kind=pc}|game|cast|story|campaign)
  rename_character:
    examples: [rename Varik to Varek]
    weight: 0.3
    data:
    - sentences:
      - <rename> [the] {character} (TO|as) {name}
      - (change|set|correct|fix) [the] {character} name TO {name}
      - "{named:character} (IS now (called|named)|name IS [now]|should be called) {name}"
  remove_character:
    examples: [remove the character Bandit]
    weight: 0.3
    data:
    - sentences:
      - (remove|delete|erase|get rid of) the {kind_of_character:_} [<called>] {named:character}
      - (remove|delete|erase|get rid of) ([the] {named:character} [AND [the] {named:character}]|(BOTH|ALL) [of] [the] {named:character} {each=1}) [from the (game|cast|party|campaign|list)]
  set_kind:
    examples: [make the Bandit a mob]
    weight: 0.2
    data:
    - sentences:
      - (make|turn|change|treat|promote) [the] {named:character} [into|to|as] (A|AN) {kind_of_character:kind}
      - "[the] {named:character} (IS|are|becomes|SHOULD (be|have been)|(is|was) (meant|supposed) to be) [now] (A|AN) {kind_of_character:kind} [NOT (a|an) {kind_of_character:_}]"
  set_gone:
    examples: [the Bandit is gone from the story]
    weight: 0.2
    data:
    - sentences:
      - "[the] {named:character} (IS gone|has left|leaves|is out of) [from] the (story|campaign)"
      - "[the] {named:character} (IS gone for good|dies|retires)"
      - (retire|KILL OFF) [the] {named:character}
      - (take|write) [the] {character} OUT [of the (game|story|campaign|picture)]
      - "[the] {character} IS (out of the (game|picture)|no longer in the (game|story|campaign)|written out)"
      - (bring|write) [the] {named:character} BACK [in|into the (game|story|campaign)] {back=1}
      - "[the] {named:character} (IS back in|returns to) the (story|campaign) {back=1}"
  set_protagonist:
    examples: [I play Varik]
    weight: 0.3
    data:
    - sentences:
      - i (play|am playing|am {+0.1}|(would like|want|am going) to play) [as] {named:character}
      - (my character|the protagonist) IS {named:character}
      - "[make] {named:character} is (my character|the protagonist)"
