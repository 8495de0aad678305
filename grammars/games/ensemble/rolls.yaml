# What only Ensemble says: its players report one die, or a whole pool.
language: en
topic: the oracle
expansion_rules:
  supporters:
  - "{named:supporter} [[and] <supporters>]"
  - ((EVERYONE|EVERYBODY) [else]|[all] the OTHERS|the REST [of (us|them|the (party|group|crew))]|the [whole|entire] (PARTY|GROUP|CREW|TEAM)|(we|they) ALL|ALL of (us|them)) {supporter=@everyone}
  supports: (supports|supporting|helps|helping|assists|assisting|aids|in support|(backs|backing) (him|her|them|me|{named:_}) up|(lends|lending|gives|giving) [him|her] (a hand|support)|covering|covers|pitches in|chips in)
  # However it is told, the help is one die.
  their_part:
  - (WITH|using|by using|through) [<owner>] {tag:_} [<one_die>]
  - "[and] (his|her|their) {tag:_} (adds|gives|grants) [him|her|me|us] (a|one|the) chance [die]"
  - <one_die>
  one_die: (FOR|adding|giving [him|her|me]|(and|which) (adds|gives) [him|her|me]) (a|one|the) [chance] die
  support:
  - "[and|with|while] <supporters> [IS|are] [all|both] <supports> [him|her|them|me|out|{named:_}] [<their_part>]"
  - (supported|helped|assisted|backed [up]|aided) by <supporters> [<their_part>]
  - with [the] (support|help|backup|assistance|a hand) (from|of) <supporters> [<their_part>]
  - with <supporters> (support|help|assistance)
  - "[with] a chance die (FROM|FOR) <supporters> (support|help)"
  - with the carried [chance] [die] {carried=1}
intents:
  attack:
    examples: ["Varik attacks the Bandit, Lirael supports"]
    parts: [support]
    data:
    - sentences:
      - "{named:attacker} AND {named:supporter} [both] <strikes> [the] {character:target} [together] {jointly=1}"
  odds:
    parts: [support]
  what_to_roll:
    parts: [support]
  carry:
    examples: [carry it forward]
    topic: conflicts
    weight: 0.3
    data:
    - sentences:
      - (carry|pass) (it|that|the yes and|the die|the bonus) (forward|on|over) [to {named:_}]
      - carry forward
      - (carry|pass|give|hand) (that|the|my) [extra] (BONUS|CARRIED) [chance] [die] [forward|on|over] [to {named:_}]
  roll:
    parts: [support]
    examples: [I rolled a four, "I rolled four, six and two with two chance dice"]
    data:
    - sentences:
      - <reported> [a|an] <numbers> [on (the|my) [action] <dice>]
      - <reported> ((my|our) [own] [action] <dice>|[a] (real|physical) (one|<dice>)) [myself] [and] (got|it came up|it is) [a|an] <numbers>
      - (my|the) ([action] <dice>|roll|d 6) (IS|was|says|shows|came up|landed on|reads) [a|an] <numbers>
      - (rolled|got {+0.1}|it came up|it landed on) [a|an] <numbers>
      - "[got] [a|an] <numbers> (<my_die>|is what i (rolled|got))"
      - "[<reported>] action die [is|was] {number:face} [and] (chance {extra=chance}|risk {extra=risk}) <dice> [is|was|are|were] <numbers>"
      - mine (IS|was|says|shows|came up|landed on) [a|an] <numbers>
      - "[i] used my own <dice> [and] [i] got [a|an] <numbers>"
  mark_status:
    examples: [mark social status for Lirael]
