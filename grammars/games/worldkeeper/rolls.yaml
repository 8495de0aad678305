# WorldKeeper's Challenges: presenting, declaring and resolving.
language: en
keywords: social performance difficulty favor escalation
topic: challenges
lists:
  moment:
    values:
    - {in: "(prepare|prepares|preparing|prep|preps|preparation|gets ready|get ready|readies)", out: prepare}
    - {in: "(advance|advances|advancing)", out: advance}
    - {in: "(breaks through|break through|(bursts|smashes|pushes|powers|busts) through|breakthrough|breaking through|(break|breaks) thru|broke through|brake through)", out: breakthrough}
expansion_rules:
  difficulty_word: (difficulty|diff|rated|number to (beat|meet|hit)|dc|d c|target [number])
  performance_word: (performance|perf|performs|performing|total|score)
  challenge: "[the|this|that|our] [current] (challenge|social conflict|[unanswered] attack)"
  said_difficulty:
  - "[at|with|of|on|<versus>|and] [a|the|its] <difficulty_word> [level|rating] [of|is|at|to|will be|set (at|to)] {number:difficulty}"
  - "[at|with] [a] {number:difficulty} difficulty {+0.05}"
  said_stakes:
  - "[and|with] [the] [hit] (stakes|stake) [are|is|being|of] [that] {phrase:stakes}"
  - (AT stake IS|ON A hit) {phrase:stakes}
  said_pressure: "[and|with] [the] (pressure|pressures) [is|are|of|from] {phrase:pressure} {+0.1}"
  heroes: ({character}|<characters!>|(everyone|everybody|we all|all of us|we both|both of us|all [the] heroes|the [whole] (group|party)) {everyone=yes})
  involving: (FOR|involving|ON) ({named:character} [and <characters>]|(everyone|everybody|all of us|the [whole] (group|party)) {everyone=yes})
  said_performance:
  - "[with|at|on|and|has|for] [a|an|his|her|their|my] [total|base|final] <performance_word> [score|total|value] [of|is|at|comes to|equals] [a] {number:performance}"
  - "[with|at|and|<has_got>] [a|an] {number:performance} [for|in|total] performance"
  - "[with] [a] base [of|is] {number:performance}"
  favor: "[worldkeeper|world keeper] (favor|favour)"
  added:
  - "[plus|and|with|adding|spending] {count:tokens} [from] [a|the|my|his|her] (tokens|token)"
  - "[plus|and|with] (tokens|token) [of|add|worth|plus] {number:tokens} {+0.05}"
  - "[plus|and|with|adding|spending] {count:favor} [from|of|point of] [the] <favor>"
  - "[plus|and|with] <favor> [of|adds|plus] {number:favor} {+0.05}"
  - (plus|and|with|using) [the] <favor> {favor=1} {+0.1}
  - (plus {number:bonus}|minus {number:penalty}) {+0.1}
  said_keyword:
  - "[with|using|and|under|on] [the|his|her|my|their] (keyword|key word) [is|of] {name:keyword}"
  - (with|using) [the|his|her|my|their] {name:keyword} [as] [a|the|his|her|my] (keyword|key word)
  - "[with|using|and|under|on] [the|his|her|my|their] [two|three|both] (KEYWORDS|key WORDS) [are|of] <keywords> {-0.05}"
  - "[with|using] [the|his|her|my|their] (keyword|key word) {name:keyword} AND [[the] (keyword|key word)] {name:keyword}"
  - (with|using) [both] [the|his|her|my|their] <keywords> [as] [his|her|my] (KEYWORDS|key WORDS)
  keywords: "{name:keyword} [[{name:keyword}] (AND|OR|plus) {name:keyword} {-0.1}]"
  using: (using|uses) [both] [the|his|her|my|their] ({tag:keyword} [AND {tag:keyword}]|<keywords> {+0.3})
  effort: ([with|at|keep] [the] same performance|<said_performance>|<added>|<said_keyword>|<using>)
  hero: "{character}"
  bare_total: "[with|at|on|for|has|<has_got>] [only|just] [a|an] [measly|mere|solid|big|strong|mighty|lowly|whopping] {number:performance} {+0.1}"
  chooses: (chooses|picks|selects|calls|switches to|changes to|takes|goes (with|for)|opts (for|to)|declares|does|makes|uses|will|is|am|wants to|is going (to|for)|tries to|plays it safe and|commits to|attempts)
  the_moment: "[to] [a|an|the] {moment} [moment|approach|action]"
  challenge_kind: ([instant|group] challenge|unanswered attack {kind=attack}|social (conflict|challenge) {kind=social})
intents:
  present:
    examples: [challenge at difficulty five, unanswered attack at difficulty four, social conflict at difficulty five]
    weight: 5
    parts: [said_difficulty, said_stakes, said_pressure, involving]
    data:
    - sentences:
      - <challenge_kind> [(at|of|against) {number:difficulty}|{number:difficulty} {+0.1}]
      - (<add>|<set>|present|declare|pose|call for|run|do|here is|this is|it is|there is|we (have|face)|next|another) [a|an|the|this] [new|next] <challenge_kind> [(at|of|against) [a] {number:difficulty}|{number:difficulty} {+0.1}]
      - "[<add>|present|here is] [a|the] [new|next] <challenge_kind> (TO|<called>|IS|about) {phrase:stakes} {+0.2}"
      - "[<add>|present|here is] [a|the] [new|next] <challenge_kind> {phrase:stakes} <said_difficulty!> {+0.3}"
      - "[<add>|present|here is] [a|the] [new|next] <challenge_kind> <said_difficulty!> {phrase:stakes} {+0.6}"
      # Names that are unknown must be refused, and not kept as the stakes.
      - "[<add>|present|here is] [a|the] [new|next] <challenge_kind> <said_difficulty!> FOR <characters> {-0.3}"
      - "{phrase:stakes} IS a [new] (<said_difficulty!> <challenge_kind>|<challenge_kind> <said_difficulty!>) {+0.3}"
      - (<add>|enter) [a] [new] social conflict (between|with|against) [the] {named:_} [(and|against) [the] {named:_}] {kind=social}
      - "[<add>|present] [a] level {number:difficulty} <challenge_kind>"
  set_terms:
    examples: [the stakes are the bridge falls, set the difficulty to six, the pressure is rising water]
    data:
    - sentences:
      - (<set>|raise|lower|drop|bump|increase|reduce) [the|its] [challenge] <difficulty_word> [of <challenge>] [up|down] <to> [a] {number:difficulty}
      - "[make it|call it|it is|this is] <said_difficulty!> {+0.1}"
      - "[the] <difficulty_word> ((for|of) (this|that) [one|challenge]|here) (IS|will be) {number:difficulty}"
      - <said_stakes!> [<said_pressure!>] {+0.05}
      - (set|change) the [hit] stakes [to|as] {phrase:stakes}
      - (THE pressure IS|THE pressures are|(add|set) [a|the] pressure [to]) {phrase:pressure}
  declare:
    examples: [Varik advances with performance six, Varik prepares with performance five,
      Varik breaks through with performance four, advance with performance six,
      "Varik advances with the keyword Bold, base four, two tokens and one favor"]
    weight: 10
    parts: [effort, said_difficulty]
    data:
    - sentences:
      - <heroes> [both|all|each|also] [<chooses>] <the_moment> [together] [<bare_total>]
      - "[<chooses>] <the_moment> [(for|by|from) <heroes>] [<bare_total>] [(for|by|from) <heroes>] {+0.05}"
      - "{named:character} {name:_} (and|so) [he|she|they] [<chooses>] <the_moment> [<bare_total>] {+0.4}"
      - "{character} (moment|approach) (IS|will be) <the_moment> [<bare_total>]"
      - (put|mark|set|change|switch|move|sign) <heroes> [down|up|over] [moment] (for|as|on|to) <the_moment> [instead] [<bare_total>]
      - <bare_total> <heroes> [<chooses>] <the_moment>
      - "{named:character} <bare_total> <the_moment>"
      - <hero!> [has|gets|adds|acts|declares|changes to] (<said_performance!>|<added!>|<said_keyword!>) {+0.15}
      - "[my] performance [IS|of] {number:performance} {+0.15}"
      - (give|grant) {character} <added!>
      - (set|change) {character} performance TO {number:performance}
  resolve:
    examples: [resolve the challenge]
    weight: 5
    parts: [said_difficulty, for_them]
    data:
    - sentences:
      - (resolve|settle|work out|play out|finish|complete|conclude|run|decide|evaluate|score|wrap up|end|close [out]|adjudicate|execute) (<challenge>|[the|all|our|everyone's] (actions|moments|round|results)) {-0.02}
      - what is the (outcome|result) [of <challenge>] {+0.02}
      - how (does|did) (it|that|<challenge>) [all] (turn out|go|end)
      - (tell (me|us)|work out|see|find out) HOW (it|<challenge>) ((comes|turns|works|plays) OUT|ENDS [up]|GOES|WENT)
      - resolve [it|that|this|them] [all|everything|everyone|together]
      - ((settle|work out) (it|that|this)|(play|work|sort) (it|that|this) out)
      - (nobody|no one) else [is acting|acts] [so] (resolve [it]|play it out)
      - (see|get|(give|tell|show) (me|us)|work out|figure out|calculate|reveal|on to|time for|straight to) the (results|result|outcome|resolution|verdict)
      - (lock in [the|our] (moments|actions|choices)|lock (it|them) in) [and (resolve [it]|give us the (result|outcome))]
      - (we|i) resolve [it|that|<challenge>] {-0.05}
      - (resolve away|resolution|(tally|total|add) (it|them) [all] up)
      - (do|run|make) the (resolution|comparison|draw)
      - (see|find out|tell (me|us)) (who (succeeds|made it|makes it)|how (we|they|i|{named:_}) (did|do|does|fared))
      - (draw|pull) [the|a|our|my|your|their] [consequence] (tokens|token|consequences) [and resolve [it|<challenge>]]
      - (draw|pull) from the (bag|bags)
      - resolve [it|<challenge>] and draw [[the] tokens]
      - "[let's] (see|find out) how (it|that|this|<challenge>) (goes|turns out|plays out|resolves)"
      - ((everyone|everybody) (has declared|IS (in|ready))|that is (everyone|everybody)) [resolve [it|<challenge>]] {+0.1}
  withdraw:
    examples: [Varik sits this one out]
    weight: 0.2
    data:
    - sentences:
      - <characters> [is|will|is going to|wants to] (sits|stays|sitting) ((this [one]|that one|it|<challenge>) out|OUT [of] (this [one]|<challenge>))
      - <characters> (SKIPS|passes on|takes no part in|is not (in|part of|involved in)) (this one|<challenge>)
      - (leave|count) <characters> OUT [of (this [one]|it|<challenge>)]
      - <characters> (withdraws|backs out|drops out|stays out) [(from|of) <challenge>]
      - (take|remove) <characters> (out of|from) <challenge>
  drop_challenge:
    examples: [cancel the challenge]
    weight: 0.2
    data:
    - sentences:
      - (cancel|call off|abandon|<remove>) <challenge>
  read_challenge:
    examples: [read the challenge]
    reads: true
    data:
    - sentences:
      - (<whats>|describe|what was) (the|this|our) [current] (challenge|difficulty|stakes|pressure|declarations) [again]
      - (what is at stake|who has [not] declared [yet|so far]|who is (left|yet) to declare|how hard is (it|<challenge>)|challenge status)
      - (<whats>|what was) {character} (performance|moment|keyword)
  set_base:
    examples: [Varik's base performance is four]
    weight: 0.3
    data:
    - sentences:
      - "[<set>] [the] {character} base [performance] (IS|TO|at) {number:performance} {-0.05}"
      - ([the] {character} has|give [the] {character}) [a] base performance [of] {number:performance} {-0.05}
  odds:
    examples: [odds of a breakthrough]
    topic: challenges
    data:
    - sentences:
      - "[<whats>] [the|my|our] (odds|chances|risks) [of|for|on|with|if (i|we)] <the_moment>"
  what_to_roll:
    examples: ["what do I draw?"]
    topic: challenges
    data:
    - sentences:
      - (what|which) [bag] (do|should) (i|we) draw [from]
      - <roll> [the dice] {+0.1}
  answer:
    data:
    - requires_context: {asking: choice}
      sentences:
      - "[<chooses>] [a|an] {moment:answer} [bag] {-0.1}"
      - "[toward|towards] (FOR {answer=for}|against {answer=against}) [us|the heroes]"
