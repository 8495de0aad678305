"""SAPI's SpVoice and SpFileStream, as far as pyttsx3 uses them."""

import os
import wave
from xml.etree import ElementTree

import pythoncom
import voice_box

from comtypes import COMError


class Token:
    def __init__(self, description, pitch, **attributes):
        self.Id = rf"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices\Tokens\{pitch}"
        self.description, self.pitch, self.attributes = description, pitch, attributes

    def GetDescription(self):
        return self.description

    def GetAttribute(self, name):
        if name not in self.attributes:
            raise COMError("SPERR_NOT_FOUND")
        return self.attributes[name]


TOKENS = [
    Token("Microsoft Hedda Desktop - German", 900, Language="407", Gender="Female", Age="Adult"),
    Token("Microsoft David Desktop - English (United States)", 200, Language="409", Gender="Male", Age="Adult"),
    Token("Microsoft Zira Desktop - English (United States)", 400, Language="409", Gender="Female", Age="Adult"),
    Token("Reed", 600, Language="409;9", Gender="Male"),
    Token("Half removed", 800),
]


class FileStream:
    def Open(self, name, mode):
        assert mode == 3
        self.name, self.frames = name, b""

    def close(self):
        with wave.open(self.name, "wb") as file:
            file.setparams((1, 2, voice_box.RATE, 0, "NONE", ""))
            file.writeframes(self.frames)


class Voice:
    def __init__(self):
        self.Voice = TOKENS[0 if "GERMAN_SYSTEM" in os.environ else 1]
        self.Rate, self.Volume, self.AudioOutputStream, self.sinks = 0, 100, None, []

    def GetVoices(self):
        return TOKENS

    def Speak(self, text, flags=0):
        """With no flags it returns when all is spoken, and takes text that begins with < for XML."""
        assert flags == 0
        if text.startswith("<"):
            text = "".join(ElementTree.fromstring(f"<sapi>{text}</sapi>").itertext())
        self.AudioOutputStream.frames += voice_box.tone(text, self.Voice.pitch, 156.63 * 1.11**self.Rate)
        for sink in self.sinks:
            pythoncom.waiting.append(lambda sink=sink: sink._ISpeechVoiceEvents_StartStream(1, 0))
            pythoncom.waiting.append(lambda sink=sink: sink._ISpeechVoiceEvents_EndStream(1, 0))


def CreateObject(name):
    return {"sapi.spvoice": Voice, "sapi.spfilestream": FileStream}[name.lower()]()


def GetEvents(source, sink):
    source.sinks.append(sink)
