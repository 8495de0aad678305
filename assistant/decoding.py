"""Turns the bytes of a player's file into text."""

# Likeliest first. The library's own ranking takes some short UTF-8 and Windows-1252 files for something else.
_RANKS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}


def text_of(raw: bytes) -> str | None:
    """With plain line ends. None if the bytes are not text in any of these encodings."""
    from charset_normalizer import from_bytes

    # Tables are full of digits and marks, which the usual threshold counts as a sign of garbling.
    readings = from_bytes(raw, cp_isolation=list(_RANKS), threshold=1.0, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: _RANKS[reading.encoding], default=None)
    return None if best is None else str(best).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
