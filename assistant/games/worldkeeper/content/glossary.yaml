challenges, instant challenge, a challenge: A Challenge has stakes and a Difficulty. Each Hero declares a Keyword, a Moment and a Performance, and all resolve together.
difficulties: The Difficulty is what your Performance must meet. It is usually three to eight.
performance: Performance is your base, plus tokens, plus Favor. It succeeds if it meets the Difficulty.
keyword: A Keyword is one word for how your Hero goes about it. I record it, and it changes no number.
moment: Your Moment is how much you risk, and is Prepare, Advance or Breakthrough. It picks your bag, and how far Escalation moves.
prepare, preparing: Prepare is the careful Moment, with the mildest bag. Alone it leaves Escalation be, but a group that Prepares lets it slip Against.
advance, advancing: Advance is the steady Moment. It moves Escalation a little, toward For on a success and Against on a failure.
breakthrough, break through, breaking through: Breakthrough is the bold Moment, with the harshest bag. It moves Escalation most, and a group that Breaks through steadies it a little.
token, bag, consequence: After a Challenge each Hero draws one token from their Moment's bag. Read Wear on a success and Impact on a failure. It never decides the result.
wear: Wear is the strain or small cost of a success.
impact: Impact is the harm or complication of a failure.
favor, favour: Favor comes from the WorldKeeper, and adds to Performance.
escalating, escalation track, escalation: Escalation is the world's answer, and runs toward For or Against. It moves after everyone has resolved, and arms Events at thresholds.
event, threshold: An Event is armed when Escalation reaches its threshold. It fires only when Time passes.
time: Say time passes, and every armed Event fires.
clash, physical conflict: In a Clash, compare the two totals. The winner moves Position their way, and no token is drawn.
position board, position: Position shows who controls a Physical Conflict. By house rule, a side wins when it reaches their end of the board.
unanswered attack: An unanswered attack is made against a Difficulty. Set that, and the stakes of a hit, beforehand.
social conflict: A Social Conflict is one exchange, with no token and no Position. An Opening lets you Press Further once.
opening, press further, pressing further: An Opening lets you Press Further, for one more exchange. By house rule, you earn it by winning a Social Conflict clearly.
travel role: Travel Roles guide the story, and give no bonus.
