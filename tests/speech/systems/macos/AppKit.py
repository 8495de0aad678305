"""NSSpeechSynthesizer, as far as pyttsx3 uses it. It writes its file later, and a stop before then loses it."""

import os
import re
from functools import partial

import voice_box
from Foundation import NSObject, NSRunLoop

VOICES = {
    "com.apple.voice.compact.de-DE.Anna": ("Anna", "de_DE", 900),
    "com.apple.voice.compact.en-GB.Daniel": ("Daniel", "en_GB", 200),
    "com.apple.voice.compact.en-US.Samantha": ("Samantha", "en_US", 400),
    "com.apple.eloquence.en-US.Reed": ("Reed", "en_US", 600),
}


class NSSpeechSynthesizer(NSObject):
    @staticmethod
    def availableVoices():
        return tuple(VOICES)

    @staticmethod
    def attributesForVoice_(voice):
        return {"VoiceIdentifier": voice, "VoiceName": VOICES[voice][0], "VoiceLocaleIdentifier": VOICES[voice][1]}

    def initWithVoice_(self, voice):
        self._job = None
        self.setVoice_(voice)
        return self

    def setDelegate_(self, delegate):
        self._delegate = delegate

    def setVoice_(self, voice):
        self._voice = voice or list(VOICES)[0 if "GERMAN_SYSTEM" in os.environ else 1]
        self._rate, self._volume = 175, 1.0

    def voice(self):
        return self._voice

    def setRate_(self, rate):
        self._rate = rate

    def rate(self):
        return self._rate

    def setVolume_(self, volume):
        self._volume = volume

    def volume(self):
        return self._volume

    def startSpeakingString_toURL_(self, text, url):
        words = re.sub(r"\[\[.*?(\]\]|$)", "", text)
        self._job = job = (url, voice_box.tone(words, VOICES[self._voice][2], self._rate))
        NSRunLoop.currentRunLoop().waiting.append(partial(self._finish, job))
        return True

    def stopSpeaking(self):
        self._job = None

    def _finish(self, job):
        import soundfile

        if whole := job is self._job:
            with soundfile.SoundFile(job[0], "w", voice_box.RATE, 1, format="AIFF") as file:
                file.buffer_write(job[1], "int16")
        self._delegate.speechSynthesizer_didFinishSpeaking_(self, whole)
