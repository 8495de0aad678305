chance die, chance dice, chance: The chance die is on your side, and Yes means it beat the risk die. If both are three or less add but; if both are four or more, add and.
risk die, risk dice, risk: The risk die is against you, and No means it beat the chance die. If both are three or less add but; if both are four or more, add and.
advantage: With more tags helping than hindering, roll two chance dice and keep the higher. It never goes beyond two.
disadvantage: With more tags hindering than helping, roll two risk dice and keep the higher. It never goes beyond two.
tie, doubles: A tie is Yes, but, and adds one to the twist counter.
dice pool, pool, action die: Loner has no action die or pool. You roll one chance die against one risk die, with a second die for whichever side has more tags.
twist counter: Each tie adds one to the twist counter, and at three a Twist happens and it resets. It pauses during Harm and Luck.
leverage: Bank a Yes, and as Leverage, one at a time. Spend it for advantage before a roll, or to turn a No into No, but; a Twist takes it away.
support: In Loner only the protagonist rolls. An ally's help counts as a tag in your favour.
protagonist: The protagonist is your character, and the one that I means.
