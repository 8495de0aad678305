# What Ensemble and Loner have in common, in our own words.
Principles of Play:
- say: The story comes first, and dice come out only when it leaves something in doubt. Nobody follows a script, so you play to find out what happens.
  ask: what are the principles of play? what is the core principle of the game? what does fiction precedes mechanics mean? what is a fiction engine? is there a plot written in advance?
- say: Describe what you do, and when the outcome is in doubt, ask a yes-or-no question and roll. Tags that help or hinder add dice, and the answer moves the story on.
  ask: how do I play this game? what are the basic rules? explain the game to a beginner? how does the system work? what is the core mechanic? how do I resolve an action?
- say: In Loner you compare a chance die with a risk die, and only ties raise the twist counter. In Ensemble you keep one die from a pool, and every Yes, but raises it.
  ask: what is the difference between loner and ensemble? how is ensemble different from loner? how does this differ from the solo game?
- say: Ensemble is for two or more players, and Loner is its twin for one. Say switch to, and the name of the one that you want.
  ask: how many players do we need? can I play this alone? can I play with a friend? is there a solo mode?
Key Concepts:
- is: fictional positioning
  say: Fictional positioning is where you stand in the story, with what you have and know. It decides what you can try.
  ask: what decides what my character can attempt? can I try anything I like?
- say: Anything can be a character, be it a ship, a sword, a place or a faction. Leave it as a few tags if it matters once, and give it a sheet when it keeps returning or pushes back.
  ask: can a vehicle be a character? when should a tag be promoted to a character? does a ship or an organization get its own sheet? how do I stat up an object, artifact or safehouse? does everything need a character sheet? when does a location become a full character?
- say: To settle on a setting, borrow one, pick a genre or roll one, and agree on two or three things that are true of it. A few words for its tone are enough.
  ask: how do we choose a setting? how much worldbuilding do we need before starting? how many facts about the world should we agree on? what genre can we play?
Tags:
- say: Tags come in three kinds. Traits last and belong to a character, Details belong to a place or scene, and Conditions are passing states.
  ask: what kinds of tags are there? how many types of tag exist? what is the difference between a trait, a detail and a condition? are details the same as tags?
- is: character trait, trait
  say: Traits are a character's lasting tags, such as concept, skills, frailty and gear. One counts only when it bears on the action.
  ask: do my traits always apply? does my concept or motive give a die?
- say: A tag is words and never a number, so it gives no plus or minus. It counts for one die when it changes what you can do at that moment, and otherwise for nothing.
  ask: does a tag give a numeric bonus? can I have plus two strength as a tag? how many dice is one tag worth? can I use the same tag twice in a roll? when does a tag apply? does an irrelevant tag do anything? are there stats or attributes? what makes a good tag? may one tag count double? do tags add to the number rolled?
- say: The same tag may help in one scene and hinder in another, and even a frailty can help. The situation decides which side it falls on.
  ask: can a tag be both good and bad? can my frailty ever help me? can a weakness work in my favour? could one tag give a chance die and a risk die? can the same tag both help and hurt me? is a frailty always a penalty?
- say: Details of the place count like any other tag. Darkness, weather or bad footing hinders a roll when it gets in your way, and helps when you use it.
  ask: does the environment affect my roll? can a scene detail add a risk die? does weather or terrain matter? can details change? does cover help?
- say: There are no separate rules for magic, weapons, armour, range, money or carrying. Each is a tag, which helps or hinders a roll when it matters.
  ask: how does magic work? are spells and powers just tags? does armour reduce damage? is there encumbrance? do weapons do different damage? how do ranged attacks differ from melee? does casting a spell cost anything? is there money? can I invent my own spells? does gold do anything? how does a shield or armour work?
- say: A Condition hinders a roll whenever it gets in the way, and several may apply at once. It stays until the story removes it.
  ask: is there a penalty for being wounded? do conditions stack? what does a condition do to my rolls? does being injured give a risk die? how long does a condition last?
Creating a Character:
- is: character creation, making a character
  say: A new character has a concept, two skills, one frailty, two pieces of gear, a goal and a motive. Say guide me through a character, and I will ask for each.
  ask: how do I make a character? what goes on a character sheet? how many tags do I start with? what do I need to create a character? what does a starting character get? how many traits does a new character have?
- is: concept
  say: A concept says who a character is in a few words, such as Disgraced Pilot. A good one hints at how they go about things.
  ask: what makes a good concept? is strong fighter too broad a concept?
- is: skill
  say: A skill is something particular that you do well. It helps a roll when it bears on the action, and you start with two.
  ask: how many skills do I start with? can I take a third skill? is stealthy too vague for a skill? what is the limit on skills? how many talents does a new character pick? how many skills does a player character get? am I allowed more skills?
- is: frailty
  say: A frailty is a weakness, and you start with one. Yours adds a risk die when it matters, and an opponent's gives you a chance die when you exploit it.
  ask: how many frailties do I have? what do I get for exploiting an enemy's weakness? can I use an NPC's frailty against them? does my flaw always give a risk die? when does my frailty count against me? what happens if I play on an enemy's flaw? how many weaknesses does a character get?
- is: gear
  say: You start with two notable pieces of gear, beside whatever your concept would carry anyway. Gear adds a chance die when it suits the job.
  ask: how much gear do I start with? how many items can I pick at creation? does equipment give a die? do I have to list ordinary equipment? can my gear and my skill both count? how many extra items does a character begin with?
- is: goal
  say: A goal is what a character is working toward, over the long run.
- is: motive
  say: A motive is the belief or urge that drives a character.
- say: You may leave your goal and motive blank, and write them once play shows what they are. That usually takes no more than two scenes.
  ask: do I need a goal and motive before we start? can I choose my goal later? what if I cannot think of a motive yet? when should I decide my motive?
- is: nemesis
  say: A nemesis is the person or power set against a character. Having one is optional.
  ask: do I need a nemesis?
- say: Keep the sheet short, with only the tags that are likely to matter in a scene. To use a written background, pick its key phrases out as tags.
  ask: how many tags can a character have? how do I convert a backstory into a character? should I write down everything my character can do?
Relationships:
- is: relationship tag, relationship
  say: A relationship starts as a phrase that gives no dice. Once play has tested, strained or deepened it, it earns a tag that does.
  ask: do relationships give dice at character creation? when does a relationship become a tag? how do I earn a relationship tag? does my bond with someone add a chance die? can a friendship help my roll from the start? does a friend from my backstory give me a die? do starting relationships count as tags?
- say: An earned relationship tag can help or hinder, between player characters too. Any scene that shifts the bond may deepen, split or replace it.
  ask: can two player characters have a relationship tag? can a relationship tag change later? can a relationship give a risk die?
Growth:
- is: organic growth, growth
  say: Characters do not level up, and there are no experience points. Their tags change with what they live through, at any time but mostly when an adventure ends.
  ask: how do I level up? is there xp? how do characters advance? how do we gain new abilities? can I change my concept later? how does my character improve or get stronger?
- say: When an adventure ends, each character may add a skill, gear or frailty, rework a trait, or gain a relationship tag. Every change must come from something that happened.
  ask: what do I get at the end of an adventure? can I add a new skill after the adventure? how do we update our characters after the story? what is post game growth?
- say: A tag may change in mid-session, though rarely, when the story has plainly made it so. The player proposes it with a reason, and the GM, if any, confirms that the story supports it.
  ask: can I change a tag in the middle of a session? can my character grow mid session? who approves a change to my traits during play? do I have to wait until the adventure ends to gain a skill?
- say: Losses are growth too. A lasting scar, a lost friend or a choice past undoing belongs on the sheet as much as a new skill.
  ask: do scars count as advancement? can growth be negative? is losing something a kind of growth?
Creating NPCs:
- say: A walk-on NPC needs only a concept and one skill, and no sheet. A named NPC or a faction has a concept, one or two skills and a frailty, and a recurring NPC also has a current goal.
  ask: how do I create an NPC? what tags does a minor NPC need? how many skills does a named NPC have? what stats does a faction get? how do I stat a monster or villain? what does a walk on NPC need? how much do I write for a throwaway NPC? what does a recurring NPC need?
Before Play:
- say: Before the first scene, jot down the NPCs from your relationships, the places that may matter, and any open threads. A name and a couple of words will do for each.
  ask: what should we prepare before the first scene? how much prep do we need? what notes do we make before play?
Framing a Scene:
- is: scene, framing
  say: A scene is one stretch of play. Frame it with three things, which are where you are, who is there and what you mean to do; that takes no roll.
  ask: how do I frame a scene? what three questions open a scene? what do we establish before a scene starts? do I roll to set up a scene?
- is: framing question
  say: Before a scene opens you may ask the oracle one framing question, about what is already true. Anything that needs a character to try something belongs in the scene.
  ask: how many framing questions can I ask? can a framing question be about what will happen? what is the difference between a framing question and a scene question? can I ask the oracle before the scene begins? is do we get inside a framing question? what kind of question may I ask while framing?
- say: If a framing question wrecks the scene before it opens, treat that as a dead end, and start somewhere else.
  ask: what if the framing question ruins the scene? what if the framing answer makes the scene impossible?
- say: You can skip the full frame when one scene follows straight from the last; just name the situation. It matters most at the start of a session, after a gap, or when you have lost the thread.
  ask: do we have to frame every scene? when can we skip framing? is framing mandatory?
Scenes:
- is: scene loop
  say: A scene has four steps. Say what you expect, test what is uncertain with a question, interpret the answer, then close the scene and roll the transition.
  ask: what are the steps of a scene? how does a scene go from start to finish? what is the rhythm of play?
- is: action scene
  say: An action scene puts a definite challenge before you, and usually takes dice.
- is: descriptive scene
  say: A descriptive scene sets a mood or shows a character, and needs no dice. A journey, a rest or a flashback can be one.
  ask: can I do a flashback? does every scene need a roll?
- say: Open the first scene in the middle of the action, with trouble already under way. For a start, say mission premise.
  ask: how should the first scene start? how do we begin the adventure? what does in medias res mean?
- is: mission premise table
  say: A mission premise takes six dice, one each for who, what, when, where, why and how. You may pick from the columns instead.
  ask: what is the 5W+H method? how do I roll up a mission? how many dice for the mission premise?
When to Roll:
- say: Roll when the outcome is uncertain and failure would matter, or when you would welcome a surprise. If the answer is obvious, do not roll.
  ask: when should I roll? do I have to roll for everything? when do we need dice? should I roll if the outcome is obvious? when do I ask the oracle and when do I just decide? how often should I roll?
- is: automatic success
  say: If you are able and ready, and the obstacle is slight, you just succeed. Do not roll.
  ask: can I succeed without rolling? does an expert roll for an easy task? does my thief need to roll for a simple lock?
- say: Break a task that is too big for one roll into steps. Each step is its own question, with its own consequences.
  ask: how do I handle a complex task? is a whole heist one roll? should a long journey be one roll or several? what if a job is too large for a single roll?
Closing a Scene:
- is: closing a scene, end a scene, ending a scene, close a scene, end the scene
  say: Close a scene once its goal is settled, blocked or given up. Then roll the transition.
  ask: when does a scene end? how do I know the scene is over? what are the conditions for closing a scene? can we abandon our goal and end the scene? what are the three ways a scene can end?
- say: If you cannot tell whether a scene is over, ask whether it has run its course, as a last resort. Any Yes closes it, and a No keeps it going.
  ask: what if we are not sure the scene has ended? does a yes but on run its course close the scene? can the oracle decide whether the scene is finished?
Scene Transition:
- is: scene transition, transition
  say: After a scene, roll one die. One to three is Dramatic, four or five is Quiet, and six is a Meanwhile.
  ask: what do we roll at the end of a scene? how do we decide what the next scene is? what are the odds of a meanwhile? do we roll a transition after every scene? which numbers give which type of scene? what kinds of scene are there?
- is: dramatic scene
  say: A Dramatic Scene follows a transition of one to three. Something has moved against you, and you react.
  ask: what do I need to roll for a dramatic scene? what does a two on the transition mean? who has the initiative in a dramatic scene?
- is: quiet scene
  say: A Quiet Scene follows a transition of four or five. The pressure eases and you take the lead, to rest, plan, ask around or deepen a bond; you may still ask the oracle.
  ask: what can we do in a quiet scene? which roll gives a quiet scene? do we still roll dice in a quiet scene? what does a five on the transition mean?
- say: When a Quiet Scene turns urgent, close it there and open a Dramatic Scene. That takes no transition roll.
  ask: what if danger shows up during a quiet scene? can a quiet scene become dramatic? do we roll when a quiet scene is interrupted by trouble? what if we are attacked while resting?
Meanwhile:
- is: meanwhile
  say: A Meanwhile follows a transition of six, and has two steps. First the opposition makes a move, which updates its tags and may tick Clocks; then you ask the oracle whether an ally acts.
  ask: what are the steps of a meanwhile? what happens on a six on the transition roll? how do I run a meanwhile? what does the villain do offstage? what triggers a meanwhile?
- say: On any Yes to the ally question, the NPC whom recent events touched most acts, in line with their tags and goal. On a No, your allies hold still.
  ask: which ally acts in a meanwhile? what happens if the ally question is a no? who acts independently? does a yes but mean an ally acts?
- say: A Meanwhile moves up to three pressures, counting the opposition, and each fills one box of its Clock. With more than three, pick those that recent events touched most.
  ask: how many clocks advance during a meanwhile? do clocks tick in a meanwhile? what if we have more than three clocks running? what is the limit on pressures per meanwhile? how many boxes does a meanwhile fill? which clocks do we choose in a meanwhile? do all the clocks tick in a meanwhile? what is the most clocks a meanwhile can advance?
- say: A Meanwhile happens offstage, so the characters do not know of it. Its new tags are in play at once all the same.
  ask: do our characters know what happened in the meanwhile? when do the updated tags from a meanwhile take effect?
- say: To keep Meanwhiles fresh, look first at your open threads, and vary who moves. Give a turn to a neglected faction or ally, and add a thread or two when a big arc closes.
  ask: where do I get ideas for a meanwhile? our meanwhiles are getting repetitive, what can we do? does the same antagonist always move?
The Oracle:
- is: oracle
  say: The oracle answers yes-or-no questions with dice. There are six answers, which are Yes, and; Yes; Yes, but; No, but; No; and No, and.
  ask: what are the possible outcomes? how many results can the oracle give? what is the difference between yes and, yes and yes but?
- is: closed question
  say: A closed question is answered yes or no. Word it so that Yes is good for you.
  ask: how should I phrase my question? should yes be the good outcome? can I ask whether the guard catches me? which way round do I word an oracle question?
- say: Ask one thing at a time. Split a question with two parts into two rolls.
  ask: can I ask two things in one question? are compound questions allowed?
- say: An answer stands, and nothing in the rules lets you roll it again. Leverage can soften a No into No, but.
  ask: can I reroll if I do not like the result? may I ask the same question twice? are there rerolls? can the GM overrule the dice?
- is: yes and
  say: Yes, and means you get what you want and something more. You may bank it as Leverage.
  ask: what is the best result? are there critical successes?
- is: yes but
  say: Yes, but means you get what you want, at a price.
  ask: does a yes but count as a success?
- is: no but
  say: No, but means you fail, yet something is saved.
  ask: is a no but a failure?
- is: no and
  say: No, and means you fail, and matters get worse.
  ask: what is the worst result? are there fumbles or critical failures?
Interpreting Results:
- say: You can read an answer in three ways. Take it as intensity, for how well things go; as a twist, which brings in something new; or as momentum, which speeds or stalls the scene.
  ask: how do I interpret a result? what are the three ways of reading a roll? what does reading a result as intensity or momentum mean?
- say: For a but, try a resource spent, a worse position, or something else moving meanwhile. Make it the smallest change that matters, a cost and not a disaster.
  ask: what can the but be? I cannot think of a cost for a yes but? how bad should a but be? what are the three kinds of but? can I ignore the but?
- say: For an and, try a new opening, a better position, or a danger headed off. It must change something that a plain Yes would not.
  ask: what bonus does the and give? what are the three kinds of and? I need ideas for the extra on a yes and?
- say: If an answer makes no sense, look at the wider situation, then try the inspiration tables. If nothing fits, treat it as Yes, but, with a small complication.
  ask: what if the oracle's answer does not make sense? what do I do with a confusing or unclear result? what is the default when nothing fits? the result contradicts the story, what now? what if we cannot interpret the result?
- say: Three yes-or-no questions about one moment are usually enough. After that, go with your first idea and move on.
  ask: how many follow up questions can I ask? how many questions on the same beat is too many? can I keep asking until it makes sense?
- say: A third No in a row means that the situation has shifted. Name what is working against you and narrate the change, instead of rolling again.
  ask: what happens after three nos in a row? what if we keep getting no? what does a streak of failures mean? what do we do on consecutive no results? we have failed three times running, do we roll again?
- is: inspiration, inspiration table, open question
  say: For a question that yes or no cannot answer, roll a verb and a noun, and an adjective if you like. Each takes two dice, row then column; say inspire me.
  ask: how do I ask an open ended question? can the oracle answer things that are not yes or no? how do the inspiration tables work? is the adjective optional? how do I roll on the verb and noun tables? what do I do when I run out of ideas?
Dead Ends:
- is: dead end
  say: A dead end is a lead gone cold. Ask the oracle once whether something points to a new way forward; any Yes brings a fresh lead.
  ask: what do we do when a lead goes cold? what question do we ask at a dead end? what happens on a yes at a dead end? is a dead end the same as a failed roll?
- say: At a dead end, No, but keeps the way shut, though you learn why. On No or No, and, pull back to your goal, find another approach, and start a new scene.
  ask: what if the dead end question comes up no? what does a no but mean at a dead end? what does shift scale mean? what if we ask for a new way forward and get a no? what if the dead end holds?
- say: A second dead end on the same thread gets no roll. Pull back to your goal at once, and change your approach.
  ask: what if there is another dead end on that thread? do we ask again after two dead ends in a row? what about consecutive dead ends? can we reroll at a second dead end? what if the same lead goes cold twice? the trail has dried up again, what now?
The Twist:
- is: twist, twist table
  say: A Twist comes when the twist counter reaches three, and changes the wider situation. One die gives its subject and another its action; the counter resets to zero, and all Leverage is lost.
  ask: what happens when the twist counter hits three? what do I roll for a twist? does the counter reset after a twist? do I add the two twist dice together? when does a twist happen? how many points until a twist?
- say: A Twist's subject is a third party, the characters, an encounter, a physical event, an emotional event or an object. It appears, alters the place, helps, hinders, changes the goal or ends the scene.
  ask: what results are on the twist table? can a twist be good for us? is a twist always bad? can a twist end the scene?
- say: The twist counter is frozen during a Harm and Luck conflict, so it does not go up. It keeps its count, and resumes when the conflict ends.
  ask: does the twist counter rise in combat? can twists happen during a fight? does a yes but in a conflict add to the twist counter? is the twist counter suspended in harm and luck? is the twist counter cleared by a battle? do yes buts count toward a twist while we are fighting?
- say: Only a Twist resets the twist counter, so it carries over between scenes and sessions. The roll that sets one off still counts as Yes, but.
  ask: does the twist counter reset at the end of a scene? does the twist counter carry over to next session? does the third yes but still count? can the twist counter go down? is the twist counter cleared when a new scene starts?
- is: twist intensity
  say: A Twist lands as hard as the pressure that has built up. With one or two unresolved buts it is a complication; with three or more, it should break something.
  ask: how severe should a twist be? how big is a twist? what decides the intensity of a twist? how bad is the twist? how many unresolved buts make a twist serious? how hard does a twist land? how much should a twist hurt?
Conflicts:
- is: conflict
  say: A conflict is any contest between opponents, by fists, words or wits. Settle it with one question, several, or Harm and Luck.
  ask: how does combat work? how do chases work? can an argument or debate be a conflict? what are the ways to resolve a fight? how do social conflicts work?
- is: zoom out
  say: Zooming out settles a whole conflict with one question. Use it for a minor foe, when only the cost is in doubt, or when the fight is not the point of the scene.
  ask: when should we zoom out? can a fight be a single roll? how do I handle a weak enemy quickly? does a minor threat need a full conflict?
- is: zoom in
  say: Zooming in plays a conflict out question by question. Use it when the conflict is the point of the scene and the outcome is open; you may change scale midway.
  ask: when should we zoom in? can we switch between zoom in and zoom out mid fight? how do we play out a showdown blow by blow?
- is: turn order, initiative
  say: There is no turn order, and no roll for initiative. The story says who acts next.
  ask: who goes first in a fight? do we roll initiative? are there rounds? in what order do we act?
Harm and Luck:
- is: harm and luck, harm
  say: Everyone starts at six Luck, and only player characters roll. Yes, but deals one, Yes two, and Yes, and three; No, but costs you one, No two, and No, and three.
  ask: how does luck work in a fight? how do fights work? how does a conflict go? how is damage worked out? what is the luck damage table? is harm the same as losing luck?
- say: In a conflict, Yes, and deals three harm to the opponent's Luck, a plain Yes deals two, and Yes, but deals one. A success never costs you Luck.
  ask: how much damage does a yes and do? how much harm does a yes but deal? how much luck does the enemy lose on a plain yes? do I take harm on a yes but? what is the most damage I can deal in one hit? how much harm does a successful attack do?
- say: In a conflict, No, but costs you one Luck, a plain No costs two, and No, and costs three.
  ask: how much luck do I lose on a no and? how much damage do I take on a no but? what happens when I miss an attack? how much harm does a plain no do to me? what does a failed roll cost in a fight? how much luck do I lose on a plain no? how much harm do I take when I fail?
- is: luck
  say: Luck shows who has the upper hand in a conflict, and is not health. It starts at six each time, and at zero you are out, not dead.
  ask: is luck the same as hit points? how much luck do I start with? can luck go above six? what is the maximum luck? do I have health points?
- say: Luck goes back to a full six for every new conflict, for everyone, with no rest needed. Nothing restores it during one, and lasting harm is kept as tags.
  ask: does luck come back after the fight? how do I recover luck? does lost luck carry over to the next conflict? can I heal luck in mid fight? when does luck reset? do I need to rest to regain luck? do I start the next fight still hurt?
- say: Every opponent starts at six Luck, even a boss. A dangerous one has skills that add risk dice against you, or a mob fighting beside it.
  ask: how much luck does a villain have? does a boss or dragon get more luck? how do I make an enemy tougher? what luck do NPCs and monsters begin a conflict with? does a weak minion have less luck? how do I stop the group killing the main antagonist too fast? does a huge monster get extra luck or dice? can an enemy have more than six luck? what makes one enemy harder than another?
- say: At zero Luck you have lost the conflict, and the story says how, such as captured, cornered or forced to give in. It is not death unless lethal stakes were named first.
  ask: what happens at zero luck? what if my luck runs out? what does defeat mean? am I dead at 0 luck? can luck go below zero? what happens when the enemy reaches zero?
- is: dodge, dodging
  say: Opponents never roll, so you roll to avoid their blows. A successful dodge deals harm just as an attack does.
  ask: do enemies roll? how do NPCs attack? who rolls when the monster attacks me? does dodging hurt the attacker? how do I defend? does the opponent get a turn?
- say: Harm and Luck is optional. Use it when you want to track a conflict wearing each side down, and otherwise just ask questions.
  ask: do we have to use luck for every fight? is harm and luck required? can I attack without starting a conflict?
- say: When a defeat should leave a mark, write it as a Condition or trait, such as Injured. It lasts into later scenes, and adds a risk die when it matters.
  ask: are there lasting injuries after a fight? what carries over after losing a conflict? how do I record a wound?
- is: mob
  say: A mob is a crowd of opponents treated as one, with a single pool of six Luck. Give it a concept, a skill, and a frailty that comes of its numbers.
  ask: how do I run a group of enemies? how much luck does a gang of minions have? does each goblin in a horde get its own luck? how do we fight multiple opponents? how do mass battles work? what tags does a mob need? how much luck do a dozen guards have between them? do I track luck for every bandit in a band?
- say: Named foes with distinct roles can each have their own six Luck. That is slower, so save it for the fight that matters most.
  ask: when should enemies have separate luck pools? can I track each opponent separately?
Death:
- is: lethal stakes, death
  say: A character can die in a conflict only if lethal stakes were named before it began. Otherwise a defeat means capture, flight or the like, and never death.
  ask: can my character be killed? can we die without warning? when do we have to declare a fight deadly? can we make a fight lethal halfway through? what if nobody said death was on the table? is there permanent death? do I die at zero luck if lethal stakes were not declared?
Consequences:
- is: consequence
  say: A result can change a trait, bring a Condition, alter a Detail, exact a cost, add a complication or make an antagonist. Ands and buts do so most.
  ask: what types of consequences are there? what can happen when I fail?
- is: antagonist
  say: An antagonist is anyone or anything working against you.
- is: complication
  say: A complication is a new obstacle that grows out of what just happened.
- is: cost
  say: A cost is what an action takes from you, in time, things or standing.
  ask: what are the three kinds of cost?
Healing and Recovery:
- is: healing, recovery
  say: Healing has no fixed rule and is never automatic. A Condition goes when the story deals with it, by food, rest, treatment or whatever fits; time alone is not enough.
  ask: how do I heal? how do I get rid of a condition? do conditions wear off between sessions? does sleeping overnight cure me? do wounds heal by themselves? can one character heal another? do conditions go away with time?
- say: Rattled clears with a moment's rest in a Quiet Scene, and Injured needs a scene given to treatment. Overcome takes more than one spell of care, and real time.
  ask: what does it take to recover from being injured? how does an overcome character recover? how do I stop being rattled? is a quiet scene enough to heal?
Status Track:
- is: status track, status
  say: A Status Track is optional, and has three boxes of lasting harm. They fill in order, and only the top filled box's tag applies, as a risk die when it matters.
  ask: how many boxes does a status track have? do hurt and injured both apply? do status tags stack? which status tag is active? what is the penalty for a status box?
- say: Fill a status box when harm should outlast the scene, as a defeat at zero Luck often does. It is a judgement, and never automatic.
  ask: when do I mark a status box? does hitting zero luck fill the status track? can I use the status track together with luck?
- say: When the third status box fills, the character is overcome, and the story says what that means. It is not death unless lethal stakes were named.
  ask: what happens when the status track is full? what does overcome mean? do I die when the last status box is filled?
- say: Recovery erases the highest status box, one at a time, and the tag below applies again. It needs a reason in the story, such as rest or treatment, and not just time.
  ask: how do I clear a status box? how many status boxes does recovery erase? what do I drop to when injured is healed? does the status track heal over time?
Challenge Tracks:
- is: challenge track
  say: A Challenge Track follows a long pursuit in four or six boxes. A scene about it marks two on Yes, and; one on any other Yes; none on No, but; and erases one on a worse No.
  ask: how do I track a long term goal? how does progress on a challenge track work?
- say: A scene that closes on Yes, and marks two boxes of its Challenge Track. Yes or Yes, but marks one.
  ask: how many boxes does a yes and give on a challenge track? how much progress is a yes but? does a plain yes advance the challenge track?
- say: A scene that closes on No or No, and erases one box of its Challenge Track. No, but leaves the track unchanged.
  ask: do we lose progress on a no? how many boxes does a no and erase from the track? what does a no but do to a challenge track? can a challenge track go backwards? what if we fail a challenge track scene? the scene ended on a plain no, what happens to the track? what does ending on a no and cost the challenge track?
- say: A Challenge Track has four boxes, or six for a longer arc. When it is full the arc may close, and you decide how.
  ask: how many boxes should a challenge track have? what happens when a challenge track fills up? how long is a challenge track? do we win automatically when the track is complete? how many boxes for a really long goal?
- say: A scene moves only one Challenge Track, the one that it was framed around, and only once, by its closing result. A scene about something else moves none.
  ask: can one scene advance two challenge tracks? does every roll mark the challenge track? which roll counts for the track? does an unrelated scene change the track? can we have several challenge tracks at once?
- is: reversed track, reversed challenge track
  say: A reversed track follows a growing threat, and moves only in scenes about it. By our house rule it fills when you fail.
  ask: can a challenge track run in reverse for a threat?
- say: A Challenge Track moves only by the closing result of a scene about it. A Clock fills on any fitting trigger, so use one for pressure that grows whether or not you face it.
  ask: what is the difference between a clock and a challenge track? should I use a clock or a challenge track? how is a reversed track different from a clock?
Counters and Clocks:
- is: clock
  say: A Clock has four or six boxes. One fills on a related No or No, and; on a Yes, but that costs it; in a Meanwhile; or as time passes.
  ask: when does a clock tick? how many boxes should a clock have? what makes a clock advance? how many segments does a no and fill on a clock? does a plain no fill a clock? does a clock go up on its own as time passes?
- say: A No, but does not fill a box on a Clock. A related No or No, and fills one.
  ask: does the clock tick on a no but? will a no but advance a clock? is a box marked on the clock after a no but?
- say: A Yes, but fills one box of a Clock only if that pressure is its cost. It still counts toward the twist counter as usual.
  ask: does a yes but tick a clock? if a yes but fills a clock does it also add to the twist counter? can a success advance a clock?
- say: When a Clock's last box fills, its event happens at once, ready or not. No rule erases a Clock's boxes.
  ask: what happens when a clock is full? can a clock go backwards? does the event wait when the clock runs out? can we turn a clock back?
- say: Challenge Tracks, Status Tracks, Clocks, Counters, Leverage, and Harm and Luck are all optional. Bring one in when you feel the need.
  ask: which rules are optional? do I have to use clocks or challenge tracks? can we play without leverage?
Leverage:
- say: Only a Yes, and can be banked as Leverage, in place of its bonus. Write a short phrase for what it is.
  ask: how do I get leverage? can I bank leverage on a plain yes? which result earns leverage? what do I write down when I bank leverage?
- say: Leverage is lost when a Twist happens, whoever holds it, or when its phrase stops being true. Until then it carries over from scene to scene.
  ask: how long does leverage last? does a twist wipe out our leverage? when does leverage expire? do I keep my leverage into the next scene or session? does leverage survive a twist? is leverage kept after a twist? what makes leverage go away?
- say: Leverage spent after a roll turns a No or a No, and into No, but. It never makes a Yes.
  ask: can leverage turn a failure into a success? can I spend leverage after rolling? what does leverage do to a no and? can leverage change a no to a yes?
- say: Spend Leverage when a scene would erase a Challenge Track box, and the result becomes No, but. No box is lost.
  ask: can leverage save a box on a challenge track? can I stop the track going down with leverage?
- say: A Yes, and in a Challenge Track scene pays only once. Either mark two boxes, or mark one box and bank the Leverage.
  ask: can I mark two boxes and bank leverage too? how many boxes do I mark if I bank the yes and? do I get both leverage and track progress?
- say: Leverage can be spent only on a roll that is tied to the pursuit that earned it.
  ask: can I use leverage on any roll? does leverage work on something unrelated?
Between Adventures:
- say: An adventure ends when its goal is won or lost for good, a revelation changes everything, or the story runs out of steam. Say end the adventure, and I will help you take stock.
  ask: when is the adventure over? how do we know the story has ended? how do we win the game?
- is: living world
  say: After an adventure, note what has become of each NPC, faction, place and thread. Say end the adventure, and I will ask.
  ask: what do we update between adventures? does the world reset after an adventure?
- say: When an NPC is gone for good, a relationship tag with them leaves play. Keep it in your notes as history.
  ask: what happens to my relationship tag if the NPC dies? do I keep a bond with someone who is gone?
- say: Characters carry their tags and gear into the next adventure. Start it from unfinished business, a lingering consequence, or a new place with old friends and enemies.
  ask: do we keep our gear between adventures? can I use the same character in a new adventure? how do we start the next adventure?
The Adventure Maker:
- is: adventure maker
  say: The Adventure Maker rolls a setting or a premise, with two dice for each table, row then column. Say make a setting, or make an adventure.
  ask: how do I read a d66 table? how do I generate a random adventure?
- say: For a setting, roll once for the setting, once for the tone, and twice on the same one of the three Things tables.
  ask: what do I roll to generate a setting? which things table do I use? how many times do I roll on the things table? which tables make a random setting?
- say: For an adventure premise, roll one opposition, two actions and one thing. It is a frame for the adventure, and not its first scene.
  ask: what do I roll for an adventure premise? how many times do I roll on the actions table?
