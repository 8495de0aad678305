# Tally's action roll.
language: en
keywords: ease eased easing hindered hindrance level rising unresolved
topic: rolls
lists:
  target: {live: true}
expansion_rules:
  level: (level|lvl|lv|tier)
  notches: (step|steps|level|levels|notch|point|rank)
  by_eased: ([by|of|for] {number:eased} [<notches>|times]|[by] (a|an) <notches> {eased=1}|once {eased=1}|twice {eased=2}|thrice {eased=3})
  by_hindered: ([by|of|for] {number:hindered} [<notches>|times]|[by] (a|an) <notches> {hindered=1}|once {hindered=1}|twice {hindered=2}|thrice {hindered=3})
  ease: (eased|ease|he's {+0.2}|eases|easing|easier|easy|easement|helped|aided|assisted|lowered|reduced|ez)
  hinder: (hindered|hinder|hinders|hindering|hindrance|hindrances|harder|hampered|impeded|penalized|raised|tougher|more difficult)
  easing:
  - "[and|but|with] <ease> [it|this|the (roll|level|task)|down] <by_eased>"
  - "[and|but|with|<has_got>] {count:eased} [<notches> [of]] <ease>"
  - "[and|but|with] (once {eased=1}|twice {eased=2}|double {eased=2}|doubly {eased=2}) <ease>"
  - "[and|but|with] (eased|ease it|easing|easier) {eased=1} {+0.15}"
  - <ease> by ((TO|too) {eased=2}|FOR {eased=4}|{eased=?} {+0.15})
  - "[and|but|with] {number:eased} (tags|tag|things) (help|helping|easing|in my (favor|favour)) [me|it]"
  - (no (easing|ease)|not eased|instead of eased) {eased=0}
  - (no (modifiers|tags|easing or (hindering|hindrance))|unmodified) {eased=0} {hindered=0}
  - (minus|down|less) {number:eased} <notches>
  - (drop|lower|reduce|take down) (the <level>|it) [down] by {number:eased} for this (roll|one|action|task) {-0.1}
  - "{count:eased} <notches> (down|lower|less)"
  hindering:
  - "[and|but|with] <hinder> [it|this|me|the (roll|level|task)|up] <by_hindered>"
  - "[and|but|with|<has_got>] {count:hindered} [<notches> [of]] <hinder>"
  - "[and|but|with] (once {hindered=1}|twice {hindered=2}|double {hindered=2}|doubly {hindered=2}) <hinder>"
  - "[and|but|with] (hindered|hinder it|hindrance|harder) {hindered=1} {+0.15}"
  - <hinder> by ((TO|too) {hindered=2}|FOR {hindered=4}|{hindered=?} {+0.15})
  - "[and|but|with] {number:hindered} (tags|tag|things) (hinder|hindering|against) [me|it]"
  - (no (hindering|hindrance)|not hindered|instead of hindered) {hindered=0}
  - (plus|up) {number:hindered} <notches>
  - (raise|bump|increase|up) (the <level>|it) [up] by {number:hindered} for this (roll|one|action|task) {-0.1}
  - "{count:hindered} <notches> (up|higher)"
  helping_tags: "[the|his|her|their|my] {tag:helps} [{kind_of_tag:_}] [[and] <helping_tags>]"
  hindering_tags: "[the|his|her|their|my|being] {tag:hinders} [{kind_of_tag:_}|detail] [[and] <hindering_tags>]"
  task_tags:
  - (using|uses|use|with|(eased|helped|aided) by|thanks to) <helping_tags>
  - (<versus>|despite|(hindered|hampered) by|in spite of) <hindering_tags>
  - <helping_tags> (helps|eases) [it|me|him|her] [<by_eased>]
  - <hindering_tags> (hinders|gets in the way) [it|me|him|her] [<by_hindered>]
  - using {name:helps} {+0.45}
  - against [the] {name:hinders} {+0.5}
  obstacle: (task|target|check|challenge|obstacle|enemy|foe|action|test|lock|door|guard|monster)
  task_level:
  - "[<versus>|at|on|for|with] [a|an|the] [<obstacle>] [difficulty] <level> [of|is] {number:level} [<obstacle>]"
  - (<versus>|at|on) [a|an|the] <level> {number:level} {name:_} {+0.25}
  - (<versus> [the|a] {name:_} [at|which is|who is]|the {name:_} (IS|has) [a]) <level> {number:level} {+0.25}
  - "[<versus>|at] [a|the] (dc|d c|difficulty [class]|target number) [of|is] {number:difficulty}"
  - <versus> [a] {number:level} {+0.2}
  - (<versus>|at|on|with|using) [the] ([current] scene [<level>]|current <level>) {+0.05}
  - (<versus>|at) [a] <level> ((TO|too) {level=2}|FOR {level=4}|{level=?} {+0.15})
  - (<versus>|at|on|to (hit|attack)) [the] {target}
  deed_on_target: TO {name:_} [past|by|from|with|to|at|into|open] [the] <known_target!> ['s {name:_}]
  flat_bonus: "[with] [a] (plus|minus|bonus [of]|penalty [of]) {number:flat} [bonus|penalty] {+0.1}"
  task: (<easing>|<hindering>|<task_tags>|<task_level>|<flat_bonus>)
  task_face:
  - <reported> [a|an] [natural|nat] {number:face} [on (the|my) [own] (d 20|<dice>|(20|twenty) (sider|sided die))]
  - (it|the die|my die) <showed> [a|an] [natural|nat] {number:face}
  - <for_them>
intents:
  roll:
    examples: [roll, roll against level five eased by one, roll hindered by two, I rolled a twelve,
      Varik rolls using Shadow Walker against the Bandit]
    weight: 14
    parts: [task, task_face, roller]
    data:
    - sentences:
      - roll
      - <rolls> [the dice|the die|dice|it|for it|the d 20|my d 20]
      - <rolls> [a|the|my] (d 20|20 sided <dice>|twenty sided <dice>) (<task_level!>|<easing!>|<hindering!>)
      - "[a] d 20 (<task_level!>|<easing!>|<hindering!>)"
      - "[make|do|<rolls>] [a|an|the|my] (action|task|skill) (roll|check)"
      - (<rolls>|resolve|attempt) [for] [a|an|the|my] [first|next] (action|task|check|test)
      - <rolls> (the|my|a) d 20 FOR (the|my|this) (ACTION|TASK) {-0.1}
      - (make|do) a (check|test)
      - (check|test|try|attempt|action|attack|attacks) (<task_level!>|<easing!>|<hindering!>)
      - "{named:character} attacks [the] {target}"
      - <rolls> (TO|FOR) {name:_} {+0.45}
      - "[i|we] <rolls> <deed_on_target>"
      - (i|we|{named:character}) (try|tries|attempt|attempts|want|wants) <deed_on_target> (<rolls>|<task_face!>)
      - (i|we|{named:character}) (try|tries|attempt|attempts|want) TO {name:_} <rolls> {+0.2}
      - <task_level!> (<easing!>|<hindering!>) {+0.2}
      - "[go|going|try [it]|me] <versus> [a] <level> {number:level} {-0.05}"
      - (go|go for it|do it|try it|give it a (go|shot|try)|see how (i|we) do|take a shot) (<task_level!> {+0.9}|<easing!>|<hindering!>) {+0.05}
      - (<task_level!>|<easing!>|<hindering!>) (go|go for it|do it|see how (i|we) do|give it a (go|shot|try)) {+0.05}
      - (give it a (roll|throw)|let (it|the die|the dice) (roll|fly|decide))
      - <reported> [a|an] [natural|nat] {number:face} [on (the|my|a) (d 20|<dice>)] {-0.02}
      - <reported> (my|our) [own] (<dice>|d 20) [myself] [and] (got|it <showed>) [a|an] {number:face}
      - ((my|the) (<dice>|roll|d 20|result)|mine) <showed> [a|an] [natural|nat] {number:face}
      - ((ROLLED|it came up|it landed on|natural|nat) [a|an]|GOT (A|AN|{+0.45})) {number:face}
      - (A|AN) {number:face} <versus> [a] <level> {number:level}
      - "[a|an] {number:face} on (the|my) (d 20|<dice>)"
  amend:
    data:
    - sentences:
      - (no|actually|sorry|my (mistake|bad)) <task!>
      - (no|sorry|<meant>) [a|an] <rising> scene {method=rising} {-0.1}
  odds:
    examples: [odds against level five]
    parts: [task]
    data:
    - sentences:
      - "[<whats>] [the|my|our] (odds|chances) <deed_on_target>"
  what_to_roll:
    examples: ["what do I roll?"]
    parts: [task]
    data:
    - sentences:
      - what [number] (do|would) (i|we) (need [to (beat|hit|get|succeed|reach|roll)]|have to (beat|hit|get|reach))
      - <whats> (the|my) (target number|dc|d c)
