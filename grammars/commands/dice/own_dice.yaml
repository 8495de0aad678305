language: en
topic: dice
expansion_rules:
  real_dice: (own|real|physical) dice
intents:
  set_own_dice:
    examples: [we roll our own dice, you roll the dice from now on]
    weight: 0.5
    data:
    - slots: {own: "on"}
      sentences:
      - (we|i) [will] (roll|use|are using|am using|are rolling|am rolling) [our|my] <real_dice>
      - "{named:character} [will] (rolls|uses) [his|her|their] <real_dice>"
      - (use|turn on|switch to|enable) [our|my] <real_dice> [for {named:character}]
      - <real_dice> [mode] ON [for {named:character}]
      - ask [me|us|{named:character}] for [the|our|my|his|her] (faces|dice|rolls)
    - slots: {own: "off"}
      sentences:
      - you (roll|do) (the dice|everything|the rolling) [for {named:character}] [from now on|again]
      - you roll for (us|me|{named:character}) (from now on|again)
      - (turn off|stop using|disable) [our|my] <real_dice> [for {named:character}]
      - <real_dice> [mode] off [for {named:character}]
      - stop asking [me|us|{named:character}] for [the|our|my] (faces|dice|rolls)
  who_rolls:
    examples: [who rolls the dice]
    reads: true
    weight: 0.2
    data:
    - sentences:
      - who (rolls|is rolling) [the dice]
