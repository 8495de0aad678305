"""Second stage: the microphone and the speaker."""
