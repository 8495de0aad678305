"""Reads a text file however it was saved."""

import codecs
from pathlib import Path

from assistant.rules.dice import RuleError

LARGEST = 20_000_000


class FileFault(RuleError):
    """A file cannot be used. The message names the place and the cause."""


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST + 1)
    except OSError as error:
        raise FileFault(f"I cannot read it: {error.strerror}.") from error
    if len(raw) > LARGEST:
        raise FileFault(f"It is over the limit of {LARGEST // 1_000_000} MB.")
    return decode(raw)


def decode(raw: bytes) -> str:
    """As text, with plain line ends."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in raw[:200]:
        # UTF-16 with no mark: Latin letters leave every other byte zero.
        encodings = ["utf-16-le" if raw[1:200:2].count(0) > raw[:200:2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = raw.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    raise FileFault("It is not a text file. Save it as plain text in UTF-8.")
