# What the plain game's sentences share. They are matched word for word: see docs/games/plain.md.
language: en
lists:
  # These three hold no names. The game's own reader fills them from the line.
  colour: {live: true, closed: true}  # A few words that change nothing: "with a rusty axe".
  implied: {live: true, closed: true}  # No words: whoever the clause before was about.
  aimed_at: {live: true, closed: true}  # No words: whoever that one acted on.
expansion_rules:
  people:
  - "[the] {character} [<more_people>]"
  - "{character} THE {colour} {+0.1}"
  - (both|all|each|every) [of] [the] [two|three|four|five|six] [remaining|surviving|other] {character} [<more_people>] {each=1}
  - "{named:character} you"
  - the (other|same|remaining|last) {named:character}
  - (everyone|everybody|THE [whole] TABLE|[(each|all|every member) of] [the] [whole|entire] party|the [whole|entire] group|all the (characters|players|pcs|heroes|combatants)) [in the party] {character=@everyone} [<left_alone>]
  - (everyone else|everybody else|the rest of (you|us)) {character=@everyone} {others=1}
  - (both of (us|you)|you (two|both)) {character=@both}
  - ((all|each) [three|four|five] of (us|you)|(we|you) [are] all|we each|us all|y'all) {character=@everyone} [<left_alone>]
  - ((all|each) [of] [the] (enemies|monsters|foes|bad guys)|the (enemies|monsters|foes|bad guys)|every (enemy|monster|foe)) {character=@foes}
  more_people: ((and|as well as|along with) <people>|[the] {named:character} <more_people>)
  left_alone: (except|but|apart from|other than) [for] {named:spared}
  subjects: (<people>|{implied:character}) [both {each=1}|all {each=1}|each {each=1}]
  one_subject: ([the] {character}|{implied:character})
  doer:
  - "[the] {character:by} ['s {colour}]"
  - "{implied:by}"
  - "[it|that|this|which|my|his|her|its|their] [{colour}]"
  is_or_are: (is|are|am)
  has_got: (has|have|has got|have got|got|(has|have) only got)
  points_of_life: (hit points|hp|hitpoints|health [points]|h p|life [points]|points of health)
  some_dice: "[{count}] (d {sides} [s]|{sides} SIDED [<dice>]) [<and_more>]"
  and_more:
  - "[<kind_of_harm>] plus (<some_dice>|{number:plus} [<and_more>])"
  - minus {number:minus} [<and_more>]
  quantity: ({number:amount} [<and_more>]|<some_dice>)
  kind_of_harm: (slashing|piercing|bludgeoning|fire|cold|acid|poison|lightning|thunder|force|necrotic|radiant|psychic|falling|fall|magic|magical|sneak attack|smite|bleed|electricity|sonic|frost|ice|crushing|physical|weapon|holy|unholy|divine|arcane|precision|bonus|extra)
  a_modifier: "[a] (plus {number:bonus}|(minus|negative) {number:penalty})"
  a_fight: (fight|combat|battle|encounter|initiative|skirmish)
  the_order: "[the] (initiative [order|list|tracker|count]|[turn|combat|battle] order|fight|combat|battle|encounter|tracker|order)"
  init: (initiative|init)
  armour: (ac|a c|armor class|armour class)

  # A line with one of these is about the game's numbers, so it is never only story.
  of_the_game:
  - (initiative|init|hp|hit points|hitpoints|ac|dc|armor class|armour class|saving throw|death save|spell slot)
  - (COMBAT|next turn|my turn|'s turn|end of turn|(long|short) rest|check for|ROLL for)
  # So is one with these and a number.
  telling: (<of_the_game>|damage|damaged|dmg|health|heal|healed|healing|ROUNDS|round|TURNS|bonus|modifier|to hit|save|check|temp|temporary|d {sides:_}|attack|{skill:_}|{ability:_}|{saved:_})
  # Talk beside a request that has one of these may change it, so the player is asked.
  qualifying:
  - (half|halved|halve|double|doubled|twice|resist|resisted|resistant|resistance|immune|vulnerable|reduced|minus|plus)
  - (advantage|disadvantage|temp|temporary|max|maximum|instead|except|respectively|LASTS|(long|short) rest|dc|(in|on) the (order|tracker)|until|(each|every|per|next) (round|turn)|ROUNDS)
  not_colour: (<of_the_game>|<qualifying>|miss|missed|heal|healed|healing|cure|and|then|but|or|d|damage|called|named|npc|character|{affliction:_}|<trades>)
  trades: (haggle|buy|bought|sell|sold|pay|paid|bribe|trade|offer|hire|DEAL with|bargain|wager)
  treasure: "{number:_} [more] (gold|gp|silver|sp|copper|cp|platinum|pp|coins|xp|exp|experience)"
  # What a player may expect to be counted.
  a_gain:
  - <treasure>
  - ({named:_}|I|WE|YOU|HE|SHE|THEY|everyone|everybody) [each|all] (<has_got>|get|gain|earn|lose|spend|pocket) {number:_}
  # "Blind to his faults" is no condition.
  figurative: (BLIND|BLINDED|DEAF|PRONE) TO
  not_a_name: (<suffers>|<strikes>|<deals>|<heals>|<add>|<set>|<roll>|<called>|subtract|deduct|restore|<of_the_game>|damage|health|check|<a_fight>|{skill:_}|{ability:_}|temp|temporary|bonus|attack|lose|gain|apply|turn|next|point|level|order|no|else|nat|natural|{saved:_})
  not_a_roll: (advantaged|disadvantaged|<roll>|rolled|fail|failed|pass|passed|made|succeed|botch|<suffers>|<deals>|heal|lose|gain|make|use|cast|over|away|aside|under|back|forward|off|down|around|past|clear|high|low|badly|poorly|again)
  # In the talk before a bare "six damage", these show that its subject is the one hurt.
  comes_to_harm: (fall|fell|trip|slip|fail|failed|stumble|step (on|in|into)|<is_or_are> (hit|caught|burned|struck|bitten)|get (hit|caught|burned|struck|bitten))
  tends: (on|onto|to|touch|give|feed|over)
  looking_back: (last|previous) (round|turn|fight|combat|battle)
  of_healing: (<a_cure>|heal|healed|healing|potion)
  # Talk that runs on from a request with no pause.
  trailing: (from|because|as|when|while|since|after|thanks|due|with|by|in|at|which|who|before|for (the|his|her|that|being)|to (the|his|her|their)|trying|using|cause)
  # Talk that holds one of these may be a request that was not understood.
  relates: (ADMITS|CONFESSES|EXPLAINS|REVEALS|CLAIMS|MENTIONS|WHISPERS|INSISTS|SWEARS|WARNS|RECALLS|MUTTERS|SAYS THAT|TELLS YOU)
  an_order: (ADD|REMOVE|ROLL|SET|TICK|UNDO|<init>|<points_of_life>|damage|slot|next turn|(fight|combat|battle|encounter) (ENDS|IS OVER)|<is_or_are> {condition:_})
intents: {}
