"""Sentences that fit word for word, and still may not be meant."""

from collections.abc import Container

from assistant.games.plain.reading.clauses import Clause
from assistant.games.plain.reading.heard import Heard
from assistant.games.plain.reading.sense.cues import Cue
from assistant.language.match.parser import Request
from assistant.language.words.lexicon import lexicon

_STILL_NOW = ("almost", "nearly", "always", "usually", "yet")
_OF_THE_STORY = ("later", "might", "would", "wish")
_POLITE = ("can", "could", "would", "will", "shall", "may", "might", "how")
_FINDING_OUT = ("see", "check", "tell", "know", "out", "notice", "sense", "hear")
_LATER = (("next", "turn"), ("next", "round"))


def supposes(heard: Heard, talk: Clause) -> bool:
    """Or remembers, so that the request beside it is not for now."""
    words = heard.words
    not_now = (at for at in range(talk.start, talk.end) if lexicon().not_now.end(words, at))
    governs = words[talk.start] in ("when", "once", "whether") and talk.start < heard.requests[0].start
    sums_up = words[talk.start - 1 : talk.start + 1] == ("so", "far")
    now = [at for at in not_now if words[at] not in _STILL_NOW]
    if heard.loose.parts_at(talk.end) and all(each.intent == "roll_check" for each in heard.requests):
        # "I want to see if she is lying" is what the check is for.
        now = [at for at in now if not (at and words[at] == "if" and words[at - 1] in _FINDING_OUT)]
    if _is_a_sentence_before(heard, talk) and all(words[at] in _OF_THE_STORY for at in now):
        now = []
    return governs or heard.has("looking_back", talk) or sums_up or bool(now)


def _is_a_sentence_before(heard: Heard, talk: Clause) -> bool:
    """As in "Later that night a wight attacks. It has 45 hit points", which is for now."""
    return talk.end < len(heard.words) and any(heard.line.follows(mark, talk.end) for mark in ".!")


def rolls_told(heard: Heard) -> list[str]:
    """After an attack, "17 hits" shows that its die was rolled already."""
    rolled = [each.start for each in heard.pieces.all if each.any(Cue.TOLD_HIT, Cue.NATURAL)] if heard.talk else []
    after = (each for each in heard.talk if each.start > heard.requests[0].start)
    return [heard.written(each) for each in after if any(each.start <= at < each.end for at in rolled)]


def is_unsure(heard: Heard, requests: list[Request], heroes: Container[str]) -> bool:
    pairs = zip((None, *heard.all), heard.all, strict=False)
    acting = [(before, each) for before, each in pairs if each.intent and not heard.reads(each.intent)]
    introduces = requests[0].intent == "add_character"
    return any(
        _is_asked(heard, each)
        or _takes_a_thing(heard, each)
        or (before and _describes_a_stranger(heard, before, each))
        or (before and not introduces and _runs_on(heard, before, each))
        for before, each in acting
    ) or any(
        "unsure" in dict(each.slots) and not ("for" in heard.words and _is_across_sides(each, heroes))
        for each in requests
    )


def _is_asked(heard: Heard, clause: Clause) -> bool:
    after = heard.line.text[heard.line.tokens[clause.end - 1].end :].lstrip()
    polite = not set(heard.words[: clause.start + 1]).isdisjoint(_POLITE)
    return after.startswith("?") and clause.intent != "next_turn" and not polite


def _takes_a_thing(heard: Heard, clause: Clause) -> bool:
    """As in "there are three potions, and I take one"."""
    return bool(heard.talk) and heard.words[clause.end - 2 : clause.end] in (("take", "one"), ("takes", "one"))


def _describes_a_stranger(heard: Heard, before: Clause, clause: Clause) -> bool:
    """In "tonight it is Isolde, an elf wizard with 17 hit points", nobody is called Elf Wizard."""
    if before.intent or not heard.line.follows(",", clause.start):
        return False
    article = heard.words[clause.start] in ("a", "an")
    named = any(Cue.STRANGER in each and each.end == before.end for each in heard.pieces.all)
    # The capital that opens a line marks no name, so there a calling must: "Corvin here, human paladin, 36 hit points".
    opens = before.end <= 2 and heard.words[0] not in lexicon().known
    calling = any(Cue.CALLING in each and each.start == clause.start + article for each in heard.pieces.all)
    return (opens and calling) or (clause.intent == "add_creatures" and article and named)


def _runs_on(heard: Heard, before: Clause, clause: Clause) -> bool:
    """As in "Thorin takes five next turn", or "Thorin fights a long duel with three hit points"."""
    said = heard.words[clause.start : clause.end]
    if heard.loose.parts_at(before.end):
        return False
    if before.intent:
        return before.intent != "next_turn" and before.end == clause.start and said in _LATER
    names_somebody = not heard.match.people.places.isdisjoint(range(before.start, before.end))
    return (clause.intent == "add_creatures" and names_somebody) or (
        said[0] == "with" and clause.intent != "roll_check"
    )


def _is_across_sides(request: Request, heroes: Container[str]) -> bool:
    """Whatever a hero does to a foe "for nine", it is damage."""
    by, hurt = (
        {value in heroes or value == "@i" for slot, value in request.slots if slot == side}
        for side in ("by", "character")
    )
    return request.intent == "damage" and bool(by) and by.isdisjoint(hurt)
