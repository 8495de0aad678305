# What is said around any game's own roll. Each game gives these intents its own parts.
language: en
topic: rolls
expansion_rules:
  # Said as <known!>, it must be a name of the campaign, and cannot be left out.
  known: "{named:character}"
  reported: (i|we|<known!>) [just] ([have|has] (rolled|thrown)|got|threw)
  has_got: (i|we|he|she|they) (have [got]|has [got]|got|'s [got]|am|are|is) [on|at]
  showed: (is|was|are|were|came up|comes up|shows|showed|says|reads|landed on|lands on)
  versus: (against|versus|vs|v|verses|opposed by|up against)
  roller: "[for|as|by] [the] {named:character} {+0.08}"
  rolls: (roll|rolls|throw|toss|make a roll|makes a roll|do a roll|is rolling)
  succeeding: (success|succeeding|winning|passing|making it|a win)
intents:
  odds:
    reads: true
    parts: [roller]
    data:
    - sentences:
      - "[<whats>|calculate|work out] [the|my|our|his|her] (odds|chances|probability|likelihood) [of <succeeding>|to (succeed|win|pass)] [if (i|we) (roll|try)|on a roll|of rolling]"
      - <whats> (the|my|our) chance [of <succeeding>|to (succeed|win|pass)]
      - chance (of <succeeding>|to (succeed|win|pass))
      - how likely (is [a] success|(am i|are we|is {named:character}) to (succeed|win|pass|make it)|is it) [if (i|we) roll]
      - how (good|bad) are (the|my|our) (odds|chances)
  what_to_roll:
    reads: true
    weight: 0.5
    parts: [roller]
    data:
    - sentences:
      - (what|which|how many) [size] [dice|die] (do|does|should|must) [i|we] (roll|pick up|use|throw|need [to roll]|have to roll)
      - (what|which) (dice|die) [is (that|it)]
