"""The line of the story that is nearest in meaning to a question with which it shares no word.

The ranker nearly always puts the right line first, but cannot tell whether there is one. So it is said with doubt.
"""

from collections.abc import Sequence

from assistant.commands.story.lines import Line
from assistant.language.search.ranker import ranker
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of

_MOST_PIECES = 600


def _telling(text: str) -> list[str]:
    said = words_of(text)
    return [word for word in said if word.isalnum() and word not in lexicon().known] or [*said, "nothing"]


def nearest(question: str, told: Sequence[Line]) -> Line:
    asked = ranker().meanings(_telling(question))
    alike = sorted(told, key=lambda line: -float((asked @ ranker().meanings(_telling(line.text)).T).max(axis=1).sum()))
    scores = ranker().scores([(question, line.text) for line in alike], _MOST_PIECES)
    return alike[scores.index(max(scores))]
