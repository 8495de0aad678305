language: en
topic: campaigns
lists:
  campaign: {live: true}
expansion_rules:
  a_campaign: ({campaign}|{name:campaign} {+0.1})
  go_to_campaign: (open|load|switch [back|over] to|change to|go [back] to|continue|resume|play|return to)
intents:
  new_campaign:
    examples: [start a new campaign called Dark Harbour]
    weight: 0.3
    data:
    - sentences:
      - "[start|create|make|begin|add|set up] (a [new|fresh]|new|another) [{game}] CAMPAIGN [[<called>] {name} [(playing|using|in) {game}]]"
      - (create|start|make) [the] CAMPAIGN [<called>] {name}
      - (start (over|afresh|from scratch)|[start a] NEW game)
  list_campaigns:
    examples: [list the campaigns]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - "[<whats>|which|what|how many] [the|my|our|all] [saved] CAMPAIGNS [are there|do (i|we|you) have]"
      - list [the|my|our] saved games
      - (rename|delete|remove|erase) [the|this|my] CAMPAIGN [[to] {name:_}] {alter=1} {-0.1}
  open_campaign:
    examples: [switch to the campaign Dark Harbour]
    weight: 0.4
    data:
    - sentences:
      - <go_to_campaign> [the|my|our] CAMPAIGN [<called>] <a_campaign>
      - <go_to_campaign> [the|my|our] <a_campaign> CAMPAIGN
      - (switch|change) [the] campaign [TO <a_campaign>]
      - (switch to|open|load) (a|another|a different) campaign
      - <go_to_campaign> (the|my|our) (last|previous|other) campaign {previous=1} {-0.1}
      - SWITCH [back|over] TO {name:campaign} {+0.3}
    - requires_context: {campaigns: known}
      sentences:
      - <go_to_campaign> {campaign} {+0.15}
