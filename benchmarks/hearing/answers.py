"""The seconds after the assistant asks something: whether it takes the answer, and leaves the table's talk alone."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice

import numpy as np

from assistant.dialogue.messages import Utterance
from assistant.frontends.voice.hearing import SOURCE
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.hearing.tuning import HEARING
from benchmarks.hearing import sounds
from benchmarks.hearing.bench import WAKE, Bench
from benchmarks.hearing.ears import Ear, Outcome

_ASKED = {
    "yes or no": (Utterance(("roll with two chance dice",), SOURCE, doubtful=True), "yes|no|yeah|that's right|nope"),
    "a face": (Utterance(("roll a d20",), SOURCE), "fourteen|I got a nine|twenty|three|it was seventeen"),
}
_TRIES = 35
_TALK_SECONDS = 8


def _after_call(ear: Ear, sound: Samples) -> Outcome | None:
    """Nothing is carried out, so the reply to the call leaves the question waiting."""
    ear.hear([np.zeros(round(HEARING.answer_window * RATE), np.int16)])  # The last try's question lapses.
    found = ear.hear([sound])
    return found[1] if len(found) > 1 else None


def _call(bench: Bench, voice: str) -> Samples:
    said = bench.voices.say(f"{WAKE.phrase}, twist counter.", voice)
    return np.pad(said, RATE)


def _talk(bench: Bench) -> Iterator[Samples]:
    """Each stretch begins as someone begins to speak."""
    said: list[Samples] = []
    for line in bench.table_talk():
        said.append(line)
        if sum(map(len, said)) >= _TALK_SECONDS * RATE:
            yield np.concatenate(said)[: _TALK_SECONDS * RATE]
            said = []


def _said(bench: Bench, voice: str, reply: str, seed: int) -> dict[str, Samples]:
    said = np.concatenate((_call(bench, voice), np.zeros(RATE, np.int16), bench.voices.say(f"{reply}.", voice)))
    decibels = 10 + 10 * np.log10(np.count_nonzero(said) / len(said))  # The pauses are no part of the caller's power.
    return {
        "in quiet": sounds.padded(said, 0, 1.5),
        "over talk": sounds.over_talk(said, 0, 1.5, bench.talk, decibels, seed),
    }


def answers(bench: Bench) -> None:
    """Answers with no wake phrase, and role-playing talk in their place, as loud as the caller."""
    talks = list(islice(_talk(replace(bench, most=None)), bench.most or _TRIES))
    for title, (question, replies) in _ASKED.items():
        with bench.table() as table:
            table.respond("we roll our own dice")
            ear = bench.ears(table)[0]
            taken, stray = Counter[str](), list[Outcome]()
            for at, (voice, reply, talk) in enumerate(zip(cycle(bench.voices.names), cycle(replies.split("|")), talks)):
                assert table.respond(question).status == "question"
                wanted = table.reading(reply, SOURCE)
                assert wanted
                for where, sound in _said(bench, voice, reply, at).items():
                    first = _after_call(ear, sound)
                    taken[where] += (right := first is not None and first.requests == wanted.requests)
                    if bench.faults and not right:
                        print(f"    {where}, {voice} {reply!r}: {first and first.text}")
                if first := _after_call(ear, sounds.padded(np.concatenate((_call(bench, voice), talk)), 0, 0)):
                    stray.append(first)
            if bench.faults:
                print(f"    to talk: {[each.text for each in stray]}")
            heard = ", ".join(f"{right} {where}" for where, right in taken.items())
            acted = sum(bool(each.requests) for each in stray)
            print(
                f"{title} (synthesized), of {len(talks)}: {heard}; talk got {len(stray)} replies, {acted} of them done"
            )
