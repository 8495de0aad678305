language: en
topic: scenes
lists:
  mood:
    values: [dramatic, quiet]
expansion_rules:
  scene_about:
  - (about|focused on|focusing on|around|where we|in which) {phrase:what} {+0.1}
  scene_where: "[set|back] (AT|in|inside|ON|aboard) {phrase:where}"
  scene_called: (CALLED|TITLED|NAMED) {phrase:title}
  scene_aim: ((my|our|the) (GOAL|AIM) [is] [to]|(I|WE) (WANT|NEED|MEAN|HOPE) TO|with the (GOAL|AIM) (of|to)) {phrase:what}
  scene_framed:
  - scene [<scene_about>|<scene_where> [<scene_aim!>]|<scene_called!>|<scene_aim!>|WITH {phrase:who} {+0.2}]
  - <scene_titled!> [<scene_aim!>]
  # With no word to lead it in, it takes a colon or an article to tell a place from talk.
  scene_titled: scene {phrase:where} {+0.35}
  this_scene: "[the|this|that|our] [current] scene"
intents:
  start_scene:
    examples: [start a scene, "scene two: the mill"]
    weight: 1.5
    data:
    - sentences:
      - (start|begin|open|kick off|launch|start up|set up|play|do|have|cut to|move on to|move to|ON to) (a|the|another|our) [new|next|fresh|first] [{mood}] <scene_framed>
      - (new|next|fresh|another|FIRST|OPENING) [{mood}] <scene_framed>
      - (start|begin|open|ON to) SCENE {number:number} [<scene_where>|{phrase:where} {+0.3}] [<scene_aim!>]
      - SCENE {number:number} (<scene_where!>|{phrase:where} {+0.35}) [<scene_aim!>]
      - "[the] (NEXT|FIRST|OPENING) SCENE (IS|opens|starts|takes place) (<scene_where>|{phrase:where} {+0.1})"
      - CUT TO {phrase:where} {+0.1}
      - scene (start|begins)
  end_scene:
    examples: [end the scene]
    weight: 1.5
    parts: [own_faces, for_them]
    data:
    - sentences:
      - (end|close|finish|wrap|conclude|cut|stop|close out|wrap up|finish up|call) <this_scene> [up|out|off|here|there]
      - end of <this_scene>
      - <this_scene> (IS (over|done|finished|closed|wrapped)|ends|closes|has ended|over)
      - (that is {+0.2}|we are done with|i am done with|done with|that is it for|that wraps up) <this_scene>
      - "[<roll>] [for] [the|a] [scene] transition [roll]"
      - (end|close|finish|wrap up) <this_scene> and (<roll> for|see about) (the NEXT [one|scene]|what (comes|is) NEXT) {-0.1}
  frame_scene:
    examples: [frame the scene, the scene is set in the harbour]
    weight: 0.5
    data:
    - sentences:
      - (frame|help (me|us) frame) (the|a|this) [new|next] scene
      - <this_scene> (IS set|takes place|IS) (AT|in|inside|ON) {phrase:where}
      - <this_scene> IS about {phrase:what}
      - (the|my|our) (AIM|GOAL) ((of|for|in) <this_scene!>|HERE) IS [to] {phrase:what} {-0.05}
      - (set [the]|scene) (where|location) [to|is] {phrase:where}
      - (set [the]|scene) who [to|is] {phrase:who}
      - (set [the]|scene) what [to|is] {phrase:what}
      - (call|name|title) <this_scene> {phrase:title} {+0.2}
      - <this_scene> IS (CALLED|TITLED) {phrase:title}
      - (present|in the scene) (are|IS) {phrase:who}
