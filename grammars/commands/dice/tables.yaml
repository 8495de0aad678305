language: en
topic: tables
lists:
  table: {live: true}
expansion_rules:
  a_table: "{table}"
intents:
  roll_table:
    examples: [roll on a table]
    parts: [own_faces, for_them, repeating]
    data:
    - sentences:
      - <roll> ON [the] {table} [table]
      - (<roll>|pick|draw|choose|give me) [one|something|a result] (from|ON|off) [the] ([table] {table}|{table} table)
      - (<roll>|give me) [a|an|the] [random] {table} [table] {+0.2}
      - (random {table}|{table} table) {+0.1}
      - <roll> ON a table
      - (what|which) [dice] do (i|we) roll (for|on) [the] <a_table!> [table] {by_hand=1} {-0.1}
  list_tables:
    examples: [list the tables]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - (<whats>|which|what) [the] tables [are there|do (you|we) have]
