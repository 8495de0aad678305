# Most open questions are found by their meaning, and come whole in `words`. These are the ones that cannot be table talk.
language: en
topic: ideas
lists:
  question_word:
    values: [how many, how much, how long, how far, what, who, why, where, when]
expansion_rules:
  open_question:
  - WHAT IS IN THE {opening=what is in the}
  - WHAT IS INSIDE THE {opening=what is inside the}
  - WHAT IS ON THE {opening=what is on the}
  - WHAT IS BEHIND THE {opening=what is behind the}
  - WHAT IS UNDER THE {opening=what is under the}
  - WHAT IS BEYOND THE {opening=what is beyond the}
  - WHAT IS WRITTEN ON THE {opening=what is written on the}
  - WHO IS BEHIND THE {opening=who is behind the}
  - WHO IS INSIDE THE {opening=who is inside the}
intents:
  wonder:
    examples: [what is in the chest, how many guards are there]
    data:
    - sentences:
      - "<open_question!> {phrase:words} {+0.14}"
      - (WHAT IS INSIDE {words=what is inside} [it|that|there]|WHAT IS IN (IT|THERE) {words=what is in it})
      - WHO IS (IT|THERE|THAT) {words=who is it} {-0.1}
      - what (do|can) (I|WE) (SEE {words=what do we see}|HEAR {words=what do we hear}|SMELL {words=what do we smell}|FIND {words=what do we find})
      - HOW MANY {opening=how many} {name:words} ARE THERE {ending=are there} {+0.08}
      - (open question|ask an open question) {text:words}
      - (<roll> (for|to see|to find out)|make up|invent|decide) {question_word:opening} {phrase:words} {+0.1}
