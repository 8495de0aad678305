language: en
topic: the oracle
lists:
  lens:
    values:
    - intensity
    - {in: "momentum [control]", out: momentum}
    - {in: "twist [generator]", out: twist}
  result:
    values:
    - {in: yes and, out: yes-and}
    - {in: yes but, out: yes-but}
    - {in: no but, out: no-but}
    - {in: no and, out: no-and}
    - {in: "[plain] yes", out: "yes"}
    - {in: "[plain] no", out: "no"}
expansion_rules:
  an_answer: (result|roll|answer|outcome|oracle [answer|result])
  the_answer: ((the|that|this|my|our) [last|latest] [oracle's] <an_answer>|[the|that] last one)
  what_was_rolled: (that|it|this|<the_answer>|(a|the|that|this|my) {result} [<an_answer>])
  through_lens: (AS|FOR|in terms of|through|with|by|using) [a|an|the] [measure of|lens of] {lens} [lens|reading] [(and|or) [as] [a] {lens}]
  puzzling: (<the_answer>|(that|the|this) {result:_} [<an_answer>])
  puzzles: ((makes|is making) (NO|zero|little) SENSE|does NOT [really|quite] (make [any|much] SENSE|FIT [the (story|fiction|scene)|at all|here]|add up)|IS [very|totally|a bit] (UNCLEAR|confusing|puzzling|baffling|ambiguous|nonsense|NOT CLEAR)|(contradicts|conflicts with) (the (story|fiction)|what we know)) [to (me|us)] [here|at all|in (this|the) (scene|story|context|situation|fiction)]
  what_now: "[so|and] (what (now|do (i|we) do [now|with it]|should (i|we) do)|help [me|us]|any ideas)"
  the_twist: (the|this|that|our) TWIST
  buts_carried:
  - "[with|given|(we|i) (have [got]|are carrying|carry)|there (are|is)|if we have] {count:buts} [unresolved|open|outstanding|hanging] (BUTS|BUT [results]|COMPLICATIONS) [unresolved|open|outstanding|hanging]"
  how_it_stands:
  - (the scene (is|was|has been)|things (are|have been)|it (is|has been)|in a) [pretty|fairly|very] ((calm|clean|relaxed|easy) {scene=calm}|(tense|desperate|dire) {scene=tense}) [scene] [so far]
  - (we are|i am) (cornered|out of options|under [a lot of|heavy] pressure) {scene=tense}
intents:
  read_result:
    examples: [read that as momentum, interpret that result]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - (read|interpret|explain|give me|(how (do|would|should) (i|we|you)) (read|interpret)) <what_was_rolled> <through_lens>
      - (take|treat|look at) <what_was_rolled> (AS|in terms of) [an] (INTENSITY {lens=intensity}|MOMENTUM {lens=momentum})
      - (what|how) (does|would|is) <what_was_rolled> [mean|read|look like|say|do] <through_lens>
      - (<whats>|how about) the {lens} (READING|interpretation) [(of|for) <what_was_rolled>]
      - <whats> the (INTENSITY {lens=intensity}|MOMENTUM {lens=momentum}) (of|for) <what_was_rolled>
      - what does <what_was_rolled> (do to|mean for) the [scene's] (MOMENTUM {lens=momentum}|tension {lens=momentum}) [of the scene]
      - "[and] [read|interpret] AS (INTENSITY {lens=intensity}|MOMENTUM {lens=momentum}|a TWIST generator {lens=twist})"
      - (read|interpret) AS a TWIST {lens=twist}
      - (BUT|AND) WHAT [is the (but|and)] {rider=1} {+0.1}
      - how INTENSE (is|was) (that|it|<the_answer>) {lens=intensity}
      - "[help (me|us)] INTERPRET (that|it|this|<the_answer>)"
      - (give me|what are) [all] [the] three READINGS (of|for) <what_was_rolled>
  unclear_result:
    examples: [that result makes no sense]
    reads: true
    weight: 0.3
    data:
    - sentences:
      - <puzzling> <puzzles> [<what_now>]
      - (i|we) (do NOT (understand|get|know (how to (read|interpret)|what to (do with|make of)))|(can NOT|cannot) (make [any] sense of|interpret|read|explain|figure out)|(am|are) (confused|puzzled|stumped|baffled) by|(am|are) stuck (on|with)) <puzzling> [<what_now>]
      - (i|we) (do NOT know|have NO idea|(am|are) NOT sure|(can NOT|cannot) (see|tell)) what <puzzling> means [here] [<what_now>]
      - (help (me|us)|how (do|can) (i|we)) (make SENSE of|REFRAME) (<puzzling>|that|it)
      - (that|it|this) ((makes|is making) NO SENSE|does NOT [really] (make [any|much] SENSE|FIT the (story|fiction))) [to (me|us)] [<what_now>] {vague=1}
      - REFRAME <puzzling>
      - "[that is] [an|a] (UNCLEAR|confusing|puzzling) (RESULT|ANSWER) [<what_now>]"
      - what (do|should) (i|we) do (if|when) (the|an|a) [oracle's] <an_answer> <puzzles>
  default_result:
    examples: ["treat it as Yes, but"]
    weight: 0.1
    data:
    - sentences:
      - (TREAT|count|take) (that|it|this|<the_answer>) as [a] YES BUT [instead]
      - (DEFAULT|fall back) [it|that] (to|on) [a] YES BUT
  twist_intensity:
    examples: ["how hard does the twist land?"]
    reads: true
    weight: 0.2
    parts: [buts_carried, how_it_stands]
    data:
    - sentences:
      - how (hard|heavily|badly) (does|should|will|did|do (i|we) (land|play|make)) (<the_twist>|a TWIST) [land|hit|be|hurt|bite]
      - how (bad|big|severe|serious|intense|strong|harsh|disruptive|heavy) (is|should|will|was) (<the_twist>|a TWIST) [be]
      - (IS|should|does) <the_twist> [be] [a] (mild|minor|small|big|major|severe|serious|land hard|break something|complication) [or [a] (mild|minor|small|big|major|severe|serious)] [one]
      - IS (this|that|it) a (mild|minor|small|big|major|severe|serious) [or [a] (mild|minor|small|big|major|severe|serious)] TWIST
      - "[<whats>|calibrate] [the] (TWIST INTENSITY|(INTENSITY|severity) of <the_twist>) {-0.05}"
      - (CALIBRATE|gauge) <the_twist>
      - how (hard|bad) (does|should|is) it [land|hit] <buts_carried!>
      - <buts_carried!> [how (hard|bad) (does|should|is) it [land|hit]]
