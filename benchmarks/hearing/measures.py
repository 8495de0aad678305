"""Each measure runs both ears over the same sound, and prints a line for each."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from assistant.dialogue.messages import Utterance
from assistant.frontends.voice.hearing import SOURCE
from assistant.frontends.voice.trial import Trial
from assistant.language.grammar import user_file
from assistant.language.match.doubt import Doubt
from assistant.language.match.parser import Moment, Parser, Reading, Request
from assistant.language.spoken.phrases import every_wording
from assistant.speech.audio.samples import RATE, Samples
from assistant.speech.hearing.listener import Mode, Waking
from assistant.speech.hearing.verdicts import Heard
from benchmarks.hearing import commands, sounds
from benchmarks.hearing.bench import WAKE, Bench, Score
from benchmarks.hearing.ears import Ear, Ours
from benchmarks.hearing.rooms import ROOMS, Room

_DECIBELS = range(6, 25, 3)
_COMMANDS = {"ensemble": 294, "reworded": 112}
_BEFORE, _AFTER = 1.5, 2.0


def _show(title: str, ear: Ear, result: object) -> None:
    print(f"{title}, {ear.name}: {result}; {ear.cpu / ear.seconds:.3f} of a core", flush=True)


def _same(wanted: Reading | None, requests: tuple[Request, ...]) -> bool:
    def plain(each: tuple[Request, ...]) -> list[tuple[str, list[str]]]:
        # "Roll a d4" and "roll d4" are the same request.
        return [(one.intent, sorted(repr(pair).lower() for pair in one.slots if pair != ("count", 1))) for one in each]

    assert wanted, "The sentence is not understood even when typed."
    return plain(wanted.requests) == plain(requests)


def _has(slots: dict[str, object], requests: tuple[Request, ...]) -> bool:
    return len(requests) == 1 and dict(requests[0].slots) == slots


def orders(bench: Bench) -> None:
    """Real people's coffee orders in kitchen noise, each at seven levels from 6 to 24 dB."""
    _orders(bench, "in kitchen noise", sounds.read(bench.data / "noise/kitchen.flac"), _DECIBELS)


def orders_over_talk(bench: Bench) -> None:
    """The same orders over real talk at 10 dB, with no wake phrase to say whose voice to follow."""
    _orders(bench, "over talk", bench.talk, (10,))


def orders_in_rooms(bench: Bench) -> None:
    """The same orders across three rooms, with the kitchen's noise at 24 dB."""
    _orders(bench, "in rooms", sounds.read(bench.data / "noise/kitchen.flac"), (24,), ROOMS[bench.part])


def _orders(bench: Bench, title: str, noise: Samples, levels: Sequence[int], rooms: Sequence[Room] = ()) -> None:
    grammar = user_file.load(bench.data / "orders/grammar.yaml")
    labels = bench.half(sorted(json.loads((bench.data / "orders/labels.json").read_text()).items()))
    parser = Parser(grammar)

    def read(text: str) -> Reading | None:
        return parser.read([text], Moment())

    def meaning(heard: Heard) -> Reading | None:
        reading = trial.reading(heard)
        return reading and replace(reading, doubt=Doubt())  # `hear --grammar` prints doubtful matches too.

    trial = Trial(grammar, bench.recognizer, Waking(mode=Mode.OPEN), bench.other)
    ours = Ours(trial.listener, meaning)
    for ear in bench.beside(ours, every_wording(grammar), "", read):
        score = Score(bench.faults)
        for at in range(bench.most or len(labels) * len(levels)):
            rounds, place = divmod(at, len(labels))
            (name, slots), decibels = labels[place], levels[(place + rounds) % len(levels)]
            sound = sounds.read(bench.data / "orders/clips" / name)
            sound = sounds.in_noise(rooms[at % len(rooms)].heard(sound) if rooms else sound, noise, decibels, at)
            found = [each for each in ear.hear([sound]) if each.requests]
            score.add(f"{at} {decibels} dB {list(slots.values())}", found, partial(_has, slots))
        _show(f"orders {title} (real voices)", ear, score)


def _commands(bench: Bench, title: str, mix: Callable[[Samples, int, str], Samples], game: str = "ensemble") -> None:
    with bench.table(game if game in commands.GAMES else "ensemble") as table:
        for ear in bench.ears(table):
            score = Score(bench.faults)
            count = bench.most or _COMMANDS.get(game, 42)
            for at, (text, voice) in enumerate(commands.spoken_by(bench.part, game, count, bench.voices.names)):
                # Without a full stop, Piper's cori swallows the last word.
                speech = bench.voices.say(f"{WAKE.phrase}, {text}.", voice)
                found = ear.hear([mix(speech, at, voice)])
                fits = partial(_same, table.reading(text, SOURCE))
                score.add(f"{at} {voice} {text!r}", found, fits, _BEFORE + len(speech) / RATE)
            _show(f"{title} ({len(bench.voices.names)} synthesized voices)", ear, score)


def _alone(speech: Samples, *_: object) -> Samples:
    return sounds.padded(speech, _BEFORE, _AFTER)


def quiet(bench: Bench) -> None:
    """Game commands with invented names."""
    _commands(bench, "commands in quiet", _alone)


def _amid_talk(bench: Bench, speech: Samples, at: int, _: str) -> Samples:
    return sounds.over_talk(speech, _BEFORE, _AFTER, bench.talk, 10, at)


def over_talk(bench: Bench) -> None:
    """The same over real talk at 10 dB."""
    _commands(bench, "commands over talk", partial(_amid_talk, bench))


def after_talk(bench: Bench) -> None:
    """Commands that follow a line of talk after 0.15 to 0.75 s: the caller's own, or a louder voice's."""
    voices = bench.voices.names
    lines = [line for line in bench.table_lines if 30 < len(line) < 60]
    for title, places_on, gain in (("the caller's own talk", 0, 1.0), ("louder talk", 1, 0.5)):

        def mix(speech: Samples, at: int, voice: str, places_on: int = places_on, gain: float = gain) -> Samples:
            talk = bench.voices.say(lines[at], voices[(voices.index(voice) + places_on) % len(voices)])
            pause = np.zeros(round((0.15 + 0.15 * (at % 5)) * RATE), np.int16)
            before = np.concatenate((np.zeros(round(_BEFORE * RATE)), talk, pause))[-round(_BEFORE * RATE) :]
            return sounds.padded(np.concatenate((before, speech * gain)).astype(np.int16), 0, _AFTER)

        _commands(replace(bench, most=bench.most or 84), f"commands after {title}", mix)


def reworded(bench: Bench) -> None:
    """Commands in wordings that are not among the grammar's examples, in quiet and over real talk at 10 dB."""
    _commands(bench, "reworded commands in quiet", _alone, "reworded")
    _commands(bench, "reworded commands over talk", partial(_amid_talk, bench), "reworded")


def games(bench: Bench) -> None:
    """The other games' own commands, in quiet."""
    for game in commands.GAMES:
        _commands(bench, f"{game} in quiet", _alone, game)


def levels(bench: Bench) -> None:
    """Commands through a microphone that is 40 dB too quiet, or so loud that it clips."""
    for title, gain in (("faint", 0.01), ("clipped", 12.0)):

        def scaled(speech: Samples, at: int, _: str, gain: float = gain) -> Samples:
            return np.asarray(np.clip(np.rint(_alone(speech, at) * gain), -32768, 32767), np.int16)

        _commands(replace(bench, most=bench.most or 84), f"{title} commands", scaled)


def wake(bench: Bench) -> None:
    """Real people say a wake word, and a synthesized voice goes on with a command."""
    with bench.table() as table:
        for word in ("computer", "jarvis"):
            for ear in bench.ears(table, Waking(word)):
                score = Score(bench.faults)
                for at, file in enumerate(bench.half(sorted(bench.data.glob(f"wake/{word}/*.flac")))[: bench.most]):
                    text = ("roll with two chance dice", "twist counter", "undo")[at % 3]
                    command = bench.voices.say(text, sounds.FLITE[at % len(sounds.FLITE)])
                    sound = sounds.padded(np.concatenate((sounds.read(file), command)), 0.5, _AFTER)
                    score.add(file.name, ear.hear([sound]), partial(_same, table.reading(text, SOURCE)))
                _show(f'wake word "{word}" (real voices)', ear, score)


def digits(bench: Bench) -> None:
    """Real people's digits, as the answer when it asks what a d10 came up."""
    with bench.table() as table:
        table.respond("we roll our own dice")
        question = Utterance(("roll a d10",), SOURCE)
        assert table.respond(question).status == "question"
        for ear in bench.ears(table, answering=True):
            score = Score(bench.faults)
            for file in bench.half(sorted(bench.data.glob("digits/*.flac")))[: bench.most]:
                table.respond(question)
                if isinstance(ear, Ours):
                    ear.listener.allow_answer()
                found = ear.hear([sounds.padded(sounds.read(file), 0.5, _AFTER)])
                score.add(file.name, found, partial(_has, {"answer": int(file.name[0])}))
            _show("digits as answers (real voices)", ear, score)


def _unaddressed(bench: Bench, title: str, talk: Callable[[], Iterator[Samples]]) -> None:
    with bench.table() as table:
        for ear in bench.ears(table):
            found = ear.hear(talk())
            if bench.faults:
                print("".join(f"    {each.decided_at:.0f} s: {each.text}\n" for each in found), end="")
            acted = sum(bool(each.requests) for each in found)
            _show(title, ear, f"{acted} actions and {len(found) - acted} other replies in {ear.seconds / 60:.0f} min")


def real_talk(bench: Bench) -> None:
    """All the real talk, none of it addressed to the assistant."""
    _unaddressed(bench, "real talk", lambda: map(sounds.read, sorted(bench.data.glob("talk/*/*.flac"))[: bench.most]))


def table_talk(bench: Bench) -> None:
    """Three hours of role-playing talk, synthesized. `--most` is in minutes."""
    _unaddressed(bench, "table talk (synthesized)", bench.table_talk)


_OF_COMMANDS = (quiet, over_talk, after_talk, reworded, games, levels)
MEASURES = {
    each.__name__: each
    for each in (orders, orders_over_talk, orders_in_rooms, *_OF_COMMANDS, wake, digits, real_talk, table_talk)
}
