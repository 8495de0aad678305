language: en
topic: the story
lists:
  nth:
    values:
    - {in: (first|opening|1 st), out: 1}
    - {in: (second|2 nd), out: 2}
    - {in: (third|3 rd), out: 3}
    - {in: fourth, out: 4}
    - {in: fifth, out: 5}
    - {in: sixth, out: 6}
    - {in: seventh, out: 7}
    - {in: eighth, out: 8}
    - {in: ninth, out: 9}
    - {in: tenth, out: 10}
expansion_rules:
  tale: (STORY|TALE|NARRATION|NARRATIVE)
  read_aloud: (read|read out|read back|recite|play back) [me|us|to me|to us]
  went_on: (what (HAPPENED|went on|went down|took place)|what did (we|i) (do|get up to|get done)|what (we|i) (did|got up to)|what were (we|i) (doing|up to))
  go_over: (<read_aloud>|recap|summarize|summarise|sum up|go over|tell (me|us) about|remind (me|us) (of|about))
  which_scene:
  - SCENE [number] {number:number}
  - "[the|our] [very] {nth:number} SCENE"
  - "[the] (LAST|PREVIOUS) SCENE {back=1}"
  - the SCENE BEFORE [this [one]] {back=1}
  - BEFORE THIS SCENE {back=1}
  - the SCENE BEFORE LAST {back=2}
  - "{number:back} SCENES (AGO|BACK)"
  - (THIS|the CURRENT) SCENE {back=0}
  last_session: "[in|during] [the|our] (LAST|PREVIOUS) (SESSION|time [we played]|week|evening|night|game)"
  this_session: ([in|during] THIS (SESSION|evening)|TONIGHT|TODAY) [so far]
intents:
  read_tale:
    examples: [read the story]
    reads: true
    weight: 0.6
    data:
    - sentences:
      - <read_aloud> [the|our|my] [whole|entire|full] <tale> [back|aloud|out] [to (me|us)] [so far|from the (start|beginning|top)]
      - (tell|show) [me|us] (the|our|my) [whole|entire|full] <tale> [of tonight] [from the (start|beginning|top)] {+0.02}
      - <read_aloud> (EVERYTHING|it all) [back] from the (START|BEGINNING|TOP)
      - <read_aloud> (what|everything) (we|i) (have WRITTEN|WROTE|have NARRATED) [so far]
  read_last_lines:
    examples: [read the last line]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - (<read_aloud>|what (was|were)) (the|my|our) LAST (LINE|SENTENCE|bit of [the] STORY|{number:lines} (LINES|SENTENCES)) [of the story] [back]
      - what did (i|we) (just|last) (WRITE|NARRATE|DICTATE)
  recall_scene:
    examples: [what happened in scene two, what happened in the last scene]
    reads: true
    weight: 0.6
    data:
    - sentences:
      - "[remind (me|us)|tell (me|us)] <went_on> [back] [in|during] <which_scene!> [again|so far]"
      - <go_over> <which_scene!> [back|again]
      - what WAS <which_scene!> [about] [again]
      - HOW did <which_scene!> GO [again]
  recall_place:
    examples: [what happened in the crypt]
    reads: true
    weight: 0.4
    data:
    - sentences:
      - "[remind (me|us)|tell (me|us)] <went_on> [back] (IN|AT|ON|inside|aboard|during) {phrase:place} [again] {+0.1}"
      - <go_over> the SCENE (IN|AT|ON|with|called) {phrase:place}
      - <go_over> the {name:place} SCENE {+0.2}
  recall_session:
    examples: [what happened last session, what happened tonight]
    reads: true
    weight: 0.4
    data:
    - sentences:
      - "[remind (me|us)|tell (me|us)] <went_on> (<last_session!>|<this_session!> {this=1})"
      - (<go_over>|give (me|us) a (recap|summary) of|(catch|fill) (me|us) (up|in) on) [<went_on>] (<last_session!>|<this_session!> {this=1})
      - LAST SESSION
  list_scenes:
    examples: [list the scenes]
    reads: true
    weight: 0.2
    data:
    - sentences:
      - (list|name|what (are|were)|read|go through) [all] [the|our] SCENES [so far]
      - (what|which|how many) SCENES have (we|i) (had|played|done) [so far]
