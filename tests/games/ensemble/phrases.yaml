roll with two chance dice:
- role with to chance dies
- um, could you roll with a couple of chance dice please
- two chance dice, go ahead and roll
- roll with three, no, two chance dice
- roll with two risk dice, sorry, chance
- rol wiht 2 chance dcie
- does the rope hold, with two chance dice
roll with three chance dice:
- roll with thre chance dice
- roll with two chance dice, no, three
roll:
- throw the dice
- is the bridge guarded?
- ask the oracle whether it rains
- a plain roll please
roll 2d6+3:
- roll two d six plus three
- roll to dee six plus three
- 2d6 + 3
- roll two six-sided dice and add three
roll 4d6kh3:
- four d six drop the lowest
- roll 4d6 keep the best three
roll 2d20kh1:
- d20 with advantage
roll 20d6:
- roll twenty six sided dice
set the twist counter to two:
- set the twist counter to too
- put the twist counter on two, would you
twist counter:
- twist count her
- where's the twist counter at?
recap:
- bring me up to speed on last week
running list:
- how's everybody holding up
what do we know about the Bandit:
- anything on file about the Bandit
