roll with advantage:
- role with add vantage
- I've got advantage here, roll it
- roll, two tags help me and one hinders
roll with disadvantage:
- roll with dis advantage
- roll with advantage, no wait, disadvantage
I rolled chance five risk three:
- I got a three on the risk die and a five on the chance die
- my chance die is a five and my risk die is a three
- I rolled five and three
