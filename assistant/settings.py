"""Private: the player's preferences, kept in one TOML file. docs/settings.md lists them."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

from assistant import paths
from assistant.decoding import text_of

Value = str | int | float | bool

# Turns a line that is not TOML into a comment, so that the rest can be read and edited.
_MASK = "#unreadable#"
_MOST_UNREADABLE = 20
_DEEPEST = 30
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|#.*""")


class SettingsError(Exception):
    """A change cannot be saved. The message names the cause."""


def _key(default: Any, about: str, *, within: tuple[int, int] | None = None, among: tuple[str, ...] = ()) -> Any:
    return field(default=default, metadata={"about": about, "within": within, "among": among})


def _table(about: str) -> Any:
    return field(default_factory=dict, metadata={"about": about})


@dataclass(frozen=True)
class Settings:
    """To add a setting, add a line here and a row to docs/settings.md."""

    speed: int = _key(200, "Words a minute", within=(80, 450))
    volume: int = _key(80, "Loudness, in percent", within=(10, 100))
    voice: str = _key("", "The voice's name; empty for the system's own")
    detail: str = _key("normal", "How much a reply says", among=("brief", "normal", "full"))
    sounds: bool = _key(True, "Short sounds for listening, done, not understood and a Twist")
    lead_in: int = _key(300, "Milliseconds given to a sleeping speaker to wake before speech", within=(0, 3000))
    screen_reader: bool = _key(False, "Listen and print, but leave the talking to a screen reader")
    send_to_reader: str = _key(
        "auto", "Whether replies also go straight to that screen reader", among=("auto", "always", "never")
    )
    wake: str = _key("okay oracle", "The wake phrase; empty to treat all speech as addressed to the assistant")
    microphone: str = _key("", "Part of the microphone's name; empty for the system's default")
    speaker: str = _key("", "Part of the speaker's name; empty for the system's default")
    dictation: str = _key("", 'A Whisper model such as base.en, or its folder; empty for Moonshine; or "none"')
    pronunciations: Mapping[str, str] = _table('How to say a name, such as: Siobhan = "shiv awn"')


_ABOUT = {key.name: key.metadata for key in fields(Settings)}
_DEFAULTS = Settings()


def path() -> Path:
    return paths.home() / "settings.toml"


def current() -> Settings:
    """The file as it is now, so an edit takes effect without a restart."""
    return _loaded()[0]


def mistakes() -> tuple[str, ...]:
    """A sentence for each line that `current` had to pass over."""
    return _loaded()[1]


def limits(key: str) -> tuple[int, int]:
    least, most = _ABOUT[key]["within"]
    return least, most


def change(key: str, value: Value | None, entry: str | None = None) -> None:
    """Set a key, or one entry of a table, which None removes. The rest of the file stays as it was written."""
    import tomlkit

    if fault := _fault(key, value if entry is None else {entry: value or ""}):
        raise SettingsError(f"The setting {key} {fault}.")
    file = path().resolve()
    try:
        text = _parsed(_text(file) if file.exists() else _template())[0]
        own_line = re.escape(key) + r"\s*="
        text = re.sub(rf"(?m)^{_MASK}(?=\s*{own_line})", "# ", text)
        document = tomlkit.parse(text)
        if entry is None and key not in document:
            # Where the template's line is still there, the value goes under its explanation.
            awoken = re.sub(rf"(?m)^# (?={own_line} {re.escape(_shown(getattr(_DEFAULTS, key)))}$)", "", text, count=1)
            document = tomlkit.parse(awoken) if key in _parsed(awoken)[1] else document
        if entry is None:
            document[key] = value
        else:
            table = document[key] if isinstance(document.get(key), dict) else tomlkit.table()
            if value is None:
                table.pop(entry, None)
            else:
                table[entry] = value
            document[key] = table
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}.new")
        draft.write_text(tomlkit.dumps(document).replace(_MASK, ""), encoding="utf-8")
        draft.replace(file)
    except (OSError, ValueError) as error:
        raise SettingsError(f"I could not save that setting: {getattr(error, 'strerror', None) or error}.") from error
    _read.cache_clear()


def _loaded() -> tuple[Settings, tuple[str, ...]]:
    file = path()
    try:
        status = file.stat()
        return _read(file, (status.st_mtime_ns, status.st_size, status.st_ino))
    except (FileNotFoundError, NotADirectoryError):
        return _DEFAULTS, ()
    except (OSError, ValueError) as error:
        return _DEFAULTS, (f"I cannot read {file}, so I use the defaults: {getattr(error, 'strerror', error)}.",)


@lru_cache(maxsize=1)
def _read(file: Path, _version: object) -> tuple[Settings, tuple[str, ...]]:
    text, given = _parsed(_text(file))
    lines = text.split("\n")
    faults = [
        (at, f"{'it nests too deeply' if deep else 'I cannot read it'}, so I pass over it")
        for at, (_, deep) in enumerate(_too_deep(text.replace(_MASK, "")))
        if lines[at].startswith(_MASK)
    ]
    good: dict[str, Any] = {}
    for key, value in given.items():
        if key not in _ABOUT:
            faults.append((_line_of(key, lines), f"there is no setting called {key}"))
        elif isinstance(value, dict) and isinstance(getattr(_DEFAULTS, key), dict):
            good[key] = {name: text for name, text in value.items() if isinstance(text, str)}
            for name in value.keys() - good[key].keys():
                cure = "above the first [heading]" if name in _ABOUT else "in quotation marks"
                faults.append((_line_of(name, lines), f"the value of {name} must be {cure}"))
        elif fault := _fault(key, value):
            faults.append((_line_of(key, lines), f"{key} {fault}, so I use {_shown(getattr(_DEFAULTS, key))}"))
        else:
            good[key] = value
    return Settings(**good), tuple(f"Line {at + 1} of {file.name}: {fault}." for at, fault in sorted(faults))


def _text(file: Path) -> str:
    if (text := text_of(file.read_bytes())) is None:
        raise ValueError("it is not text")
    return text


def _parsed(text: str) -> tuple[str, dict[str, Any]]:
    """The text with its unreadable lines masked, and what the rest holds."""
    import tomllib

    lines = [_MASK * deep + line for line, deep in _too_deep(text)]
    for _ in range(_MOST_UNREADABLE):
        try:
            return "\n".join(lines), tomllib.loads("\n".join(lines) + "\n")
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"at line (\d+)", str(error))
            # An unclosed bracket or quotation is noticed late: blame the first line that spoils all before it.
            at = int(place[1]) - 1 if place else len(lines)
            while at and not _is_toml("\n".join(lines[:at])):
                at -= 1
            lines[at] = _MASK + lines[at]
    raise ValueError("too many of its lines are not TOML")


def _too_deep(text: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it would take the TOML readers, which recurse, too far down."""
    depth = 0
    for line in text.split("\n"):
        marks = _QUOTED.sub("", line)
        deep = depth + sum(map(marks.count, "[{.")) > _DEEPEST
        if not deep:
            depth = max(depth + sum(map(marks.count, "[{")) - sum(map(marks.count, "]}")), 0)
        yield line, deep


def _is_toml(text: str) -> bool:
    import tomllib

    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return True


def _fault(key: str, value: object) -> str | None:
    default, about = getattr(_DEFAULTS, key), _ABOUT[key]
    if isinstance(default, dict):
        return None if isinstance(value, dict) else f"must be a heading, [{key}]"
    if isinstance(default, bool):
        return None if isinstance(value, bool) else "must be true or false"
    if isinstance(default, str):
        if about["among"] and value not in about["among"]:
            return f"must be one of {', '.join(about['among'])}"
        return None if isinstance(value, str) else "must be text in quotation marks"
    least, most = about["within"]
    return None if type(value) is int and least <= value <= most else f"must be a whole number from {least} to {most}"


def _line_of(key: str, lines: list[str]) -> int:
    start = re.compile(rf"""[\s\[]*["']?{re.escape(key)}["']?\s*[=.\]]""")
    return next((at for at, line in enumerate(lines) if start.match(line)), 0)


def _shown(value: object) -> str:
    return "none" if isinstance(value, dict) else f'"{value}"' if isinstance(value, str) else str(value).lower()


def _template() -> str:
    parts = ["# Tableside's settings. To change one, remove the # before it and edit its value."]
    for key in sorted(_ABOUT, key=lambda key: isinstance(getattr(_DEFAULTS, key), dict)):
        default, about = getattr(_DEFAULTS, key), _ABOUT[key]
        allowed = ", ".join(about.get("among", ())) or " to ".join(map(str, about.get("within") or ()))
        line = f"[{key}]" if isinstance(default, dict) else f"# {key} = {_shown(default)}"
        parts.append(f"# {about['about']}{f' ({allowed})' if allowed else ''}.\n{line}")
    return "\n\n".join(parts) + "\n"
