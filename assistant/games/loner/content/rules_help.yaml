# What Loner has and Ensemble lacks, in our own words.
The Oracle:
- is: chance die, chance dice, chance
  say: The chance die is on your side, and Yes means it beat the risk die. If both are three or less add but; if both are four or more, add and.
  ask: how do I read the dice? what are the two dice for? what do I need to roll to get a yes? what if the chance die is higher?
- is: risk die, risk dice, risk
  say: The risk die is against you, and No means it beat the chance die. If both are three or less add but; if both are four or more, add and.
  ask: which die says no? what if the risk die is higher?
- say: Roll one chance die and one risk die. The answer is Yes if chance is higher, and No if risk is; a tag that helps or hinders adds a second die of that kind, and you keep its higher.
  ask: how do chance and risk dice work? what is the difference between the chance and risk dice? how does a roll work?
- say: Add but when both dice are three or less, and add and when both are four or more. One low and one high is a plain Yes or No.
  ask: when do I get a but? when does the answer get an and? what if both dice are low? what if both dice are high? what if one die is high and the other low? what makes a plain yes?
- is: tie, doubles
  say: A tie is always Yes, but, even on two sixes or two ones, and adds one to the twist counter. Only the dice that you keep can tie.
  ask: what if both dice show the same number? is double six a yes and? is a tie a yes or a no? does the discarded die count for a tie? do doubles always mean a twist? what if the dice are equal? what do two fours or two fives give me? what counts as a tie?
- is: dice pool, pool, action die
  say: Loner has no action die or pool. You roll one six-sided chance die against one risk die, with a second die for whichever side has more tags.
  ask: what dice do I need? how many dice do I roll? do I add the dice together?
- say: An even roll is some kind of Yes seven times in twelve, and one time in six is a tie. With advantage a Yes comes about three times in four, and with disadvantage about two in five.
  ask: how likely is a yes? what is the probability of a tie?
Advantage and Disadvantage:
- is: advantage
  say: With more tags helping than hindering, roll two chance dice and keep the higher. It never goes beyond two.
  ask: when do I get advantage? does advantage stack? can I roll three chance dice? what is the maximum number of dice? is there a cap on how many tags help?
- is: disadvantage
  say: With more tags hindering than helping, roll two risk dice and keep the higher. It never goes beyond two.
  ask: which risk die do I keep? when do I roll with disadvantage? do I keep the lower die with disadvantage? does disadvantage stack?
- say: Helping and hindering tags cancel one for one, so you never have both at once. If they come out even, roll one die of each kind.
  ask: what if I have advantage and disadvantage at once? what if I have both? do they work together? do good and bad tags cancel out?
- say: Trying specialist work with no skill for it counts as one hindering tag.
  ask: what if I have no relevant skill? is there a penalty for being untrained? can I try something I am not skilled in?
- is: support
  say: In Loner only the protagonist rolls. An ally's help counts as a tag in your favour.
  ask: can a companion help me? does my sidekick roll?
- is: protagonist
  say: The protagonist is your character, and the one that I means. There is no GM, since the oracle takes that part.
  ask: do I need a GM?
The Twist:
- is: twist counter
  say: Each tie adds one to the twist counter, and at three a Twist happens and it resets. It pauses during Harm and Luck.
  ask: when does the twist counter go up? how many ties until a twist? why did the twist counter increase?
- say: Only a tie raises the twist counter. A Yes, but from two unequal dice does not.
  ask: does every yes but add to the twist counter? does a no but count toward a twist? does a yes but that is not a tie raise the twist counter?
Harm and Luck:
- say: You can always withdraw from a conflict, and it always costs you something in the story. A conflict also ends at zero Luck, or when the opposition scatters.
  ask: can I run away from a fight? does fleeing cost anything? when does a conflict end? can I retreat or surrender?
Leverage:
- is: leverage
  say: Bank a Yes, and as Leverage, one at a time. Spend it for advantage before a roll, or to turn a No into No, but; a Twist takes it away.
  ask: what can I spend leverage on? what are the two ways to use leverage?
- say: You hold only one Leverage at a time. A new Yes, and may replace the one that you have.
  ask: how much leverage can I hold? what if I already have leverage and roll another yes and? can I bank two leverage?
- say: Leverage adds nothing to a roll that already has advantage. Keep it to soften a No instead.
  ask: does leverage stack with advantage? is leverage any use if I already have advantage?
Variants:
- is: step dice
  say: With step dice, one advantage makes the chance die a d8, and two or more a d10; the risk die grows likewise. Low and high stay as they are, and I roll only the standard dice.
  ask: can I use a d8 or d10? how does the step dice variant work?
- is: diceless play
  say: The book has a diceless variant, in which every Yes, but adds a point toward a Twist. I play only with dice.
  ask: can I play without dice?
- say: Roberto Bisceglie wrote Loner, and I follow its fourth edition. It is under the Creative Commons Attribution Share Alike licence.
  ask: who wrote this game? which edition is this? what licence is it under?
