language: en
topic: solo play
expansion_rules:
  the_guide: "[the] [solo] (guide|guidance|guided (play|mode))"
intents:
  guide_me:
    examples: [guide me, what next]
    weight: 0.6
    data:
    - sentences:
      - (guide|lead) (me|us) [through (the game|a story|an adventure)]
      - (start|turn on|switch on|use|enable) <the_guide>
      - "[turn|switch] <the_guide> ON"
      - help (me|us) play
      - what [is|comes] NEXT {once=1}
      - what (do|should) (i|we) do [next|now] {once=1}
      - (what NOW|NOW what|what is the next step) {once=1}
  stop_guiding:
    examples: [stop guiding me]
    weight: 0.2
    data:
    - sentences:
      - stop (guiding|prompting|leading) [me|us]
      - (stop|turn off|switch off|end|disable|leave|no [more]) <the_guide>
      - "[turn|switch] <the_guide> OFF"
  set_premise:
    examples: ["the premise is: a ship came home with no crew"]
    weight: 0.2
    data:
    - sentences:
      - (the|my|our) premise IS [that] {text}
      - WE ARE PLAYING (A|AN) {phrase:text} {+0.2}
      - (set|change) the premise [TO {text}]
    - requires_context: {asking_for: premise}
      sentences:
      - (surprise me|you (choose|pick|decide)|roll [for] (one|it)|random|make one up|i do not know) {surprise=1} {-0.1}
  stuck:
    examples: [I am stuck]
    weight: 0.6
    data:
    - sentences:
      - "[i am|we are|i feel] [still] (stuck|out of ideas|at a loss)"
      - (i|we) (do not know what (to do|happens) [next|now]|have no ideas)
      - (give (me|us)|i need) a (nudge|hint|push|suggestion)
      - (any (ideas|suggestions)|suggest something|another (idea|suggestion|nudge))
