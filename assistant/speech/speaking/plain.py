"""Text that a speech engine or a screen reader can only read out, and never take for an order or for its end."""

import re

# C libraries stop at a NUL, eSpeak takes other control characters for commands, and half a surrogate pair has no UTF-8.
_UNSPEAKABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Two brackets open phonemes for eSpeak and commands for macOS. SAPI takes text that begins with < for XML.
_MARKUP = re.compile(r"\[{2,}|\]{2,}|^[\s<]+")


def plain(text: str) -> str:
    return _MARKUP.sub(" ", _UNSPEAKABLE.sub(" ", text)).strip()
