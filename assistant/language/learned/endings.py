"""What each way through a line comes to at the table, and how far the ways bear each other out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from assistant.language.learned.clauses import Parted
from assistant.language.learned.labels import Foresee, Foreseen, is_talk, label_of
from assistant.language.learned.leftovers import positions
from assistant.language.learned.proposals import lacks_a_name
from assistant.language.learned.scales import log_odds
from assistant.language.learned.tuning import TUNING
from assistant.language.learned.ways import Way, reading_of
from assistant.language.match.account import Role
from assistant.language.match.reading import Request

_SLIGHT = {"a", "an", "the", "one", "it", "that", "i", "me", "my"}
_NOTHING = Foreseen("done", "")


class Outcome(NamedTuple):
    foreseen: Foreseen
    unread: bool = False


class Ending(NamedTuple):
    outcome: Outcome
    labels: tuple[str, ...]
    filled: frozenset[int]
    """The words that went into slots."""
    by_grammar: bool
    stranger: bool
    plain: bool
    """The grammar reads it as it stands."""


def outcome_of(requests: tuple[Request, ...], foresee: Foresee) -> Outcome:
    """Talk is kept or answered whichever way it came, and to look an answer up takes time."""
    commands = tuple(each for each in requests if not is_talk(each))
    return Outcome(foresee(commands) if commands else _NOTHING)


def ending_of(parted: Parted, way: Way, foresee: Foresee) -> Ending:
    reading = reading_of(parted, way)
    requests = reading.requests if reading else ()
    words = [word for each in way.takings if each.reading for word in each.reading.words]
    return Ending(
        outcome_of(requests, foresee)._replace(unread=any(each.unread for each in way.takings)),
        tuple(map(label_of, requests)),
        frozenset(at for at in positions(parted, words, Role.SLOT) if parted.tokens[at].word not in _SLIGHT),
        all(word.role is not Role.MEANT for word in words),
        any(lacks_a_name(parted, each) for each in requests),
        all(each.reading.cost <= TUNING.exact and not each.reading.noise for each in way.takings if each.reading),
    )


def at_the_table(every: Sequence[tuple[Ending, float]]) -> list[tuple[Ending, float]]:
    """People mostly ask for what can be done. But a plain sentence, or an unknown name, is not guessed at."""
    shares = {"done": 1.0, "question": TUNING.asked_about, "refused": TUNING.refused}
    odds = [chance * (1 if way.stranger or way.plain else shares[way.outcome.foreseen.status]) for way, chance in every]
    return [(ending, each / sum(odds)) for (ending, _), each in zip(every, odds, strict=True)]


def support(
    ending: Ending, every: Sequence[tuple[Ending, float]], own: Iterable[Mapping[str, float]]
) -> dict[str, float]:
    """The clues to whether an ending is right: how the ways that agree with it stand against the rest, and its own."""
    read = [(other, chance) for other, chance in every if other.outcome.unread == ending.outcome.unread]
    agreeing = [(other, chance) for other, chance in read if other.outcome == ending.outcome]
    alike = [
        (other, chance) for other, chance in read if other.outcome == ending.outcome or other.labels == ending.labels
    ]
    near = [
        (other, chance) for other, chance in alike if other.outcome == ending.outcome or other.filled == ending.filled
    ]
    shares = {"agreeing": agreeing, "near": near, "alike": alike}
    clues = {name: log_odds(sum(chance for _, chance in some)) for name, some in shares.items()}
    clues["of those read"] = log_odds(sum(chance for _, chance in agreeing) / (sum(chance for _, chance in read) or 1))
    clues |= {"base": 1, "both agree": len({other.by_grammar for other, _ in agreeing}) > 1}
    clues |= {"several": len(ending.labels) > 1, "harmless": ending.outcome.foreseen.harmless}
    summed = Counter[str]()
    for each in own:
        summed.update(each)
    # Smaller, so that fitting leans on them less.
    return clues | {name: clue / 4 for name, clue in summed.items()}
