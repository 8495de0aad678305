"""Whether the best match is good enough to carry out, to ask about, or neither."""

import re
from collections.abc import Sequence

from assistant.language.grammar.graph import Unsaid
from assistant.language.grammar.intents import Intent
from assistant.language.match.line import Line
from assistant.language.match.matcher import Path
from assistant.language.match.reading import AMEND, CLEAN, FILLERS, Reading, Request
from assistant.language.match.skips import STRAY
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_TIE = 0.08
_ASKING_MARGIN = 0.9
_UNMENDED = 0.18
_ONE_WORD = 1.0
_WORTH_ASKING = 1.5


def _allowance(intent: Intent, path: Path) -> float:
    """The more of a sentence matched, and the more exactly, the more noise it may carry."""
    allowed = 0.2 + 0.45 * path.evidence
    if path.cost - path.noise <= _UNMENDED:
        allowed = max(allowed, 0.75 * path.evidence - 0.25)
    return min(allowed, 3.0) + (0.25 if intent.reads else 0.0)


def is_near(intent: Intent, path: Path) -> bool:
    """Whether it is good enough to carry out or to ask about."""
    if path.evidence <= 0.25 or (intent.name == AMEND and not path.slots):
        return False
    if path.evidence <= _ONE_WORD and path.noise >= STRAY and not intent.reads:
        # "He runs faster" is not worth a question.
        return False
    if not intent.reads and any(slot == "_" and lexicon().holds_back(words_of(str(said))) for slot, said in path.slots):
        return False
    return path.cost <= _allowance(intent, path) + _ASKING_MARGIN * min(path.evidence, 2) / 2


def _too_noisy(intent: Intent, path: Path) -> bool:
    """One telling word amid small talk is more likely talk than a request."""
    return not intent.reads and path.noise > FILLERS and path.cost > 0.05 + 0.3 * path.evidence**2


def _written(words: Sequence[str]) -> str:
    return re.sub(r"(?:(?<=\d) |\b)d (?=\d)", "d", " ".join(words).replace(" '", "'"))


def choose(line: Line, candidates: list[tuple[Intent, Path]]) -> Reading | None:
    near = [(intent, path) for intent, path in candidates if is_near(intent, path)]
    if not near:
        return None
    intent, path = min(near, key=lambda pair: pair[1].rank)
    tied = path.cost > 0.3 and any(
        other is not intent and not (other.reads and intent.reads) and rival.rank - path.rank < _TIE
        for other, rival in near
    )
    # In "the one about the lighthouse, close it", "it" is not whatever was mentioned last.
    vague = path.noise > CLEAN and any(said in ("@it", "@that") for _, said in path.slots) and line.hints_at_names()
    sure = path.cost <= _allowance(intent, path) and not (path.doubtful or tied or vague or _too_noisy(intent, path))
    said, matched = _written(path.said), _written([word for word in path.said if type(word) is not Unsaid])
    if (
        not sure
        and path.evidence < _WORTH_ASKING
        and (words_of(matched) == line.words or (len(line.words) == 1 and path.cost > 0.6))
    ):
        # To be asked "Did you mean" with one's own words is no help.
        return None
    if not sure and intent.reads and lexicon().holds_back(line.words):
        return None
    plain = next(iter(intent.examples), "")
    if not path.slots and plain.islower() and lexicon().numbers.isdisjoint(words_of(plain)):
        # The words that matched may be too few to say what a yes would do.
        said = plain
    request = Request(intent.name, path.slots)
    return Reading(
        line.text,
        (request,),
        path.cost,
        path.rank,
        sure,
        said,
        path.open or bool(intent.parts),
        path.evidence,
        path.noise,
    )
