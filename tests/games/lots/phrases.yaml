check proficiency four against difficulty six:
- my proficiency is four and the difficulty is six, check it
- make a check, prof 4 diff 6
- check four against six
- difficulty six, proficiency four
- cast lots for a check, proficiency 4 difficulty 6
- Varik rolls stealth against six
- stealth check, difficulty six
- Varik tries to climb the wall, proficiency four, difficulty six
- can Varik make a check with a four against a difficulty of six
cast lots:
- cast the lots please
- throw the weal and woe dice
- roll
Varik retells:
- Varik spends two portents to retell Lirael's roll
- Varik wants to re-tell that
- Varik uses a portent and rerolls
- retell that for Varik
Varik blots out:
- use a portent to blot that out
- Varik burns two portents and blots out Lirael's check
give Varik two portents:
- Varik gets two portents
- two portents for Varik
- top Varik up by two portents
- that speech earns Varik two portents
- give varik to port tents
assess tier five with proficiency four by probing:
- probe the tier five lock with proficiency four
- assess a tier 5 sword with tools, proficiency 4
assess tier four with proficiency four by observing:
- I just look at it, tier four, my proficiency is four, assess
- assess tier four with proficiency four without touching it
