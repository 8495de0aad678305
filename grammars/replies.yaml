# What people say round an answer, and how they correct their own words. These are matched word for word.
# {name:_} takes any words up to the next pause. See docs/grammars.md.
language: en
expansion_rules:
  that: (it|that|this|that one|this one|this part|this bit|that part|that bit|[the|this|that] (question|step))
  a_while: (a|one|two|just a|half a) (sec|secs|second|seconds|moment|mo|minute|min|tick|bit)
  not_sure: ([i] do not [really] know|dunno|idk|[i am] not [really|too|quite|so] sure|[i have] no (idea|ideas|clue)|[i] have not [got] a clue|[i] can not (think|decide|choose|come up with|pick))
  padding: (and|but|i mean|honestly|to be honest|for me|for her|for him|for them|for now|for the moment|at all|again|instead|on that|about that|here|yet|though|i said|i would say|probably|lol|haha|oh dear|oh god|ooh|tonight|either)

  "yes":
  - (yes|yeah|yea|yeh|ya|yah|yep|yup|aye|y|uh huh|mhm|mm hmm|mmhmm|affirmative|absolutely|definitely|certainly|indeed|exactly|precisely|correct|totally|obviously|agreed|confirm|confirmed|bingo|perfect|true)
  - (sure [thing]|for sure|of course|by all means|why not|you bet|you got it|spot on|please do|[i|we] do|it is|it does|[i] (guess|suppose|think) so|might as well|may as well|make it so|proceed|i would love that|i would (love|like) that)
  - (go (on|ahead|for it)|carry on|do (it|that|so)|let 's (do (it|that|this)|go)|go with (it|that)|count it [anyway]|keep (it|that)|use (it|that)|[i] (love|like) (it|that [one])|i will take (it|that))
  - (that is|that sounds|sounds|it is|looks) (right|correct|good|great|fine|perfect|lovely|okay) [to me|by me]
  - (that works|works [for me]|(good|close|near|fair) enough|that is (the one|what i (meant|said|want|wanted|asked))|that one)
  "no":
  - (no|nope|nah|naw|nay|n|uh uh|nuh uh|negative|no way|no need|wrong|incorrect|not (really|quite|that [one]|exactly|at all|now|yet|this time|today|right now))
  - ((absolutely|definitely|certainly|of course|better|probably|maybe|[i would] rather|let 's|[i] (guess|think)) not|[i] do not think so|[i] do not [do (it|that)|bother|want (to|that|it)]|it is not|it does not)
  - (that is (wrong|not (it|right|what i (meant|said|want|wanted|asked)))|[i] do not like (it|that [one])|maybe later|later|i am (good|fine)|we are (good|fine))
  skip:
  - (skip|pass [on]|leave out) [<that>]
  - (next [one|question|step]|move on|moving on|leave <that> (blank|empty|out|open)|[i will|we will|we can|can we] (come back to|decide|fill in|do|work out|figure out) [<that>] [in|out] later)
  - (none|nothing|neither|nobody|no one) [else|more|of (them|those|these|the above)|one|comes to mind|really|i can think of|from me]
  - (no more [lines|veils]|no others|not any|that is (it|all|the lot|everything|enough|plenty)|that is (all|everything) {name:_}|that is it for {name:_}|one is (enough|plenty|fine|all)|(just|only) (the|that) one [is (fine|enough)]|i (only|just) (want|need) one|that will (do|be all)|just that|(enough|no more) (gear|skills|stuff|items|kit))
  - (i|we|he|she|they) ((do|does|did) not (have|need|want|carry)|(has|have) not got|(has|have) not) (one|any|anything|another|a second|more) [one|more|else|others]
  - "[i|we|he|she|they] ((do|does) not (have|need|want) (a|an|any|another)|(has|have) no|no) [second|other|more] (concept|skill|skills|frailty|frailties|weakness|weaknesses|flaw|flaws|gear|goal|motive|nemesis|enemies|lines|veils)"
  - (i|we|he|she|they) (has|have|carries|carry) (none|nothing) [else]
  - (he|she|they|i) (only|just) (has|have|needs|need) (one|the one|that)
  cancel:
  - (never mind|nevermind|nvm|forget ([about] (the|that) [whole] {name:_} (thing|business|idea)|about it|i asked|i said anything|<that>)|cancel [<that>]|abort|leave it|drop it|scrap (it|that)|[it] does not matter|no matter|do not worry [about it]|[i] [have] changed my mind|on second (thought|thoughts)|ignore (that|me))
  leave:
  - (stop|quit|exit|end|finish|leave|cancel|enough [of|with]|no more) ([the|these|this|all the|your] (questions|guide|interview|character creation|session zero)|asking [me|us] [questions|things])
  - ((i am|we are|she is|he is|they are|[the] character is) [all] (done|finished|ready) [with {name:_}]|[all] done|finish [up|here|there]|finished|enough|stop (here|there|it|now|this)|let 's (stop|finish|just play|play|start playing|get (going|on with it|playing)) [here|there]|(can|could|shall) we (stop|just play|start playing) [here|there])
  - (skip|leave|forget) (the rest [of {name:_}]|everything else|all (this|that|of it|the rest))
  - "[i will|we will|let 's|can i|can we] (do|finish|fill in) (the rest|this) later"
  - (that is enough (for now|questions)|(i|we) (just want to play|want to stop|do not want to do this [any more|anymore]))
  back:
  - (go back|back [up]|step back|go back to the (last|previous) (one|question|step)|[the] previous [one|question|step]) [one|a step|one step|a question|one question|a bit]
  - "[i (want|need) to|i would like to] (change|redo|fix) (my|the|that) (last|previous) (answer|one)"
  wait:
  - (wait [up]|hang on|hold on|hold up|hang about|hold that thought|hold your horses|bear with [me|us]|stand by|brb|be right back|back in <a_while>|(give me|give us|gimme|i need|wait|hang on|hold on|just) <a_while> [{name:_}]|<a_while>|sec)
  - ((let me|lemme|i need to|i have to|i will have to|i am trying to) (think|see|check|have a think|look|consider|decide) [{name:_}]|let 's (see|think)|[i am] [still] (thinking|deciding|looking) [about (it|that)])
  - "[that is] [a] (good|tough|hard|tricky|difficult|interesting) (question|one)"
  - (that is (hard|tough|tricky)|[i] have not (decided|thought {name:_}))
  suggest:
  - <not_sure> [{name:_}]
  - (you (tell me|pick|choose|decide|name (him|her|them|it)|do it) [one|a name|something]|(up to|over to) you|your (call|choice|pick)|dealer 's choice|surprise (me|us)|whatever [you (like|want|think) [{name:_}]]|anything [will do|is fine|you like]|i do not (mind|care)|i am (stuck|blank|drawing a blank|out of ideas|(bad|terrible|rubbish|no good) (at|with) (names|this)))
  - "[you] (pick|choose|suggest|invent|generate|make up|think of|think up|come up with|give me|roll [me|up]|randomise|randomize) (one|something|anything|(a|an|some) [random|good|cool] (name|idea|ideas|suggestion|suggestions|one|concept|skill|frailty|goal|motive|nemesis)) [random|at random|else|good|cool]"
  - (make (one|something|it) up|roll for (one|it)|[something|at] random|suggest|[got] any (ideas|suggestions)|(ideas|suggestions)|what would be good|what (do|would) you (suggest|think|pick|recommend)|help me (pick|choose|decide|out)|[give me|try] (another [one|name|idea|suggestion]|something else|a different one))
  explain:
  - (what do you mean [{name:_}]|what does <that> mean|(like|such as|meaning) what|such as|for (example|instance)|how do you mean|[i] do not [really|quite] (understand|get|follow|know what {name:_} means) [{name:_}]|i am (confused|lost)|explain [<that>])
  - (what (kind|sort|type) of (thing|things|stuff) [{name:_}]|[give me|got|do you have|i have] (an|some|any) (example|examples) [{name:_}]|what (are|were) (my|the) (options|choices) [{name:_}]|what (do|should|can) i (say|put|write) [here])
  already:
  - (i|we) [have] (already|just) (gave|given|told|said|did|done|answered|named|listed) [{name:_}]
  - (i|we) [have] (gave|given|told|said|did|done|answered|named|listed) [{name:_}] already
  - (you [have] (already|just) (asked|have|got) [{name:_}]|(did|have) (not i|i not) [just|already] {name:_}|i told you [{name:_}]|that (was|is) (two|both) [{name:_}])
  okay: (that will do|okay|ok|k|alright|all right|please|fine|cool|right|good|great)

  # Said of an idea that was just offered, this keeps it.
  approval:
  - ((that|he|she|it|they) (will|'ll) do [nicely]|(that|it) (works|fits) [for me]|works for me|good (enough|one|name|idea))
  - ((i|we) (can (work|go|run|live) with|(like|love)) (that|it|him|her) [one|name|idea]|love it|perfect|sold)
  - (that is|sounds) (good|great|perfect|the one)
  # Said after a line was kept as story, this takes it out.
  not_for_you:
  - "[(scratch|ignore|delete|undo|not) that] (i was (talking|speaking) to {name:_}|i was not (talking|speaking) to you)"
  - "[(scratch|ignore|delete|undo) that] (that|it) (was|is) (not ([meant] for you|[part of the] story|in character|part of the game)|out of character|[meant] for (the|my) {name:_})"

  # Said to a question about a roll, this agrees to it.
  roll_it: "[just] (roll|throw) [it|them|that|for it|anyway|it anyway|the dice]"
  trailing_off: (is|was|that|um|uh|er|erm|hmm|well) [<trailing_off>]

  # Before an answer in the player's own words.
  hesitating: (um|uh|uhm|umm|er|erm|hmm|hm|oh|ooh|ah|okay|ok)
  before_a_note: (um|uh|uhm|umm|er|erm) [<before_a_note>]
  before_a_premise: (<before_a_note>|that)
  before_a_name:
  - (<hesitating>|i (think|guess|suppose|reckon)|maybe|perhaps|probably|actually|how about|what about|[let 's|i will|we will|i am going to|i am gonna] go (with|for)|(let 's|i would|i will) (say|do|take|have|pick)|(i would) like [to]|i (was|am) thinking [of|about]|well|so|and|also|put down|make it|just|yeah|yep)
  - "[let 's|i will|we will|you can|just|i want to] (call|name) (it|him|her|them|me)"
  - ((his|her|its|their|my|the|my character 's|the character 's) name (is|will be|would be|could be|should be)|(it|he|she|they|i|my character) (is|are|am) (called|named)|(he|she|they|i) (goes|go) by|it is|that would be|it will be)
  before_their_name: (<before_a_name>|{phrase:lead} (call (him|her|them|me|it)|called|named|name is [(gonna|going to) be])|i am [playing|going to play|going to be]|i (play|will play|will be|will be)|(he|she|my character|this) is|they are)
  before_a_limit:
  - (<before_a_name>|or|no|for me|(nothing|anything|no [stuff|scenes]) (with|about|involving))
  - i (am [really] not (comfortable|okay|ok) with|do not want [any]|would rather not have|can not (do|handle|stand))
  after_a_limit: (please|pls|plz|thanks|thank you|too|as well|either|for me|[to be] veiled|if that is (okay|ok|alright)) [<after_a_limit>]
  after_a_name: (i (think|guess|suppose|reckon)|maybe|perhaps|probably|please|thanks|i would say|or something|(sounds|is) (good|fine|right)|will do|for now|um|uh|er|hmm|[and] that is (it|all)|nothing else)

  # Before each part of a sheet. With no kind, the part is of the kind that was asked for.
  whose: (his|her|their|my|its|the|a|she 's)
  somebody: (he|she|they|i|who)
  being: (is|am|are)
  heading:
  - "[<whose>] [first|second|other|main|biggest] (concept {kind=concept}|(skill|skills) {kind=skill}|(frailty|frailties|flaw|weakness) {kind=frailty}|(gear|equipment) {kind=gear}|goal {kind=goal}|(motive|motivation) {kind=motive}|(nemesis|enemy) {kind=nemesis}) (is|are|would be|will be) [that <somebody> [<being>]|to]"
  - "[<somebody>] (has|have|with) (the|a) ((skill|skills) {kind=skill}|frailty {kind=frailty}|gear {kind=gear}|goal {kind=goal}|concept {kind=concept}|motive {kind=motive}|nemesis {kind=nemesis})"
  - "[for|as] (concept {kind=concept}|(skill|skills) {kind=skill}|frailty {kind=frailty}|gear {kind=gear}|goal {kind=goal}|motive {kind=motive}|nemesis {kind=nemesis})"
  - "[[<somebody>] <being>] [also|really|very|pretty] (good|great|skilled|an expert|trained|handy) (at|in|with) {kind=skill}"
  - "[<somebody>] [also] (carries|carry|<being> carrying|wields|packs|owns) {kind=gear}"
  - "[<somebody>] (wants|want|hopes|hope) to {kind=goal} {loosely=1}"
  - "[<somebody>] <being> [more of|basically|sort of|kind of] (a|an) {kind=concept} {loosely=1}"
  - (<somebody> [also] (<being>|(has|have) [got]|knows|know|can)|also|plus|because|<being>|at) [also]

  # Signs that a line is talk, and not the name or the tag that was asked for.
  talk_of_asking:
  - (you|your|sorry|thanks|question|questions|answer|answers|options|choices|list|skip|skills|weaknesses|gear|concept|frailty|goal|motive|nemesis)
  - (anything|everything|whatever|whichever|enough|yet|still|already|later|idea|ideas|sure|thinking|decide|decided|deciding|said|mean|done|bothered|blank|same|brb)
  not_in_a_label:
  - (i|we|me|he|she|they|let|that|this|these|those|it|them|there|here|both|either|one|ones|something|nothing|else|again|think|now|almost|nearly|any|many|gimme)
  - (what|how|when|why|who|which|where|am|is|are|was|were|do|does|did|have|has|had|can|could|would|should|will|need|needs|back in|getting|going|lots of)
  not_an_opening: (that|this|it|there|not|no|what|how|(i|we) (will|would|have not|do not|can not|need to think)|(have|has|do|can) not)
  before_a_frailty: "[<somebody>] [(can|does|do|will) not]"

  # Picking from a list.
  place: (first {place=1}|second {place=2}|third {place=3}|fourth {place=4}|(last|latter|final) {place=last}|former {place=1}|1 st {place=1}|2 nd {place=2}|3 rd {place=3}|middle {place=middle})
  numbered: ((one|1) {place=1}|(two|2) {place=2}|(three|3) {place=3}|(four|4) {place=4})
  picking:
  - "[the] <place> [one|option|choice|name] [you (said|mentioned)|of (them|those|these|the two|the three)]"
  - "[number|option] <numbered>"
  - "[do] ((all [three|four]|each [one]|every one|everyone|everybody|the [whole] lot) {place=all}|(both|the two|the pair) {place=both}) [of (them|those|these|us)]"
  - ((them all|one each|they all do) {place=all}|(them both|they both do) {place=both})
  - (either|whichever|any) [one|of them] [is fine|will do] {place=1}

  # Correcting one's own words. `sure` marks a wording that can be nothing else.
  oops: (no|nope|sorry|oops|whoops|wait|hang on|my bad|my mistake|typo|oh|ah|um|er|actually) [<oops>]
  objecting: "[oh|ah|um|er|wait|actually|hang on] (no|nope|sorry|oops|whoops|my bad|my mistake) [<oops>]"
  meant: (i (meant|mean) [to (say|write|type|put)|(it|that) (as|to be)]|i said|make (that|it)|(that|it) should (be|have been|say|read|have said)|should be|(that|it|he|she) (was|is) (meant|supposed) to (be|say)|change (that|it) to|correction|typo|i should have (said|written|put)|(call|name) (it|him|her)|it is (spelled|spelt))
  should_say: (that|the|his|her|my|their) [last] (note|thread|detail|name|goal|motive|concept|frailty|nemesis) should (say|read|be)
  it_is: (it|that|he|she|they|(his|her|their|the) name) (is|was|are|were) [actually|really|called]
  there:
  - (fix|change|correct|edit) (that|the|my) [last] (note|thread|detail|clue)
  - in (that|the|my) [last] (note|thread|detail|clue|secret|name|line|story|one)
  correction:
  - "[<oops>] [<there>] [can you|please] (change|swap|replace|correct|fix|switch) [the word] {phrase:old} (to|with|for|into) {phrase:new} [<there>] [please] {sure=1}"
  - "[<oops>] [<there>] [<meant>|<it_is>|<should_say>] {phrase:new} [and] (not|instead of|rather than) {phrase:old} [<there>] [sorry]"
  - "[<oops>] [<it_is>] not {name:old} [but|<meant>|<it_is>|sorry] {phrase:new} [<there>] [sorry]"
  - "[<oops>] [<there>] {phrase:old} should (be|have been|say|read) {phrase:new} [<there>]"
  - "[<oops>] (<meant>|<should_say>) {phrase:new} [instead|sorry] {sure=1}"
  - "[<oops>] (scratch|strike|forget) {name:old} (<it_is>|<meant>) {phrase:new}"
  - "[<oops>] {phrase:lead} i meant [to say] {phrase:new} {sure=1}"
  - "[<oops>] {name:new} (i (mean|meant)|sorry|rather)"
  - <objecting> [<it_is>] {phrase:new} [instead|sorry] {objects=1}
  - <oops> [<it_is>] {phrase:new} [instead|sorry]
  renaming: <oops> (call|name) (it|that)
  a_kind: "[(it|that) as|as|for|under] [a|an|his|her|my|their|one of (his|her|my|their)]"

  asking_anew: ([<oops>] i (mean|meant|was asking|am asking|meant to ask|wanted to know)|<objecting>)
  was_a_question: "[<oops>] (that (was|is) [meant as] a question|i (was|am) asking [you] [a question]|that (was|is) not (story|narration) [it was a question])"

  write_that_down: "[and|so|please|somebody|someone|you can|can you|could you|if you could|let 's|better] ((write|jot|note|put|get|take) (that|this|it) down|(note|log|record) (that|this|it)|(make|take|keep) a note of (that|this|it|her|him|them|all that)|(put|add) (that|this|it) (in|to) (the|my|our) (notes|journal)) [as a (clue|note|lead|fact)|for later] [please|for me|for us|will you]"
