language: en
topic: tables
lists:
  table: {live: true}
  nth_row:
    values:
    - {in: first, out: 1}
    - {in: second, out: 2}
    - {in: third, out: 3}
    - {in: fourth, out: 4}
    - {in: fifth, out: 5}
    - {in: sixth, out: 6}
    - {in: seventh, out: 7}
    - {in: eighth, out: 8}
    - {in: ninth, out: 9}
    - {in: tenth, out: 10}
    - {in: eleventh, out: 11}
    - {in: twelfth, out: 12}
expansion_rules:
  a_table: "{table}"
  table_count: "(once {next_repeats=1}|twice {next_repeats=2}|{number:next_repeats} times) on"
  more_tables: "(and|then|and then|and also|plus|as well as|followed by|{+0.05}) [on|<table_count!>] [the] {table} [table] [<more_tables>]"
  table_times: (once {repeats=1}|twice {repeats=2}|thrice {repeats=3}|{number:repeats} (times|x)|x {number:repeats})
  table_dice: "[with|using] [{count}] d {sides}"
  table_each: (each|on (each|both)|for (each|both)|to (each|both)) {each=1}
  table_modifier:
  - "[with|at] [a] (plus|add|adding) {number:plus} [modifier|bonus|to (it|the (roll|result|die|dice))]"
  - "[with|at] [a] (minus|subtract|subtracting|take away) {number:minus} [modifier|penalty|from (it|the (roll|result|die|dice))]"
  - "[with] [a] (modifier|bonus) [of] ([plus] {number:plus}|minus {number:minus})"
  - "[with] [a] (penalty [of] [minus] {number:minus}|{number:minus} penalty|{number:plus} bonus)"
  table_edge:
  - "[with|at] [an] (advantage|adv) {edge=advantage}"
  - "[with|at] [a] (disadvantage|disadv) {edge=disadvantage}"
  - "(keep|keeping|take|taking|use|using|pick) [the] (higher|highest|best|better) [one|roll|result|of [the] two] {edge=higher}"
  - "(keep|keeping|take|taking|use|using|pick) [the] (lower|lowest|worst|worse) [one|roll|result|of [the] two] {edge=lower}"
  row_word: (number|row|entry|result|line|item|option|no)
  rows: "{signed:row} [and [<row_word>|a|an] <rows>]"
  the_tables: "[the] [table] {table} [table|list] [<more_tables>]"
intents:
  roll_table:
    examples: [roll on a table, roll on a table plus one, roll on a table with advantage]
    parts: [own_faces, for_them, table_times, table_modifier, table_edge, table_dice, table_each]
    data:
    - sentences:
      - <roll> ON [the] {table} [table]
      - <roll> ON [both|each of] [the] {table} [table] <more_tables> [tables]
      - (<roll>|pick|draw|choose|give me) [one|something|a result|{number:repeats} [results|things|items|entries|rows]] (from|ON|off) [the] ([table] {table}|{table} table) [<more_tables>]
      - (<roll>|give me) [a|an|the] [random] {table} [table] [<more_tables>] {+0.2}
      - (<roll>|pick|draw|give me) ONE (FROM|on) [the] {table} [table] AND ONE (FROM|on) [the] {table} [table]
      - (random {table}|{table} table) {+0.1}
      - <roll> ON a TABLE
      - <roll> ON [the] {name:table} (TABLE {+0.2}|{+0.4})
      - <roll> ON [the] <a_table!> [table] (FOR|TO (see|decide|determine|find out)) {phrase:purpose} {+0.2}
      - <roll> ON [the] <a_table!> [table] {phrase:unfollowed} {+0.6}
      - (i|we) [just] (rolled|got|threw) [a|an] <numbers> (ON|for) [the] <a_table!> [table] [what is (that|it)|what does (that|it) (say|mean)|what do (i|we) get]
      - (what|which) [dice] do (i|we) roll (for|on) [the] <a_table!> [table] {by_hand=1} {-0.1}
  read_table_row:
    examples: [what is number two on a table]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - (<whats>|what was|look up|read me|show me|find) [on|at|in] [the] [<row_word>|a|an|a roll of] <rows> (on|of|in|from) <the_tables>
      - (<whats>|look up) <row_word> <rows> (on|of|in) A table
      - <row_word> <rows> (on|of|in|from) <the_tables>
      - (<whats>|look up|read me|show me) <the_tables> [<row_word>|at|for] <rows>
      - "[on|in] [the] {table} [table] [<whats>] <row_word> <rows>"
      - (on|in) [the] {table} [table] <whats> [a|an] <rows>
      - what (does|would|do) [a|an|<row_word>|a roll of] <rows> (say|mean|give|be|get) [me|us|you] (on|in) <the_tables>
      - what (does|would) [a|an|<row_word>|a roll of] <rows> (on|of|in) <the_tables> (say|mean|give|be) [me|us]
      - what (does|would) <the_tables> (say|give|have) (for|on|at) [a|an|<row_word>] <rows>
      - what (do|would) (i|we|you) get (for|on|with) [a|an] <rows> (on|in) <the_tables>
      - (<whats>|look up|read me|show me) [the] {nth_row:row} <row_word> (on|of|in|from) <the_tables>
  list_tables:
    examples: [list the tables]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - (<whats>|which|what) [the] tables [are there|do (you|we) have]
