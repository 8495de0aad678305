"""The one decision between acting, asking and refusing. Every stage may add a reason; none decides."""

from enum import Enum
from typing import Literal, NamedTuple


class Reason(Enum):
    TIE = "Another request fits about as well."
    NUMBER = "A number or sign was passed over."
    NAME = "One of several names was passed over."
    OTHER_NAME = "A word beside a name was passed over, and may make it another name."
    MANY = "There are very many requests."
    KEYWORD = "A word that changes what a request means was passed over."
    DENIAL = "A word that may deny the request, or take it back, was passed over."
    ORDER = "A clause that opens like another request was passed over."
    VERB = "It opens with an unknown word."
    VAGUE = "A pronoun may stand for something that the other words name."
    SMALL_TALK = "There are few telling words among many others."
    RULES_WORD = "The question has a word from the rules, so it may not be for the oracle."
    STATEMENT = "It may not be a question."
    UNLIKELY = "It fits a sentence, but seems to mean something else."
    GRAVE = "It cannot be undone, and was only guessed."
    GROUPING = "The words of the dice could be grouped in another way."
    ATTEMPT = "It is story, and may want a roll too."
    PART = "Another clause, which may be a request or a condition, was not understood."

    MISHEARD = "The words may have been misheard."
    RIVAL_HEARING = "It sounded nearly as much like something else."
    ODD = "It is an unlikely thing to say."
    STRANGER = "It has a name that the table lacks."
    UNHEARD = "Some words were not made out."
    HEARINGS_DIFFER = "A second hearing did not bear it out."

    TOO_LITTLE = "Too little of it matched."
    HELD_BACK = "It denies, supposes or remembers."
    ECHO = "To ask would only give the same words back."


_REFUSING = frozenset({Reason.TOO_LITTLE, Reason.HELD_BACK, Reason.ECHO})


class Doubt(NamedTuple):
    cost: float = 0.0
    """Of the slips, omissions and words passed over. In a line of several requests, it is the last one's."""
    allowance: float = 0.0
    """The most that it may cost and be carried out."""
    limit: float = 0.0
    """The most that it may cost and be asked about."""
    reasons: tuple[Reason, ...] = ()

    def plus(self, *reasons: Reason | None) -> "Doubt":
        return self._replace(reasons=tuple(dict.fromkeys(filter(None, (*self.reasons, *reasons)))))


def decide(doubt: Doubt) -> Literal["act", "ask", "refuse"]:
    if doubt.cost > doubt.limit or not _REFUSING.isdisjoint(doubt.reasons):
        return "refuse"
    return "ask" if doubt.reasons or doubt.cost > doubt.allowance else "act"
