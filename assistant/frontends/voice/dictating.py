"""What a passage of dictation says. The open vocabulary may blur the words that steer it, so those are heard twice."""

from collections.abc import Sequence
from functools import cached_property

from rapidfuzz import fuzz

from assistant.dialogue.messages import Reply, Utterance
from assistant.frontends.voice.second_hearing import SecondHearing, Understood
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import UNHEARD, tokenize, words_of
from assistant.language.words.wording import counted
from assistant.speech.audio.samples import Samples
from assistant.speech.recognizers.recognizer import Decoder
from assistant.speech.vocabulary import wake as wake_phrase

_STOP = "stop dictation"
_STEERING = {_STOP: _STOP, "end dictation": _STOP, "stop dictating": _STOP, "scratch that": "scratch that"}
_ALIKE, _ALIKE_TWICE = 85, 60
"""Out of 100: how like a steering phrase the open hearing must be, alone and with the second hearing behind it."""
_FROM_NOISE = 2
_MOST_SAID_BACK = 2


class Dictation:
    def __init__(self, second: SecondHearing, source: str) -> None:
        self._second, self._source = second, source
        self._doubted = ""
        self._unsure: list[str] = []

    @cached_property
    def _steering(self) -> Decoder:
        return self._second.recognizer.decoder([*_STEERING, UNHEARD])

    def said_in(self, sound: Samples) -> Utterance | None:
        """None for what a recogniser makes of a noise. No sound at all means that the dictation has lapsed."""
        heard = self._second.passage(sound) if len(sound) else Understood(_STOP)
        text = heard.text if heard else ""
        self._doubted = text if heard and heard.doubt else ""
        tokens, wake = tokenize(text), self._second.listener.wake
        if len(tokens) <= _FROM_NOISE and all(lexicon().is_light(token.word) for token in tokens):
            return None
        if wake_phrase.find(wake, [token.word for token in tokens])[:1] == [0]:
            rest = tokens[len(wake) :]
            return Utterance((text[rest[0].start :],), self._source, doubtful=True, called=True) if rest else None
        return Utterance((self._steered(words_of(text), sound) or text,), self._source)

    def after(self, reply: Reply, *, still: bool) -> str:
        """What to add to the reply to a passage. Doubts wait for the end, since a word now would drown the next."""
        if self._doubted and reply.extras.get("kept"):
            self._unsure.append(self._doubted.rstrip("."))
        if still or not self._unsure:
            return ""
        unsure, self._unsure = self._unsure, []
        if len(unsure) > _MOST_SAID_BACK:
            return f"I may have misheard {counted(len(unsure), 'passage')}. To check, say: read the story."
        return f"I may have misheard this: {'. And this: '.join(unsure)}."

    def _steered(self, words: Sequence[str], sound: Samples) -> str | None:
        likeness = {phrase: fuzz.ratio(phrase, " ".join(words)) for phrase in _STEERING}
        nearest = max(likeness, key=likeness.__getitem__)
        if likeness[nearest] >= _ALIKE:
            return _STEERING[nearest]
        if likeness[nearest] < _ALIKE_TWICE:
            return None
        again = self._steering.hear(sound)[0].text
        return _STEERING[again] if likeness.get(again, 0) >= _ALIKE_TWICE else None
