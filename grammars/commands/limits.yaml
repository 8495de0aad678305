# Lines and veils. A remark that only may be one pauses the game instead.
language: en
topic: safety
lists:
  limit: {live: true}
expansion_rules:
  a_limit: ([hard] LINE {kind=line}|VEIL {kind=veil}|HARD (limit|no) {kind=line}|SOFT limit {kind=veil})
  our_limits: (LINES {kind=line}|VEILS {kind=veil})
  all_limits: (LINES (and|or) VEILS|VEILS (and|or) LINES|safety (list|limits)|content limits)
intents:
  add_limit:
    examples: ["add a line: harm to children", "add a veil: torture"]
    weight: 0.3
    data:
    - sentences:
      - (add|set|record|note|put in|make|draw|new|another) [a|an|another|one more] [new] <a_limit> [for|on|over|about|around|at|against] {text:limit}
      - (add|set|record|new|another) [a|another|one more] [new] <a_limit>
      - (add|put) {phrase:limit} (TO|ON|in) (the|our|my) [list of] (<our_limits>|<all_limits>) [list]
      - (add|put|mark|record|note|list) [down] {phrase:limit} [down] AS [a] <a_limit> [for me]
      - make {phrase:limit} A <a_limit> {+0.1}
      - (my|our|the) <our_limits> ARE {text:limit}
      - (those|these|here) ARE (my|our|the) <our_limits> {text:limit}
      - "{phrase:limit} (IS|ARE|would be|should be) A <a_limit> (FOR (me|us|this (table|group))|of mine) {+0.05}"
      - "{name:limit} (IS|ARE|should be) A (HARD (LINE|limit|no) {kind=line}|VEIL {kind=veil}) {+0.1}"
      - (put|place|have|draw) A <a_limit> (ON|OVER|AT|around|for) {text:limit}
      - "[want|like|need|keep] {phrase:limit} (VEILED|TO BE VEILED {-0.1}|behind a VEIL) {kind=veil} {+0.05}"
      - "{name:limit} (should|can|must) (be|stay) VEILED {kind=veil} {+0.05}"
      - (keep|leave) {name:limit} OFF (SCREEN|stage|camera) {kind=veil} [that is a VEIL [for (me|us)]]
      - (keep|leave) {name:limit} (OFF the TABLE|OUT [of (it|this|the (game|story))]) (that|it) is a <a_limit!> [for (me|us)] {-0.05}
      - "[before we (start|begin)] NO {name:limit} [on screen] [(in|at|for|around|please|thanks|tonight) [{phrase:_}]] (THAT is|MAKE that) a <a_limit!> [for (me|us)] {-0.1}"
      - VEIL {phrase:limit} {kind=veil} {+0.3}
  list_limits:
    examples: [lines and veils]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - "[read|read out|read back|list|show|tell me|remind (me|us) [of]|go over|check] [the|our|my] <all_limits> [back|again]"
      - what (are|were) (THE|OUR|MY) (<all_limits>|<our_limits>) [again]
      - (read|read out|read back|list|show|remind (me|us) of) (the|our|my) <our_limits> [back|again]
      - (what|which) (<all_limits>|<our_limits>) (do we have|have we [got|set]|did we (set|agree [on]))
      - (do we have|are there) any (<all_limits>|<our_limits>)
      - what (is off limits|did we agree to (avoid|leave out|keep out))
      - "[remind (me|us)] (what|which) [topics|subjects|things|content] ((did we agree|we agreed|did we say) to (AVOID|leave out|keep out|stay away from)|ARE OFF (limits|the table)|are we AVOIDING)"
      - '[remind (me|us|everyone)] what (are our|our) (BOUNDARIES|LIMITS) [are]'
  remove_limit:
    examples: [remove a line]
    weight: 0.1
    data:
    - sentences:
      - (remove|delete|drop|lift|take off) (the|a|that|my|our) <a_limit> [[on|about|over|for] {limit}]
      - (remove|delete|drop|lift) the {limit} <a_limit>
      - (remove|delete|drop|lift) the LAST (<a_limit> {last=1}|{number:last} <our_limits>)
      - (remove|delete|drop|lift) (BOTH {last=2}|those {number:last}) [of] [those|the|these] <our_limits>
      - (remove|take|drop) {limit} (from|off) (the|our) (<our_limits>|<all_limits>)
      - "{limit} IS (no longer a <a_limit>|not a <a_limit> (any more|anymore))"
