"""Says in plain lines how a sentence is read, and why it would be carried out, asked about or refused."""

from collections.abc import Iterator
from itertools import groupby

from assistant.language.match.account import Role
from assistant.language.match.doubt import Doubt, decide
from assistant.language.match.parser import Moment, Parser, Reading
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import fold, words_of

_MOST_RIVALS = 3
_DECISIONS = {"act": "It would act", "ask": "It would ask first", "refuse": "It would refuse"}


def explained(parser: Parser, text: str, moment: Moment, best: Reading | None) -> list[str]:
    """`best` is the reading that was chosen, if any was."""
    rivals = parser.rivals(text, moment)
    if best:
        lines = [f"Understood as {_requests(best)}.", _verdict(best.doubt), *_words(best)]
        rivals = [rival for rival in rivals if rival.requests != best.requests]
    else:
        lines = ["Not understood, so it would refuse."]
        if lexicon().holds_back(words_of(text)):
            lines.append("A request that changes anything never passes over a word that denies, supposes or remembers.")
        if not rivals:
            return [*lines, "No request fits these words."]
        nearest, *rivals = rivals
        lines += [f"Nearest: {_requests(nearest)}.", _verdict(nearest.doubt), *_words(nearest)]
    return lines + [f"Rival: {_requests(rival)}. {_verdict(rival.doubt)}" for rival in rivals[:_MOST_RIVALS]]


def _requests(reading: Reading) -> str:
    return "; then ".join(
        ", ".join((request.intent, *(f'{slot} "{value}"' for slot, value in request.slots if slot != "_")))
        for request in reading.requests
    )


def _verdict(doubt: Doubt) -> str:
    costs = f"it costs {doubt.cost:.2f}; up to {doubt.allowance:.2f} may act, and up to {doubt.limit:.2f} may ask."
    return " ".join((f"{_DECISIONS[decide(doubt)]}: {costs}", *(reason.value for reason in doubt.reasons)))


def _words(reading: Reading) -> Iterator[str]:
    for (role, meaning), run in groupby(reading.words, lambda word: (word.role, word.meaning)):
        words = list(run)
        written = reading.text[words[0].start : words[-1].end]
        if role is Role.TEMPLATE:
            yield f'"{written}": {role.value}' + ("." if fold(written) == meaning else f', taken for "{meaning}".')
        else:
            yield f'"{written}": {role.value} {meaning}'.rstrip() + "."
