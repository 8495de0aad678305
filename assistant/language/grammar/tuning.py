"""What a template may lack, in the units of match/tuning.py."""

from msgspec import Struct


class Tuning(Struct, frozen=True):
    omitted: float = 0.15  # A little word, which people drop freely.
    missing: float = 0.45  # A name or number, which its command can ask for.
    most_unsaid: float = 0.95  # In a row: two names or numbers, and no more.
    own_phrase: float = -0.2  # A user's own phrase beats the same words in a shipped template.


TUNING = Tuning()
