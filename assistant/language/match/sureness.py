"""Makes readings of the matches, each with the reasons to doubt it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from assistant.language.grammar.graph import Unsaid
from assistant.language.grammar.intents import Intent
from assistant.language.match.account import Role, Word, taken
from assistant.language.match.colour import is_offer, is_only_colour, settled
from assistant.language.match.doubt import Doubt, Reason, decide
from assistant.language.match.line import Line
from assistant.language.match.matcher import Path
from assistant.language.match.reading import AMEND, Reading, Request
from assistant.language.match.tuning import TUNING
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import ARTICLES, words_of

Match = tuple[Intent, Path]


def _allowance(intent: Intent, path: Path) -> float:
    """The more of a sentence matched, and the more exactly, the more noise it may carry."""
    allowed = TUNING.allowance + TUNING.allowance_slope * path.evidence
    if path.cost - path.noise <= TUNING.unmended:
        allowed = max(allowed, TUNING.unmended_slope * path.evidence - TUNING.unmended_offset)
    return min(allowed, TUNING.most_allowance) + (TUNING.harmless if intent.reads else 0.0)


def _fit(intent: Intent, path: Path) -> Doubt:
    """The doubt that needs no look at the line or at any rival."""
    allowance, reasons = _allowance(intent, path), []
    # "He runs faster" is not worth a question.
    lone = path.evidence <= TUNING.one_word and path.noise >= TUNING.stray and not intent.reads
    if lone or path.evidence <= TUNING.least_evidence or (intent.name == AMEND and not path.slots):
        reasons.append(Reason.TOO_LITTLE)
    if is_only_colour(path.slots) or (is_offer(settled(path.slots)) and path.noise > TUNING.fillers):
        reasons.append(Reason.TOO_LITTLE)
    if not intent.reads and any(slot == "_" and lexicon().holds_back(words_of(str(said))) for slot, said in path.slots):
        reasons.append(Reason.HELD_BACK)
    return Doubt(path.cost, allowance, allowance + TUNING.asking_margin * min(path.evidence, 2) / 2, tuple(reasons))


def is_near(intent: Intent, path: Path) -> bool:
    return decide(_fit(intent, path)) != "refuse"


def _too_noisy(intent: Intent, path: Path) -> bool:
    """One telling word amid small talk is more likely talk than a request."""
    return (
        not intent.reads
        and path.noise > TUNING.fillers
        and path.cost > TUNING.talk + TUNING.talk_slope * path.evidence**2
    )


def _written(words: Sequence[str]) -> str:
    return re.sub(r"(?:(?<=\d) |\b)d (?=\d)", "d", " ".join(words).replace(" '", "'"))


def choose(line: Line, start: int, candidates: Sequence[Match]) -> Reading | None:
    near = [match for match in candidates if is_near(*match)]
    best = reading_of(line, start, *min(near, key=lambda match: match[1].rank), near) if near else None
    return best if best and decide(best.doubt) != "refuse" else None


def reading_of(line: Line, start: int, intent: Intent, path: Path, rivals: Sequence[Match]) -> Reading:
    words: list[Word] = []
    for end, role, meaning, _ in path.steps:
        words += taken(line.tokens[start + len(words) : end], role, meaning)
    said, plain = _written(path.said), next(iter(intent.examples), "")
    if not path.slots and plain.islower() and lexicon().numbers.isdisjoint(words_of(plain)):
        # The words that matched may be too few to say what a yes would do.
        said = plain
    requests, doubt = (Request(intent.name, settled(path.slots)),), _doubt(line, intent, path, rivals)
    if not intent.reads and _may_be_another(line, start, words, path):
        doubt = doubt.plus(Reason.OTHER_NAME)
    may_go_on = path.open or bool(intent.parts)
    return Reading(
        line.text, requests, path.cost, path.rank, doubt, said, may_go_on, tuple(words), path.evidence, path.noise
    )


def _may_be_another(line: Line, start: int, words: Sequence[Word], path: Path) -> bool:
    """Whether a stray word stands where the rest of a name should be: "South" before the "Gate" of North Gate."""
    solid = [(at, word) for at, word in enumerate(words, start) if line.words[at] not in ARTICLES]
    for pair in pairwise(solid):
        for (at, slot), (beside, stray) in (pair, pair[::-1]):
            if slot.role is not Role.SLOT or stray.role is not Role.STRAY:
                continue
            if any(token.after_pause for token in line.tokens[min(at, beside) + 1 : max(at, beside) + 1]):
                continue
            for name in (
                words_of(value) for key, value in path.slots if key == slot.meaning and isinstance(value, str)
            ):
                if line.words[at] in name and line.words[beside] not in name:
                    place = name.index(line.words[at])
                    unsaid = set(name[:place] if beside < at else name[place + 1 :]) - {*line.words, *ARTICLES}
                    if unsaid or (beside and line.as_written(beside, beside + 1).istitle()):
                        return True
    return False


def _doubt(line: Line, intent: Intent, path: Path, rivals: Sequence[Match]) -> Doubt:
    tied = path.cost > TUNING.clean and any(
        other is not intent and not (other.reads and intent.reads) and abs(rival.rank - path.rank) < TUNING.tie
        for other, rival in rivals
    )
    # In "the one about the lighthouse, close it", "it" is not whatever was mentioned last.
    vague = (
        path.noise > TUNING.clean and any(said in ("@it", "@that") for _, said in path.slots) and line.hints_at_names()
    )
    doubt = _fit(intent, path).plus(
        *(reason for *_, reason in path.steps),
        Reason.TIE if tied else None,
        Reason.VAGUE if vague else None,
        Reason.SMALL_TALK if _too_noisy(intent, path) else None,
    )
    if decide(doubt) != "ask":
        return doubt
    matched = words_of(_written([word for word in path.said if type(word) is not Unsaid]))
    echo = path.evidence < TUNING.worth_asking and (
        matched == line.words or (len(line.words) == 1 and path.cost > TUNING.lone_word)
    )
    held_back = intent.reads and lexicon().holds_back(line.words)
    return doubt.plus(Reason.ECHO if echo else None, Reason.HELD_BACK if held_back else None)
