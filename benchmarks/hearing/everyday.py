"""Sentences as players word them, and narration, across a room. Each is played through to its reply."""

import re
import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from assistant.frontends.voice.hearing import SOURCE
from assistant.language.words.tokens import words_of
from assistant.speech.audio.samples import RATE, Samples
from benchmarks.hearing import sounds
from benchmarks.hearing.bench import WAKE, Bench
from benchmarks.hearing.commands import CASTS
from benchmarks.hearing.ears import Stock
from benchmarks.hearing.playing import Mark, Played, Playing
from benchmarks.hearing.rooms import ROOMS

BEFORE, AFTER = 1.0, 2.0
_TALK_DECIBELS = 15
_VOICES = {"tune": ("slt", "awb", "en_US-john-medium"), "report": ("rms", "kal16", "en_US-ljspeech-medium")}
_MARKS: tuple[Mark, ...] = ("right", "asked", "missed", "wrong")
Place = Callable[[Samples, int], Samples]


def _lines(name: str) -> list[str]:
    text = (Path(__file__).with_name("wordings") / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def _voices(bench: Bench) -> list[str]:
    return [voice for voice in _VOICES[bench.part] if voice in bench.voices.names]


def places(bench: Bench) -> dict[str, Place]:
    """Each round through the voices moves on to the next room."""
    rooms, voices = ROOMS[bench.part], len(_voices(bench))
    every: dict[str, Place] = {
        "dry": lambda speech, _: sounds.padded(speech, BEFORE, AFTER),
        "room": lambda speech, at: rooms[at // voices % len(rooms)].alone(speech, BEFORE, AFTER),
        "talk": lambda speech, at: rooms[at // voices % len(rooms)].amid(
            speech, BEFORE, AFTER, bench.meetings, _TALK_DECIBELS, at
        ),
    }
    return {name: place for name, place in every.items() if name in bench.places}


def sentences(bench: Bench) -> Iterator[tuple[str, str, Samples]]:
    """What is said, its plain sentence, and the speech. Each round through them shifts the voices by one."""
    lines, voices = _lines(bench.part), _voices(bench)
    for at in range(bench.most or len(lines)):
        rounds, place = divmod(at, len(lines))
        said, plain = lines[place].split(" = ")
        spoken = re.sub(r"\bd\b", "dee", said)
        yield said, plain, bench.voices.say(f"{WAKE.phrase}, {spoken}", voices[(place + rounds) % len(voices)])


def mark(turns: list[Played], wanted: Played) -> Mark:
    marks = [turn.mark(wanted) for turn in turns]
    return "wrong" if "wrong" in marks else marks[0] if len(marks) == 1 else "missed"


def everyday(bench: Bench) -> None:
    """Everyday sentences: dry, in three rooms, and there with real talk 15 dB down."""
    with bench.table() as table:
        table.keep()
        clips = [(said, table.typed(plain), speech) for said, plain, speech in sentences(bench)]
        typed = sum(table.typed(said).mark(wanted) == "right" for said, wanted, _ in clips)
        print(f"everyday sentences, typed: {typed} of {len(clips)} right")
        table.rewind()
        hearing = bench.hearing(table)
        for title, place in places(bench).items():
            ear, marks, waits = Playing(table, hearing), Counter[Mark](), []
            for at, (said, wanted, speech) in enumerate(clips):
                ear.rewind()
                found = ear.hear([place(speech, at)])
                marks[given := mark(ear.turns, wanted)] += 1
                waits += [each.decided_at - BEFORE - len(speech) / RATE + each.thinking for each in found[:1]]
                if bench.faults and given != "right":
                    print(f"    {given} {at} {said!r}: {[(t.reply.heard, t.reply.written[:60]) for t in ear.turns]}")
            counts = ", ".join(f"{marks[each]} {each}" for each in _MARKS)
            print(
                f"everyday sentences (synthesized), {title}: {marks['right'] / len(clips):.0%}; {counts}; "
                f"reply ready after {1000 * statistics.median(waits):.0f} ms; {ear.cpu / len(clips):.2f} CPU s each",
                flush=True,
            )
            if bench.stock:
                table.rewind()
                stock = Stock(bench.model, table.phrases(SOURCE), WAKE.phrase, lambda _: None)
                waits = [
                    each.decided_at - BEFORE - len(speech) / RATE + each.thinking
                    for at, (_, _, speech) in list(enumerate(clips))[::4]
                    for each in stock.hear([place(speech, at)])[-1:]
                ]
                print(f"    stock Vosk, on a quarter of them: decided after {1000 * statistics.median(waits):.0f} ms")


def narration(bench: Bench) -> None:
    """A minute's dictation with pauses, in each voice: dry, in three rooms, and there with real talk."""
    lines, cast = _lines(f"{bench.part}-story"), CASTS[bench.part]
    wanted = words_of(" ".join(lines))
    names = [name for name in re.findall(r"\w+", " ".join(lines)) if name in (*cast.heroes, *cast.foes)]
    with bench.table() as table:
        table.keep()
        ear, voices = Playing(table, bench.hearing(table)), _voices(bench)
        for title, place in places(bench).items():
            errors = named = ended = 0
            for at, voice in enumerate(voices):
                ear.rewind()
                ear.type("start dictation")
                pauses = np.random.default_rng(at).uniform(0.5, 2.5, len(lines))
                told = [
                    np.pad(bench.voices.say(line, voice), (0, round(pauses[n] * RATE))) for n, line in enumerate(lines)
                ]
                ear.hear([place(np.concatenate(told), at * len(voices))])
                story = " ".join(turn.reply.heard for turn in ear.turns if turn.story)
                errors += Levenshtein.distance(wanted, words_of(story))
                named += sum(name in story for name in names)
                ended += len(re.findall(r"[.?!](?: |$)", story))
                if bench.faults:
                    print(f"    {voice}: {story}")
            print(
                f"narration (synthesized), {title}: {errors / len(wanted) / len(voices):.1%} word errors; {named} of "
                f"{len(names) * len(voices)} names; {ended} full stops for {len(lines) * len(voices)} sentences",
                flush=True,
            )
