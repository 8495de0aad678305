language: en
topic: players
lists:
  player: {live: true, closed: true}
  # The characters again, where a word that is not one must never stand in.
  playable: {live: true, closed: true}
expansion_rules:
  the_gm: "[the|our|your] (gm|g m|dm|game master|gamemaster|dungeon master|referee)"
  plays: (PLAYS|(IS|'s|will be) PLAYING|will PLAY|is going to PLAY) [as]
  i_am_called: (my name IS|my name 's|call ME|i am CALLED)
intents:
  set_player:
    examples: [Robin plays Varik]
    weight: 0.3
    data:
    - sentences:
      - "{name:player} <plays> {playable:character} [tonight|today]"
      - "{playable:character} IS played by {name:player}"
      - "{name:player} 'S character IS {playable:character}"
      - "{playable:character} (IS {name:player} 'S character|'s player IS {name:player})"
      - "{name:player} (<plays>|'S character IS [called]) {name} [<first_tags>] {+0.35}"
  set_protagonist:
    data:
    - sentences:
      - (i am|this is|<i_am_called>) {name:player} [and] (i PLAY|[i am] PLAYING) [as] {playable:character}
      - i ((have|'ve) GOT|(will|'ll) TAKE) {playable:character} [tonight|today] {loosely=1} {+0.1}
  introduce:
    examples: [my name is Robin]
    weight: 0.2
    data:
    - sentences:
      - (my name IS|my name 'S) {name:player}
      - (THIS IS|i AM|it IS) {player} [here|speaking]
  set_gm:
    examples: [Dana is the GM]
    weight: 0.1
    data:
    - sentences:
      - "{name:player} (IS|will be) <the_gm!> [tonight|today]"
      - <the_gm!> IS {player}
      - i (AM|will be) <the_gm!> [tonight|today] {self=1}
      - (i AM|<i_am_called>) {name:player} [and] [i am] <the_gm!> {self=1}
  add_players:
    examples: [the players are Robin and Sam]
    weight: 0.1
    data:
    - sentences:
      - "[the|our|tonight's] PLAYERS [tonight] ARE {text:names}"
      - "{name:names} (joins|is joining|has joined) (us|the table) AS a PLAYER"
  remove_player:
    examples: [take Robin off the player list]
    weight: 0.1
    data:
    - sentences:
      - (remove|delete|drop) [the] PLAYER {player} {-0.05}
      - (take|remove|drop) {name:player} (off|from) the (PLAYER LIST|list of PLAYERS|PLAYERS)
      - "{player} (has left|is leaving|left) the (table|group)"
  list_players:
    examples: [who is playing]
    reads: true
    weight: 0.2
    data:
    - sentences:
      - who (IS PLAYING [tonight|today|who|whom|what]|PLAYS (who|whom|what)|IS at the table)
      - (who are|list|name) (the|our) PLAYERS
      - who (PLAYS|IS PLAYING) {playable:character}
      - whose character IS {playable:character}
      - (who|whom|what) (DOES {player} PLAY|IS {player} PLAYING)
      - who IS <the_gm!> {gm=1}
