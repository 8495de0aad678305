"""Joins the listener to a conversation, in the same way for the microphone and for recordings."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant import paths, settings
from assistant.commands.session.listening import RESUME
from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Reply, Utterance
from assistant.engine.effects import Cue, pass_to
from assistant.frontends import text
from assistant.frontends.terminal import printable
from assistant.frontends.voice.dictating import Dictation
from assistant.frontends.voice.going_on import Rest, rest_of
from assistant.frontends.voice.judging import Judge
from assistant.frontends.voice.second_hearing import SecondHearing, Understood
from assistant.language.match.doubt import Reason
from assistant.language.match.parser import Reading, Request
from assistant.language.words.tokens import UNHEARD, words_of
from assistant.language.words.wording import for_the_ear
from assistant.speech import SpeechError
from assistant.speech.audio.samples import level_advice
from assistant.speech.hearing.listener import Listener, Mode, Waking
from assistant.speech.hearing.verdicts import Heard
from assistant.speech.recognizers.opinion import OpenRecognizer
from assistant.speech.recognizers.recognizer import Recognizer
from assistant.speech.vocabulary.sound_alikes import SoundAlikes
from assistant.speech.vocabulary.wake import weakness

SOURCE = "voice"
_RESUMING = "start listening"


def notice(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Hearing:
    """A listener, and what becomes of the speech that it passes on. It is the commands' `VoicePort`."""

    def __init__(
        self, conversation: Conversation, recognizer: Recognizer, waking: Waking, other: OpenRecognizer | None = None
    ) -> None:
        self._conversation, self._recognizer, self._waking = conversation, recognizer, waking
        self.source = SOURCE
        """The seat whose names and open question are listened for."""
        self.also_expected: Callable[[Sequence[str]], Sequence[str]] = lambda _: ()
        """More to listen for, given the usual phrases."""
        self.resting = False
        """After "stop listening", only the wake phrase with "start listening" counts."""
        self._listed: tuple[Sequence[str], bool, Sequence[str]] = ((), False, ())
        judge = Judge(
            lambda: conversation.setting(self.source),
            self._phrases,
            lambda said: conversation.reading(said, self.source),
        )
        self._sound_alikes = SoundAlikes(recognizer, paths.home() / "names.json", settings.current().pronunciations)
        self.listener = Listener(recognizer, judge.interpreter(self._awaits_answer), waking, self._sound_alikes)
        self.second = SecondHearing(judge, self.listener, recognizer, self._read, other)
        self.dictation = Dictation(self.second, SOURCE)
        self._learning: tuple[str, float] = ("", 0.0)
        self._last_said = ""
        self._advised: set[str] = set()

    def warning(self) -> str | None:
        if self._waking.mode is Mode.WAKE and (
            why := weakness(self.listener.wake, self._conversation.phrases(self.source))
        ):
            return f'"{self._waking.phrase}" is a poor wake phrase, since {why}. Two unusual words work best.'
        return None

    def how_to_call(self) -> str:
        calls = {Mode.OPEN: "Just speak.", Mode.PUSH: "Press Enter, then speak."}
        return calls.get(self.listener.mode, f'Say "{self._waking.phrase}" first.')

    def answer(self, heard: Heard, speak: Callable[[Reply], None] = lambda _: None) -> Reply | None:
        """Plays the turn and returns it to be shown. `speak` gets each thing to say as soon as it is known."""
        if self.resting and (heard.verdict.sureness, heard.verdict.intents) != ("sure", (RESUME,)):
            return None
        if heard.dictated:
            return self._take_down(heard, speak)
        name, until = self._learning
        if heard.sound_start < until and not heard.called:
            understood, reply = Understood(name), self._learn(name, heard)
        else:
            understood = self.second.understand(heard)
            rest = rest_of(self._last_said, understood, self._read) if heard.follows else None
            if rest is Rest.TOO_LATE:
                speak(reply := self._too_late(understood.text))
                return reply
            if rest is Rest.TALK or (heard.unvouched and not (rest or understood.command)):
                return None
            self._last_said, doubtful = understood.text, bool(understood.doubt) or rest is Rest.MAYBE_REQUEST
            reply = self._conversation.respond(
                Utterance((understood.text,), self.source, doubtful=doubtful, called=True)
            )
            if understood.say_back and reply.only_nods:
                said = f"Kept: {understood.text}"
                reply = replace(reply, written=said, spoken=for_the_ear(said, settings.current().pronunciations))
        speak(reply := self._with_notices(reply, heard))
        if understood.question and reply.status == "done" and reply.turn:
            self._read_back(understood.question, reply, speak)
        self.follow(reply)
        return reply

    def _read(self, text: str) -> Reading | None:
        meant = self._conversation.interpret(Utterance((text,), self.source, called=True))
        if meant.sureness == "none":
            return None
        reading = Reading.exact(meant.text, *(Request(*each) for each in meant.requests))
        return reading.doubted(None if meant.sureness == "sure" else Reason.UNLIKELY)

    def _too_late(self, words: str) -> Reply:
        said = words.replace(UNHEARD, "something").rstrip(".?!")
        return self._conversation.refusal(words, f'I answered before you said "{said}", and did nothing with that.')

    def _with_notices(self, reply: Reply, heard: Heard) -> Reply:
        """Each is given once."""
        for advice in filter(None, (level_advice(heard.sound), self.second.trouble)):
            if advice not in self._advised:
                self._advised.add(advice)
                reply = _plus(reply, advice)
        return reply

    def _take_down(self, heard: Heard, speak: Callable[[Reply], None]) -> Reply | None:
        # A pause from another seat may have ended it.
        self.listener.dictate(still := self._conversation.dictating(self.source))
        if not (said := still and self.dictation.said_in(heard.sound)):
            return None
        reply = self._conversation.respond(said)
        if words := self.dictation.after(reply, still=self._conversation.dictating(self.source)):
            reply = _plus(reply, words)
        # Any sound of its own would deafen it to the start of the next sentence.
        if not reply.only_nods:
            speak(reply)
        self.follow(reply)
        return reply

    def follow(self, reply: Reply) -> None:
        """Call this after a typed turn too."""
        self._learning = ("", 0.0)
        self.listener.allow_answer()
        self.listener.dictate(self._conversation.dictating(self.source))
        pass_to(self, reply.effects)

    def rest(self, on: bool) -> None:
        self.resting = on
        # No key is pressed by accident, so push-to-talk stays as it is.
        self.listener.mode = Mode.WAKE if on and self._waking.mode is Mode.OPEN else self._waking.mode

    def open_microphone(self, on: bool) -> None:
        self._waking = replace(self._waking, mode=Mode.OPEN if on else Mode.WAKE)
        self.rest(False)

    def learn_name(self, name: str) -> None:
        self._learning = (name, self.listener.invite())

    def _phrases(self) -> Sequence[str]:
        """Stopping and starting to listen sound alike, and only one makes sense at a time."""
        phrases = self._conversation.phrases(self.source)
        if self._listed[0] is not phrases or self._listed[1] != self.resting:
            kept = [phrase for phrase in phrases if _RESUMING not in phrase]
            kept += self.also_expected(phrases)
            self._listed = (phrases, self.resting, (*kept, *[_RESUMING] * (len(kept) // 50 if self.resting else 0)))
        return self._listed[2]

    def _awaits_answer(self) -> bool:
        return not self.resting and self._conversation.awaits_answer(self.source)

    def _read_back(self, question: str, reply: Reply, speak: Callable[[Reply], None]) -> None:
        asked = "I missed the question." if UNHEARD in question else f"You asked: {question.removesuffix('?')}?"
        if settings.current().detail != "brief":
            speak(replace(reply, written=asked, spoken=for_the_ear(asked), effects=(Cue.READ_BACK,)))

    def _learn(self, name: str, heard: Heard) -> Reply:
        words = " ".join(words_of(name))
        # The open vocabulary would lean to common words, and not to the sound.
        decoder = self._recognizer.decoder(self._sound_alikes.syllables())
        decoder.feed(heard.sound)
        sounded_like = list(dict.fromkeys(guess.text for guess in decoder.finish()))
        try:
            if not self._sound_alikes.learn(words, sounded_like):
                return self._conversation.refusal(name, f"I did not catch that. Try again: learn how I say {name}.")
        except SpeechError as error:
            return self._conversation.refusal(name, str(error))
        return replace(self._conversation.refusal(name, f"I have learnt how you say {name}."), status="done")


def _plus(reply: Reply, words: str) -> Reply:
    return replace(reply, written=f"{reply.written} {words}", spoken=f"{reply.spoken} {for_the_ear(words)}")


def show_heard(reply: Reply, as_json: bool, **extra_json_keys: object) -> None:
    if not as_json:
        print("Heard:", printable(reply.heard.replace(UNHEARD, "(unclear)")))
    text.show(reply, as_json, **extra_json_keys)
