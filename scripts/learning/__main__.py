"""Trains the learned layer from scripts/learning/corpus. It needs the training extra."""

import argparse
import zlib
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np

from assistant.language.learned import network

from . import fitting, tag_kinds
from .lessons import Lesson, lessons_in
from .pupil import Pupil, pieces_for
from .training import legend_of, train
from .trials import trials_in

_LAYERS = 6
_LEAST_ASKED = 0.4
_LATER_ROUNDS = 4
_CORPUS = Path(__file__).with_name("corpus")
_STAGES = (_CORPUS, *(_CORPUS / name for name in ("play", "turns", "lookalikes", "evenings")))
"""In the order taught: single lines, imagined evenings, the kinds of turn that those left weakest, and real play."""
_PLAYED = _CORPUS / "played"
"""More evenings that were played against the product. These only fit the scales, so that those suit real play."""


class HeldOut:
    """A seventh of the tables, each with all its lines. The network never sees these."""

    def __contains__(self, table: object) -> bool:
        return zlib.crc32(str(table).encode()) % 7 == 0


def save(legend: network.Legend) -> None:
    network.LEGEND.write_bytes(msgspec.json.encode(legend, order="deterministic"))
    network.network.cache_clear()


def taught(paths: list[Path]) -> list[Lesson]:
    return [lesson for path in paths for lesson in lessons_in(path) if lesson.table not in HeldOut()]


def teach(lessons: list[Lesson], rounds: int, revised: Sequence[Lesson] = ()) -> None:
    """With lessons to revise, it goes on from the stored network."""
    every = [*revised, *lessons]
    legend = legend_of(every, pieces_for(word for each in every for part in each.parts for word in part.words))
    pupil = Pupil(legend, _LAYERS)
    if revised:
        pupil.resume(network.network().legend, network.weights_in(network.WEIGHTS))
    train(pupil, lessons, rounds, revised)
    np.savez(network.WEIGHTS, **pupil.stored())
    save(legend)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="0 keeps the network, and only weighs the clues again")
    rounds, stages = parser.parse_args().rounds, [sorted(each.glob("*.txt")) for each in _STAGES]
    earlier: list[Lesson] = []
    for stage in stages if rounds else ():
        teach(lessons := taught(stage), _LATER_ROUNDS if earlier else rounds, earlier)
        earlier += lessons
    paths = [path for stage in stages for path in stage]
    legend = network.network().legend
    legend.tag_kinds = tag_kinds.fitted(earlier or taught(paths))
    trials = [*trials_in(sorted(_PLAYED.glob("*.txt")), None), *trials_in(paths, HeldOut())]
    legend.scales, legend.ask = fitting.scales(trials), _LEAST_ASKED
    legend.sureness, legend.act = fitting.sureness(fitting.endings(trials))
    save(legend)
    print(f"It acts from a chance of {legend.act}, and asks from {legend.ask}.")


if __name__ == "__main__":
    main()
