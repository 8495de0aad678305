"""When a hearing is believed. Scores are minus the natural logarithms of odds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    # Added to a sentence's score.
    nonsense: float = 4.0  # For having no reading,
    unsure: float = 3.0  # one that would be asked about,
    any_words: float = 2.0  # or one that any words would have, such as story.
    stranger: float = 2.0  # For a name that the table lacks.
    unread: float = 1.5  # For one that there was no time to read.

    most_read: int = 6  # Each takes some 30 ms.
    out_of_reach: float = 2.5  # Nor is one read that lies so far behind.

    # When the first hearing is enough.
    decisive: float = 3.0  # The lead of a plain command.
    promising: float = 0.5  # With this lead, any other sentence is read before it is heard again,
    settled: float = 0.9  # and stands if its meaning has this share of the odds,
    unstrained: float = 0.5  # and it has no more strain than this.

    # The share of the odds that a meaning needs, to be acted on.
    sure: float = 0.6
    sure_if_harmless: float = 0.3
    cut_short: float = 5.0  # No share will do, if the second hearing holds more than this against ending there.

    # Limits on a sentence's strain, which is its score for each word.
    poor: float = 1.3  # Beyond this a request is asked about,
    poor_question: float = 2.0  # or beyond this, if it asks the oracle, whose dice do not depend on the words,
    poor_story: float = 0.65  # and beyond this a line of story.
    shortest_story: int = 4  # Words. So is a shorter one, which may be a blurred command.
    said_back: float = 0.25  # Beyond this a line is kept, and said back.

    # A note, a name or the like is stored unasked if its log odds, less so much of its strain, reach the lead.
    strain_in_stored: float = 1.3
    stored_lead: float = 1.7
    agreed_lead: float = 1.2  # The lead is this, if the second hearing holds against none of those words
    agreed: float = 1.5  # more than this.
    least_doubt: float = 0.002  # No share of the odds counts for more than the rest of this.


CHOOSING = Tuning()
