"""Chooses among the sentences that may have been said, by what each would mean, and says whether to ask first."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assistant.commands.story.lines import NARRATE
from assistant.frontends.voice.tuning import CHOOSING
from assistant.language.learned.labels import UNSURE, WORDS, is_talk
from assistant.language.match.parser import Reading
from assistant.language.match.reading import QUESTION
from assistant.language.spoken.aloud import aloud
from assistant.language.spoken.rescoring import Dictated, Rescorer
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import ARTICLES, UNHEARD
from assistant.speech.hearing.fusion import Candidate
from assistant.speech.vocabulary import nearness

_UNSTORED = (QUESTION, "about")
"""What an idea is to be about only steers it."""
_ASKING = frozenset(("if", "whether", "roll", "rolls", "using", "any", "anything", "anyone", "anybody"))


@dataclass(frozen=True)
class Sense:
    """What the table would make of one sentence."""

    candidate: Candidate
    reading: Reading | None
    meaning: object
    """Equal for sentences that would do the same."""
    stored: tuple[Dictated, ...]
    """The player's own words that would be kept as a note, a name or the like."""
    story: bool
    harmless: bool
    score: float


@dataclass(frozen=True)
class Choice:
    sense: Sense
    share: float
    """Of the odds, for its meaning."""
    sure: bool


def choose(candidates: Sequence[Candidate], rescorer: Rescorer, read: Callable[[str], Reading | None]) -> Choice:
    """There must be a candidate, and the best comes first."""
    senses: list[Sense] = []
    for candidate in candidates[: CHOOSING.most_read]:
        if senses and candidate.score > min(each.score for each in senses) + CHOOSING.out_of_reach:
            break
        senses.append(_sense(candidate, rescorer, read(" ".join(candidate.words))))
    least = min(each.score for each in senses)

    def odds(meaning: object) -> float:
        return sum(math.exp(least - each.score) for each in senses if each.meaning == meaning)

    best = min(senses, key=lambda each: (-odds(each.meaning), each.score))
    # No second try would tell "two" from "too".
    sound = nearness.sound_of(best.candidate.words)
    others = [
        each for each in senses if each.meaning != best.meaning and nearness.sound_of(each.candidate.words) != sound
    ]
    rivals = sum(math.exp(least - each.score) for each in others)
    rivals += sum(math.exp(least - each.score - CHOOSING.unread) for each in candidates[len(senses) :])
    share = odds(best.meaning) / (odds(best.meaning) + rivals)
    return Choice(best, share, _is_sure(best, share))


def _sense(candidate: Candidate, rescorer: Rescorer, reading: Reading | None) -> Sense:
    if reading is None or not reading.requests:
        return Sense(candidate, None, None, (), False, True, candidate.score + CHOOSING.nonsense)
    own = rescorer.dictated(reading)
    talk = [str(dict(each.slots).get(WORDS, "")) for each in reading.requests if is_talk(each)]
    stored = tuple(each for each in own if each.slot not in _UNSTORED and each.words not in talk)
    free = {*talk, *(each.words for each in own)}
    meaning = (
        [
            (each.intent, sorted(repr(p) for p in each.slots if p[1] not in free and p[0] not in ("_", UNSURE)))
            for each in reading.requests
        ],
        [nearness.sound_of([word for word in aloud(each.words) if word not in ARTICLES]) for each in stored],
    )
    intents = rescorer.grammar.intents
    harmless = all(each.intent in intents and intents[each.intent].reads for each in reading.requests)
    story = any(each.intent == NARRATE for each in reading.requests)
    score = candidate.score + CHOOSING.unsure * (not reading.sure) + CHOOSING.any_words * bool(talk)
    score += CHOOSING.stranger * rescorer.names_a_stranger(reading)
    return Sense(candidate, reading, meaning, stored, story, harmless, score)


def _is_sure(best: Sense, share: float) -> bool:
    strain = best.candidate.strain
    if best.harmless:
        return share >= CHOOSING.sure_if_harmless
    asks = best.reading and any(QUESTION in dict(each.slots) for each in best.reading.requests)
    poor = CHOOSING.poor_story if best.story else CHOOSING.poor_question if asks else CHOOSING.poor
    # Losing words that make no sense always improves a sentence, but the open recogniser hears them go on.
    cut_short = any(cost > CHOOSING.cut_short for cost in best.candidate.costs[-1:])
    if share < CHOOSING.sure or strain > poor or cut_short:
        return False
    if asks and _ASKING.isdisjoint(best.candidate.words) and lexicon().auxiliaries.isdisjoint(best.candidate.words):
        return False  # Its first word was probably misheard.
    if best.story and len(best.candidate.words) < CHOOSING.shortest_story:
        return False
    if (best.stored or best.story) and UNHEARD in best.candidate.words:
        return False
    # The right words may be in no candidate at all. Then even the best one fits badly.
    lead = math.log(share / max(1 - share, CHOOSING.least_doubt))
    own = {word for each in best.stored for word in aloud(each.words)}
    held = [cost for word, cost in zip(best.candidate.words, best.candidate.costs, strict=False) if word in own]
    needed = CHOOSING.agreed_lead if held and max(held) <= CHOOSING.agreed else CHOOSING.stored_lead
    return not best.stored or lead - CHOOSING.strain_in_stored * strain >= needed
