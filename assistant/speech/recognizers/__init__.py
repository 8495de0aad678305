"""Third stage: sound in, guesses at words out."""
