"""Ranks the passages that match a question, and picks the sentences to say."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from assistant.language.search.index import Index, Passage
from assistant.language.search.matching import Match, matches
from assistant.language.search.ranker import ranker
from assistant.language.search.tuning import TUNING

_LEANS_BACK = re.compile(
    r"(it|its|they|their|this|that|these|those|he|she|but|otherwise|instead|however|then|if so|if not|doing so)\b",
    re.IGNORECASE,
)
_MOST_WORDS = 50


class Answer(NamedTuple):
    source: int
    """Its place among the indexes that were searched."""
    passage: Passage
    text: str
    score: float
    match: Match


def best_answer(asked: Sequence[tuple[Index, str]], *, at_a_glance: bool = False) -> Answer | None:
    """Each index comes with the question in its terms. `at_a_glance` is sooner, and finds only a plain answer."""
    found = [(source, match) for source, (index, question) in enumerate(asked) for match in matches(index, question)]
    found = sorted(found, key=lambda each: -each[1].score)[: TUNING.glanced_at if at_a_glance else TUNING.reranked]
    if not found:
        return None
    found = [each for each in found if each[1].score >= found[0][1].score - TUNING.within_reach]
    pairs = [(match.reworded(), _for_the_ranker(asked[source][0], match)) for source, match in found]
    most_pieces = TUNING.most_pieces if len(asked) == 1 else TUNING.most_pieces_with_books
    ranked = [
        Answer(source, match.passage, match.passage.text, match.score + TUNING.by_ranker * score, match)
        for (source, match), score in zip(found, ranker().scores(pairs, most_pieces), strict=False)
    ]
    best, *rest = sorted(ranked, key=lambda answer: -answer.score)
    near = [each.passage for each in rest if each.source == best.source and each.score >= best.score - TUNING.second]
    said = _to_say(asked[best.source][0], best.passage, near, whole=best.match.coverage >= TUNING.whole)
    return best._replace(text=" ".join(_closed(each.text) for each in said))


def _for_the_ranker(index: Index, match: Match) -> str:
    sentences = " ".join(each.text for each in (*_leant_on(index, match.passage), match.passage))
    return f"{match.passage.heading}: {f'{match.nearest}? ' * bool(match.nearest)}{sentences}"


def _leant_on(index: Index, passage: Passage) -> list[Passage]:
    before = index.between(passage.id - 1, passage.id) if _LEANS_BACK.match(passage.text) else []
    return [each for each in before if each.paragraph == passage.paragraph]


def _to_say(index: Index, best: Passage, near: list[Passage], *, whole: bool) -> list[Passage]:
    """With the list that it leads into, or one more sentence that it needs or that answers nearly as well.

    Unless it has the `whole` of the question, the rest is often in the next sentence.
    """
    after = [each for each in index.between(best.id + 1, best.id + 9) if each.section == best.section]
    if best.text.endswith(":"):
        return [best, *(each for at, each in enumerate(after, 1) if at == 1 or _fit(best, *after[:at]))]
    follows = [e for e in after[:1] if e.paragraph == best.paragraph and (not whole or _LEANS_BACK.match(e.text))]
    rivals = [each for each in near if each.paragraph == best.paragraph]
    others = (*_leant_on(index, best), *rivals, *follows)
    return sorted([best, *[each for each in others if _fit(best, each)][:1]])


def _fit(*passages: Passage) -> bool:
    return sum(len(each.text.split()) for each in passages) <= _MOST_WORDS


def _closed(text: str) -> str:
    """An item of a list has no stop of its own, and would run into the next."""
    return f"{text}." if text[-1].isalnum() else text
