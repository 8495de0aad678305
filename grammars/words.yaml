# What ordinary words do in a request, whatever the game. See docs/grammars.md.

# Passed over for nothing.
fillers: >-
  um, uh, uhm, umm, er, erm, hmm, hm, mm, ah, oh, ooh, ugh, oops, whoops, ouch, phew, wow, ha, haha, lol, btw, yo, hey, hi, hello,
  okay, ok, k, alright, all right, right, well, so, now, then, please, pls, plz, kindly, thanks, thx, thank you, cheers,
  oracle, tableside, assistant, computer, buddy, mate, dude, man, friend, dear, everyone, everybody, guys, folks,
  just, like, really, maybe, perhaps, basically, anyway, actually, also, too, quick, quickly, real quick, simply,
  yeah, yes, yep, sure, fine, cool, great, nice, good, sorry, wait, hold on, hang on, damn, finally, officially,
  can you, could you, would you, would ya, will ya, will you, can we, could we, shall we, can i, could i, may i, might we,
  would you mind, do you mind, do you think you could, why don't we, why don't you, how about, what about,
  would like, 'd like, would love, 'd love, would be great, if you would, if you could, if you can, if you please, straight away, straight off, right away, my mistake, my bad, bad boy, whenever you're ready,
  if you don't mind, if it's no trouble, if that's okay, if possible, when you can, when you're ready, when you get a chance,
  let's, let us, let me, go ahead, go on, come on, carry on, for me, for us, for now, for the record, after all, if you will, for a sec, for a second, or something, while you're at it, at last,
  if nobody minds, if nobody objects, if no one minds, if that suits, if you like, if that's fair, if that's alright, if that's all right, be so kind, be a dear, would you be so kind, is it possible, i was wondering,
  i'd appreciate it, much appreciated, many thanks, thanks a lot, thank you very much, one more thing, first of all,
  do me a favor,
  do me a favour, i think, i guess, i suppose, i reckon, you know, i need, i want, time to, it is time, it's time,
  this time, this one, that one, one sec, one second, one moment, right now, at the moment, currently, as well,
  actually no, no wait, oh no, see what happens, see what comes next, see what we get, see how it goes, let's see,
  see what's next, here we go, here goes, fingers crossed, in that case, by the way, before i forget, from now on, at this point
# Fillers that are also nouns; and those that are never the last word of a name or a note.
nouns: well right man friend buddy mate dude fine good like wait computer assistant oracle
courtesies: please pls plz thanks thx cheers okay ok um uh er erm hmm oracle tableside actually basically anyway lol btw
# Fillers and little words that belong to the name after them: "quick fingers", "too curious".
describing: quick too good great well fine nice cool right sure kind little mine

# Passed over for little.
glue: >-
  a an the this that these those it its it's i me my mine we us our you your he him his she her they them their
  's 'll 'd am is are be being been has have having had do does will shall can to of for with at on in into onto by as
  from about and or but plus up out here there some any one's own another new other very only all still already
  want wanted wants wanna need needs get gets got give gives gimme make makes let go goes going gonna try tries trying
  tell show say think see time thing bit little kind sort should must gotta ought decides

# A template's word that may go unsaid.
omissible: a an the to of with for on at is 's

# Words that change what a request means. To pass over one is to ask first.
keywords: >-
  roll reroll dice die chance risk advantage disadvantage twist leverage luck conflict clock counter track thread
  scene undo redo odds rules rule npc status minus negative times divided half double twice exploding highest lowest
  remove delete erase rename cancel reset except without instead less fewer

# A request that acts never passes over these.
negations: not never nobody nothing neither nor
not_now: >-
  if, unless, whenever, suppose, supposing, imagine, pretend, wish, would, might, could have, should have,
  too early to, too soon to, we'll have, you say, you just say, skip it, no leave it, let me think, never mind, nevermind, forget it, forget that, later, one day, some day, someday, tomorrow, next time, next week, next session, yet, almost,
  i'd be, we'd be, he'd be, she'd be, thinks about, thought about, decides against, decided against, thinks better, tempted to,
  no way, refuses to, refuse to, declines to, decline to, threatens to, nowhere near,
  yesterday, earlier, ago, last week, last time, last night, last session, last game, last month, last year,
  or we'll, or we will, or else, i once, we once, nearly, on a roll, was about to, was going to, were going to, told me to, told us to, told him to, told her to, remember when, used to, always, usually, keep on, just kidding
question_words: what how when why who whom which where whose
auxiliaries: is are am was were do does did has have had can could will would should shall may might
# What may follow the verb of a yes-or-no question, besides a name or a noun; and what may precede it, besides filler.
subjects: >-
  i we he she it they there the a an this that these those my our his her its their your any some another both all one
  two three four five six everyone everybody nobody
lead_ins: and, but, or, tell me, tell us, i ask, we ask, i wonder, i want to know, ask, question, quick question, roll
# Verbs that open a request. A clause that starts with one is never passed over unasked.
orders: >-
  add create set change remove delete erase rename tick mark spend start open close end switch undo redo reset clear
  bank note write describe flip
# What people carry. To pick one up is to gain it as gear; anything else is only offered.
things: >-
  amulet armor armour arrow axe backpack badge bag bandage baton bedroll bell belt blade blanket blaster book boot bottle
  bow box bracelet brooch camera candle canteen chain chalk charm cloak club coat coil coin compass crossbow crowbar
  crown crystal cutlass dagger datapad diary flashlight flask flint flute gem glove goggles grenade gun hammer hat hatchet
  helm helmet herb hook horn idol jar jewel journal key keycard kit knife knives lamp lantern ledger letter locket lockpick
  longbow longsword lute mace machete map mask medallion medkit mirror necklace net notebook orb pack pendant pickaxe pistol
  potion pouch purse quiver radio rapier ration relic revolver rifle ring rod rope sabre sack satchel scroll shield
  shortsword shotgun shovel sling spear spellbook spyglass staff steel sword talisman tinderbox tome tool torch vial wand
  waterskin whip whistle wrench oil food bread tent pot pan matches wire spade dynamite laptop phone antidote set pair

# Between two requests.
joiners: and, then, also, after that, so, but
# Between a slip and its repair.
corrections: >-
  no, nope, sorry, i mean, i meant, actually, wait, rather, or rather, make that, make it, scratch that, correction,
  oops, it was, my bad
# Between a slip and its repair. Most have other uses too, so these count only where the learned layer agrees.
second_thoughts: >-
  no, nope, nah, no no, sorry, i mean, i meant, actually, wait, wait no, rather, or rather, make that, make it,
  scratch that, strike that, scrap that, forget that, belay that, correction, oops, whoops, my bad, my mistake, eh, er, erm,
  um, uh, hmm, mm, oh, ah, well, hang on, hold on, hold up, on second thought, on second thoughts, second thoughts,
  tell a lie, i lie, ooh, beg pardon, beg your pardon, i beg your pardon, or better, pardon, excuse me, what am i saying, that's wrong, wrong one, i miscounted,
  i've miscounted, i misread, i misspoke, changed my mind, or no, no i didn't, come to think of it, let's say
# Those of them that mean nothing else, even in a story or a description.
taking_back: sorry, i mean, i meant, wait, or rather, scratch that, make that, never mind, whoops, oops, hang on
# After second thoughts, these leave a roll with no extra dice.
plainly: plain flat straight normal normally ordinary regular neutral basic standard unmodified even forget without
# Before a whole request that replaces the last one; and before one that does so if it is of the same kind.
amending: i meant, i meant to say, i meant to, what i meant was, correction, i should have said, i misspoke
objecting: i misread, misread it, no, nope, oops, whoops, wrong, my bad, my mistake

numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
amounts:
  a couple: 2
  pair of: 2
  a pair: 2
  pair: 2
  a couple of: 2
  couple of: 2
  a pair of: 2
  a single: 1
  single: 1
  a dozen: 12
  half a dozen: 6
  a second: 1
  none: 0
  ones: 1
  twos: 2
  threes: 3
  fours: 4
  fives: 5
  sixes: 6
  eights: 8
  tens: 10
  twelves: 12
  twenties: 20
# What numbers count. Before one of these, "to" and "for" are taken for two and four.
units: >-
  d die dice chance risk box boxes segment segments step steps point points portent portents aura sided siders
  fudge times coins luck

# Words of the grammars, and others that will do for them at a small cost.
means_like:
  add: throw in, chuck in, stick in, bring in, pop in, put up, whip up, spin up, rig up, knock up, establish, insert, spawn,
    include, append, enter, declare, define, register, lay down, toss in, plop, sketch, set out, fire up
  remove: bin, junk, trash, nuke, axe, toss out, throw out, throw away, chuck out, take out, rub out, strike out, scrub,
    purge, eliminate, dismiss, strip, void, kill, lose, drop off, wipe out, blank, del, rm, ditch
  scrap: bin, junk, trash, nuke, void, scrub, annul, nix, disregard, ignore, retract, retcon, rescind, withdraw, unwind,
    throw out, toss out, discard, ditch, walk back, roll back, rollback, back out, wipe, forget
  undo: ctrl z, control z, retcon, backsies, takeback, take backsies, unroll
  set: alter, modify, correct, fix, edit, dial, peg, park, shift, bump, knock, pin, nudge, switch, record, overwrite
  start: commence, initiate, kick off, launch, spin up, fire up, get going, break out, trigger, cue, set off
  end: terminate, conclude, halt, cease, quit, shut, shut down, wind up, wind down, round off, kill, complete, finalize
  close: shut, settle, retire, conclude, sew up, tick off, check off, put away, lay to rest
  tick: increment, bump, notch, shade, crank, creep, inch, tack, ratchet, step up, move up, push up, wind on
  spend: expend, deplete, drain, consume, exhaust, blow, pay, shell out, cough up, use up, burn through, go through, waste
  give: award, grant, hand, bestow, issue, equip, lend, afford, gift, reward, provide, pin, inflict, saddle
  gains: earns, obtains, acquires, receives, wins, collects, grabs, nabs, snags, scores, pockets, gets
  roll: throw, toss, chuck, fling, cast, shake, rattle, sling, flick, spin
  make: dream up, cook up, think up, whip up, conjure, conjure up, craft, devise, brew, concoct, spin up, produce, construct
  describe: profile, summarize, summarise, outline, detail, recite, go over, run through, run down
  read: recite, display, report, print, view, announce, state, fetch, bring up, pull up, call up, look at, read back, go over
  attacks: assaults, ambushes, pounces on, batters, pummels, thumps, wallops, clubs, cleaves, skewers, impales, spears,
    lunges at, wrestles, headbutts, knifes, hacks, chops, slices, decks, slugs, socks, swats, snipes, mauls, claws, rams,
    bludgeons, hammers, lashes, belts, counterattacks, flanks, gores, harries, presses, tears into, wades into, atk
  dodges: sidesteps, escapes, eludes, wards off, rolls under, leaps clear of, jumps clear of, guards against, braces against
  recovers: recuperates, mends, convalesces, rests, bounces back, heals up, perks up, rallies, is recovering
  conflict: showdown, clash, melee, scuffle, scrap, struggle, standoff, confrontation, firefight, shootout, fisticuffs
  anyone: anybody
  character: char, toon, persona, protagonist
  called: dubbed, known as, goes by, with name, with the name, under the name, name of, entitled, aka
  box: pip, square, cell, case, piece, stage, phase, sector, hour, dot, bubble
  boxes: segs, pips, squares, cells, cases, pieces, stages, phases, sectors, dots, bubbles
  dice: bones, cubes, clackers
  against: vs, versus
  level: lvl, lv
  difficulty: diff, dc
  proficiency: prof
  performance: perf
  advantage: upper hand, edge, adv
  disadvantage: disadv, disad
  odds: probability, likelihood, percentages
  luck: hp, hit points, health
  thread: plotline, storyline, plot hook, mystery, open question
  clock: timer, countdown
  counter: stock, gauge

sounds_like:
  one: won, wan, juan
  two: to, too, tu
  three: tree, free
  four: for, fore
  five: fife, hive
  six: sicks, sics, sex, sick
  eight: ate
  nine: nein
  ten: tin
  d: dee, de, di, dees
  roll: role, rol, roles, rolle, row, rule
  rolls: roles, rose
  rolled: roled, rold, road, rode
  dice: dies, die, dyes, dices, dise
  die: dye, dice, dies, dai
  chance: chants, chanse, chant, change
  risk: wrist, wrists, brisk, frisk, risks, risky
  twist: twits, twister
  counter: count her, count, county
  sided: side, sides, cited, sighted
  with: wit, w, whit, width
  by: buy, bye
  disadvantage: this advantage, this add vantage
  undo: undue, and do, un do, unto
  redo: re do, redux, read do
  scene: seen, seem, sean
  end: and
  add: ad
  tick: tic, tik, tuck
  clock: cloak, clocks
  luck: look, lock, lucks
  to: two, too
  close: clothes, cloths
  attacks: a tax, a tacks, at tax
  thread: threat, tread, fred
  read: reed, red
  check: czech, cheque, chek
  aura: ora, or a, laura
  weal: wheel, we'll
  woe: whoa
  eased: east, ease
  new: knew
  write: right
  odds: ods, adds
  loner: loaner, lona
