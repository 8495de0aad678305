language: en
topic: scenes
expansion_rules:
  closes_it: (end|close|finish|cut|wrap up|stop) ((the|this|our) [current|quiet] scene|it|this [one]) [here|there|now|early]
  opens_one: (open|start|begin|cut to|go (to|into)|move (to|into)|switch to|jump (to|into)|make the next one) [up] [a|the] [new|next]
  gets_urgent: (turns|becomes|gets|goes|(has|have) (turned|become|got|gotten|gone)|is (turning|getting|now)|just (got|turned|became)|turned|tips (into|toward|towards)|(turns|shifts) (into|to))
intents:
  turn_scene:
    examples: [close the scene and open a dramatic scene]
    weight: 0.3
    data:
    - sentences:
      - "[(things|it|this|the [quiet] scene) <gets_urgent> (urgent|dramatic) [so]] <closes_it> [and|then|and then] [go] [straight] <opens_one> {mood} [<scene_framed>|one] [from (here|there|this point)] [[with] (no|without a) [transition] roll|without rolling] {-0.1}"
      - ((the|this|our) [quiet] SCENE|THINGS|the situation) [suddenly] <gets_urgent> [a] (DRAMATIC [scene|one]|URGENT|URGENCY) [[so|and] <opens_one> dramatic (scene|one)]
      - (this|it) [suddenly] <gets_urgent> a DRAMATIC SCENE
      - (make|turn) (this|the) [quiet] SCENE [into] [a] DRAMATIC [one|scene]
      - (make|turn) (this|it) [into] a DRAMATIC SCENE
      - (switch|shift|go|jump|cut) [straight] [from (quiet|the quiet scene)] (to|into) [a] DRAMATIC [scene]
      - (pressure|urgency|trouble) (enters|breaks|interrupts|hits) (the|this) QUIET SCENE
  goal_settled:
    examples: [the goal is blocked]
    weight: 0.1
    data:
    - sentences:
      - (THE|OUR) [immediate|scene's] GOAL [of (the|this) scene] (IS|was|has been) (RESOLVED|ACHIEVED|BLOCKED|ABANDONED) {-0.1}
      - WE [have] (ABANDON|ABANDONED|give UP on|ACHIEVED) (the|our) [immediate] GOAL
  scene_kind:
    data:
    - sentences:
      - (IS (this|it|the|the current|the next)|are we in|am i in) [a] [scene] [a] (QUIET|DRAMATIC) [scene|one] [or [a] (quiet|dramatic) [scene|one]] {-0.05}
      - (QUIET or DRAMATIC|DRAMATIC or QUIET) [scene]
      - "[<whats>] [the|this] [current] (SCENE (TYPE|KIND)|(TYPE|KIND) of (this|the) SCENE)"
      - (what|which) SCENE TYPE (is (this|it)|are we in)
      - what did the TRANSITION [roll] (say|give [us]|come up)
  meanwhile:
    examples: [run a meanwhile]
    weight: 0.2
    data:
    - sentences:
      - (run|start|do|play) (a|the) meanwhile [scene]
    - requires_context: {meanwhile: opposition}
      sentences:
      - MEANWHILE {text}
  ally_question:
    examples: ["does an ally act?"]
    weight: 0.3
    parts: [oracle_details, faces]
    data:
    - sentences:
      - (does|do|[ask|roll to see|see|check] [the oracle] (if|whether)) (an|any [of (our|my)]|one of (our|my)|our) (ally|allies) (acts|act|make a move) [independently|on (their|his|her) own|alone] {-0.05}
      - "[<roll>|ask] [the] ally question"
    - requires_context: {meanwhile: ally}
      sentences:
      - (roll [it]|<own_faces!>) {-0.1}
