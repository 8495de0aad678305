# The safety tool. Its bare answers hold only while the game is paused.
language: en
topic: safety
intents:
  pause:
    examples: [pause the game]
    data:
    - sentences:
      - (pause|halt|freeze) [the (game|story|scene)|play|everything|here]
      - stop (the (game|story)|everything)
      - "[i (tap|play|use) the|tap the] x card"
      - (time out|timeout|safety (tool|pause|check)|script change)
      - (i|we) need (a (break|pause|moment)|to (pause|stop))
      - i am (uncomfortable|not (comfortable|okay|ok)) [with (this|that)]
      - this is too much [for me]
  undo:
    examples: [rewind the scene]
    data:
    - sentences:
      - (rewind|undo|take back) (the|this) [whole|entire] scene {scene=1}
      - (rewind|go back) to the (start|beginning) of (the|this) scene {scene=1}
  skip_scene:
    examples: [skip this scene]
    weight: 0.3
    data:
    - sentences:
      - (skip [past|over]|fast forward [past|through]) (this|the) [rest of the] (scene|part|bit)
      - (fade to black|fast forward|skip ahead)
    - requires_context: {paused: "on"}
      sentences:
      - (skip [it|that|this]|move on) {-0.2}
  play_on:
    examples: [play on]
    weight: 0.3
    data:
    - sentences:
      - (PLAY ON|unpause [the game]|(resume|continue) (the game|play|playing))
    - requires_context: {paused: "on"}
      sentences:
      - (resume|continue|carry on|go on|keep going|(i am|we are) (ready|okay|fine)) {-0.2}
