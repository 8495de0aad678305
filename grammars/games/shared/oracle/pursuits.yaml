language: en
topic: tracks
lists:
  kind_of_track:
    values:
    - {in: "(challenge|progress) track", out: challenge track}
    - {in: "(reversed|reverse) [challenge] track", out: reversed track}
    - {in: "threat track", out: reversed track}
expansion_rules:
  size:
  - (reversed|in reverse|running backwards) {reversed=1} {+0.05}
  scene_about:
  - (about|focused on|focusing on|around|FOR|ON) [the] {track} [<any_track>]
  thread_said: "[on|for|in] [the] [<a_thread>] {thread} [<a_thread>]"
intents:
  add_track:
    examples: [add a challenge track called Ritual]
  start_scene:
    examples: [start a scene about Ritual]
  focus_scene:
    examples: [this scene is about Ritual]
    topic: scenes
    weight: 0.2
    data:
    - sentences:
      - <this_scene> IS (about|focused on) [the] {track} [<any_track>]
  dead_end:
    examples: [this is a dead end]
    topic: scenes
    weight: 0.3
    parts: [oracle_details, faces, thread_said]
    data:
    - sentences:
      - (this is|we have hit|we hit|i hit|we are at|<roll> for) a dead end
      - dead end {+0.1}
      - does (something [or someone]|anything) point (to|toward|towards) a new way [forward]
