# Model-written. Each question has a pattern that its answer must hold, in which "?" is "I do not know".
# After "but not" comes one that it must lack.
- told:
  - "story: We stash the ledger behind the altar"
  - "story: The sexton, a stooped man named Horace Pell, lets us out by the vestry"
  - "story: We pay him four shillings for his silence"
  - "note: the coach leaves at nine"
  - "story: Lady Ashgrove swears she was in Bath on the night of the fire"
  - "story: We give the locket to the scullery maid"
  - "story: A one-eyed dog follows us home"
  asked:
    where did we hide the ledger?: altar
    where's the ledger now: altar
    what was the sexton's name again?: Horace
    who let us out: Horace
    who is Horace Pell: sexton
    how much did we pay the sexton?: four shillings
    when does the coach leave: nine
    what time was the coach?: nine
    where did Lady Ashgrove say she was?: Bath
    what was Ashgrove's alibi: Bath
    who has the locket?: maid
    who did we give the locket to: maid
    what followed us home: dog
    what did lady ashgrov claim: Bath
    where did we hide the pistol?: "?"
    what was the coachman's name?: "?"
    who was the vicar again: "?"
    what did we give the butler?: "?"
    what was the sexton's wife called?: "?"
    how much did we pay for the horses: "?"
- told:
  - "note: the vault code is 7731"
  - "story: we leave the shuttle in bay nine"
  - "story: Commander Idris hires us to find her missing brother"
  - "story: we meet a fence on the promenade"
  - "story: She goes by Magpie and wants the star chart"
  - "note: the vault code has been changed to 2208"
  - "story: we move the shuttle to the ore dock"
  - "story: Teague stole the reactor key and fled to Callisto"
  - "story: the station was evacuated because the air turned sour"
  asked:
    what's the vault code?: ^[^7]*2208
    what was the combination: "2208"
    where did we park the shuttle?: ore dock
    where is the shuttle: ^[^9]*ore dock
    who hired us?: Idris
    who are we looking for again: "?|brother"
    what did Idris want: brother
    what was the fence called?: Magpie
    what does Magpie want: star chart
    who took the reactor key: Teague
    where did Teague go?: Callisto
    where did Teague run off to: Callisto
    why was the station evacuated?: air
    did we ever find out who stole the key: Teague
    what was the name of our ship?: "?"
    what's the code for the armoury: "?|closest"
    who shot Teague's partner?: "?"
- told:
  - add a character named Wren
  - add an NPC named Mother Oska
  - Wren has the gear Silver Whistle
  - Oska has the goal Buy Back the Inn
  - "add a thread: deliver the seed corn to Harrow"
  - start a scene in the crypt
  - "story: we find a jade ring and eleven teeth"
  - is the tomb sealed? [6]
  - start a scene at the ford
  - "story: we find nothing but mud"
  - "story: the wolves took three of our goats in the night"
  - "story: We promised the ferryman a song"
  - "story: The red door opens on a library. The blue door hides a pit."
  asked:
    who had the whistle?: Wren
    which of us is carrying the silver whistle: Wren
    what does Oska want?: Buy Back
    where were we meant to take the seed corn: Harrow
    what did we find in the crypt?: jade ring but not mud
    how many teeth were there: eleven
    was the tomb sealed?: "Yes, and"
    how many goats did we lose: three
    what did the wolf take: goats
    what do we owe the ferryman: song
    what was behind the blue door: pit
    where did we find the ring: scene one
    what did we promise the miller: "?"
    who had the lantern: "?"
    what did we find in the tower?: "?"
    how many sheep did the wolves take: "?|closest"
- told:
  - "note: the innkeeper is called Bertil"
  - "story: the innkeeper pours us sour ale"
  - "story: the blacksmith's daughter, Runa, has run away with a tinker"
  - "story: our ship is the Petrel"
  - "story: the old hermit warns us never to whistle after dark"
  - "story: we tether the ponies by the standing stones"
  - "story: the duke offers two hundred crowns for the wyvern's head"
  - "story: Brother Anselm died of a fever in the spring"
  - "note: the troll is afraid of bells"
  - "story: we agree to meet Sable at the well at midnight"
  asked:
    what's the barkeep's name: Bertil but not ale
    who was the innkeeper again: Bertil but not ale
    who ran away?: Runa
    what was the blacksmith's daughter called: Runa
    what's our boat called?: Petrel
    what did the hermit tell us: whistle
    what was the hermit's warning: whistle
    remind me where we left the horses: standing stones
    how big was the reward?: "?|two hundred"
    how much is the duke paying: two hundred
    how did Anselm die: fever
    what happened to Brother Anselm?: fever
    what's the troll scared of: bells
    what was the troll's weakness again: bells
    when are we meeting Sable: midnight
    where are we supposed to meet Sable?: well
    what was the baker's name: "?"
    what did the old witch tell us: "?"
    where did we leave the wagon: "?"
- told:
  - add an NPC named Gorse
  - "story: Widow Lark sits by the window"
  - "story: Her hands shake"
  - is it raining? [5]
  - "story: She whispers that the miller has the deeds"
  - "story: Gorse stamps in"
  - "story: He demands a toll"
  - "story: we unroll the scroll"
  - is the ink dry? [5]
  - "story: It's a list of our names"
  - roll a d6 for how many rats [4]
  asked:
    what did Widow Lark whisper: deeds
    what did Widow Lark demand: "?|closest"
    what was on the scroll: our names
    how many rats were there: Four
