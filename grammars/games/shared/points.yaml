# Points that characters gain and spend. Each game adds its own to the list `points`.
language: en
topic: points
expansion_rules:
  some_points:
  - "{count:amount} [more|extra|additional|new] [point of|points of|of (his|her|my|their)] {points} [point]"
  - "{points} {+0.2}"
  - (TO {amount=2}|too {amount=2}|FOR {amount=4}) {points} {+0.1}
  - "{points} (by|times|x) {number:amount}"
  holders: (<characters>|(everyone|everybody|each (player|hero|character)|all (players|heroes|characters|of us)|the (party|crew|group)|us all) {everyone=yes})
  spends: (spend|spends|spent|use|uses|used|burn|burns|burned|burnt|pay|pays|paid|expend|expends|cashes in|gives up|marks off|uses up|is spending|am spending)
  what_for: (FOR|ON|TO) {phrase:_} {+0.2}
intents:
  gain_points:
    data:
    - sentences:
      - (give|award|grant|hand|reward|restore|refund|toss|throw|slip|deal|pass) [to] <holders> [with|back] <some_points> [each|back] [FOR {phrase:_} {+0.2}]
      - (give|award|grant|hand|add|restore|return|put|plus) [back] <some_points> [back] (to|for|on) <holders> [pool|total|sheet] [FOR {phrase:_} {+0.2}]
      - <holders> [each|both] (gains|gets|earns|scores|collects|acquires|obtains|banks|is given|receives|takes|recovers|regains|wins|gained|earned|got|is awarded|deserves|picks up) [back] <some_points> [each|back] [FOR {phrase:_} {+0.2}]
      - <some_points> (TO|FOR|goes to) <holders> {+0.05}
      - (that|this|it|(that|this|the|his|her) {name:_}) (earns|gets|wins|gives|nets|buys|earned) <holders> <some_points>
      - (that|this|it) IS [worth] <some_points> (FOR|TO) <holders>
      - (credit|top [up|off]|bump [up]|boost|raise) <holders> [up] [with|by] <some_points>
      - "{named:character} plus {number:amount} {points}"
      - (add|give) {number:amount} TO {character} {points}
      - (raise|increase|bump) [up] {character} {points} [up] [by {number:amount}]
      - "{character} {points} (goes up|increases|up|plus) [by] {number:amount}"
      - (award|add|gain) <some_points> {+0.1}
  spend_points:
    data:
    - sentences:
      - <holders> [each|both] <spends> <some_points> [<what_for>]
      - (that|it|this) costs <holders> <some_points>
      - <spends> <some_points> [(for|from|of|off) <holders>]
      - <spends> {count:amount} [point] (of|from) {character} {points}
    - slots: {verb: loses}
      sentences:
      - <holders> [each|both] (loses|lost|drops|heals|clears|is down) <some_points>
      - (take|remove|subtract|deduct|knock|dock|cross|mark off|clear|heal|minus) [off|away] <some_points> [away|off] (from|off|for|on) <holders>
      - (take|remove|subtract|deduct|knock) {number:amount} [point] (from|off|of) {character} {points}
      - (lower|reduce|decrease|drop) {character} {points} [by {number:amount}]
      - "{character} {points} (goes down|drops|down|minus) [by] {number:amount}"
      - ({named:character} minus|(dock|charge) {character}) {number:amount} {points}
  set_points:
    weight: 0.5
    data:
    - sentences:
      - (<set>|reset) <holders> {points} [back|up|down] <to> {number:amount}
      - (<set>|reset|start) <holders> [off] (<to>|with) {number:amount} {points}
      - <set> [the] {points} (of|for) <holders> <to> {number:amount}
      - <holders> [now] (has|have|starts with|start with|begins with|is at|is on|is down to|should have) ({number:amount}|no {amount=0}) [points of] {points} [left]
      - "{character} {points} (IS [now] [at]|are|should be|TO) {number:amount}"
      - (clear|reset) [all] <holders> {points} {amount=0}
  read_points:
    reads: true
    data:
    - sentences:
      - "[<whats>] [the|our|everyone's|<characters>] [current|remaining] {points} [total|count|pool|left|at] {+0.1}"
      - how (many|much) {points} [point] [(does|do|has|have) (<characters>|we|everyone) [still] [have|got]|is there|are there] [left|remaining]
      - "[<whats>] [the] {points} (of|for|on) <characters>"
      - (does|do|has|have) {character} [still] [have|got] [any] {points} [left]
      - who (has|still has|has got) [any] {points} [left]
