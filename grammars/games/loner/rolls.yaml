# What only Loner says: its players report a chance die and a risk die.
language: en
topic: the oracle
expansion_rules:
  chance_faces: "[a|an] {number:chance_face} [and [a|an] {number:chance_face}]"
  risk_faces: "[a|an] {number:risk_face} [and [a|an] {number:risk_face}]"
  showed: (is|was|are|were|of|came up|shows|says|landed on)
  chance_report:
  - "[my|the] chance [<dice>] [<showed>] <chance_faces>"
  - <chance_faces> (on|for|as) [my|the] chance [<dice>]
  risk_report:
  - "[my|the] risk [<dice>] [<showed>] <risk_faces>"
  - <risk_faces> (on|for|as) [my|the] risk [<dice>]
  both_reports: (<chance_report> [and|against|versus] <risk_report>|<risk_report> [and|against|versus] <chance_report>)
  own_faces:
  - <reported> <both_reports>
intents:
  roll:
    examples: [roll with advantage, roll with disadvantage, I rolled chance five risk three]
    data:
    - sentences:
      - <reported> [(my|our) own dice [and] [got]] <both_reports!>
      - <both_reports!> (is what i (rolled|got)|{+0.15})
      - <reported> (<chance_report!>|<risk_report!>) {+0.1}
      - <reported> [a|an] {number:chance_face} chance [and] [a|an] {number:risk_face} risk
      - <reported> [a|an] {number:risk_face} risk [and] [a|an] {number:chance_face} chance
      - <reported> [a|an] <numbers>
      - "[<reported> (my|our) own dice [and]] [they [have]] both [dice] (came up|come up|are|were|show|landed on) {number:both_face}"
      - <reported> (double|a pair of|a tie (at|on|of)) {number:both_face}
      - <reported> (SNAKE EYES {both_face=1}|BOXCARS {both_face=6})
      - <reported> [them [here|myself]] (TWO|BOTH) (ONES {both_face=1}|TWOS {both_face=2}|THREES {both_face=3}|FOURS {both_face=4}|FIVES {both_face=5}|SIXES {both_face=6}) {-0.2}
      - "[i have|with] ((advantage|adv) {edge=advantage}|(disadvantage|disadv) {edge=disadvantage}) [roll] {+0.3}"
  amend:
    data:
    - sentences:
      - "[my|the] (chance [die] (was|should be) [actually] <chance_faces>|risk [die] (was|should be) [actually] <risk_faces>)"
      - (no|actually|sorry|<meant>) (<chance_report!>|<risk_report!>|<both_reports!>)
