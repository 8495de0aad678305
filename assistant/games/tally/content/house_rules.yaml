level roll:
  default: standard
  choices: [standard, rising]
  about: The book offers both. Standard, a new scene rolls a d4 plus two; rising, the die grows with the last level.
lowest level:
  default: 0
  range: [-1, 1]
  about: Easing takes a roll no lower than this level.
tag steps:
  default: 1
  range: [1, 4]
  about: A named tag eases or hinders by this much, unless you say how much.
