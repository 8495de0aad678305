# Trails in a hurry, a d6 each. The rows are our own.
person: [someone below stairs whom everyone overlooked, an enemy who is glad to talk, a night owl who was passing,
  whoever had the final word with the victim, a scribe who kept a duplicate, a lifelong companion of the guilty one]
place: [the scene of the deed, the spot where payment was made, wherever the means were bought, the way they fled,
  a burial that has been disturbed, a haunt that the guilty one denies knowing]
thing: [a message that escaped the fire, accounts with a leaf missing, a copied key, a mark that washing did not shift,
  jewellery worn by the wrong person, a bill made out to an alias]
