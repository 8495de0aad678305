language: en
topic: tags
expansion_rules:
  its_tag: "[current|old|goal|main] TAG"
  is_updated: (UPDATES|CHANGES|shifts|switches|evolves|turns|flips|moves|(is|gets|has been) (updated|changed)|has changed) (TO|into)
  to_promote: ([the] [tag|detail] ({tag}|{name} {+0.1}) [tag|detail]) [from [being] a (tag|detail)]
  promoted: "[a|an|its own] [full|proper|real|recurring|named|full fledged] (CHARACTER|NPC|FACTION {kind=faction}|(PLACE|LOCATION) {kind=place}|MOB {kind=mob}|(player character|PC) {kind=pc}) [of its own|with [a|its own] sheet]"
intents:
  update_tag:
    examples: [the Bandit's tag is now Ready to Strike]
    weight: 0.3
    data:
    - sentences:
      - "[the] {character} <its_tag> (<is_updated>|BECOMES|IS NOW|should NOW be|NOW (reads|says|is|becomes)|is replaced (by|with)) {name} {-0.15}"
      - (UPDATE|CHANGE|swap|switch|replace|shift) ([the] {character} <its_tag>|the TAG (of|on|for) [the] {character}) (TO|WITH|FOR|into) {name} {-0.15}
      - (RETAG|RE TAG) [the] {character} [as|to|with] {name} {-0.1}
      - UPDATE [the] {named:character} TO {name}
      - UPDATE the OPPOSITION [the] {named:character} (is|are) now {phrase:name}
      - "[the] {named:character} IS NOW TAGGED [as|with] {name} {-0.1}"
      - THE TAG [(of|on|for) [the] {character}] <is_updated> {name} {-0.1}
  evolve_tag:
    data:
    - sentences:
      - "[the] {character} [tag] (updates|changes|goes|shifts|moves) FROM <held!> TO {name} {-0.1}"
      - (update|change) [the] {character} [tag] FROM <held!> TO {name} {-0.1}
      - "[the] {character} (IS no longer|WAS) <held!> [and|but] [he|she|they|it] [is|are] NOW {name} {-0.1}"
      - "[no] (the|{character}) {kind_of_tag:_} (is|should be) {name} NOT <held!> {-0.1}"
      - "[the] {character} IS NOW {name} INSTEAD of <held!> {-0.1}"
  promote_tag:
    examples: [promote Deep Echo to a character]
    weight: 0.2
    data:
    - sentences:
      - (PROMOTE|GRADUATE|ELEVATE) <to_promote> (to|into|as) <promoted> {-0.05}
      - PROMOTE ([the] [tag|detail] <held!> [tag|detail]|the (TAG|DETAIL) {name})
      - (TURN|CONVERT|UPGRADE|MAKE) [the] [tag|detail] <held!> [tag|detail] [into|to] <promoted> {-0.05}
      - (TURN|CONVERT|UPGRADE|MAKE) the (TAG|DETAIL) {name} [into|to] <promoted>
      - "[the] [tag|detail] <held!> [tag|detail] (BECOMES|GRADUATES (to|into)|(is|gets) PROMOTED to|IS now|should (be|become)|deserves to be) <promoted> [now] {-0.05}"
      - (GIVE [the] <held!> [tag|detail]|[the] <held!> [tag|detail] (GETS|needs|deserves|earns)) (a|its own|his own|her own) [full] [character] SHEET [of its own] {-0.05}
      - PROMOTE (a|the|that) (TAG|DETAIL) [to <promoted>] {-0.1}
  held_position:
    examples: ["has the Bandit held their position?"]
    topic: scenes
    weight: 0.1
    parts: [oracle_details, faces]
    data:
    - sentences:
      - (HAS|HAVE) [the] {character} HELD (his|her|their|its) POSITION
