# What Ensemble has and Loner lacks, in our own words.
The Dice Pool Procedure:
- is: action die, action dice
  say: The action die is in every roll. One is No, and; two No; three No, but; four Yes, but; five Yes; six Yes, and.
  ask: what does each number on the die mean? is a four a yes? what is a three on the oracle? what do I need to roll to succeed? what does a six or a one give? do I always roll the action die? can I roll with no tags at all? does a six always succeed? which numbers are a yes?
- is: chance die, chance dice, chance, advantage
  say: Each tag that helps adds a chance die, which you roll with the action die, and you keep the highest. Chance and risk dice cancel one for one.
  ask: which die do I keep with chance dice? when do I get a chance die? do I add the dice together? does advantage stack?
- is: risk die, risk dice, risk, disadvantage
  say: Each tag that hinders adds a risk die, which you roll with the action die, and you keep the lowest. Chance and risk dice cancel one for one.
  ask: which die do I keep with risk dice? when do I take a risk die? how do I make a task harder? is there a difficulty number?
- say: Each tag that helps adds a chance die, and each that hinders a risk die; they cancel one for one. Roll what is left with the action die, and keep the highest for chance or the lowest for risk.
  ask: how do chance and risk dice work? what is the difference between chance and risk dice? how does a roll work?
- say: Chance and risk dice cancel one for one before you roll, so you never roll both kinds. If none are left, roll the action die alone.
  ask: do chance and risk dice cancel out? what if I have both advantage and disadvantage? can I roll chance and risk dice together? what if I have equal chance and risk?
- is: dice pool, pool
  say: The pool is the action die, with whatever chance or risk dice are left after they cancel. It has no cap, though more than two or three a side is rarely honest.
  ask: is there a maximum number of chance dice? is there a limit on risk dice? how many dice can I stack? how many tags can apply to one roll? how do I build the pool? what is the most dice I can roll at once? is there a cap on tags?
- say: A roll has five steps. Ask the question, say what the story suggests, build the pool, roll it, and read the die that you keep.
  ask: what are the steps of a roll? what order do we do things in when rolling? do I describe before or after I roll?
- say: Before picking up dice, say which answer the story suggests. That keeps everyone honest, and changes no dice.
  ask: why do we name the expected result before rolling? does the expectation change the roll? what does name what the fiction suggests mean?
- is: doubles, double
  say: Matching faces mean nothing in themselves. Only the dice that you keep count.
  ask: do doubles do anything? are ties special? do two sixes count extra? do doubles raise the twist counter?
- say: You may ask how well you do instead. Six is exceptional, five very good, four good with a catch, three a bare success, two a failure, and one a failure that makes things worse.
  ask: how does the how well do I do table work? is a three a success when I ask how well? are there degrees of success? what does barely mean?
Pool Calibration:
- is: pool calibration
  say: Before adding a die, ask whether taking that tag away would change what you can do right now. If not, leave it out; tags that overlap count once.
  ask: do two similar tags both count? what is the test for whether a tag adds a die? what if I have four or five tags that help? do overlapping skills stack?
- say: The GM, or the scene's host, judges whether a tag applies. A player who gives a reason in the story should usually get the die.
  ask: who decides which tags count? who has the final say on tag relevance? can I argue for a tag? do I declare my tags before rolling?
Game Materials:
- say: You need six-sided dice in three colours, and something to write on. Ideally each player has one action die, six chance dice and six risk dice.
  ask: what dice do we need to play? how many dice should each player own? what materials do we need? what colours of dice?
- say: Loner's adventures, tags and characters work in Ensemble as they are. Use Ensemble's dice pool, count every Yes, but toward a Twist, and start everyone at six Luck.
  ask: can we use loner adventure packs? how do I convert a loner character? is loner material compatible?
- say: Roberto Bisceglie wrote Ensemble, building on Nathan Russell's Freeform Universal. It is under the Creative Commons Attribution Share Alike licence.
  ask: who wrote this game? what game is ensemble based on? what licence is it under? who is the author?
- say: Ensemble aims to be four things, which are portable, light on rules, built on tags, and emergent.
  ask: what are the four design principles?
Roles:
- is: game master, gm
  say: The Game Master runs the world and its NPCs, sets challenges, and tells you the risks before you act. They root for the characters, and see that everyone has a part.
  ask: what does the GM do? what are the GM's responsibilities? should the GM warn us of the consequences? is the GM against the players?
- say: A player decides what their character says and does, asks about the world, and builds on the others' ideas. Staying in character is no excuse for spoiling the fun.
  ask: what is the job of a player? is it's what my character would do a good excuse?
- say: The GM may ask the oracle about NPCs and events, with the same dice as anyone. They need not, and may simply decide.
  ask: can the GM use the oracle? does the GM ever roll? does the GM have to roll for world events?
- say: At creation, write one relationship phrase about another player character, and one about an NPC.
  ask: how many relationships do I start with? who should my starting relationships be with?
Safety Tools:
- is: cats
  say: CATS stands for Concept, Aim, Tone and Subject matter. Talk those four through before play, so that everyone expects the same game.
  ask: what do we discuss before play to set expectations? which safety tools does the game use?
- is: script change
  say: Script Change is the safety tool for use during play. Anyone who is uneasy may rewind, reframe or skip a scene; say pause the game, and I will offer that.
  ask: what if a scene makes someone uncomfortable? which safety tool do we use during a session?
GM-less Play:
- is: gm less, gm less mode, gm less play
  say: You need no GM, since everyone can share the world while the oracle settles doubts. Either a host's seat passes round after each scene, or the whole table decides together.
  ask: do we need a GM? can we play without a game master? what are the two structures for gm less play? what modes of play are there? what does fully collective mean?
- is: scene host, host
  say: The host frames a scene, voices its NPCs and reads the oracle for the world, while each player reads it for their own character. When the scene ends the seat passes clockwise, or to a volunteer.
  ask: when does the host change? who hosts the next scene? is the host the same as a GM? who interprets results without a GM? which way does the host seat rotate? how do we pick the next host?
- say: If the table cannot agree, ask the oracle whether the more favourable reading holds. Any Yes takes the reading that is kinder to the characters, and a No the harsher one.
  ask: how do we settle a disagreement? what if we cannot agree on an interpretation? who gets the last word in a dispute with no GM? what if consensus breaks down? what if players argue about what a result means?
- say: An NPC belongs to the scene, and not to whoever made them up. Anyone may voice them in a later scene.
  ask: who plays the NPCs with no GM? can I voice an NPC that someone else invented? who owns an NPC? can I play an NPC that another player came up with?
- say: With no GM, the Meanwhile rotates, so a different player runs it each time.
  ask: who runs the meanwhile in gm less play? does the same player always do the meanwhile?
- say: Nobody decides their own character's uncertain action, not even the host. They roll like anyone else.
  ask: can the host decide that their own character succeeds? does the host play their own character too?
- say: For a first game with no GM, use a rotating host. It gives everyone a clear job.
  ask: which gm less structure is best for beginners? what is recommended for our first session without a GM?
The Twist:
- is: twist counter
  say: Each rolled Yes, but adds one to the twist counter, and at three a Twist happens and it resets. It pauses during Harm and Luck.
  ask: when does the twist counter go up? which results add to the twist counter? does a no but raise the twist counter? why did the twist counter increase? does a framing question count toward a twist?
- say: The whole table shares one twist counter, and it fires at three however many play. A bigger group is meant to get more Twists.
  ask: does each player have their own twist counter? do we all share the twist counter? should we raise the twist threshold for a large group? what if twists happen too often?
- say: A Twist lands on the character who is most committed to the action, or else the one under most pressure. If you were all in it together, it can land on the group.
  ask: who does a twist affect? which character does the twist hit? does a twist target everyone?
Group Conflicts:
- is: support, supporting
  say: However many allies support, the roll gains only one chance die. Each supporter gives up their own roll, and the one who gave the die shares any harm.
  ask: how do I help another player? how many dice do several helpers add? do two supporters give two chance dice? can I support and attack in the same exchange? does helping use up my turn? can more than one person assist a roll? what bonus does aiding an ally give? if several of us help, how many chance dice does the roller get? what if three or four friends all help one character? how does helping work? is it one die per helper? what does the whole party helping add?
- say: If a supported roll fails, the roller and the supporter who gave the die both take the same full harm. Other supporters lose no Luck, but share what follows in the story.
  ask: does the helper take damage too? who loses luck when an assisted roll goes wrong? do all the supporters get hurt on a failure? is there a risk to helping? is the harm split between roller and supporter? who gets hurt when we attack together and miss?
- say: When you all act together, one character rolls, whoever is most exposed or best skilled, and the rest support. You may change who rolls at each exchange.
  ask: who rolls when the whole group acts together? can we swap who rolls and who supports? can we both roll for the same thing? does everyone roll in a group action?
- is: carry forward, carrying forward
  say: In a group conflict, a Yes, and may give the next character a chance die. Say carry it forward.
  ask: can my yes and help the next player? can I set up an ally with a good roll? what does the next character get after a yes and? does a yes and give my teammate a bonus?
- say: Each character has their own six Luck, and the party shares none. A success harms the opponent that you went for, and a failure harms whoever rolled.
  ask: does the party share a luck pool? is luck tracked per character? who takes the damage in a group fight?
- say: A character at zero Luck is out of that conflict, and the others fight on. They are back at six for the next one.
  ask: what happens when one of us drops to zero luck in a group fight? does the fight go on if one player is knocked out? can I rejoin after being taken out?
- say: A conflict ends when every opponent is at zero Luck, or when every player character is beaten or has pulled out.
  ask: when does a group conflict end? can we run away or retreat from a fight? what if we all hit zero luck? can a fight end before anyone reaches zero?
Leverage:
- is: leverage
  say: Bank a Yes, and as Leverage, one for each player. Spend it for a chance die before a roll, or to turn a No into No, but; a Twist takes it away.
  ask: what can I spend leverage on? what are the two ways to use leverage?
- say: Each player can hold only one Leverage at a time, and any player may bank a Yes, and.
  ask: how much leverage can I hold? can I bank two leverage? does everyone get their own leverage? can I bank someone else's yes and? can I save up more than one leverage?
- say: You may spend your Leverage on another player's roll, if it is part of the same pursuit. Only one Leverage can be spent on a roll, however many of you hold one.
  ask: can I spend leverage on someone else's roll? can two of us use leverage on the same roll? can I give my leverage to a friend? how many leverage per roll?
- say: Leverage spent before a roll adds one chance die, which stacks with those from tags.
  ask: does leverage stack with other chance dice? how many dice does leverage add?
Status Track:
- say: The physical boxes are Hurt, Injured and Overcome; the social ones Rattled, On the Back Foot and Humiliated; the psychological ones Unsettled, Shaken and Broken. You may use your own words.
  ask: what are the status boxes called? what are the social status tags? what comes after hurt? what are the psychological or mental status levels?
Interpretation and Reincorporation:
- is: reincorporation
  say: Reincorporation is using what is already in the story before you invent anything. When an and or a but needs filling, look at the running list first.
  ask: should I invent a new NPC for a complication? where do I look for the content of a but?
- say: The GM keeps the running list. With no GM it belongs to everyone, in the middle of the table.
  ask: who keeps the running list? who maintains the list in gm less play?
- say: When you are stuck for a result, first ask a player, then add a Detail. Failing that, call it Yes, but, and let the cost show later.
  ask: what should the GM do when stuck? what if the GM cannot think of anything? can I put off the cost until later?
At the Table:
- say: To share the spotlight, say where every character is when you frame a scene, and keep narration to a sentence or two. Ask the waiting players what they notice.
  ask: how do I keep quiet players involved? what if one player hogs the attention? how long should the GM's narration be? does every player have to roll each beat?
- say: When an NPC has been away for two or three sessions, ask the oracle whether they have held their position. On a No, change their tag.
  ask: what happens to NPCs we have not seen for a while? how do I update an absent NPC? do NPCs act between scenes?
Preparing the Adventure:
- is: adventure template
  say: Prepare a situation and no plot. You need a premise, factions, an imbalance, pressures already moving, places with a tag or two each, and two or three open threads.
  ask: how do I prepare an adventure? what goes in the adventure template? what should the GM prep? how many tags does a location need? how many open threads should an adventure start with?
- is: faction
  say: Give each faction three things, which are what it wants, what it has, and a line that it will not cross.
  ask: what do I write down for each faction? how do I design a faction for an adventure?
- is: imbalance
  say: The imbalance says which faction starts ahead, and how. Someone should already be winning when the characters arrive.
  ask: should the factions start out equal?
- say: One session needs two factions and three locations. Build only what the next session needs.
  ask: how many factions do I need for a one shot? how many locations should I prepare for a single session? how big should an adventure be?
- say: Do not prepare outcomes, NPCs' replies, or descriptions of places not yet visited. Know what each NPC wants and knows, and leave the rest to the oracle.
  ask: what should the GM not prepare? should I plan the ending? should I script what NPCs say?
- say: When a faction splits in play, treat the new one as its own at once, with a motive. Change a place's tags as soon as the story changes the place.
  ask: what if a faction splits mid session? when do I update a location's tags?
- say: A minor NPC earns a full sheet after three scenes, once they have a goal and push back. Give them a concept, one or two skills and a frailty.
  ask: when does a minor NPC get a character sheet? after how many scenes is an NPC promoted?
Between Sessions:
- say: After a session, take ten or fifteen minutes to update NPCs and places, review the threads, and note one thing that surprised you. Three live threads are enough for next time.
  ask: what do I do between sessions? how long does the upkeep after a session take? how many live threads do I need for the next session?
Your First Ensemble Session:
- say: A first session should last ninety minutes to two hours. Stop after two or three whole scenes, or at a natural pause.
  ask: how long should a session be? when should we stop our first game? how many scenes in a first session?
- say: For a first session, a concept, two skills, one frailty and one piece of gear are enough.
  ask: what is the minimum character for a first session? how much gear for our very first game?
- say: The usual mistakes are asking two things at once, overthinking an answer, rolling for the obvious, and steering the outcome.
  ask: what are common mistakes? what do beginners get wrong?
- say: The book's sample adventure is The Whispering Tower, set in Eldoria, where a tower's storm threatens the village of Oakhaven. For one that I can run, say play the starter adventure.
  ask: is there a sample scenario? what is the whispering tower? what is eldoria?
