roll:
- make a check
- roll against the scene level
- okay, give me an action roll
roll eased by two:
- roll it, eased twice
- make a check, two steps easier
- two steps of easing, roll
- roll to pick the lock eased by two
- roll east buy to
- roll eased by too
roll eased by two and hindered by one:
- roll with one hindrance and two easing
- I'm hindered once but eased by two, roll
roll against level six:
- give me a roll against a level 6 lock
- roll d20 vs level 6
- the guard is level six, roll against him
- roll against the Vault Door
- roll against DC 18
- vs lvl 6
I rolled a seventeen:
- got a 17
- my d20 came up seventeen
- seventeen on the die
start a rising scene:
- new scene, rising difficulty
- next scene using the hex method
- let's begin a harder scene
- time for a new scene, and make it a rising one
start a scene:
- kick off a new scene and roll the level
- roll up a new scene
set the scene level to five:
- make the scene level five
- this is a level five scene
- bump the level up by one
scene level:
- how hard is this scene
- what level are we at
- seen level
"add a clue: muddy boots":
- we found a clue, muddy boots
- write down muddy boots as a clue
- new insight muddy boots
roll eased by one:
- roll eased
- roll ease bye won
- drop the level by one for this roll and roll it
roll against level four:
- roll against level for
- roll the twenty sided die against level four
