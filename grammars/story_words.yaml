# How the words of a question about the campaign are weighed. See docs/story.md.

# They say nothing of what is asked about.
empty: >-
  a an the this that these those it its i me my mine myself we us our ours ourselves you your yours he him his himself
  she her hers herself they them their theirs 's 'll 'd am is are was were be being been has have having had do does did
  doing done will would shall should can could may might must not no and or but so if then than there here what which who
  whom whose how when where why whether just really actually exactly please um uh er erm hmm okay ok hey oh well wait
  sorry hang hold on also even still ever very quite some any such again already yet now once back up out off down away
  remind remember recall recollect refresh memory memories know knew known forget forgot forgotten wonder wondering sure
  supposed meant going gonna anything something everything nothing thing things stuff one ones anyone someone somebody
  anybody everyone earlier ago before previously last far all both each else other many much kind sort type right oracle
  happen happened happens happening establish established deal story note notes noted journal mention
  mentioned scene session time currently anyway end ended eventually finally first originally though quick quickly
  guy guys bloke fellow chap dude person whats whos thats check look tell got get gets gotten
# They start a new phrase.
links: >-
  of to for with at on in into onto by as from about under over behind beneath near inside outside through across after
  during against between beside around without past regarding
determiners: a an the this that these those my our your his her its their some any 's many much which whose what
subjects: i we you he she they it who to ever
# What is asked of a thing. The answer seldom repeats the word.
aspects: >-
  name names named called call calling colour color look looked looks like age old size price cost number amount reason
  place location situation business matter problem trouble plan idea way long big often details detail info word words
  say said says saying told learn learned learnt decide decided mean think thought make made go went gone come came use
  used keep kept put need needed manage managed try tried turn turned seem seemed status fate became become alibi weakness
  wrote written money wrong special important motive advice warning terms role connection relationship opinion answer response reaction excuse
# They narrow a thing down, and cannot stand for it.
qualities: >-
  old young new little small big large great tall short fat thin red green blue black white grey gray yellow golden
  brown dark pale strange weird creepy mysterious odd dead missing lost stolen secret hidden broken locked ancient
  same next second third fourth nice friendly angry wounded sick poor rich magic magical rusty ruined abandoned
# They show that a later line overturns an earlier one.
changes: now moved move moves changed changes change instead longer actually really turns new renamed
places: >-
  in at on under behind beneath inside near by beside above below to into within among outside across beyond from down
  up north south east west underneath with
reasons: because since so reason why for to after fear lest
holding: has have had carries carry takes take took keeps keep pockets gives give gave hands hand lends lend lent
contents: holds hold contains contain inside full filled find finds found lies lie is are was were has says reads

# In a recap, they mark a line in which something comes to light.
news: >-
  say says said tell told whisper confess admit reveal explain claim warn swear believe know knew learn learnt realise
  realize recognise recognize discover find found notice uncover secret truth real really actually because only own
  hidden hiding lie lied named called brother sister father mother son daughter wife husband
# And these, one in which somebody's fortunes change.
fates: >-
  die died dying dead death kill murder shot slain drown poison capture arrest prisoner lock trap kidnap escape flee fled
  rescue free betray traitor spy bribe steal stole stolen ambush surrender defeat win won destroy collapse burn explode
  sink sank wreck burst vanish missing curse bargain deal truce promise agree refuse demand threaten owe hire order

# The forms that a stemmer cannot join, with the plain one first.
verbs:
- [arise arose arisen, awake awoke awoken, bear bore borne, beat beaten, begin began begun, bend bent, bind bound]
- [bite bit bitten, bleed bled, blow blew blown, break broke broken, bring brought, build built, burn burnt, buy bought]
- [catch caught, choose chose chosen, cling clung, come came, creep crept, deal dealt, die died dying dies dead death]
- [dig dug, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen]
- [feed fed, feel felt, fight fought, find found, flee fled, fling flung, fly flew flown flies, forbid forbade forbidden]
- [forgive forgave forgiven, freeze froze frozen, give gave given, go went gone goes, grow grew grown, hang hung]
- [hear heard, hide hid hidden, hold held, keep kept, kneel knelt, lay laid, lead led, leap leapt, learn learnt]
- [leave left, lend lent, lie lied lies lying, light lit, lose lost, make made, meet met, pay paid, ride rode ridden]
- [ring rang rung, rise rose risen, run ran, say said says, see saw seen, seek sought, sell sold, send sent]
- [shake shook shaken, shoot shot, show shown, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept]
- [slide slid, sneak snuck, speak spoke spoken, spend spent, spin spun, spring sprang sprung, stand stood]
- [steal stole stolen, stick stuck, sting stung, strike struck, swear swore sworn, sweep swept, swim swam swum]
- [swing swung, take took taken, teach taught, tear tore torn, tell told, think thought, throw threw thrown]
- [wake woke woken, wear wore worn, weep wept, win won, write wrote written]
plurals: [man men, woman women, child children, wolf wolves, knife knives, thief thieves, wife wives, dwarf dwarves,
  elf elves, mouse mice, tooth teeth, foot feet, goose geese, ox oxen, loaf loaves]

# The words of a line may stand for one another.
alike_verbs:
- hide stash bury conceal stow tuck cache put leave
- leave tie tether stable park moor drop
- give hand pass lend offer grant present entrust
- take grab pocket carry keep have hold
- steal rob pinch nick swipe snatch filch take
- kill murder slay stab poison shoot strangle
- die perish drown kill murder
- say tell whisper warn mention claim explain mutter reveal confess admit
- promise swear vow agree pledge owe offer
- want ask demand need seek request beg
- find discover spot notice uncover see count
- meet encounter greet
- go travel head ride sail walk march flee leave run move
- sleep camp rest stay lodge
- buy purchase pay trade
- pay cost charge owe bribe
- pay offer promise reward
- hire employ send pay
- attack ambush fight strike jump
- hurt wound injure bite break stab
- break smash shatter snap
- open unlock
- live dwell stay
- help save rescue free
- betray cheat trick
- follow trail chase track hunt
- arrest capture catch seize kidnap
- burn torch
- work serve hire employ
- looking seek search find hunt
alike_things:
- innkeeper landlord landlady barkeep barkeeper bartender publican barman
- inn tavern pub alehouse bar saloon
- ship boat vessel barge skiff
- horse mare stallion steed pony mount
- password passphrase watchword passcode
- code combination password
- money coin gold silver crown cash
- reward bounty payment fee
- letter message
- map chart
- sword blade
- knife dagger
- smith blacksmith
- doctor healer physician surgeon medic
- priest cleric vicar
- wizard mage sorcerer
- guard sentry watchman
- jail gaol prison cell dungeon
- town village city hamlet
- forest wood
- cave cavern
- crypt tomb
- body corpse
- dog hound
- child kid boy girl
- woman lady
- merchant trader pedlar peddler
- bandit robber brigand
- book tome
- gem jewel
- mother mum mom
- father dad
- job task mission quest errand
- killer murderer assassin
