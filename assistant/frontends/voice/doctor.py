"""Tries each part of voice play for real, and tells the findings in print and aloud."""

import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import asdict, dataclass
from typing import Literal

import numpy as np

from assistant import paths, settings
from assistant.engine import catalog
from assistant.frontends.terminal import printable
from assistant.frontends.voice import seat_check
from assistant.frontends.voice.trial import Trial
from assistant.language.words.wording import for_the_ear
from assistant.speech import SpeechError, cures
from assistant.speech.audio.samples import RATE, Converter, Samples, overloaded
from assistant.speech.devices.microphone import Microphone
from assistant.speech.hearing.listener import Mode, Waking
from assistant.speech.models import moonshine_model, vosk_models
from assistant.speech.recognizers import engines, sphinx_recognizer
from assistant.speech.recognizers.moonshine import Moonshine
from assistant.speech.speaking.reader_child import State
from assistant.speech.speaking.screen_reader import ScreenReader
from assistant.speech.speaking.speaker import Speaker
from assistant.speech.speaking.synthesis import Sound, Synthesizer

_SENTENCES = ("Roll with two chance dice.", "Start a scene.", "Is the door locked?")
_LISTENING_SECONDS = 1.0
_SEAT = "seat"


@dataclass(frozen=True)
class Finding:
    part: str
    status: Literal["ok", "warning", "problem"]
    """Voice play cannot work with a problem."""
    message: str

    def __str__(self) -> str:
        return f"{self.part.capitalize()}: {'OK' if self.status == 'ok' else self.status}. {self.message}"


def examine(
    model: str | None, microphone: str | None, speaker: str | None, reader: bool, as_json: bool, seat: bool
) -> bool:
    """Whether voice play can work. With `seat`, the player is asked to speak."""
    chosen, findings = settings.current(), []
    reader = reader or chosen.screen_reader
    with closing(Speaker(lambda _: None, speaker or chosen.speaker)) as output:

        def show(finding: Finding) -> None:
            print(json.dumps(asdict(finding)) if as_json else printable(str(finding)), flush=True)
            findings.append(finding)

        def ask(prompt: str) -> Samples | None:
            print(prompt, file=sys.stderr if as_json else sys.stdout, flush=True)
            if not reader:
                output.say(for_the_ear(prompt))
                _wait(output)
            elif sys.stdin and sys.stdin.isatty():
                # There is no telling when a screen reader has finished, and it would be taken for the player.
                print("Press Enter, then speak.", file=sys.stderr, flush=True)
                sys.stdin.readline()
            return seat_check.record(microphone or chosen.microphone)

        for finding in _findings(model, microphone or chosen.microphone, output, reader):
            show(finding)
        if seat and all(finding.status != "problem" for finding in findings):
            show(_seat(model, ask))
        works = all(finding.status != "problem" for finding in findings)
        verdict = (
            "Voice play can work." if works else "Voice play cannot work yet. Typed play does: run tableside chat."
        )
        print(verdict, file=sys.stderr if as_json else sys.stdout, flush=True)
        if not reader:
            # Even with nothing wrong this is three sentences, since one known fault loses all but the first.
            told = [str(finding) for finding in findings if finding.status != "ok" or finding.part == _SEAT]
            for sentence in [*(told or ["I can hear.", "I can speak."]), verdict]:
                output.say(for_the_ear(sentence))
            _wait(output)
    return works


def _wait(speaker: Speaker) -> None:
    while speaker.busy:
        time.sleep(0.02)


def _findings(model: str | None, microphone: str | None, speaker: Speaker, reader: bool) -> Iterator[Finding]:
    yield _storage()
    mistakes = settings.mistakes()
    yield Finding("settings", "warning" if mistakes else "ok", " ".join(mistakes) or f"They go in {settings.path()}.")
    yield _microphone(microphone)
    # With a screen reader to do the talking, play needs neither a speaker nor a voice.
    dumb: Literal["warning", "problem"] = "warning" if reader else "problem"
    speaker.try_out()
    _wait(speaker)
    if speaker.trouble or not speaker.device:
        yield Finding("speaker", dumb, speaker.trouble or "I found no speaker: plug one in.")
    else:
        yield Finding("speaker", "ok", f"Playing through {speaker.device.name}. If you hear nothing, turn it up.")
    troubles: list[str] = []
    sound = None
    with closing(Synthesizer(troubles.append)) as synthesizer:
        try:
            for sentence in _SENTENCES:
                synthesizer.render(sentence, settings.current().speed, settings.current().voice)
            if synthesizer.engine == "espeak-ng":
                troubles.append(f"pyttsx3 does not work, so espeak-ng speaks. To mend it, {cures.REINSTALL}.")
            yield Finding(
                "voice", "warning" if troubles else "ok", " ".join(troubles) or f"{synthesizer.engine} speaks."
            )
            sound = synthesizer.render(_SENTENCES[0], 160)
        except SpeechError as error:
            yield Finding("voice", dumb, str(error))
    yield _model(model, sound)
    yield _dictation()
    yield from _fallback()
    if reader:
        yield _screen_reader()


def _screen_reader() -> Finding:
    if settings.current().send_to_reader == "never":
        return Finding("screen reader", "ok", "Replies are only printed, since the setting send_to_reader is never.")
    with closing(ScreenReader()) as reader:
        contact = reader.find()
    # On macOS there is nothing better to be had.
    well = contact.state is State.REACHED or sys.platform == "darwin"
    return Finding("screen reader", "ok" if well else "warning", str(contact))


def _storage() -> Finding:
    home = paths.home()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home, buffering=0) as file:
            file.write(bytes(65_536))
    except OSError as error:
        cure = "Make room there, or set TABLESIDE_HOME to another folder."
        return Finding("storage", "problem", f"I cannot save in {home}: {error.strerror}. {cure}")
    return Finding("storage", "ok", f"Campaigns are saved in {home}.")


def _microphone(name: str | None) -> Finding:
    heard = np.empty(0, np.int16)
    with closing(Microphone(name)) as microphone:
        while not microphone.trouble and not (len(heard) >= _LISTENING_SECONDS * RATE and microphone.sounded):
            if block := microphone.read():
                heard = np.concatenate((heard, block.samples))
    if microphone.trouble or not microphone.device:
        return Finding("microphone", "problem", microphone.trouble or cures.MUTED)
    if overloaded(heard):
        return Finding("microphone", "warning", "It is overloaded: turn its level down in the system's sound settings.")
    return Finding("microphone", "ok", f"Hearing through {microphone.device.name}.")


def _seat(model: str | None, ask: Callable[[str], Samples | None]) -> Finding:
    wake = settings.current().wake.strip()
    try:
        recognizer, folder = engines.for_model(vosk_models.locate(model)), moonshine_model.locate()
        waking = Waking(wake) if wake else Waking(mode=Mode.OPEN)
        grammar = catalog.game("ensemble").parser.grammar
        told = seat_check.check(
            Trial(grammar, recognizer, waking, Moonshine(folder) if folder else None, everyday=True), wake, ask
        )
    except SpeechError as error:
        return Finding(_SEAT, "warning", str(error))
    return Finding(_SEAT, "ok" if told.well else "warning", told.message)


def _dictation() -> Finding:
    if chosen := settings.current().dictation:
        return Finding("dictation", "ok", f"The setting dictation is {chosen}, which I did not try.")
    if (folder := moonshine_model.locate()) is None:
        cure = moonshine_model.lack() or f"Run: {moonshine_model.FETCH}"
        return Finding("dictation", "warning", f"With no dictation model, I hear your own words less well. {cure}")
    try:
        Moonshine(folder).hear(np.zeros(RATE // 2, np.int16), ())
    except SpeechError as error:
        return Finding("dictation", "warning", moonshine_model.lack() or str(error))
    return Finding("dictation", "ok", f"{folder.name} loads.")


def _fallback() -> Iterator[Finding]:
    if not sphinx_recognizer.present():
        why = "PocketSphinx is not installed, as some Pythons have no wheel of it. Only Vosk can hear."
        yield Finding("fallback", "ok", why)


def _model(chosen: str | None, sound: Sound | None) -> Finding:
    try:
        folder = vosk_models.locate(chosen)
        recognizer = engines.for_model(folder)
    except SpeechError as error:
        return Finding("model", "problem", str(error))
    if folder is None:
        return Finding(
            "model", "warning", "Only the built-in one is here, which hears less well. Run: tableside models fetch"
        )
    if sound:
        phrases = [sentence.lower().strip(".?") for sentence in _SENTENCES]
        samples = Converter(sound.rate).convert(np.pad(sound.samples, sound.rate // 2)[:, np.newaxis], last=True)
        # A synthetic voice is too hard to hold it to the exact words.
        if not recognizer.decoder(phrases).hear(samples)[0].words:
            return Finding(
                "model", "warning", f"{folder.name} heard nothing of a test sentence. Run: tableside models fetch"
            )
    return Finding("model", "ok", f"{folder.name} {'heard a test sentence' if sound else 'loads'}.")
