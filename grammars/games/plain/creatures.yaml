language: en
topic: characters
lists:
  # With no numbers beside it, "add three torches" would bring in monsters too.
  creature:
    values: [goblin, hobgoblin, bugbear, orc, kobold, gnoll, ogre, troll, giant, skeleton, zombie, ghoul, ghost, wight, wraith,
      vampire, mummy, bandit, thug, guard, cultist, soldier, knight, archer, assassin, pirate, mage, acolyte, scout, wolf,
      bear, rat, bat, spider, snake, boar, hound, dragon, wyvern, drake, imp, demon, devil, elemental, golem, gargoyle,
      harpy, ooze, slime, mimic, owlbear, minotaur, hag, stirge, worg, minion, mercenary, raider, brigand,
      necromancer, lich, specter, spectre, banshee, shadow, hyena, lion, tiger, crocodile, scorpion, centipede, basilisk,
      manticore, hydra, chimera, griffon, werewolf, drow, duergar, lizardfolk, sahuagin, yeti, beholder, ghast, berserker]
expansion_rules:
  brings_in: (add|create|make|spawn|summon|bring in|put in|throw in|drop in|set up|introduce|track|add in|we have|we have got|i have got|there is|there are|here come|enter|(we|they|you) (are fighting|face|are facing|are up against)|give me|i need|new)
  to_the_fight: (to|into|in) <the_order>
  one_stat:
  - "{number:points} <points_of_life>"
  - <points_of_life> [of|is] {number:points}
  - <some_dice> <points_of_life>
  - ([an] <armour> [of|is] {number:armour}|{number:armour} <armour>)
  - ([an] <init> [of|is|count] {number:score}|{number:score} <init>)
  - ([an] <init> [bonus|modifier] [of] <a_modifier>|<a_modifier> [to|on] <init>)
  stats: "[and] [each] [with|at|on|of|having|(it|he|she|they|who|that|which|each one) [each|both|all] <has_got>|<has_got>] <one_stat> [each|apiece] [<stats>]"
  a_creature: "[{colour:sort}] ({creature:name}|wolves {name=wolf})"
  a_concept: "[(he|she|they|who|it) <is_or_are>] (a|an|our|my|the) [new] [level {number:level}|<spell_level>] {colour:concept}"
  how_many: ({count:number} [more|new]|another {number=1})
intents:
  add_character:
    data:
    - sentences:
      - ((add|set up|create) (the|our) PARTY|(the|our) (PARTY (IS|consists of)|(CHARACTERS|HEROES) ARE)) <new_names> {kind=pc}
  add_creatures:
    examples: [add three goblins with 7 hit points, add an NPC named Ogre with 40 hit points]
    weight: 1.5
    data:
    - sentences:
      - <brings_in> [a|an|another] [new] {kind_of_character:kind} [<called>] [the|a|an] {name} [<to_the_fight>] <stats>
      - <brings_in> <how_many> [{kind_of_character:_} <called>] {name} [<to_the_fight>] <stats> [<to_the_fight>] {+0.1}
      - <brings_in> [a|an] {number:points} <points_of_life> {name} [<stats>] {number=1}
      - <brings_in> {name} one (to|through) {number:number} <stats>
      - (add|create|spawn|bring in) [the] [npcs|monsters|enemies] [<called>] {name} [{name}] and {name} <stats> {+0.3}
      - <brings_in> [a|an] {name:sort} <called> {name} <stats> {kind=npc} {+0.2}
      - (add|create|spawn|bring in|put in|introduce|new) (THE {name} {+0.2}|{name} {usually=named} {+0.25}|{name} [as] [a|an] {kind_of_character:kind}) [<to_the_fight>] <stats>
      - "[<brings_in>|plus|along with] ({number:number} [more]|another {number=1}) {name} [{colour:more}] [<to_the_fight>] <stats> {+0.2}"
      - "[<brings_in>|plus|along with|led by] (a|an) {number=1} {name} [{colour:more}] [<to_the_fight>] <stats> {+0.2}"
      - (add|create|introduce|meet|this is|here is) [a] [new] [{kind_of_character:kind} [<called>]] {name} <a_concept> <stats> {usually=pc}
      - "{character:name} <is_or_are> (a|an|our|my) [level {number:level}|<spell_level>] {colour:concept} <stats> {usually=pc} {known=1}"
      - (i (am playing|play|will play)|im playing|my (character|guy) is [called|named]) {name} [<a_concept>|{colour:concept}] <stats> {usually=pc} {mine=1}
      - (i (('ll|will) be|am going to (be|play)) [playing]|call me|my name is) {name} <a_concept> <stats> {usually=pc} {mine=1}
      - (add|create|spawn|summon|bring in|put in|throw in) <how_many> <a_creature> [<to_the_fight>]
      - (add|put|bring|throw) <how_many> {name} <to_the_fight> {+0.2}
      - <how_many> <a_creature> (join|enter) <the_order>
      - (add|spawn|bring in) ({number:number} more|another {number=1}) {named:like} [<to_the_fight>] [<stats>]
    - requires_context: {following: add_creatures}
      sentences:
      - "[<brings_in>] <how_many> {name} (with|at|on) {number:points} [each] [<stats>]"
      - <how_many> {name} <stats>
    - requires_context: {after: add_creatures}
      sentences:
      - <how_many> <a_creature>
