# What only Ensemble says: its players report one die, or a whole pool.
language: en
topic: the oracle
intents:
  roll:
    examples: [I rolled a four, "I rolled four, six and two with two chance dice"]
    data:
    - sentences:
      - <reported> [a|an] <numbers> [on (the|my) [action] <dice>]
      - <reported> (my|our) [own] [action] <dice> [myself] [and] (got|it came up|it is) [a|an] <numbers>
      - (my|the) ([action] <dice>|roll|d 6) (IS|was|says|shows|came up|landed on|reads) [a|an] <numbers>
      - (rolled|it came up|it landed on) [a|an] <numbers>
