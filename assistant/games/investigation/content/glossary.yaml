step, step die, step dice, ladder: Four steps is a d8 and five is a d10. By house rule the rest follows, with two sides for each step.
opposed roll: You roll your die against the other side's, and the higher wins.
study, studying: To find what someone is hiding, Study it against the question's Challenge. A win gives a hidden tag or a straight answer.
taking time, taking your time: If nobody is rushing you, take your time for one more step.
challenge: The Challenge is how well the answer is hidden, in steps. Challenge four rolls a d8.
hiding tag, hidden tag, stripping: Each tag on the question hides part of its answer. Finish a trail to strip one, and when all are gone the crew knows.
trail: Each hiding tag has three trails, which are a person, a place and a thing. Any one is enough.
clue: A clue is a tag that you know. Spend one Aura to bring it into a roll.
aura: Spend one Aura to bring a clue, or something from another action, into a roll for one more step.
event: An event is the other side's next move. Its die steps down when a scene ends with nobody working it, and when you tip your hand. Below a d2, it happens.
working an event: Roll against an event's die. Beat it and it steps up, and it does not step down when this scene ends.
tipping your hand, tipping our hand: You tip your hand when the other side notices you digging. Their event steps down at once.
naming, naming it, accusation: The crew may name anyone. Right or wrong, it is played out, and I never say which.
proving, proof: Proving it is a new stake, with its own Challenge and tags. That is where clues pay off.
scholar: A Scholar who wins a Study may add a truth. It can lead to a trail, but cannot change what happened.
locked truth, locking: The GM writes the Truth first, and it locks once the crew starts digging. I say it only when asked to reveal it.
