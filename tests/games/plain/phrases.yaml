Varik takes 6 damage:
- the Bandit hits Varik for six
- the Bandit's club slams into Varik for 6
- that's 6 slashing damage to Varik
- knock six off Varik
- Varik -6
- Varik takes 4 slashing and 2 fire
- Varik takes half of 13
- Varik takes 12 damage, but he's resistant
- Varik fails his dex save and takes six
- the arrow catches Varik in the shoulder, 6 piercing
- 19 to hit, Varik takes 6
- Varik, the Bandit hits you for 6
- Varik takes 5, no wait, 6
- varick takes six damage
the Bandit takes 1d8+3 damage:
- Varik hits the Bandit for one d eight plus three
- Varik attacks the Bandit and deals 1d8+3 damage
- the Bandit takes 1d8+3, I rolled a two
- Lirael casts shatter on the Bandit, 1d8+3 thunder
Varik and Lirael take 4 damage:
- everyone takes four
- 4 damage each to Varik and Lirael
- Varik takes four, Lirael four
- the fire washes over Varik and Lirael, 4 damage each
Varik is at 9 hit points: [set Varik's HP to nine, Varik's down to 9, Varik HP 9/24]
add three orcs with 15 hit points:
- three orcs burst through the door, fifteen hit points each
- there are 3 orcs, 15 HP apiece
- add orcs 1 to 3 with 15 hp
add an NPC named Guard Dog with 5 hit points:
- a guard dog shows up with 5 hp
- the guard dog has five hit points
- there's a guard dog under the table, 5 hit points
Lirael has initiative 20: [Lirael got a twenty for initiative, Lirael goes on 20, put Lirael at 20 in the order]
next turn: [next, "bah. Next", "Varik's done, next", that's the end of Varik's turn, "Lirael, you're up", "that's it for Varik, who's next?"]
end the fight: ["alright, combat's over", we're out of initiative]
Lirael is poisoned for two rounds: [Lirael's poisoned for the next two rounds, the Bandit poisons Lirael for 2 turns]
Varik rolls stealth:
- stealth check for Varik
- Varik goes in first. Stealth check, Varik
- Varik, give me a stealth roll
- Varik creeps past the Bandit, roll stealth
- Varik rolls stealth to cross the yard
Varik rolls stealth with advantage: ["Varik makes a stealth check, he's got advantage", roll with advantage for Varik's stealth]
Varik attacks the Bandit: [Varik swings his longsword at the Bandit, roll Varik's longsword against the Bandit]
Lirael uses a spell slot: [Lirael burns a slot, mark off one of Lirael's spell slots]
# These fit no sentence, and are read by their sense.
Lirael takes 5 damage:
- chalk up five damage for Lirael
- Lirael's hp goes down by five
- Lirael takes seven, no, five damage
- the Bandit, no sorry Lirael, takes five
- Lirael resists fire so she only takes half of the 10
- please subtract five hit points from Lirael's total
Varik takes 3d6 damage: [Varik's gonna be taking 3d6 from the fall, roll 3d6 and take it off Varik]
Varik and Lirael take 3 damage: [three damage apiece to Varik and Lirael, "Varik takes three, and so does Lirael"]
Lirael has initiative 2: [put Lirael down for a 2 on initiative, "for initiative we've got Lirael on 2"]
the Bandit is prone for three rounds: [for the next three rounds the Bandit is prone]
Varik rolls stealth with disadvantage: ["Varik has disadvantage on this one, roll his stealth", "rolling stealth, at disadvantage"]
Varik attacks the Bandit with advantage: ["reckless attack on the Bandit, so advantage"]
take the Bandit out of the fight: [the Bandit flees into the marsh]
