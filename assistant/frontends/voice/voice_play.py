"""The main job: listen, answer aloud, and take typed lines too.

One loop owns the conversation and the terminal. The keyboard, the speaker and the table page each have a thread, and
reach it through queues.
"""

from __future__ import annotations

import queue
import sys
import threading
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TextIO

from assistant import settings
from assistant.campaign.turn import Turn
from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Reply, Utterance
from assistant.engine.effects import Cue
from assistant.frontends import text
from assistant.frontends.faults import recorded
from assistant.frontends.terminal import printable
from assistant.frontends.voice import keyboard, windows_console
from assistant.frontends.voice.ears import Ears
from assistant.frontends.voice.going_on import is_joined
from assistant.frontends.voice.hearing import SOURCE, Hearing, notice, show_heard
from assistant.language.words.wording import for_the_ear
from assistant.speech.hearing.listener import Mode, Waking
from assistant.speech.hearing.verdicts import Heard
from assistant.speech.recognizers.engines import load_open_recognizer, load_recognizer
from assistant.speech.speaking.earcons import Earcon
from assistant.speech.speaking.screen_reader import ScreenReader
from assistant.speech.speaking.speaker import Speaker

if TYPE_CHECKING:
    from assistant.frontends.web.server import Page

_IDLE_SECONDS = 0.05
_MOST_FAULTS = 5
_LINES_AHEAD = 100
_NUDGE_SECONDS = 15
_LONG_AWAY_SECONDS = 2 * 24 * 60 * 60
_FAINT_PEAK = 1_000
_WELCOME_ANSWERS = ("answer", "choose_company", "leave_tutorial", "repeat")
_EARCONS: dict[str, Earcon] = {"done": "done", "question": "listening"}


@dataclass(frozen=True)
class Options:
    waking: Waking
    as_json: bool = False
    model: str | None = None
    dictation: str | None = None
    microphone: str | None = None
    speaker: str | None = None
    screen_reader: bool = False
    """For this run, whatever the settings say."""


class _Unsaid(NamedTuple):
    text: str
    earcon: Earcon | None = None
    chimed: bool = False


def _earcon(reply: Reply) -> Earcon | None:
    if Cue.READ_BACK in reply.effects:
        return None
    if reply.only_nods:
        return "kept"
    return "twist" if Cue.SURPRISE in reply.effects else _EARCONS.get(reply.status, "not understood")


def _silences(reply: Reply) -> bool:
    return Cue.PAUSE in reply.effects or Cue.HUSH in reply.effects


def _sent_to_reader(printed_on: TextIO) -> bool:
    """A screen reader reads the terminal that has the focus by itself, and would say everything twice."""
    if (choice := settings.current().send_to_reader) != "auto":
        return choice == "always"
    return not (sys.platform == "win32" and printed_on.isatty() and windows_console.in_front())


class VoicePlay:
    def __init__(self, conversation: Conversation, options: Options, page: Page | None = None) -> None:
        self._conversation, self._options, self._page = conversation, options, page
        self._typed: queue.Queue[str | None] = queue.Queue(_LINES_AHEAD)
        self._troubles: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._reader_news: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._from_elsewhere: queue.SimpleQueue[Reply] = queue.SimpleQueue()
        self._unsaid: list[_Unsaid] = []
        self._overheard: list[tuple[Heard, float, float]] = []
        """Speech that a phone may have had too, with when it began and ended."""
        self._first_run = conversation.is_first_run()
        """Until the first turn, which is also the check of the microphone."""
        self._causes: dict[str, str] = {}
        self._nudge_at: float | None = None
        self._typing, self._reader_asked_for = True, options.screen_reader
        self._at_keyboard = keyboard.present()
        self._goodnight = self._ready = False
        self._stale = True
        """Whether the listener has commands to prepare for. The microphone keeps what is said meanwhile."""

    def run(self) -> bool:
        """Ends after "goodnight", or when there never was a microphone and input is over. False after a fault."""
        with ExitStack() as stack:
            stack.enter_context(keyboard.terminal_restored())
            self._speaker = stack.enter_context(closing(Speaker(self._troubles.put, self._options.speaker)))
            self._screen_reader = stack.enter_context(closing(ScreenReader(self._reader_news.put)))
            stack.enter_context(self._conversation.watched(self._watch))
            threading.Thread(target=self._read_keyboard, name="keyboard", daemon=True).start()
            self._begin(stack)
            well = self._play()
            self._speak()
            while self._speaker.busy:
                time.sleep(_IDLE_SECONDS)
            self._speak()
        return well

    def _play(self) -> bool:
        faults = 0
        while not self._goodnight and self._anyone_there():
            try:
                self._take_typed()
                if not self._goodnight:
                    self._listen()
                self._take_from_page()
                faults = 0
            except BrokenPipeError:
                raise
            except Exception as error:
                # To someone who is not looking, a crash is only silence. One bad turn need not end the evening.
                faults += 1
                self._ears.listening, self._goodnight = False, faults >= _MOST_FAULTS
                self._warn(recorded(error))
                if self._goodnight:
                    self._warn("I cannot go on. Start Tableside again.")
            self._speak()
        return faults < _MOST_FAULTS

    def _begin(self, stack: ExitStack) -> None:
        waking = self._options.waking
        last = self._conversation.look(lambda store: next(store.turns(), None))
        welcome = self._conversation.welcome(SOURCE, waking.phrase if waking.mode is Mode.WAKE else None)
        # The first run's question must be the last thing said, and can be answered only once the model is loaded.
        greeting, _, question = welcome.partition(". ") if self._first_run else (welcome, "", "")
        self._tell(f"{greeting}." if question else greeting)
        voices = self._speaker.voices()
        voices.add_done_callback(lambda found: self._conversation.offer_voices(SOURCE, tuple(found.result())))
        recognizer = load_recognizer(
            self._options.model, self._tell, notice, lambda: self._conversation.phrases(SOURCE)
        )
        other = load_open_recognizer(self._options.dictation, self._tell, notice)
        hearing = Hearing(self._conversation, recognizer, waking, other)
        if self._page:
            self._page.sound.engines = (recognizer, other)
        self._ears = Ears(hearing, recognizer, self._options.microphone, self._speaker, self._warn)
        stack.callback(self._ears.microphone.close)
        for warning in filter(None, (*self._conversation.notices(), hearing.warning())):
            self._warn(warning)
        # Its own wake phrase is the one thing that it had better not say, so only those who may not know it are told.
        forgotten = self._first_run or last is None or time.time() - last.time > _LONG_AWAY_SECONDS
        (self._tell if forgotten else self._print)(hearing.how_to_call())
        if question:
            self._tell(question)
            hearing.listener.allow_answer()

    def _anyone_there(self) -> bool:
        microphone = self._ears.microphone
        return self._typing or bool(self._page or microphone.device or not microphone.trouble)

    @property
    def _reader(self) -> bool:
        """Whether the talking is left to the player's screen reader."""
        return self._reader_asked_for or settings.current().screen_reader

    def _read_keyboard(self) -> None:
        try:
            for line in keyboard.lines(lambda: self._speaker.busy, self._speaker.stop):
                self._typed.put(line)
        finally:
            self._typed.put(None)

    def _take_typed(self) -> None:
        while not (self._typed.empty() or self._goodnight):
            line, hearing = self._typed.get(), self._ears.hearing
            if line is None:
                self._typing = False
                # Ctrl-D means to leave; the end of a pipe only means that there is no keyboard.
                self._goodnight = self._at_keyboard
            elif line.strip():
                # The same source as speech, so that a question asked aloud can be answered by typing, and the reverse.
                reply = self._conversation.respond(Utterance((line,), source=SOURCE, typed=True))
                self._first_run = False
                self._deliver(reply)
                self._speak()
                hearing.follow(reply)
                text.show(reply, self._options.as_json)
                self._after_turn()
            else:
                self._hush()
                if hearing.listener.mode is Mode.PUSH:
                    hearing.listener.invite()
                    self._speaker.say("", "listening")

    def _listen(self) -> None:
        ears, listener = self._ears, self._ears.hearing.listener
        wary = not self._ready or listener.mode is Mode.OPEN or self._conversation.awaits_answer(SOURCE)
        ears.listen(self._act, wary=wary)
        self._settle_overheard()
        if self._stale and not listener.wants_quiet:
            self._speak()  # A reply that was held must not wait for this too.
            self._stale = False
            listener.prepare()
        if ears.listening and not (self._ready or self._speaker.busy or self._unsaid):
            self._ready, self._nudge_at = True, listener.now + _NUDGE_SECONDS
            self._print("Listening. You can type too.")  # Not before, since it hears little over its own greeting.
        if self._first_run and self._nudge_at and listener.now > self._nudge_at and not ears.microphone.trouble:
            self._nudge_at = None
            self._warn(
                f"I have not heard you yet. {ears.hearing.how_to_call()} To test the microphone, run tableside doctor."
            )
        if self._page:
            state = "asleep" if ears.hearing.resting else "speaking" if self._speaker.busy else "listening"
            self._page.microphone("off" if ears.microphone.trouble else state)  # type: ignore[arg-type]

    def _act(self, heard: Heard) -> None:
        if heard.follows:
            if self._reader and not is_joined(heard.text):
                return  # It is most likely the screen reader, reading out the reply.
        elif not (heard.called or heard.dictated or self._ears.addressed):
            # Nobody asked for the first run's question, so it does not open the microphone to commands.
            unasked = self._first_run and not set(heard.verdict.intents) <= set(_WELCOME_ANSWERS)
            # There is no telling when a screen reader talks, and it reads out every answer that a question offers.
            if unasked or self._reader:
                return
        lead = time.monotonic() - self._ears.hearing.listener.now
        self._overheard.append((heard, lead + heard.sound_start, lead + heard.speech_end))
        self._settle_overheard()

    def _settle_overheard(self) -> None:
        """A phone knows who spoke, and hears them better, so it has the first claim to a sentence."""
        while self._overheard:
            heard, began, ended = self._overheard[0]
            taken = self._page.talk_buttons.took(began, ended, heard.text, called=heard.called) if self._page else False
            if taken is None:
                return
            self._overheard.pop(0)
            if not taken:
                self._answer(heard)

    def _answer(self, heard: Heard) -> None:
        if self._first_run and not (self._options.as_json or heard.dictated):
            faint = max(int(heard.sound.max()), -int(heard.sound.min())) < _FAINT_PEAK
            self._tell("I hear you, but faintly: come closer, or turn the microphone up." if faint else "I hear you.")
        self._first_run = False

        read_back: list[str] = []

        def speak(reply: Reply) -> None:
            read_back.extend([reply.written] * (Cue.READ_BACK in reply.effects and self._reader))
            self._deliver(reply)
            self._speak()

        if reply := self._ears.hearing.answer(heard, speak):
            # A screen reader would read the echo of the command before its answer.
            # It would also read out each passage of a dictation, for the microphone to take down again.
            if self._options.as_json or not (self._reader and heard.dictated and reply.only_nods):
                (text.show if self._reader else show_heard)(reply, self._options.as_json)
            for line in read_back:
                self._print(line)
            if self._page:
                self._page.heard(reply)
            self._after_turn()

    def _after_turn(self) -> None:
        self._stale = True
        for warning in self._conversation.notices():
            self._warn(warning)

    def _watch(self, turn: Turn, reply: Reply) -> None:
        """On any thread. A pause or a "stop" from a phone silences the room too."""
        if turn.source != SOURCE and _silences(reply):
            self._speaker.stop()
            self._from_elsewhere.put(reply)

    def _take_from_page(self) -> None:
        replies = list(self._page.replies()) if self._page else []
        while not self._from_elsewhere.empty():
            replies.append(self._from_elsewhere.get())
        for reply in replies:
            text.show(reply, self._options.as_json)
            self._queue(reply)
            self._stale = True

    def _hush(self) -> None:
        self._unsaid.clear()
        self._speaker.stop()
        self._screen_reader.stop()

    def _deliver(self, reply: Reply) -> None:
        self._reader_asked_for = self._reader_asked_for and Cue.OWN_VOICE not in reply.effects
        self._goodnight = self._goodnight or Cue.GOODNIGHT in reply.effects
        self._queue(reply)

    def _queue(self, reply: Reply) -> None:
        if _silences(reply):
            self._hush()
        if Cue.HUSH not in reply.effects:
            silent = self._reader and Cue.TO_SCREEN_READER not in reply.effects
            nod = reply.only_nods
            self._unsaid.append(_Unsaid("" if silent or nod else reply.spoken, _earcon(reply)))
            if silent and not nod:
                self._hand_over(reply.spoken, reply.written, sys.stdout)

    def _hand_over(self, spoken: str, written: str, printed_on: TextIO) -> None:
        if _sent_to_reader(printed_on):
            self._screen_reader.say(spoken, written)

    def _speak(self) -> None:
        while not self._troubles.empty():
            self._warn(self._troubles.get())
        while not self._reader_news.empty():
            notice(self._reader_news.get())
        # Speaking deafens the microphone, so it waits for a command that is under way.
        if self._goodnight or not (self._ears.listening and self._ears.hearing.listener.wants_quiet):
            while self._unsaid:
                self._speaker.say(*self._unsaid.pop(0))
        elif self._unsaid and self._ears.hearing.listener.bears_a_chime:
            first = self._unsaid[0]
            if first.earcon == "done" and not first.chimed:
                self._speaker.say("", first.earcon)
                self._unsaid[0] = first._replace(chimed=True)

    def _warn(self, message: str) -> None:
        # The microphone and the speaker may fail for one and the same cause.
        if self._causes.setdefault(message.partition(". ")[0], message) != message:
            return
        notice(message)
        if self._reader:
            self._hand_over(for_the_ear(message), message, sys.stderr)
        elif not self._speaker.trouble:
            self._unsaid.append(_Unsaid(for_the_ear(message)))

    def _tell(self, message: str) -> None:
        self._print(message)
        spoken = for_the_ear(message, settings.current().pronunciations)
        if self._reader:
            self._hand_over(spoken, message, sys.stderr if self._options.as_json else sys.stdout)
        else:
            while self._unsaid:
                self._speaker.say(*self._unsaid.pop(0))
            self._speaker.say(spoken)

    def _print(self, message: str) -> None:
        print(printable(message), file=sys.stderr if self._options.as_json else sys.stdout, flush=True)
