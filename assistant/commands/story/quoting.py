"""Cuts a line of the story into the pieces that can be quoted alone. No word is changed."""

import re
from collections.abc import Iterator
from functools import lru_cache

from assistant.commands.story.asked import words
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import sentence, sentences_in

_A_REACTION, _A_CLAUSE = 3, 6
"""In words."""
_LEAD_IN = re.compile(r"^(?:(?:o+h+|ow|ok|okay|so|um|uh|ha|wow|well,|right,|then|and)\b[ ,]+)+(?=\S+ \S+ \w)", re.I)
_LEANING = re.compile(r"\W*(he|she|it|they|his|her|its|their|that|but|or|no|hes|shes)\b", re.I)
_NEW_CLAUSE = re.compile(r", and (?=(?:he|she|it|they|we|i|you|the|an?|every|there)\b)", re.I)


@lru_cache(maxsize=512)
def telling(text: str) -> frozenset[str]:
    """The words that say what it is about."""
    idle = words().sets["empty"] | words().sets["links"]
    return frozenset(filter(str.isalnum, words_of(text))) - idle - lexicon().known


def leans(text: str) -> bool:
    """Whether it needs what was said before it."""
    return bool(_LEANING.match(text))


def pieces(text: str) -> Iterator[str]:
    """Each sentence, without the player's "Ouch." or "Okay, so". One that leans on the last comes with it."""
    every = [sentence(_LEAD_IN.sub("", each)) for each in sentences_in(text)]
    every = [each for each in every if len(each.split()) > _A_REACTION or '"' in each] or [sentence(text)]
    piece = ""
    for each in every:
        # Speech in quotation marks is never parted from its speaker.
        if piece and not (leans(each) or piece.count('"') % 2 or each.startswith('"')):
            yield piece
            piece = ""
        piece = f"{piece} {each}".strip()
    yield piece


def openings(piece: str) -> Iterator[str]:
    """The piece, and each start of it that is still whole and true, longest first."""
    yield piece
    every = sentences_in(piece)
    cuts = {len(" ".join(every[:count])) for count in range(1, len(every))}
    for cut in sorted(cuts | {found.start() for found in _NEW_CLAUSE.finditer(piece)}, reverse=True):
        if len(piece[:cut].split()) >= _A_CLAUSE and not piece[:cut].count('"') % 2:
            yield sentence(piece[:cut])
