challenge at difficulty six:
- new challenge, difficulty 6
- set up a difficulty six challenge
- let's do a challenge with a difficulty of six please
Varik advances with performance six:
- Varik is going to advance, his performance is six
- performance six for Varik, he's advancing
- Varik, advance, six
- Varik advances with performance five, no, six
- Varik advances with base three, two tokens and one favor
Varik breaks through with performance seven:
- Varik goes for a breakthrough with a seven
- Varik leaps the gap and breaks through, performance 7
- put Varik down for breakthrough with performance seven
resolve the challenge:
- okay resolve it
- everyone's in, resolve the challenge
- lock in the moments and give us the outcome
- tell us who made it
- draw tokens
escalation:
- where's escalation at
- how is the escalation looking
time passes:
- advance time
- let some time pass
Varik clashes with the Bandit, six against four:
- Varik attacks the Bandit, six to four
- clash, Varik has six and the Bandit has four
- the Bandit attacks Varik, four versus six
