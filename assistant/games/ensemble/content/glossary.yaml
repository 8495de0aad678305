action die, action dice: The action die is in every roll. One is No, and; two No; three No, but; four Yes, but; five Yes; six Yes, and.
chance die, chance dice, chance, advantage: Each tag that helps adds a chance die, and you keep the highest. Chance and risk dice cancel one for one.
risk die, risk dice, risk, disadvantage: Each tag that hinders adds a risk die, and you keep the lowest. Chance and risk dice cancel one for one.
dice pool, pool: The pool is the action die, with whatever chance or risk dice are left after they cancel. It has no cap.
twist counter: Each rolled Yes, but adds one to the twist counter, and at three a Twist happens and it resets. It pauses during Harm and Luck.
support, supporting: However many allies support, the roll gains one chance die. If it fails, the ally who gave the die takes the same harm as the roller.
carry forward, carrying forward: In a group conflict, a Yes, and may give the next character a chance die. Say carry it forward.
