# The words in which people describe characters and what they do. Phrases are parted by commas, and words by spaces.

# One name, and never a list of two.
pairs: >-
  flint and steel, flint and tinder, bow and arrow, bow and arrows, mortar and pestle, pestle and mortar,
  needle and thread, pen and ink, quill and ink, pen and paper, block and tackle, ball and chain, hook and line,
  rod and reel, bait and tackle, lock and key, powder and shot, cup and ball, bucket and spade, horse and cart,
  hide and seek, cloak and dagger, smoke and mirrors, bait and switch, hit and run, smash and grab, cut and run,
  cut and thrust, hack and slash, search and rescue, breaking and entering, wheeling and dealing, song and dance,
  law and order, trial and error, cat and mouse, fire and brimstone, shock and awe, divide and conquer, duck and cover,
  bob and weave, rough and ready, rough and tumble, tried and true, down and out, born and bred, born and raised,
  high and mighty, prim and proper, fast and loose, quick and dirty, skin and bones, skin and bone, flesh and blood,
  black and blue, black and white, salt and pepper, bread and butter, sick and tired, wear and tear, odds and ends,
  bits and pieces, nuts and bolts, ins and outs, give and take, rank and file, tooth and nail, tooth and claw,
  doom and gloom, hustle and bustle, thunder and lightning, nooks and crannies, twists and turns, rock and roll,
  arts and crafts, flora and fauna, pins and needles, skull and crossbones, command and control, safe and sound,
  head and shoulders, touch and go, up and coming, room and board, spit and polish, run and gun, sword and board
# A number after one of these is part of the name, and never a size.
numbered: wave phase stage act day night room cell deck floor gate sector bay ward dock unit squad platform
# Two of these may share a noun: "an old and rusty sword".
looks: >-
  black white red green blue yellow brown grey gray purple gold golden silver brass iron old ancient new long short
  big small large heavy light sharp blunt rusty battered worn torn cracked bent dented dirty stained fine plain strange
# These end as words for looks do, and are nouns.
callings: spy lady mercenary deputy sentry boy king viking merchant servant sergeant peasant lieutenant agent student detective fugitive operative giant halfling pilgrim
# Passing states whose endings do not show it.
states: >-
  wet cold hot ill sore numb faint lame deaf mute lost stuck bound hurt weak afraid asleep awake dead alight ablaze
  drunk blind prone sick limping bleeding starving unwell hungover broke invisible breathless tipsy freezing drowning burning choking shivering dying reeling

# Nouns that head a part of a sheet: "her skills are".
headings:
  concept: concept, high concept, class, job, profession, occupation, archetype
  skill: skill, skills, talent, talents, ability, abilities, speciality, specialty, specialities, specialties, strengths
  frailty: frailty, frailties, flaw, flaws, weakness, weaknesses, vice, vices, failing, weak spot, achilles heel, downside
  gear: gear, equipment, inventory, item, items, possessions, belongings, weapon, weapons
  goal: goal, objective, ambition, aim, quest, mission
  motive: motive, motivation
  nemesis: nemesis, archenemy, arch enemy, enemy, rival
  trait: tag, tags, trait, traits
  condition: condition, conditions
  relationship: relationship
# Words that lead to a tag of each kind, and are no part of it.
verbs:
  concept: works as, working as, serves as, makes a living as
  skill: >-
    good at, good with, great at, great with, skilled at, skilled in, skilled with, trained in, proficient in,
    proficient with, proficient at, expert at, expert in, expert with, an expert at, an expert in, an expert on, handy with,
    excels at, excels in, excellent at, brilliant at, amazing at, best at, adept at, talented at, gifted at, gifted in,
    specialises in, specializes in, a knack for, a talent for, a gift for, knows how to, know how to, versed in,
    a master of, a dab hand at, a dab hand with, a whiz at, a whiz with, deadly with
  gear: >-
    carries, carry, carrying, wields, wield, wielding, wears, wear, wearing, armed with, equipped with, packs, packing,
    owns, fights with, travels with, starts with, never without
  goal: >-
    wants, want, wants to, want to, wanting to, hopes to, hope to, hoping to, aims to, seeks, seek, seeks to, seeking,
    out to, out for, trying to, determined to, sworn to, vowed to, desperate to, dreams of, dream of, longs to, longs for,
    plans to, intends to, needs to, on a quest to, on a mission to, all he wants is to, all she wants is to,
    all i want is to, what he wants is to, what she wants is to, what i want is to
  motive: because, motivated by, driven by
  nemesis: hunted by, pursued by, being hunted by, being chased by, on the run from, sworn enemy of
  frailty: suffers from, suffer from, struggles with, plagued by, held back by
# Words that start a tag of each kind, and stay in it.
openings:
  frailty: >-
    afraid of, scared of, terrified of, frightened of, bad at, bad with, terrible at, terrible with, hopeless at,
    hopeless with, useless at, awful at, addicted to, allergic to, haunted by, prone to, weak to, weak against,
    vulnerable to, can not, too, drinks too, a weakness for, a fear of, a soft spot for, fears
  goal: looking for, searching for, hunting for, in search of
  trait: >-
    runs, hates, loves, likes, dislikes, despises, distrusts, trusts, knows, owes, works, lives, leads, keeps, guards,
    sells, serves, rules, commands, controls, speaks, talks, smells, worships, believes, collects, deals, smuggles, tends,
    secretly, never, always, used to, grew up, comes from, answers to, reports to, loyal to, in love with, in debt to,
    in charge of, known for, famous for, wanted for, wanted by, married to, missing, does not, will not, can
# A line that brings a new character in has one of these.
introducing: >-
  character char pc npc hero heroine protagonist play plays playing named called name call meet introduce introducing
  villain enemy foe monster opponent antagonist ally companion contact faction mob boss location

# Beside a question for the oracle, by the dice that each is worth.
likelihoods:
  "2": very likely, highly likely, extremely likely, really likely, almost certain, almost certainly, almost def, almost definitely, nearly certain, near certain, a sure thing
  "1": likely, probable, probably, prob, probs, probably yes, probably so, i bet, good odds, odds are good, good chance, chances are good, decent chance, fair chance
  "0": fifty fifty, 50/50, 50-50, even odds, even chance, could go either way, toss up, coin flip
  "-1": >-
    unlikely, not likely, not very likely, not that likely, not too likely, improbable, probably not, probably no, prob not, probs not, not looking good, doubtful, i doubt it,
    doubt it, long shot, slim chance, long odds, bad odds, odds are bad, odds are low, odds are slim, chances are slim
  "-2": very unlikely, highly unlikely, extremely unlikely, really unlikely, almost impossible, nearly impossible, almost certainly not
# What brings a tag into a roll, before it or after it. `either` leaves its side to its kind.
markers:
  helps: >-
    using, uses, use, thanks to, helped by, aided by, armed with, relying on, relies on, rely on, leaning on, leans on,
    lean on, drawing on, draws on, calling on, calls on, counting on, trusting, invoking, exploiting, taking advantage of,
    good at, great at, skilled at, skilled in
  hinders: >-
    against, versus, vs, despite, in spite of, even though, though, although, even if, even with, hindered by,
    hampered by, slowed by, held back by
  either: with, rolls, but, since, because, given, given that, considering, while, seeing as, got, bearing in mind, bear in mind, remember, counting
  counted: applies, apply
  helped: >-
    helps, help, helping, in my favor, in my favour, in her favor, in her favour,
    in his favor, in his favour, on my side,
    for me, for him, for her, for us, going for me, going for him, going for her
  hindered: >-
    hinders, hinder, hindering, hurts, against me, against her, against him, against us, against them, gets in the way,
    getting in the way, in the way,
    does not help, is not helping, will not help, slows, slowing, is a problem, makes it harder, makes it hard
trying: >-
  try to, tries to, trying to, try and, attempt to, attempts to, attempting to, manage to, manages to, have a go at,
  has a go at
# In a conflict, a hero who does one of these is in an exchange.
blows: >-
  attack strike hit stab shoot slash punch kick charge rush tackle smash blast bash slam smack whack grapple shove
  clobber cut zap bite jab trip swing lunge fire thrust hack swipe throw hurl fling knock wrestle headbutt elbow knee
  blind stun choke strangle throttle disarm pin club cleave skewer impale slice chop batter pummel thump wallop ram drive plunge
  sweep barge grab push lash loose counter riposte feint dodge duck parry block evade sidestep deflect fend flank maul
  claw pounce leap dive finish crack bury sink slap stomp whip rake gore swat snap scratch spear bludgeon hammer lob
  pull topple tip heave
# These need nothing to be done to: "I parry", "do I slip the punch?".
strokes: attack strike blow punch swing lunge thrust jab stab slash parry dodge duck riposte counterattack feint shoot hit disarm tackle grapple headbutt
# A hero who does one of these has chosen to roll against an opponent's blow.
defences: dodge dodges duck ducks parry parries block blocks defend defends evade evades sidestep sidesteps deflect deflects
# After a hero's deed, to ask whether the opponent does one of these is an exchange.
yielding: >-
  back off, back down, back away, give up, give in, give way, give ground, stand down, surrender, yield, flee, retreat,
  run off, run away, fall for, go down, go over, fall, falter, flinch, let go, break, work, connect, land, hurt
# What is named in a deed with one of these is no help in it.
letting_go: drop lose lost leave left forget forgot sheathe holster stow pocket hide break snap down away
# A question with one of these, even in a conflict, is about what is so and not about a deed.
noticing: see notice spot hear smell know remember recall recognise recognize have find think feel tell understand need
calls_to_fight: >-
  let's fight, let us fight, time to fight, we fight, it's a fight, it is a fight, fight time, the fight is on,
  fight's on, a fight breaks out, to arms, let's brawl, let's rumble, this is a fight, i fight back, we fight back,
  combat time, time for a fight, time for combat, it comes to blows, we come to blows, let's do battle, we start fighting,
  we are fighting
