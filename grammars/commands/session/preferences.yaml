language: en
topic: speech
lists:
  voice: {live: true}
  level_of_detail:
    values:
    - {in: "(brief|briefer|short|shorter|terse|concise|minimal)", out: brief}
    - {in: "(normal|standard|regular|ordinary|medium|usual|default)", out: normal}
    - {in: "(full|fuller|verbose|detailed|long|longer|wordy)", out: full}
  on_or_off:
    values:
    - {in: "ON", out: 1}
    - {in: "OFF", out: 0}
expansion_rules:
  speaking: (speak|talk|read|go|be|say it)
  by_how_much: (a (bit|little [bit]|touch) {pace=little}|(much|a lot|way|far) {pace=much}|even|slightly {pace=little})
  speech_speed: "[speech|speaking|talking|voice|reading] (speed|rate)"
  earcons: "[the|those|your] (sounds|beeps|tones|chimes|earcons|sound effects|beeping)"
  reply_length: (detail|details|replies|answers|mode|verbosity)
  reader_mode: "[the] screen reader [mode]"
intents:
  hush:
    examples: [stop]
    data:
    - sentences:
      - stop [talking|speaking|reading|it|that]
      - (be quiet|quiet|hush|shush|shh|silence|mute|shut up|enough)
  set_speed:
    examples: [faster, slower, set the speed to three hundred]
    weight: 0.6
    data:
    - sentences:
      - "[<speaking>] [<by_how_much>] ((faster|quicker|more quickly) {way=1}|(slower|more slowly|slowly) {way=-1})"
      - (speed [it] up {way=1}|slow [it] down {way=-1}) [<by_how_much>]
      - "[you are] [talking|speaking] [<by_how_much>] TOO (slow|slowly) {way=1}"
      - "[you are] [talking|speaking] [<by_how_much>] TOO (fast|quickly) {way=-1}"
      - ((increase|raise) {way=1}|(decrease|reduce|lower) {way=-1}) [the|your] <speech_speed>
      - "[set|change] [the|your] <speech_speed> [to] {number:value} [words (a|per) minute|wpm]"
      - "[<speaking>] [at] {number:value} (words (a|per) minute|wpm)"
      - ([<speaking> at] (normal|default|usual)|reset [the|your]) <speech_speed> {reset=1}
      - ((max|maximum|top|full) speed|as fast as (you can|possible)) {value=450}
      - (repeat [that|it]|say (that|it) [again]) [but] [<by_how_much>] (slower|more slowly|slowly) {way=-1} {again=1} {-0.1}
      - (how fast are you (talking|speaking)|what is (the|your) <speech_speed>)
  set_volume:
    examples: [louder, quieter]
    weight: 0.5
    data:
    - sentences:
      - "[<speaking>] [<by_how_much>] (louder {way=1}|(quieter|softer|more quietly|more softly) {way=-1})"
      - (volume|turn (it|yourself|[the|your] volume)) (UP {way=1}|DOWN {way=-1}) [<by_how_much>]
      - turn (UP {way=1}|DOWN {way=-1}) [the|your] volume
      - ((increase|raise) {way=1}|(decrease|reduce|lower) {way=-1}) [the|your] volume
      - (speak UP|i can not hear you|[you are] TOO (quiet|soft)) {way=1}
      - ([you are] TOO loud|lower your voice) {way=-1}
      - "[set|change] [the|your] volume [to] {number:value} [percent]"
      - ((normal|default|usual)|reset [the|your]) volume {reset=1}
      - (full|maximum) volume {value=100}
      - what is (the|your) volume
  set_voice:
    examples: [another voice]
    weight: 0.3
    data:
    - sentences:
      - "[use|try|switch to|pick] (another|[a] (different|new)|[the] (next|other)) voice"
      - (change|switch) [the|your] voice
      - "[use|switch to|go back to] [the|your] (normal|default|usual|first|original) voice {reset=1}"
      - "[use|switch to] [the|a] (natural|piper) voice {natural=1}"
      - (use|switch to|change to) [the] (voice {voice}|{voice} voice)
      - (list [the|your] voices|(what|which) voices (are there|do you have)) {list=1}
  set_detail:
    examples: [be brief, normal detail, full detail]
    weight: 0.5
    data:
    - sentences:
      - (be [more]|keep it|keep (your|the) (answers|replies)) {level_of_detail:level}
      - "[use|give me|switch to|back to] {level_of_detail:level} <reply_length>"
      - "[set|change] [the] (detail|verbosity) [level] [to] {level_of_detail:level}"
      - (brief {level=brief}|verbose {level=full})
      - ((say|talk) less|less detail|fewer words|you talk too much|be less (wordy|verbose)) {level=brief}
      - (MORE detail|explain MORE) {level=more}
  set_sounds:
    examples: [turn the sounds off]
    weight: 0.2
    data:
    - sentences:
      - "[turn|switch] <earcons> [back] {on_or_off:on}"
      - (turn|switch) {on_or_off:on} <earcons>
      - ((disable|mute|stop|no [more]) {on=0}|(enable|unmute) {on=1}) <earcons>
  set_screen_reader:
    examples: [screen reader mode on]
    weight: 0.2
    data:
    - sentences:
      - "[turn|switch] <reader_mode> {on_or_off:on}"
      - (turn|switch) {on_or_off:on} <reader_mode>
      - ([enable|use|start|switch to] {on=1}|(disable|leave|stop|exit) {on=0}) screen reader mode
      - (i (use|have|am using) a|use my) screen reader {on=1}
      - (use your own voice|speak your (replies|answers) [aloud]) {on=0}
  set_lead_in:
    examples: [you are cutting off the first word]
    weight: 0.1
    data:
    - sentences:
      - (you are (cutting off|clipping)|i (miss|keep missing|can not hear)) (the|your) first word {way=1}
      - (the|your) first word (is|gets) (cut off|clipped|lost|missing) {way=1}
      - (longer {way=1}|shorter {way=-1}) lead in
      - "[set] [the] lead in [to] {number:value} [milliseconds]"
  pronounce:
    examples: [pronounce Varik as vah reek]
    weight: 0.2
    data:
    - sentences:
      - pronounce ({named:word}|{name:word} {+0.1}) (AS|LIKE) {text:sound}
      - say {named:word} (AS|LIKE) {text:sound}
      - ({named:word}|{name:word} {+0.1}) IS pronounced [as|like] {text:sound}
      - (set|change|fix) the pronunciation (of|for) ({named:word}|{name:word} {+0.1}) [TO {text:sound}]
      - you are (saying|pronouncing) {named:word} wrong
      - (forget|reset|remove) the pronunciation (of|for) ({named:word}|{name:word} {+0.1}) {reset=1}
