"""Real people's speech from Debian's packages. None of it is in a benchmark, so those hear only unseen voices."""

import subprocess
from collections import defaultdict
from pathlib import Path

import av
import numpy as np
import soxr

from assistant.speech.audio.bands import HOP, Floats
from assistant.speech.audio.samples import RATE

PACKAGES = (
    *(f"asterisk-core-sounds-{language}-g722" for language in ("en", "es", "fr", "it", "ru")),
    *("festvox-ru", "fillets-ng-data-cs", "fillets-ng-data-nl", "hedgewars-data"),
    *("klettres-data", "ktuberling-data", "tuxpaint-stamps-default"),
)
NOISES = "noises"

_LEAST_SECONDS, _MOST_SECONDS = 20, 900
_SILENCE = 10 ** (-32 / 20)


def unpack(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for package in PACKAGES:
        if not (folder / package).exists():
            subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
            subprocess.run(["dpkg-deb", "-x", *folder.glob(f"{package}_*.deb"), folder / package], check=True)


def voices(folder: Path) -> dict[str, list[Floats]]:
    """Each speaker's clips, and the sound effects under `NOISES`."""
    clips: dict[str, list[Floats]] = defaultdict(list)
    seconds: dict[str, float] = defaultdict(float)
    for file in sorted(each for kind in ("ogg", "opus", "wav", "g722") for each in folder.rglob(f"*.{kind}")):
        speaker = _speaker(file.relative_to(folder))
        if speaker and seconds[speaker] < _MOST_SECONDS and len(clip := _trimmed(_read(file))):
            clips[speaker].append(clip)
            seconds[speaker] += len(clip) / RATE
    return {speaker: each for speaker, each in clips.items() if seconds[speaker] >= _LEAST_SECONDS}


def _speaker(file: Path) -> str | None:
    """Who is speaking, going by how each package names its files."""
    package, parts, name = file.parts[0], file.parts, file.stem
    if package.startswith("asterisk"):
        return None if "silence" in parts or "tone" in name or "beep" in name else package
    if package.startswith("fillets"):
        role = name.split("-")[1:2]
        return f"{package} {role[0] if role in (['m'], ['v']) else (parts[-3], role)}"
    if package.startswith("tuxpaint"):
        return f"{package} {name.partition('_desc')[2]}" if "_desc" in name else NOISES
    if package.startswith("hedgewars"):
        return f"{package} {parts[-2]}" if "voices" in parts and parts[-2] not in ("Robot", "Singer") else None
    return f"{package} {parts[-3] if package.startswith('klettres') else parts[-2]}"


def _read(file: Path) -> Floats:
    mono = av.AudioResampler("flt", "mono")
    try:
        with av.open(str(file), format="g722" if file.suffix == ".g722" else None) as opened:
            blocks = [block for frame in opened.decode(audio=0) for block in mono.resample(frame)]
    except (av.FFmpegError, UnicodeError):
        blocks = []
    if not blocks:
        return np.empty(0, np.float32)
    sound = np.concatenate([block.to_ndarray()[0] for block in blocks])
    return np.asarray(soxr.resample(sound, blocks[0].sample_rate, RATE), np.float32)


def _trimmed(sound: Floats) -> Floats:
    """Without silence at the ends, and with its loudest moment at 1."""
    levels = sound[: len(sound) // HOP * HOP].reshape(-1, HOP).std(axis=1)
    if len(levels) < 10 or not levels.any():
        return sound[:0]
    loud = np.flatnonzero(levels > levels.max() * _SILENCE)
    return np.asarray(sound[max(loud[0] - 1, 0) * HOP : (loud[-1] + 3) * HOP] / levels.max(), np.float32)
