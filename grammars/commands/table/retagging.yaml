language: en
topic: tags
expansion_rules:
  objection: (no|nope|sorry|oops|wait)
  just_written: (that|it|this|(those|these|they|them) {plural=1})
  their_tags: "[{named:character}] [the] [{kind_of_tag:_}] <all_held>"
  should_be: (IS|are|was|were|should (be|have been)|ought to be|(is|are|was|were) (meant|supposed) to be|counts as)
  new_kind: "[a|an|his|her|their|my] {kind_of_tag:tag_kind} [(FOR|of) {named:character}]"
  not_kind: (NOT|rather than|instead of) [as|under] [a|an|his|her|their|my] {kind_of_tag:_}
  tag_noun: ({kind_of_tag:_}|detail|thing|one)
  apart: ((TWO|THREE) ([separate|different|distinct] <tag_noun>|NOT one)|[two|three] SEPARATE [<tag_noun>]) [not one]
  as_one: "[all|just] (ONE|a SINGLE|one single|the SAME) ({kind_of_tag:tag_kind}|detail|thing|name) [not (two|three)]"
intents:
  set_tag_kind:
    examples: [make Shadow Walker a frailty]
    weight: 0.2
    data:
    - sentences:
      - (make|count|treat|file) (<their_tags>|<just_written>) [as|under] <new_kind> [<not_kind>|instead]
      - (change|turn|move|switch|reclassify) (<their_tags>|<just_written>) [from [a|his|her] {kind_of_tag:_}] (TO|INTO|AS|under) <new_kind> [<not_kind>] {-0.05}
      - "[<objection>] (<their_tags>|<just_written>) <should_be> <new_kind> [<not_kind>]"
      - "[<objection>] (<their_tags>|<just_written>) (IS|are|was|should) <not_kind> [but|<just_written> <should_be>] <new_kind>"
      - (<objection>|[<objection>] i (meant|said) [it|that]) AS <new_kind> [<not_kind>]
      - "[<objection>] [i (meant|said)] [as] <new_kind> <not_kind>"
  split_tag:
    examples: [split that tag]
    weight: 0.1
    data:
    - sentences:
      - (split|separate|divide) [up] (<just_written>|the last) [<tag_noun>] [up] [(in|into) (<apart>|two|three)]
      - (split|separate) [up] [{named:character}] [the] [{kind_of_tag:_}] <held!> [up] [(in|into) (<apart>|two|three)]
      - "[<objection>] (<just_written>|[{named:character}] <held!>) <should_be> <apart> [FOR {named:character}] [<held!>]"
      - (make|count) (<just_written>|<held!>) [as] (TWO|THREE) [separate] ({kind_of_tag:_}|details)
      - "[<objection>] (those|these|they) ARE TWO"
      - <objection> (TWO|THREE) [separate] ({kind_of_tag:_}|details)
  join_tags:
    examples: [that is one tag]
    weight: 0.1
    data:
    - sentences:
      - "[<objection>] (<just_written>|<their_tags>) <should_be> <as_one>"
      - (make|count|keep|treat) (<just_written>|<their_tags>) [as] <as_one>
      - i MEANT (<just_written>|<their_tags>) (TO BE|AS) <as_one> {-0.1}
      - (join|merge|combine) (<just_written> [two] [<tag_noun>]|<their_tags>) [together|(into|as) (one|<as_one>)]
      - <objection> [as] <as_one>
