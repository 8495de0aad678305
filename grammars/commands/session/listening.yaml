# When the assistant listens, and how it hears names. Letters after "spelled" reach the parser already joined.
language: en
topic: speech
expansion_rules:
  called: (spelled|spelt)
  learnable: "[the] ({named:name}|{track:name}|{tag:name})"
  microphone: (microphone|mic|mike)
  wake_phrase: "[the|your] wake (phrase|word)"
intents:
  stop_listening:
    examples: [stop listening]
    weight: 0.5
    data:
    - sentences:
      - (stop|pause|quit|leave off) listening [to (me|us)] [for (now|a (while|bit|moment|minute))]
      - (go to sleep|take a break|stand by|cover your ears|do not listen)
      - (mute|turn off|switch off) [the|your] <microphone>
  start_listening:
    examples: [start listening]
    weight: 0.5
    data:
    - sentences:
      - (start|resume|begin|keep) listening [to (me|us)] [again]
      - (wake up|listen again|listen up|we are back|you can listen [again])
      - (unmute|turn on|switch on) [the|your] <microphone>
  open_microphone:
    examples: [open microphone]
    weight: 0.1
    data:
    - sentences:
      - "[use|switch to] OPEN <microphone> [mode]"
      - (no|turn off|switch off|stop using) <wake_phrase>
      - listen (to everything|all the time)
  wake_phrase:
    examples: [wait for the wake phrase]
    weight: 0.1
    data:
    - sentences:
      - (wait for|use|need|turn on|switch on|go back to) <wake_phrase> [again]
      - (close|shut) the <microphone>
  learn_name:
    examples: [learn how I say Varik]
    weight: 0.3
    data:
    - sentences:
      - learn (how|the way) (i|we) (say|pronounce) (<learnable>|a name)
      - (learn|practice|practise) [the name] <learnable>
      - (let me|i will|i want to) teach you [how i say|the name] (<learnable>|a name)
  amend:
    examples: [it is spelled Varek]
    data:
    - sentences:
      - "[no] (it|that|the name|his name|her name) is (SPELLED|SPELT) {name:new_words}"
      - (my|the) question was {phrase:new_words} {+0.2}
      - (no|sorry) i asked {phrase:new_words} {+0.2}
  add_character:
    examples: [add a character spelled Varek]
