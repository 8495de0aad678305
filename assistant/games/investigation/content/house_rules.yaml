ties:
  default: lose
  choices: [lose, win]
  about: The text says to beat the other die, so on a tie you lose; or you can win.
most steps:
  default: 6
  range: [5, 10]
  about: Each step adds two sides, up to this many steps. It also caps Challenges and events.
clue steps:
  default: 1
  range: [1, 3]
  about: A clue that you bring in adds this many steps.
failed work:
  default: counts
  choices: [counts, ignored]
  about: A failed try at an event counts as working it for that scene, or is ignored.
strip steps:
  default: 0
  range: [0, 2]
  about: Each tag that is stripped lowers the Challenge by this much.
