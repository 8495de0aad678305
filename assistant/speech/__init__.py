"""Private: hearing and speaking. The audio libraries are imported late, and only here."""


class SpeechError(Exception):
    """Something cannot be heard, spoken or installed. The message names the cause and the cure, for the player."""
