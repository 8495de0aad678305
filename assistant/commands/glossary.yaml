# Terms that every game has. A game's own glossary wins where it has the same term.
clock: A Clock is a row of boxes that fill as an event draws near. When the last one fills, it happens.
counter: A Counter has one box for each unit of a supply. Spend them, and at none it is gone.
track: A track is a row of boxes that carries something forward, such as a Clock or a Counter.
thread, open thread: A thread is a loose end that the story may come back to.
detail: A Detail is a tag on the scene or the place, not on a person.
tag: A tag is a short phrase that is true of someone or something.
condition: A condition is a passing tag, such as Terrified. It goes when the story deals with it.
running list: The running list holds the NPCs and what they want, open threads, conditions and Details.
house rule: A house rule is a number or reading that the game's text does not give. Ours are defaults, and you can change them.
npc, non player character: An NPC is any character that no player plays.
