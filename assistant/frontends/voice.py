"""The main job: listen, answer aloud, and take typed lines too.

One loop owns the conversation and the terminal. The microphone, the keyboard and the speaker each have a thread,
and reach it through queues.
"""

import queue
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from assistant.dialogue.conversation import Conversation
from assistant.dialogue.messages import Reply, Utterance
from assistant.frontends import text
from assistant.frontends.hearing import SOURCE, Hearing, load_recognizer, notice, show_heard
from assistant.speech.audio import RATE, SpeechError
from assistant.speech.language import Heard
from assistant.speech.listener import Listener, Mode, Waking
from assistant.speech.microphone import Microphone
from assistant.speech.recognizer import Recognizer
from assistant.speech.speaker import Speaker

_IDLE_SECONDS = 0.05
_LINES_AHEAD = 100


@dataclass(frozen=True)
class _Ears:
    microphone: Microphone
    hearing: Hearing

    @property
    def listener(self) -> Listener:
        return self.hearing.listener


@contextmanager
def _terminal_restored() -> Iterator[None]:
    """Play can end while the keyboard's thread is editing a line, with the terminal's echo turned off."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield
        return
    import termios

    before = termios.tcgetattr(sys.stdin)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)


class VoicePlay:
    def __init__(
        self, conversation: Conversation, waking: Waking, as_json: bool, microphone: str | None = None
    ) -> None:
        self._conversation = conversation
        self._waking, self._microphone = waking, microphone
        self._as_json = as_json
        self._speaker: Speaker | None = None
        self._ears: _Ears | None = None
        self._typed: queue.Queue[str | None] = queue.Queue(_LINES_AHEAD)
        self._troubles: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._unsaid: list[str] = []
        self._typing = True
        self._goodnight = self._ready = self._deaf = self._fell_behind = False

    def run(self, model: str | None) -> None:
        """Returns after "goodnight", or when there is neither a microphone nor more to read."""
        with ExitStack() as stack:
            stack.enter_context(_terminal_restored())
            stack.callback(self._close_ears)
            try:
                self._speaker = stack.enter_context(closing(Speaker(self._troubles.put)))
            except SpeechError as error:
                self._tell(self._conversation.greeting())
                self._go_on_by_text(error)
            else:
                self._tell(self._conversation.greeting())
                self._open_ears(load_recognizer(model, self._tell))
            threading.Thread(target=self._read_keyboard, name="keyboard", daemon=True).start()
            while not self._goodnight and (self._ears or self._typing):
                self._take_typed()
                self._listen()
                self._speak()
            self._finish_speaking()

    def _open_ears(self, recognizer: Recognizer) -> None:
        hearing = Hearing(self._conversation, recognizer, self._waking)
        if warning := hearing.warning():
            self._tell(warning, trouble=True)
        try:
            self._ears = _Ears(Microphone(self._microphone), hearing)  # Last, so that no sound piles up.
        except SpeechError as error:
            self._go_on_by_text(error)
        else:
            self._tell(hearing.how_to_call())

    def _close_ears(self) -> None:
        ears, self._ears = self._ears, None
        if ears:
            ears.microphone.close()

    def _go_on_by_text(self, error: SpeechError) -> None:
        self._tell(f"{error} You can still type.", trouble=True)

    def _read_keyboard(self) -> None:
        try:
            for line in text.typed_lines(prompt=""):  # A prompt would be left hanging before each spoken turn.
                self._typed.put(line)
        finally:
            self._typed.put(None)

    def _take_typed(self) -> None:
        try:
            line = self._typed.get(block=self._ears is None, timeout=_IDLE_SECONDS)
        except queue.Empty:
            return
        if line is None:
            self._typing = False
            # Ctrl-D means to leave; the end of a pipe only means that there is no keyboard.
            self._goodnight = sys.stdin.isatty()
            return
        if self._speaker and (sys.stdin.isatty() or not line.strip()):
            self._speaker.stop()  # Whoever types has moved on. Enter alone just asks for quiet.
        if self._ears and not line.strip() and self._ears.listener.mode is Mode.PUSH:
            self._ears.listener.invite()
        if line.strip():
            # The same source as speech, so that a question asked aloud can be answered by typing, and the reverse.
            reply = self._conversation.respond(Utterance((line,), source=SOURCE))
            if self._ears:
                self._ears.hearing.follow(reply)
            text.show(reply, self._as_json)
            self._deliver(reply)

    def _listen(self) -> None:
        if self._ears is None:
            return
        hearing, listener = self._ears.hearing, self._ears.listener
        try:
            block = self._ears.microphone.read()
        except SpeechError as error:
            self._close_ears()
            self._go_on_by_text(error)
            return
        if block is None:
            return
        was_deaf, self._deaf = self._deaf, self._own_voice(block.began, len(block.samples) / RATE)
        if self._deaf:
            return
        if was_deaf or block.after_gap:
            listener.forget()
        if block.after_gap and not self._fell_behind:
            self._fell_behind = True
            self._tell("I fell behind and missed some speech: close other programs if it keeps on.", trouble=True)
        if not self._ready:
            self._ready = True
            self._print("Listening. You can type too.")  # Not before, since it cannot hear over its own greeting.

        def speak(reply: Reply) -> None:
            self._deliver(reply)
            self._speak()

        def act(heard: Heard) -> None:
            if reply := hearing.answer(heard, speak):
                show_heard(reply, self._as_json)

        listener.feed(block.samples, act)

    def _own_voice(self, began: float, seconds: float) -> bool:
        if self._speaker is None:
            return False
        return self._speaker.audible(began, began + seconds) or (self._speaker.busy and not self._ready)

    def _deliver(self, reply: Reply) -> None:
        self._unsaid.append(reply.spoken)
        self._goodnight = self._goodnight or "goodnight" in reply.cues

    def _speak(self) -> None:
        while not self._troubles.empty():
            notice(f"{self._troubles.get()} Replies are still printed.")
        # Speaking deafens the microphone, so it waits for a command that is under way.
        if self._goodnight or not (self._ears and self._ears.listener.in_command):
            while self._unsaid:
                self._say(self._unsaid.pop(0))

    def _finish_speaking(self) -> None:
        self._speak()
        while self._speaker and self._speaker.busy:
            time.sleep(_IDLE_SECONDS)
        self._speak()

    def _tell(self, message: str, trouble: bool = False) -> None:
        (notice if trouble else self._print)(message)
        self._say(message)

    def _print(self, message: str) -> None:
        print(text.printable(message), file=sys.stderr if self._as_json else sys.stdout, flush=True)

    def _say(self, message: str) -> None:
        if self._speaker:
            self._speaker.say(message)
