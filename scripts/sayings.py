"""Writes the sentences from which the listener learns how players talk: python -m scripts.sayings

They are the learned layer's corpus as it would be said, with each table's names replaced by their kinds.
"""

import lzma
import re
from collections.abc import Iterator
from pathlib import Path

from assistant.language.spoken.aloud import aloud
from assistant.language.spoken.usage import SAYINGS

_CORPUS = Path(__file__).parent / "learning/corpus"
_NAME = r"([A-Z][\w'-]*(?: [A-Z][\w'-]*)*)"
_NAMED = {
    "character": re.compile(rf"(?:character|NPC) (?:named|called) (?:the )?{_NAME}"),
    "track": re.compile(rf"(?:clock|counter|track|supply|event) (?:named|called) (?:the )?{_NAME}"),
    "tag": re.compile(rf"the (?:skill|gear|frailty|concept|condition|goal|motive) {_NAME}"),
}


def _sayings(file: Path) -> Iterator[str]:
    kinds: dict[str, str] = {}
    for line in file.read_text(encoding="utf-8").splitlines():
        if line.startswith("game:"):
            kinds = {}
        elif line.startswith(">"):
            kinds |= {name: kind for kind, pattern in _NAMED.items() for name in pattern.findall(line)}
        elif "=>" in line:
            said = line.partition("=>")[0]
            for name in sorted(kinds, key=len, reverse=True):
                said = re.sub(rf"(?<![@\w]){re.escape(name)}\b", f"@{kinds[name]}", said, flags=re.IGNORECASE)
            yield " ".join(aloud(said))


def main() -> None:
    # The files of slips are misspelt and misheard on purpose.
    files = [file for file in _CORPUS.rglob("*.txt") if not file.name.startswith("slips")]
    # Played lines only fit the scales, and the last two stages dwell on what is rare.
    files = [file for file in files if file.parent.name not in ("played", "lookalikes", "evenings")]
    lines = sorted(filter(None, (line for file in files for line in _sayings(file))))
    SAYINGS.write_bytes(lzma.compress("\n".join(lines).encode()))
    print(f"{len(lines)} sentences are in {SAYINGS}.")


if __name__ == "__main__":
    main()
