study with four steps:
- I study the body, I'm on four steps
- four steps, study
- study 4
- I want to study the room with a d8
- Varik takes his time and studies with three steps
roll five steps against a d6:
- d10 versus d6
- it's a d6 against my five steps
- the steward has a d6, I've got five steps, roll it
- he's got a d6 and I have five steps, roll it
- Varik rolls Sneak, five steps against the steward's d6
- roll fife steps against a dee six
strip Clean Hands:
- Clean Hands is stripped
- take Clean Hands off the question
- we got past clean hands
- Clean Hands no longer hides it
hide it behind False Alibi:
- the answer is hidden behind False Alibi
- add False Alibi as a hiding tag
- put a tag on the question called False Alibi
open the question who poisoned the duke at challenge five:
- new question, who poisoned the duke, challenge five
- we need to find out who poisoned the duke, challenge 5
add an event called Ship Sails at d6:
- start a d6 event called Ship Sails
- Ship Sails is an event at a d6
we tipped our hand:
- oops, we just tipped our hand
- Varik tipped our hand
- they're onto us
work Steward Leaves with five steps:
- we've got five steps and we want to work the Steward Leaves event
- roll five steps against Steward Leaves
Varik spends one aura:
- Varik spends an aura
- take one aura from Varik
- that costs Varik an aura
