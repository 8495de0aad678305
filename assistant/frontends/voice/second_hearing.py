"""Makes out what was said. A plain command stands as it was first heard; anything else gets a second hearing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assistant.frontends.voice.choosing import Choice, Sense, choose
from assistant.frontends.voice.judging import Judge
from assistant.frontends.voice.tuning import CHOOSING
from assistant.language.learned.labels import is_talk
from assistant.language.match.doubt import Reason
from assistant.language.match.parser import Moment, Reading
from assistant.language.match.reading import QUESTION
from assistant.language.spoken import writing
from assistant.language.words.spelling import SPELLED
from assistant.language.words.tokens import UNHEARD
from assistant.speech import SpeechError
from assistant.speech.audio.samples import Samples
from assistant.speech.hearing.fusion import Candidate, Fusion
from assistant.speech.hearing.listener import Listener
from assistant.speech.hearing.verdicts import Heard
from assistant.speech.recognizers.opinion import OpenRecognizer, Opinion, Written
from assistant.speech.recognizers.recognizer import Guess, Recognizer
from assistant.speech.vocabulary.spelling import spelled


@dataclass(frozen=True)
class Understood:
    text: str
    doubt: Reason | None = None
    question: str = ""
    """The words of the text that ask the oracle, to be read back after the roll."""
    command: bool = False
    """Whether a second hearing found a sure request, with none of the player's own words, which any talk would fit."""
    say_back: bool = False
    """If it is kept as story, a nod is not enough."""


@dataclass
class SecondHearing:
    judge: Judge
    listener: Listener
    recognizer: Recognizer
    read: Callable[[str], Reading | None]
    """As a typed line would be."""
    other: OpenRecognizer | None = None
    """Without one, the first recogniser listens again with all its words."""
    trouble: str = ""
    """Why there is no longer another, until the player has been told."""
    _ahead: tuple[Heard, Moment, Understood] | None = None

    def __post_init__(self) -> None:
        self.listener.meanwhile = self._work_ahead

    def _work_ahead(self, heard: Heard) -> None:
        self._ahead = (heard, self.judge.setting()[1], self.understand(heard))

    def understand(self, heard: Heard) -> Understood:
        ahead, self._ahead = self._ahead, None
        if ahead and ahead[1] == self.judge.setting()[1] and heard.repeats(ahead[0]):
            return ahead[2]
        return self._understand(heard)

    def _understand(self, heard: Heard) -> Understood:
        rescorer, verdict, words = self.judge.rescorer(), heard.verdict, heard.text.split()
        if place := next((at + 1 for at, word in enumerate(words) if word in SPELLED), None):
            name = spelled(self.recognizer, heard.sound, words[:place])
            if name and rescorer.read(text := " ".join((*words[:place], name))):
                return Understood(text)
        # An open recogniser makes little of one short word.
        if (
            verdict.answer in ("value", "yes or no")
            and verdict.sureness == "sure"
            and not (verdict.frail and heard.noisy)
        ):
            return Understood(heard.text)
        fusion = self._fusion(heard.guesses, heard.noisy)
        candidates, first = fusion.alone(), rescorer.read(heard.text)
        plain = verdict.sureness == "sure" and not verdict.frail and first and not rescorer.dictated(first)
        plain = plain and not heard.unvouched
        if plain and UNHEARD not in words and (_leads(tuple(words), candidates, CHOOSING.decisive) or not self._quick):
            return Understood(heard.text)
        # Reading a sentence takes time too, so it is not done where a second hearing will surely follow.
        clear = _leads(candidates[0].words, candidates, CHOOSING.promising) and not verdict.dictating
        choice, written = choose(candidates, rescorer, self.read) if clear or not self._quick else None, ""
        if choice is None or self._wants_more(choice, heard):
            opinion = self._opinion(heard.in_room if self.other else heard.sound)
            choice, written = choose(fusion.beside(opinion), rescorer, self.read), opinion.text
        sense = choice.sense
        if sense.reading is None and (whole := rescorer.with_opening(sense.candidate.words, self.judge.phrases())):
            return Understood(whole, Reason.UNHEARD)
        # What follows a sentence that broke off is lost to both hearings.
        sure = choice.sure and not rescorer.broke_off(sense.candidate.words)
        # With one hearing only, nothing settles a doubt that the noise has raised.
        sure = sure and bool(self._quick or written or verdict.offhand or not (verdict.frail and heard.noisy))
        text = self._written(sense, written)
        own = rescorer.dictated(sense.reading) if sense.reading else ()
        question = next((each.words for each in reversed(own) if each.slot == QUESTION), "")
        # An open recogniser makes a question of much that is none, so the first hearing must have had a word of it.
        sure = sure and not (question and set(words) == {UNHEARD})
        command = bool(sense.reading and sense.reading.sure and not any(map(is_talk, sense.reading.requests)))
        doubt, say_back = None if sure else Reason.MISHEARD, sense.candidate.strain > CHOOSING.said_back
        return Understood(text, doubt, question, sure and command and not own, say_back)

    def passage(self, sound: Samples) -> Understood | None:
        """Of a dictation, where any words may come. None if it has none."""
        fusion = self._fusion(self.listener.guesses_at(sound))
        if not fusion.guesses[0].words:
            return None  # An open recogniser would make words of any noise.
        opinion = self._opinion(sound)
        best = fusion.beside(opinion)[0]
        text = writing.with_names(writing.styled(best.words, opinion.text, stops=self.other is not None), self._names())
        return Understood(text, Reason.MISHEARD if UNHEARD in best.words or best.strain > CHOOSING.poor_story else None)

    def _wants_more(self, first: Choice, heard: Heard) -> bool:
        sense = first.sense
        if sense.stored or sense.story or UNHEARD in sense.candidate.words:
            return True
        read = sense.reading is not None and sense.reading.sure
        settled = read and first.share >= CHOOSING.settled and sense.candidate.strain <= CHOOSING.unstrained
        return self._quick and (heard.unvouched or not settled)

    @property
    def _quick(self) -> bool:
        return self.other is not None and self.other.quick

    def _names(self) -> Sequence[str]:
        return self.judge.setting()[1].names.get("character", ())

    def _fusion(self, guesses: Sequence[Guess], noisy: bool = False) -> Fusion:
        rescorer = self.judge.rescorer()
        return Fusion(guesses, rescorer.surprise, rescorer.rarity, self._names(), self.listener.listens_for, noisy)

    def _opinion(self, sound: Samples) -> Opinion:
        try:
            if self.other:
                return self.other.hear(sound, self._names())
        except SpeechError as error:
            self.other, self.trouble = None, f"{error} I will manage without it."
        return Written(self.listener.restored(self.recognizer.transcribe(sound)[0]).text)

    def _written(self, sense: Sense, like: str) -> str:
        """Words that will be kept get the capitals and stops that they would have if typed."""
        words = sense.candidate.words
        text = bare = " ".join(words)
        if sense.story or sense.stored:
            text = writing.with_names(writing.styled(words, like, stops=sense.story), self._names())
        for each in sense.stored:
            if each.kind == "name" and (at := text.lower().rfind(each.words.lower())) >= 0:
                end = at + len(each.words)
                text = text[:at] + writing.as_a_name(text[at:end]) + text[end:]
        return text if text == bare or _gist(self.read(text)) == _gist(sense.reading) else bare


def _leads(words: tuple[str, ...], candidates: Sequence[Candidate], by: float) -> bool:
    return candidates[0].words == words and all(each.score - candidates[0].score >= by for each in candidates[1:2])


def _gist(reading: Reading | None) -> object:
    return reading and (reading.sure, [request.intent for request in reading.requests])
