language: en
topic: leverage
expansion_rules:
  banks: (banks|saves|stores|keeps|holds|takes|pockets|stashes|holds on to|hangs on to)
  the_luck: (it|that|this|(the|that) (yes and|result|bonus|roll))
  spends: (spends|uses|burns|cashes in|plays|calls in|expends|invokes)
  saves_box: to ((save|keep|protect|restore|get back|win back) ((the|that|our) [lost|erased] (box|progress) [(on|of) [the] {track:_} [track]]|[the] {track:_} [box|track]|the track)|get (the|that) box back|(avoid|stop|prevent) (losing|erasing) (the|that|a) box)
  stands_for: "[FOR|as|<called>] {phrase:text}"
intents:
  bank_leverage:
    examples: ["Varik banks leverage: side entrance"]
    data:
    - sentences:
      - "{character} <banks> [<the_luck>] [as] [a|some|the] leverage [<stands_for>]"
      - <banks> [<the_luck>] [as] [a|some|the] leverage [(off|from) (that|this) [roll]] [FOR {named:character}] [<stands_for>]
      - CAN {named:character} BANK (that|this|it) [as leverage]
      - "[{character}] <banks> {phrase:text} as leverage [FOR {named:character}]"
      - "[{character}] banks <the_luck> [FOR {named:character}]"
      - give {named:character} [the|some] leverage [(from|for) (that|this|the) [roll|yes and]] [<stands_for>] {outright=1}
  set_leverage:
    examples: ["set Varik's leverage to side entrance"]
    weight: 0.2
    data:
    - sentences:
      - (set|change|rename) {character} leverage TO {phrase:text}
  spend_leverage:
    examples: [Varik spends leverage]
    data:
    - sentences:
      - "{character} <spends> [his|her|their|my|the|that] [banked] leverage [on (that|this|it) [roll]|to (soften|fix|save|change|turn) (it|that|the no) [into [a] no but]|here]"
      - <spends> [{character}|the|that|our] [banked] leverage [on (that|this|it) [roll]|to (soften|fix|save|change|turn) (it|that|the no) [into [a] no but]|here]
      - ({character} <spends> [his|her|their|my]|<spends> [{character}]) leverage (on|for) ((the|this|my|his|her) next roll|a chance die|advantage) {ahead=yes}
      - ({character} <spends> [his|her|their|my]|<spends> [{character}|the|our]) leverage (<saves_box>|so [that] (no box is lost|we (keep|do not lose) (the|that|a) box))
      - "[{character}] (save|keep|restore) (the|that) box [on [the] {track:_}] (with|using|by spending) [{character}|the] leverage"
      - (soften|fix|save) (it|that|the no) with [{character}] leverage
  drop_leverage:
    examples: [remove Varik's leverage]
    weight: 0.2
    data:
    - sentences:
      - <remove> [{character}|the] leverage [from {character}]
      - "{character} (loses [his|her|their|my] leverage|leverage (expires|IS gone|no longer applies))"
  read_leverage:
    examples: [who has leverage]
    reads: true
    weight: 0.4
    data:
    - sentences:
      - (who (has|holds|is holding)|does anyone [still] have|do we [still] have|is there) [any] leverage [banked|left]
      - (does|do) {character} [still] have [any] leverage [banked|left]
      - (IS|am) {character} [still] (holding|sitting on|carrying) [any] leverage
      - (has|have) {character} [still] (got|banked) [any] leverage
      - <whats> {character} leverage
      - leverage {+0.1}
