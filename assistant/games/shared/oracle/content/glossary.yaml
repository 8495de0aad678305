# Ensemble's and Loner's terms, in our own words.
action scene: An action scene puts a definite challenge before you, and usually takes dice.
antagonist: An antagonist is anyone or anything working against you.
automatic success: If you are able and ready, and the obstacle is slight, you just succeed. Do not roll.
challenge track: A Challenge Track follows a long pursuit in four or six boxes. A scene about it marks two on Yes, and; one on any other Yes; none on No, but; and erases one on a worse No.
reversed track, reversed challenge track: A reversed track follows a growing threat, and moves only in scenes about it. By our house rule it fills when you fail.
character trait, trait: Traits are a character's lasting tags, such as concept, skills, frailty and gear. One counts only when it bears on the action.
clock: A Clock has four or six boxes. One fills on a tied No or No, and; on a Yes, but that costs it; in a Meanwhile; or as time passes.
closed question: A closed question is answered yes or no. Word it so that Yes is good for you.
closing a scene, end a scene, ending a scene, close a scene, end the scene: Close a scene once its goal is settled, blocked or given up. Then roll the transition.
complication: A complication is a new obstacle that grows out of what just happened.
concept: A concept says who a character is in a few words, such as Disgraced Pilot.
conflict: A conflict is any contest between opponents, by fists, words or wits. Settle it with one question, several, or Harm and Luck.
cost: A cost is what an action takes from you, in time, things or standing.
dead end: A dead end is a lead gone cold. Ask once whether something points to a new way; a second on the same thread gets no roll.
descriptive scene: A descriptive scene sets a mood or shows a character, and needs no dice.
dramatic scene: A Dramatic Scene follows a transition of one to three. Something has moved against you, and you react.
quiet scene: A Quiet Scene follows a transition of four or five. The pressure eases, and you choose what to do.
fictional positioning: Fictional positioning is where you stand in the story, with what you have and know. It decides what you can try.
frailty: A frailty is a weakness. Yours hinders you when it matters, and an opponent's helps you when you use it.
game master, gm: The Game Master runs the world and its NPCs for the other players.
gm less, gm less mode, gm less play: In GM-less play everyone shares the world, and the oracle settles doubts. A host's seat may pass round after each scene.
harm and luck, harm: Everyone starts at six Luck, and only player characters roll. Yes, but deals one, Yes two, and Yes, and three; the matching Nos cost you the same.
luck: Luck shows who has the upper hand in a conflict. It starts at six each time, and at zero you are out, not dead.
dodge, dodging: Opponents never roll, so you roll to avoid their blows. A successful dodge deals harm just as an attack does.
mob: A mob is a crowd of opponents treated as one, with a single six Luck.
lethal stakes, death: A character can die in a conflict only if that was named before it began.
leverage: Bank a Yes, and as Leverage, one for each player. Spend it for a chance die before a roll, or to turn a No into No, but; a Twist takes it away.
meanwhile: A Meanwhile follows a transition of six. The opposition makes a move, running Clocks tick, and you ask whether an ally acts.
oracle: The oracle answers yes-or-no questions with dice. There are six answers, from No, and to Yes, and.
yes and: Yes, and means you get what you want and something more. You may bank it as Leverage.
yes but: Yes, but means you get what you want, at a price.
no but: No, but means you fail, yet something is saved.
no and: No, and means you fail, and matters get worse.
organic growth, growth: Characters do not level up. Their tags change with what they live through.
pool calibration: Before adding a die, ask whether taking that tag away would change what you can do right now. If not, leave it out.
relationship tag, relationship: A relationship starts as a phrase that gives no dice. Once play has tested it, it earns a tag that does.
scene host, host: The host frames a scene and speaks for the world in GM-less play. The seat passes on when the scene ends.
scene transition, transition: After a scene, roll one die. One to three is Dramatic, four or five is Quiet, and six is a Meanwhile.
scene, framing: A scene is one stretch of play. Frame it by saying where you are, who is there and what you mean to do.
skill: A skill is something particular that you do well. It helps a roll when it bears on the action, and you start with two.
gear: Gear is the equipment worth naming. It helps a roll when it suits the job.
goal: A goal is what a character is working toward.
motive: A motive is the belief or urge that drives a character.
nemesis: A nemesis is the person or power set against a character.
status track, status: A Status Track has three boxes of lasting harm, and only the top filled box's tag applies. Recovery erases one box, and needs a reason in the story.
twist, twist table: A Twist changes the situation. One die gives its subject and another its action, and all Leverage is lost.
zoom in: Zooming in plays a conflict out question by question.
zoom out: Zooming out settles a whole conflict with one question.
living world: After an adventure, note what has become of each NPC, faction, place and thread. Say end the adventure, and I will ask.
adventure maker: The Adventure Maker rolls a setting or a premise. Say make a setting, or make an adventure.
turn order, initiative: There is no turn order. The story says who acts next.
doubles, double: Matching faces mean nothing in themselves. Only the dice that you keep count.
