"""What the measures share: the data, a furnished table with both ears, and the score."""

import os
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np

from assistant.dialogue.conversation import Conversation
from assistant.frontends.voice.hearing import SOURCE, Hearing
from assistant.language.match.parser import Reading, Request
from assistant.speech.audio.samples import Samples
from assistant.speech.hearing.listener import Mode, Waking
from assistant.speech.hearing.verdicts import Heard
from assistant.speech.recognizers.opinion import OpenRecognizer
from assistant.speech.recognizers.vosk_recognizer import VoskRecognizer
from benchmarks.hearing import sounds
from benchmarks.hearing.commands import CASTS
from benchmarks.hearing.ears import Ear, Ours, Outcome, Stock
from benchmarks.hearing.playing import Table

T = TypeVar("T")
WAKE = Waking()
PLACES = ("dry", "room", "talk")


@dataclass
class Bench:
    data: Path
    model: Path
    scratch: Path
    voices: sounds.Voices
    part: str
    """Settings were chosen on "tune" alone."""
    most: int | None = None
    stock: bool = True
    faults: bool = False
    other: OpenRecognizer | None = None
    places: Sequence[str] = PLACES

    @cached_property
    def recognizer(self) -> VoskRecognizer:
        return VoskRecognizer(self.model)

    @cached_property
    def talk(self) -> Samples:
        """Real talk, with every recording at the same level."""
        return self._levelled("talk/*/*.flac")

    @cached_property
    def meetings(self) -> Samples:
        """The part of it in which people talk to each other."""
        return self._levelled("talk/meetings/*.flac")

    def _levelled(self, files: str) -> Samples:
        clips = [sounds.read(file).astype(float) for file in self.half(sorted(self.data.glob(files)))]
        return np.concatenate([np.clip(clip * 1500 / clip.std(), -32768, 32767) for clip in clips]).astype(np.int16)

    @property
    def table_lines(self) -> list[str]:
        lines = (self.data / "table-talk.txt").read_text(encoding="utf-8").splitlines()
        return lines[len(lines) // 2 :] if self.part == "report" else lines

    def table_talk(self) -> Iterator[Samples]:
        return self.voices.table_talk(self.table_lines, 60 * min(self.most or 180, 180))

    def half(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.part == "report" :: 2]

    def table(self, game: str = "ensemble") -> Table:
        # A new data folder each time, since the names of other campaigns are listened for too.
        os.environ["TABLESIDE_HOME"] = tempfile.mkdtemp(dir=self.scratch)
        conversation = Table("Harbour", game, seed=1)
        for line in CASTS[self.part].setup(game):
            reply = conversation.respond(line)
            assert reply.status == "done", (line, reply.written)
        return conversation

    def hearing(self, table: Conversation, waking: Waking = WAKE) -> Hearing:
        return Hearing(table, self.recognizer, waking, self.other)

    def ears(self, table: Conversation, waking: Waking = WAKE, answering: bool = False) -> list[Ear]:
        hearing = self.hearing(table, waking)

        def meaning(heard: Heard) -> Reading | None:
            understood = hearing.second.understand(heard)
            reading = None if heard.unvouched and not understood.command else hearing.second.read(understood.text)
            return reading and reading.doubted(understood.doubt)

        wake = waking.phrase if waking.mode is Mode.WAKE and not answering else ""
        return self.beside(
            Ours(hearing.listener, meaning), table.phrases(SOURCE), wake, lambda t: table.reading(t, SOURCE)
        )

    def beside(self, ours: Ours, phrases: Sequence[str], wake: str, read: Callable[[str], Reading | None]) -> list[Ear]:
        return [ours, Stock(self.model, phrases, wake, read)] if self.stock else [ours]


@dataclass
class Score:
    """A clip is right if it gives one reply, with the very request. It is wrong if anything else is carried out."""

    show_faults: bool
    clips: int = 0
    right: int = 0
    wrong: int = 0
    silent: int = 0
    waits: list[float] = field(default_factory=list)
    thinking: list[float] = field(default_factory=list)

    def add(
        self, label: str, found: list[Outcome], fits: Callable[[tuple[Request, ...]], bool], end: float = 0
    ) -> None:
        right = len(found) == 1 and bool(found[0].requests) and fits(found[0].requests)
        wrong = any(each.requests and not fits(each.requests) for each in found)
        self.clips, self.right, self.wrong = self.clips + 1, self.right + right, self.wrong + wrong
        self.silent += not found
        if right and end:
            self.waits.append(found[0].decided_at - end)
            self.thinking.append(found[0].thinking)
        if self.show_faults and not right:
            print(f"    {'WRONG' if wrong else 'missed'} {label}: {[each.text for each in found]}")

    def __str__(self) -> str:
        line = f"{self.right} of {self.clips} right ({self.right / self.clips:.1%})"
        line += f", {self.wrong} wrong, {self.silent} unanswered"
        if self.waits:
            wait, thinking = (statistics.median(each) * 1000 for each in (self.waits, self.thinking))
            line += f"; decided {wait:.0f} ms after speech, plus {thinking:.0f} ms of CPU"
        return line
