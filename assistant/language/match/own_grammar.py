"""The grammar files that a user keeps in the data folder."""

import re
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from assistant import paths
from assistant.language.grammar.graph import SlotPairs
from assistant.language.grammar.intents import MEANS, merge
from assistant.language.grammar.template import GrammarError
from assistant.language.match.parser import Parser

_BLANK = re.compile(r"\{(\w+)\}")


def extended(parser: Parser, others: Collection[str]) -> tuple[Parser, tuple[str, ...]]:
    """The parser with the user's wordings, and a complaint for each file that was left out.

    A file named after one of the `others` is for that game alone.
    """
    files = sorted((paths.home() / "grammars").glob("*.y*ml"))
    mine = tuple((path, _changed(path)) for path in files if path.stem not in others)
    return _with(parser, mine) if mine else (parser, ())


def _changed(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


@lru_cache(maxsize=8)
def _with(parser: Parser, files: tuple[tuple[Path, int], ...]) -> tuple[Parser, tuple[str, ...]]:
    from assistant.language.grammar import user_file

    grammar, complaints = parser.grammar, []
    for path, _ in files:
        try:
            grammar = merge((grammar, user_file.load(path, grammar)))
        except GrammarError as error:
            complaints.append(f"{error} That file is left out; everything else works.")
    return Parser(grammar), tuple(complaints)


def filled(slots: SlotPairs) -> tuple[str, SlotPairs]:
    """The sentence that a phrase stands for, with its blanks filled in; and the slots that were not used."""
    said = dict(reversed(slots))
    means = str(said[MEANS])
    used = {MEANS, *_BLANK.findall(means)}

    def words(blank: re.Match[str]) -> str:
        value = said.get(blank[1], "")
        return " or ".join(value) if isinstance(value, tuple) else str(value).removeprefix("@")

    return _BLANK.sub(words, means), tuple(pair for pair in slots if pair[0] not in used)
