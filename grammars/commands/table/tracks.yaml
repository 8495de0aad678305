language: en
topic: tracks
lists:
  track: {live: true, pronouns: [it, that]}
  kind_of_track:
    values:
    - {in: "(clock|countdown|timer|progress clock|countdown clock)", out: clock}
    - {in: "(counter|resource counter|supply)", out: counter}
expansion_rules:
  boxes: (box|segment|tick|step|slice|section|notch|space|unit|point|use|charge|part|wedge|slot|mark)
  any_track: ({kind_of_track:_}|[challenge] track)
  the_track:
  - "[the|our|my] {track} [<any_track>]"
  - (the|that|our) ({kind_of_track:kind}|track)
  - "[the] <any_track> [<called>|FOR] [the] {track}"
  - <sized_track!>
  sized_track:
  - (THE|THAT|OUR) {number:of_size} (BOX|SEGMENT|STEP|SLICE|SECTION|PART|TICK) [{track}] ({kind_of_track:kind}|TRACK|ONE) {-0.05}
  - (THE|THAT|OUR) ({kind_of_track:kind}|TRACK|ONE) (WITH|THAT HAS) {number:of_size} (BOXES|SEGMENTS|STEPS|SLICES) {-0.05}
  some_tracks:
  - <the_track> [AND <the_track>]
  - (BOTH {every=2}|(ALL|EVERY|EACH) {every=0}) [of] [the|our] ({kind_of_track:kind}|track)
  some_boxes: ({count:boxes} [more] [<boxes>]|{count:boxes} (more|other) [one]|another one {boxes=1})
  size:
  - "[with|of|has|holding] {number:size} <boxes> [long|in it]"
  - (with|of|size|at|holding|(starting (at|with)|start it at) {start=1}|we have|there are) {number:size} [of them|in it]
  - ALREADY (at|on) {number:boxes}
  - "[with] {number:boxes} [<boxes>] [already] (FILLED|TICKED|MARKED) [in|off|already]"
  - "{number:size} {+0.3}"
  by_boxes:
  - by <some_boxes>
  - "{number:boxes} (times|[more] <boxes>|more)"
  - "{number:boxes} {+0.1}"
  - (a|another) <boxes> {boxes=1}
  - (once|one more time|again|once more)
  - twice {boxes=2}
intents:
  add_track:
    examples: [add a four box clock called Alarm, add a counter called Torches with five boxes]
    weight: 2
    parts: [size]
    data:
    - sentences:
      - <add> [a|an|one] [new] {kind_of_track:kind} (<called>|FOR [the|our]) {name}
      - "[a|an] {kind_of_track:kind} (<called>|FOR [the|our]) {name} {+0.1}"
      - <add> [a] [new] COUNTER [<called>] {name} {number:size} {kind=counter} {+0.02}
      - <add> [a|an] [new] {name} {kind_of_track:kind}
      - <add> [a|an] [new] {kind_of_track:kind} [{name} {+0.1}]
      - (need|want|give (me|us)) (A|AN|one) [new] ([{name}] {kind_of_track:kind}|{kind_of_track:kind} (<called>|FOR [the|our]) {name})
      - (add|make|create|track|set up) {name} AS [a|an] {kind_of_track:kind}
      - (track|keep track of|start tracking) [our|my|the] {number:size} {name} {kind=counter}
      - (track|keep (track|count) of|start tracking) [our|my|the] {name} ((we|i) (have|'ve got|start with)|(it|which) (starts|is) at|starting (at|from|with)) {number:size} [{name:_}] {kind=counter}
      - (clock {kind=clock}|counter {kind=counter}) {name} {+0.4}
      - (get|have) (A|AN) [{name}] {kind_of_track:kind} going
      - "{name} (needs|gets|deserves) (a|an|its own) {kind_of_track:kind} {+0.1}"
      - (we|i) have {number:size} {name} make (that|it|them) a {kind_of_track:kind}
      - <add> [a] [new] COUNTER [<called>] {name} (SET (to|at)|STARTING (at|with|on)) {number:size} {kind=counter} {-0.1}
      - (TRACK|keep TRACK of) [our|my|the] {name} STARTING (at|with|on) {number:size} {kind=counter}
  tick:
    examples: [tick Alarm]
    weight: 2
    parts: [by_boxes]
    data:
    - sentences:
      - (tick|advance|mark|bump|progress|push|nudge) [up|off] <some_tracks> [up|forward|along|on]
      - (tick|advance|mark|fill|shade|check|color|colour) [in|off|up] <some_boxes> [in|off] (on|of|in|for|from) <some_tracks>
      - move <the_track!> (forward|along|on|ahead)
      - <the_track> (ticks|advances|moves|creeps) [up|forward|on] {+0.1}
      - "[<some_boxes>] tick (on|for|to) <the_track>"
      - (tick|fill|mark) [in|off] ({count:boxes} [more] <boxes>|{number:boxes}) {+0.3}
      - (tick|fill|mark|shade) [in|off] (the|its) (first|next) (<boxes>|one) [(on|of) <the_track>]
      - "{count:boxes} [more] <boxes> [each] (ON|FOR|TO) <some_tracks!> {+0.2}"
      - "{number:boxes} more (ON|FOR|TO) <some_tracks!> {+0.2}"
      - <the_track> (draws|gets|creeps|grows|comes) (closer|nearer|worse)
      - <the_track> (gains|gets|takes|fills) <some_boxes> {+0.1}
      - give <the_track> (a|another) tick
      - (tick|advance|mark) <the_track> (ONCE {first=1}|TWICE {first=2}|{number:first} TIMES) AND <the_track> (ONCE {boxes=1}|TWICE {boxes=2}|{number:boxes} TIMES) {-0.1}
  lower_track:
    examples: [spend one from Torches]
    weight: 2
    data:
    - sentences:
      - (spend|use|use up|burn|consume|expend|lose|eat|drink|light|fire) <some_boxes> (from|of|off) <the_track> {spent=1}
      - (take|remove|subtract|erase|deduct|cross|knock|clear|drop|scratch|strike|mark off) [off|out|away] <some_boxes> [off] (from|off|of|on) <the_track>
      - (spend|use|use up|burn|consume|expend|lose|eat|drink|light|fire|cross (off|out)|mark off|take off|subtract|remove|deduct|knock off|scratch off|minus) {count:boxes} [more] {track} [<any_track>]
      - (we|i|{named:_}) [just] (used|spent|burned|burnt|ate|lost|lit|drank|fired) [up] {count:boxes} [more] [of] [the|our] {track}
      - (spend|use) {number:boxes} {spent=1} {+0.2}
      - (spend|use) (another [one]|one more) {track=@it} {spent=1}
      - (untick|unmark|reduce|lower|decrease|rewind|wind back|roll back|turn back|set back) <the_track> [<by_boxes>]
      - (tick|advance|mark|bump|move|raise|increase|change|adjust) <the_track> [by] (minus|negative) {number:boxes} [<boxes>]
      - (tick|move|take|knock|wind|turn|roll) <the_track> (back|down) [<by_boxes>]
      - <the_track> (minus|[goes] down|drops) <by_boxes>
      - "{number:boxes} (less|fewer) {track}"
      - (from|off) <the_track> (take|remove|spend|use|subtract|cross) [off|out|away] <some_boxes>
      - "{count:boxes} [of [the|our]] {track} [IS|are] (gone|used [up]|spent|lost|burns out|goes out|used)"
      - <the_track> (loses|drops) <some_boxes>
      - <some_boxes> (off|from) <the_track!> {+0.2}
      - (that|it|this) costs (me|us|{named:_}) {count:boxes} {track}
  raise_track:
    examples: [add two to Torches]
    weight: 0.5
    data:
    - sentences:
      - (add|put|restore|return) <some_boxes> [back] (TO|ON|onto|in) <the_track>
      - (add|gain|find|buy|restock|recover|pick up|(we|i) (found|bought|got|gained|win|won|earn|earned|are paid|am paid)) {number:boxes} [more] {track}
      - (increase|raise|increment) <the_track> [<by_boxes>]
      - (move|put) <the_track> up [<by_boxes>]
      - <the_track> (plus|[goes] up) <by_boxes>
  set_track:
    examples: [set Alarm to two]
    data:
    - sentences:
      - (<set>|reset|advance|fill|lower|raise|drop|reduce|tick|push|take|wind|increase) <the_track> [back|up|down] <to> {signed:boxes} [<boxes>] [filled|left]
      - <the_track> (IS [now] [sitting] AT|(should|ought to|needs to) be [sitting] [at]|TO|IS now) {signed:boxes} [<boxes>]
      - (we|i) (have|are down to) {number:boxes} {track} [left]
      - (reset|restart) <the_track> {end=start}
      - (empty|clear|zero|wipe) [out] <the_track> [clean|[back] to (zero|nothing|empty)] {boxes=0}
      - (refill|restock|replenish|fill up|max out|complete) <the_track> {end=full}
      - (mark|set|call) <the_track> [as] (COMPLETE|COMPLETED|FULL|FINISHED|DONE) {end=full}
      - fill [up|in] the (REST|remainder) of <the_track> {end=full}
      - fill <the_track> (up|completely|all the way) {end=full}
      - FILL [the] {track} [clock] {end=full} {+0.05}
      - make <the_track> {signed:boxes} {+0.1}
      - (only|just) {number:boxes} {track} (left|remain)
  resize_track:
    examples: [resize Alarm to six boxes]
    weight: 0.2
    data:
    - sentences:
      - (resize|extend|shorten) <the_track> to {number:size} [<boxes>]
      - make <the_track> [a] {number:size} <boxes> [long|<any_track>]
  read_track:
    examples: [read Alarm]
    reads: true
    weight: 1.5
    data:
    - sentences:
      - (<whats>|how is|how are|where is|where are we (on|with)|status of|how (full|far along|close) is|what is on) <the_track> [at|looking|doing|on|now|stand]
      - "[the] {track} [<any_track>] [status|left] {+0.15}"
      - how (many|much) {track} [do|have|are|is] [we|i|there] [still] [have|got] [left|remaining|remain]
      - how many <boxes> [are] [left|filled|ticked|marked] (on|in|does) <the_track> [have] [left|filled]
      - (IS|are) <the_track> (full|empty|filled|done|out|gone) [yet]
      - (do (we|i) [still] have|are there) any {track} [left]
  list_tracks:
    examples: [list the tracks]
    reads: true
    weight: 0.5
    data:
    - sentences:
      - "[<whats>|which|what|how are] [all] [the|our] (tracks|clocks {kind=clock}|counters {kind=counter}) [are|do we have] [running|there|going|looking|doing|at]"
  rename_track:
    examples: [rename Alarm to Guards]
    weight: 0.2
    data:
    - sentences:
      - <rename> <the_track> (TO|as) {name} {+0.1}
  remove_track:
    examples: [remove the Alarm clock]
    weight: 0.3
    data:
    - sentences:
      - (remove|delete|get rid of|scrap|discard|ditch|cancel|stop tracking) <some_tracks> {+0.1}
      - (erase|drop|close|end) ([the] {track} <any_track>|<sized_track!>) {+0.1}
