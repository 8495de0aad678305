# Asking the oracle, in Ensemble and Loner.
language: en
topic: the oracle
expansion_rules:
  chance: (chance|bonus <dice>|advantage <dice>)
  risk: (risk|penalty <dice>|disadvantage <dice>)
  some_pool:
  - "{count:chance} <chance> [<dice>] [in (my|our) (favor|favour)]"
  - "{count:risk} <risk> [<dice>] [against (me|us)]"
  - "{count:chance} (extra chance [<dice>]|<dice> (of|for) chance|FOR chance)"
  - "{count:risk} (extra risk [<dice>]|<dice> (of|for) risk|FOR risk)"
  - (chance <dice> {number:chance}|risk <dice> {number:risk}) {+0.25}
  - (chance [x] {number:chance}|risk [x] {number:risk}) {+0.25}
  - (chance die {chance=1}|risk die {risk=1}) {+0.2}
  - (chance dice {chance=?}|risk dice {risk=?}) {+0.2}
  - "{number:chance} (tags|things|tag) (help|helping|[are] in (my|our) (favor|favour)|for) [me|us]"
  - "{number:risk} (tags|things|tag) (hinder|hindering|hurt|against) [me|us]"
  - ({number:chance} (helps|helpful tags|advantages|in (my|our) (favor|favour))|{number:risk} (hinders|hindering tags|disadvantages|against (me|us)))
  pool:
  - with <some_pool>
  - (i|we) (have|have got|get) <some_pool>
  - and <some_pool>
  - <some_pool>
  # The die that was counted is the tag's own.
  - "[with|and] <some_pool> (FROM|FOR|because of|thanks to|due to|off) [<owner>] [{kind_of_tag:_}] {tag:_} [{kind_of_tag:_}] [AND [<owner>] {tag:_} {+0.05}] {-0.05}"
  - with (chance {chance=?}|risk {risk=?}) {+0.3}
  - (no|without [any]) (chance [<dice>] (or|and|nor) risk [<dice>]|modifiers|extra dice|bonuses|advantage|disadvantage|tags) {plain=1}
  - NEITHER (advantage NOR disadvantage|chance NOR risk) {plain=1}
  - "[and] (nothing|none) (in (my|our) (favor|favour)|for [me|us]|helping [or (hurting|hindering)]|against [me|us]|hindering|hurting|else|extra|added|either way)"
  - without [any] (chance {chance=0}|risk {risk=0}) [<dice>]
  - (straight|plain [old]|normal|basic|neutral|flat|simple|regular|standard|unmodified|even|bare|ordinary) {plain=1}
  reported: ((i|we) [have] [just] (rolled|got|threw|thrown|tossed)|[just] (rolled|threw)|[i] rolled (my|our) own [dice] and got)
  faces:
  - <own_faces>
  - <for_them>
  - (it|that|they) (came up|landed on|shows) [a|an] <numbers>
  more_pool:
  - "[with|add] ({count:more_chance} more chance|(another|an additional) chance {more_chance=1}|{count:more_risk} more risk|(another|an additional) risk {more_risk=1}) [<dice>] {builds=1}"
  - "[with] ({number:more_chance} (less|fewer) chance|{number:more_risk} (less|fewer) risk) [<dice>] {fewer=1} {builds=1}"
  - add ({count:more_chance} chance|{count:more_risk} risk) [<dice>] {+0.05}
  owner: (the|his|her|their|my|our|[the] {named:_})
  helps: "[<owner>] [{kind_of_tag:_}] {tag:helps} [{kind_of_tag:_}]"
  hinders: "[<owner>] [{kind_of_tag:_}] {tag:hinders} [{kind_of_tag:_}|detail]"
  all_helping: <helps> [[and|plus] <all_helping>]
  all_hindering: <hinders> [[and|plus] <all_hindering>]
  tags:
  - (using|uses|use|helped by|aided by|boosted by|backed by|armed with|thanks to|(rely|relies|lean|draw|call|count) on|invoke|wield) <all_helping>
  - (against|versus|vs|despite|hindered by|hampered by|in spite of|opposed by|slowed by|held back by|facing|struggling with|dealing with|up against) <all_hindering>
  - "[with|using] <all_helping> [both|all] (helps|help|helping|applies|in (my|his|her|our|their) (favor|favour)|on (my|his|her|our|their) side|[as|for|gives [me|him|her]|giving [me|him|her]|adds|adding|grants|is worth|counts as] (a|one) chance [die]|CHANCE DIE) [me|him|her|us|them]"
  - "[with|against|versus|vs|despite] <all_hindering> [both|all] (hinders|hurts|hindering|(holds|holding) (me|him|her|us|them) back|(slows|slowing) (me|him|her|us|them) [down]|gets in the way|[counts|counting|works|working] against (me|him|her|us|them)|[as|for|gives [me|him|her]|giving [me|him|her]|adds|adding|is worth|counts as] (a|one) risk [die]|RISK DIE) [me|him|her|us|them]"
  - <all_helping> FOR [and] <all_hindering> against
  - "[with] [<owner>] [{kind_of_tag:_}] {tag:either} [{kind_of_tag:_}] {+0.25}"
  - using {name:helps} {+0.45}
  - against [the] {name:hinders} {+0.5}
  tags_at_work:
  - (using|uses|(rely|relies|lean|draw|call) on) <all_helping>
  - (WITH <all_helping> (against|versus|vs)|against|despite) <all_hindering>
  with_leverage:
  - (WITH|using|spending|use|spend|burn|cash in|and|plus|add|put|throw in) ({character:leverage}|[the] {leverage=@}) [banked] leverage [(on|into|in) (it|this|that)] [<its_die>]
  - (WITH|using|spend) the leverage [that] {character:leverage} (banked|has|holds|saved)
  its_die: (for|as|to get|to add) (an|a|the|one) [extra|bonus] (chance [die]|die|advantage)
  tied:
  - (tied to|tie it to|linked to|risking|on pain of|under|against|ticking) [the] {track} [clock]
  - "[with] [the] {track} [clock] (at stake|on the line|ticking)"
  - (NOT (tied|linked)|UNTIED|unrelated) [(to|from) [the] ({track:_} [clock]|clock)] {untied=1}
  cause: "[the|his|her|my|our] {name:_} (gives|adds|means|is worth) [me|us|him|her] <some_pool> {+0.2}"
  attempt: (has a go|gives it a (go|try|shot)|tries it|goes for it|makes an attempt|attempts it|takes the roll) [at it]
  reason: (FOR the|because of [the]|due to [the]|from the|on account of [the]) {name:_} {+0.3}
  roller:
  - "[for|as|by] [the] {named:character} {+0.12}"
  - (against|versus|past|on) [the] {named:facing} {+0.15}
  each_hero: (EVERYONE|EVERYBODY|(ALL|EACH|BOTH) of (you|us|them))
  oracle_details: (<pool>|<more_pool>|<edge>|<tags>|<with_leverage>|<tied>|<cause>|<reason>)
  one_extra: "[with] ({count:chance} EXTRA chance|{count:risk} EXTRA risk) [<dice>] {adding=1} {-0.05}"
intents:
  again:
    parts: [one_extra]
  explain:
    examples: [what is leverage]
    data:
    - sentences:
      # With two of the book's terms in it, a question is about the rules.
      - (do|does|can|IS|are|should) [<aside>] {term} [and|or|<aside>] {term:_} [<aside>] {+0.6}
      - (tell|remind) me how {term} works
      - can {character:_} [still] {term} {+0.1}
      - (do|does) {term} (matter|count|do anything|mean anything)
      - (whose turn is it|is it (my|our) turn|who goes (first|next)) {term=turn order}
  odds:
    examples: [odds with two chance dice]
    reads: true
    parts: [oracle_details, roller]
    data:
    - sentences:
      - "[<whats>] [the|my|our] odds [of (a yes|success|succeeding)] [if (i|we) roll|on a roll|of rolling]"
      - <whats> (the|my|our) (chances|probability|likelihood|probabilities) [of (a yes|success|succeeding)] [if (i|we) roll|on a roll]
      - how likely (is a yes|is success|am i to succeed|are we to succeed|is it) [if (i|we) roll]
      - (probability|chances) of [a] (yes|success)
  what_to_roll:
    examples: ["what do I roll?"]
    reads: true
    weight: 0.5
    parts: [oracle_details, roller]
    data:
    - sentences:
      - (what|which|how many) [dice] (do|does|should) [i|we] (roll|pick up|need|keep) [for [a|the] ([scene] transition {purpose=transition}|twist {purpose=twist}|table {purpose=table}|attack)]
  run_its_course:
    examples: ["has this scene run its course?"]
    topic: scenes
    weight: 0.2
    parts: [oracle_details, faces]
    data:
    - sentences:
      - has <this_scene> run its course
  roll:
    examples: [roll with two chance dice, roll, roll with one chance and three risk, "is the door locked?",
      Varik rolls using Shadow Walker against Extremely Vigilant, "how well do I do?", roll with two risk dice,
      roll with Varik's leverage, roll with two chance dice and one risk die]
    weight: 14
    parts: [oracle_details, faces, roller]
    data:
    - sentences:
      - roll
      - "{question}"
      - <roll> (the dice|dice|it|them|for it|[the] oracle|the action die|the pool|the bones)
      - (ask|consult) the oracle [[whether|if|about] {phrase:question}]
      - (<roll> to (see|find out)|ask|check|find out|let's see|i wonder|i (want to|wanna|need to) know|what i (want|need) to (ask|know) is|tell me) (whether|if) {phrase:question}
      - (oracle|action) (roll|check)
      - (what (does|do)|[let's] (see|hear) what) the (oracle|dice) (say|think|reckon) {-0.1}
      - (what (does|do)|[let's] (see|hear) what) the (oracle|dice) (say|think) [about|on|as to] (WHETHER|IF) {phrase:question}
      - let the (oracle|dice) decide
      - (just|only) [give me|gimme] the (action|ONE) die
      - "[<roll>] ONCE WITH (<some_pool!>|<edge>) {-0.05}"
      - (dice please|dice time|hit me with the oracle)
      - action die [only|alone]
      - <some_pool!> {+0.1}
      - (do|give|get) (me|us) one WITH <some_pool!> {-0.1}
      - "{question} <roll>"
      - "{named:character} (rolls|makes a roll|is rolling|tries)"
      - HOW WELL (does|did) THE {name:_} GO [for (me|us)] {how_well=1}
      - how well (do|does|did) (i|we|he|she|they|it|{named:character}) (do|go|{phrase:question}) {how_well=1}
      - "{named:character} (tries|attempts|wants|is trying) TO {phrase:question} <roll> {+0.1}"
      - "({named:character}|I|HE|SHE|WE) {phrase:question} <tags_at_work!> {+0.3}"
      - "({named:character}|I|HE|SHE) {phrase:question} WITH <all_helping!> {story=likely} {+0.4}"
      - (yes or no|oracle question|question) {phrase:question} {+0.2}
      - <roll> to {phrase:question} {+0.3}
      - "{named:character} ROLLS TO {phrase:question} {+0.1}"
      - <each_hero> [(has|have|needs|need) to|must] (ROLL|ROLLS) [(TO|FOR) {phrase:question}] {one_by_one=1}
      - ROLL FOR <each_hero!> {one_by_one=1}
      - "{named:character} <attempt>"
      - "{named:character} <tags_at_work!> TO {phrase:question} {+0.15}"
      - "{named:character} <tags_at_work!> TO {phrase:question} <roll>"
      - (do your thing|let it fly|let them fly|let's see what fate (says|has to say))
      - <roll> [just|only] THE (ONE|SINGLE|LONE) [action] <dice> [alone] {-0.05}
  amend:
    data:
    - sentences:
      - "[my|his|her|the] {tag:helps} SHOULD [have] (HELPED|HELP|(COUNTED|COUNT) (FOR|in (my|our|his|her) (FAVOR|FAVOUR))) [me|us|him|her] [not (counted against|hindered|against) [me|us|him|her]] {adding=1}"
      - "[my|his|her|the] {tag:hinders} SHOULD [have] (HINDERED|HINDER|(COUNTED|COUNT) AGAINST) [me|us|him|her] [not (counted for|helped|for) [me|us|him|her]] {adding=1}"
