# WorldKeeper's bags, and the Wear and Impact on their tokens.
language: en
topic: tokens
lists:
  points:
    values:
    - {in: "(wear|ware)", out: wear}
    - {in: "impact", out: impact}
expansion_rules:
  the_bag: "[the] ({moment} bag|bag [for {moment}])"
  token_side:
  - ({count:wear} (wear|ware|where)|(wear|ware) [of|is] {number:wear})
  - ({count:impact} impact|impact [of|is] {number:impact})
  token_sides: <token_side> [[and|or|on one side] <token_side>]
  real_bags: (own|real|physical) (bag|bags|tokens)
intents:
  report_token:
    examples: [Varik drew two wear]
    weight: 2
    data:
    - sentences:
      - "[{character}] (drew|draws|pulled|pulls) [a token [with|showing|of]] [a|an] (<token_sides>|{number:amount}|a blank {amount=0}) [token] [from <the_bag>]"
      - ({character}|the) token (<showed>|has) [a|an] (<token_sides>|{number:amount}|blank {amount=0})
      - <token_sides> {+0.1}
  set_real_bags:
    examples: [we draw from real bags]
    weight: 0.2
    data:
    - slots: {real: "on"}
      sentences:
      - (we|i) [will] (draw|use|have|are using) [from] [a|our|my] <real_bags>
      - (use|turn on|switch to) [a|our|my] <real_bags>
    - slots: {real: "off"}
      sentences:
      - you draw (the tokens|for us) [from now on|again] {-0.05}
      - (turn off|stop using) [the|our|my] <real_bags>
  read_bag:
    examples: [what is in the advance bag]
    reads: true
    weight: 0.2
    data:
    - sentences:
      - (<whats>|what is [left] in|describe|what tokens are in) <the_bag>
  change_bag:
    examples: [add a token with wear one and impact three to the advance bag, reset the advance bag]
    weight: 0.1
    data:
    - sentences:
      - (add|put) a token [with|of] [<token_sides>] (to|in|into) <the_bag> {change=add}
      - (remove|take) (a|the) token [with|of] [<token_sides>] (from|out of) <the_bag> {change=remove}
      - REMOVE (a|the) token [with|of] <token_sides> {change=remove}
      - reset <the_bag> {change=reset}
  gain_points:
    examples: [Varik takes two impact]
    topic: tokens
  spend_points:
    examples: [Varik heals one impact]
    topic: tokens
  set_points:
    examples: [set Varik's wear to zero]
    topic: tokens
  read_points:
    examples: ["how much wear does Varik have?"]
    topic: tokens
