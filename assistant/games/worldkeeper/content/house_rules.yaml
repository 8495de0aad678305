advance shift:
  default: 1
  range: [0, 5]
  about: An Advance moves Escalation this far, toward For on a success and Against on a failure.
breakthrough shift:
  default: 2
  range: [0, 5]
  about: A Breakthrough moves Escalation this far, toward For on a success and Against on a failure.
group size:
  default: 2
  range: [2, 8]
  about: This many Heroes in the same Moment count as a group.
group prepare:
  default: 1
  range: [0, 5]
  about: A group that Prepares moves Escalation this far toward Against.
group breakthrough:
  default: 1
  range: [0, 5]
  about: A group that Breaks through then eases Escalation this far toward zero.
first threshold:
  default: 3
  range: [1, 20]
  about: Reaching this, either way, arms an Event.
second threshold:
  default: 6
  range: [1, 20]
  about: Reaching this, either way, arms another Event.
track length:
  default: 10
  range: [3, 20]
  about: Escalation goes no further than this, either way.
armed events:
  default: stay
  choices: [stay, lapse]
  about: If Escalation falls back before Time passes, an armed Event can stay or lapse.
drawn tokens:
  default: returned
  choices: [returned, kept]
  about: A drawn token is returned at once, or kept out until its bag is empty.
favor worth:
  default: 1
  range: [1, 5]
  about: Each Favor adds this much Performance.
board length:
  default: 3
  range: [1, 10]
  about: A side wins a Physical Conflict when Position is this far its way.
decisive margin:
  default: 3
  range: [1, 30]
  about: Winning a Clash moves Position by one, or by two with at least this margin.
clash ties:
  default: hold
  choices: [hold, hero, foe]
  about: On a tied Clash, Position can hold, or go to the hero or the foe.
attack draw:
  default: skipped
  choices: [skipped, token]
  about: An unanswered attack deals only its stakes, with the draw skipped; or it draws a token as well.
opening margin:
  default: 2
  range: [0, 10]
  about: Winning a Social Conflict by this much earns an Opening.
pressing cost:
  default: 1
  range: [0, 5]
  about: When you Press Further, the total to meet rises by this much, unless you give a new one.
