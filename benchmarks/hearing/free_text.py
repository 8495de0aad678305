"""Questions, notes and new names, played through to the reply."""

import random
import re
from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from assistant.dialogue.messages import Utterance
from assistant.frontends.voice.hearing import SOURCE, Hearing
from assistant.speech.audio.samples import Samples
from benchmarks.hearing import sounds
from benchmarks.hearing.bench import WAKE, Bench

_SAID = """
is the door locked | note: the gate is sealed | does the guard notice me | add a thread: who burned the letter
are there any tracks in the mud | add a detail: deep echo | is anyone following us | note: the innkeeper owes us money
do we find the hidden stairs | add an NPC named Old Martha | can I climb the tower | add a four box clock called Storm
will the bridge hold | note: the map shows a second entrance | is the merchant lying | add a thread: where is the prince
does the spell work | add a character named Robin | has the ship already sailed | start a scene about the stolen crown
is there a window | add a detail: thick fog | do they believe our story | note: never trust the captain
"""
_SPELLED = {"tune": "Varek Dorn Isolde Grimble Tamsin Quill", "report": "Kestra Borin Yelena Thrax Mirabel Oswick"}


def _replies(hearing: Hearing, sound: Samples) -> list[tuple[str, str]]:
    replies = []
    hearing.listener.feed(sound, lambda heard: replies.append(hearing.answer(heard)))
    hearing.listener.flush(lambda heard: replies.append(hearing.answer(heard)))
    return [(reply.status, reply.heard) for reply in replies if reply]


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower().replace("n p c", "npc"))


def _clips(bench: Bench, texts: list[str], rounds: int) -> Iterator[tuple[str, str]]:
    voices = random.Random(0)
    return ((text, voices.choice(bench.voices.names)) for text in (texts * rounds)[: bench.most])


def free_text(bench: Bench) -> None:
    """Free text and spelled names, in quiet. Stock Vosk's phrase list can hear neither."""
    texts = [each.strip() for line in _SAID.strip().splitlines() for each in line.split("|")]
    with bench.table() as table:
        hearing = bench.hearing(table)

        def play(said: str, voice: str, typed: str) -> tuple[bool, str]:
            """Whether the right kind of request was carried out, and what was heard. It is then undone."""
            found = _replies(hearing, sounds.padded(bench.voices.say(f"{WAKE.phrase}, {said}", voice), 1.5, 2))
            status, heard = found[0] if found else ("", "")
            if status == "done":
                table.respond("undo")
            hearing.follow(table.respond(Utterance(("never mind",), SOURCE)))
            got, wanted = (table.interpret(text).requests for text in (heard, typed))
            if bench.faults and (status != "done" or _words(heard) != _words(typed)):
                print(f"    {voice} {typed!r}: {status} {heard!r}")
            return status == "done" and [name for name, _ in got] == [name for name, _ in wanted], heard

        results = [
            (text, *play(text, voice, text))
            for text, voice in _clips(bench, list(bench.half(texts[::2] + texts[1::2])), 4)
        ]
        errors = sum(Levenshtein.distance(_words(text), _words(heard)) for text, _, heard in results)
        share = errors / sum(len(_words(text)) for text, _, _ in results)
        done = sum(right for _, right, _ in results)
        print(f"free text (synthesized): {done} of {len(results)} carried out, {share:.1%} word errors")
        exact = [
            play(f"add a character spelled {', '.join(name.upper())}.", voice, f"add a character spelled {name}")[
                1
            ].endswith(f" {name}")
            for name, voice in _clips(bench, _SPELLED[bench.part].split(), 4)
        ]
        print(f"spelled names (synthesized): {sum(exact)} of {len(exact)} right in every letter")
