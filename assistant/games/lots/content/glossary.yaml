check: In a Check, your Proficiency must meet the Difficulty. Then you Cast Lots, to see if fate steps in.
proficiency: Proficiency is the number that you bring to a Check, usually a Discipline.
difficulty: The Difficulty is the number that your Proficiency must meet.
discipline: A Discipline is a skill with a Tier. Development Points raise it.
tier: A Tier is a rating from zero to ten, for Proficiency, Difficulty or quality.
lot, casting lots, cast lots: Roll two d4s, Weal and Woe, and never add them. They can give a Crit, Weal, Waste, Woe or Fumble.
crit, critical: A Crit is a four on both dice. It is a great success, unless you are past your Limit.
fumble: A Fumble is a one on both dice. It is a bad failure, unless you have Mastery.
weal, weal die: A four on the Weal die brings a benefit, whether you succeed or fail.
woe, woe die: A one on the Woe die brings a setback, whether you succeed or fail.
waste: A Waste is a four on Weal with a one on Woe. You neither succeed nor fail, and the effort is lost.
limit: When the Difficulty is four or more above your Proficiency, even a Crit cannot succeed. Roll anyway, for the Lot.
mastery: When your Proficiency is four or more above the Difficulty, even a Fumble cannot fully fail.
rule of fours, rule of four: The text names it and never defines it. We read it as Limit and Mastery, so a gap of four is beyond a Crit or Fumble.
attack, defence, defense, maintenance: Players roll to attack an NPC, to defend against one, and to keep up an effect that one challenges. The NPC does not roll.
assessment, assessing, assess: If your Proficiency meets a target's Tier, you learn the Tier and its obvious qualities. Otherwise you only sense the gap.
engagement, probing, observing, inspecting: Observing counts your Tier as one lower, inspecting as it is, and probing as one higher, at some risk.
assessment time: A thing takes four minutes, plus two for each of its Tiers, less your Proficiency.
retrying, retries, retry: If your Proficiency was enough but you cast a Woe, Waste or Fumble, you may try again where the story allows.
story point: Story Points reward good play. They become Portents, or Development Points.
development point: Development Points come from Story Points, and raise Disciplines.
portent: Portents pay for a Blot-out or Re-tell. Your own roll costs one, another player's two, and the GM's three.
blot out, blotting out: A Blot-out erases a roll and its action, and the effort is lost. It costs one Portent for your own roll, two for a player's and three for the GM's.
re tell, retelling: A Re-tell casts the Lots again, and only the new result counts. It costs one Portent for your own roll, two for a player's and three for the GM's.
shared failure: You may join in another player character's failure, which can earn a Story Point.
self prescribed result: On any Lot you may propose what happens. If the GM agrees it stands, and may earn a Story Point.
mystery roll: In a Mystery Roll you Cast Lots without being told why. I say the Lot, and never the Difficulty.
