"""The learned layer's own numbers. The weights of its clues, and when to act, are fitted: see legend.json."""

from msgspec import Struct


class Tuning(Struct, frozen=True):
    exact: float = 0.3  # The most that a request may cost the grammar, and need no second opinion.
    farthest: float = 2.4  # The most that the grammar searches to. Beyond it the network does better, and sooner.
    strained: float = 0.7  # From here a look-up that the network never met gives way to what it has.
    short: int = 7  # Words. A longer line is searched only for an exact sentence before the network sees it.
    longest: int = 120  # Words. A longer line is not read as a description or a deed.
    roomy: int = 3  # Words. Free text this long may hold what the grammar has no template for.
    fillers: float = 0.06  # So may a sentence that passes over more than this.
    little: float = 0.15  # The most that a sentence may pass over, and be word for word.
    formula: float = 0.45  # The most that it may then cost, and stand whatever its label.

    # Chances.
    may_part: float = 0.1  # From here a word may start a clause,
    may_be_request: float = 0.03  # a clause is read for a request,
    worth_seeking: float = 0.01  # the grammar is searched far for an intent,
    worth_filling: float = 0.04  # and a label's slots are filled.
    despite_misgivings: float = 0.75  # From here that is done though the clause denies, supposes or asks.
    despite_a_denial: float = 0.9  # And from here the request is carried out unasked.
    harmless: float = 0.5  # From here a request that only reads, or would be refused, is not asked about.
    oracle: float = 0.5  # Nor is a plain question for the oracle,
    borne_out: float = 0.65  # or what the grammar reads alike.
    plainly_meant: float = 0.85  # From here a label bears out a sentence that the grammar reads word for word.
    beyond_doubt: float = 0.95  # From here the network's slots displace those of such a sentence.
    surely_asked: float = 0.9  # From here a clause that the grammar passed over is asked about.
    surely_talk: float = 0.6  # From here talk is not troubled with "Did you mean".
    overruled: float = 0.1  # Below this an exact sentence gives way to a likelier reading;
    overruled_amid_noise: float = 0.3  # below this one that passed over a word is asked about.
    worth_trying: float = 0.02  # From here a way is tried at the table.
    refused: float = 0.2  # The share of its odds that a way keeps if the table would refuse it,
    asked_about: float = 0.6  # or ask for more.
    only_talk: float = 0.5  # Below this it is neither kept nor answered, as it may be a command.
    may_be_story: float = 0.25  # From here a line is kept as story while its request is asked about.
    hidden_request: float = 0.2  # From here story is acknowledged in words, in case it was a request.
    unsafe: float = 0.3  # From here a line can only pause, or offer to: a missed pause costs more than a needless one.
    pauses: float = 0.6  # From here it pauses without asking.
    unsafe_answer: float = 0.9  # More, where "afraid of spiders" may be a character's frailty.
    story_favoured: float = 3.0  # An aside must be so many times likelier than story, to be let go.
    oracle_favoured: float = 4.0  # The same, against a question for the oracle.
    like_nothing: float = 0.25  # Below this for every label, a yes-or-no question is for the oracle.
    of_that_kind: float = 0.6  # From here a tag's own words settle whether it is gear, a skill or a condition.
    aimed_at: float = 0.3  # From here a miss offers that request's example.

    most_stretches: int = 12
    most_ways: int = 12
    labels_tried: int = 2
    taggings_tried: int = 24
    spans_a_word: int = 4

    # Log odds, in filling slots.
    least_odds: float = 5.0  # A span that is this far behind its rivals is not tried.
    loose_start: float = 1.0  # Against a span whose first word is tagged as an inside one.
    stranger: float = 2.0  # Against a name that the table lacks.


TUNING = Tuning()
