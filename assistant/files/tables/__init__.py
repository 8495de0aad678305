"""Reads random tables from the files that people keep them in. docs/files.md lists the forms."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from assistant.files.tables import apps, columns, documents, numbering
from assistant.files.tables.draft import Draft
from assistant.files.text import FileFault, checked_name, lines_of, one_line
from assistant.language.words.wording import listed
from assistant.rules.random_table import Heading, RandomTable, fold

MOST_TABLES = 2_000

_LONGEST_ALIAS = 6
_MOST_LINES_TOLD = 5
_NOT_NAMES = ("table", "tables", "randomtable", "data", "export", "list", "sheet1", "untitled", "import", "oracle")


@dataclass(frozen=True)
class Found:
    tables: list[RandomTable]
    notes: list[str]
    """What the player should know about how the file was read."""


def from_json(data: Any, stem: str) -> Found:
    notes: list[str] = []
    return Found(_finished(apps.read(data, notes), stem), list(dict.fromkeys(notes)))


def from_text(text: str, stem: str, suffix: str) -> Found:
    lines, left_out = lines_of(text), list[int]()
    if re.match(r"\s*<(?:!doctype|html|\?xml|table)", text[:200], re.IGNORECASE):
        raise FileFault("It is a web page or XML. Copy its table into a text or CSV file.")
    if suffix in (".csv", ".tsv", ".psv", ".tab"):
        drafts = documents.read_separated(lines, stem, left_out, upper_bounds=suffix == ".psv")
    else:
        drafts = documents.read(lines, stem, left_out, markdown=suffix in (".md", ".markdown"))
    told = [str(line) for line in sorted(left_out)[:_MOST_LINES_TOLD]]
    told += [f"{len(left_out) - len(told)} more"] * (len(left_out) > len(told))
    note = f"I took line{'s' * (len(told) > 1)} {listed(told)} for {'titles' if told[1:] else 'a title'} or prose."
    return Found(_finished(drafts, stem), [note] * bool(told))


def _finished(drafts: list[Draft], stem: str) -> list[RandomTable]:
    drafts = [draft for draft in drafts if draft.entries]
    if not drafts:
        raise FileFault("I found no table in it.")
    if len(drafts) > MOST_TABLES:
        raise FileFault(f"It has over the limit of {MOST_TABLES:,} tables a file.")
    tables = []
    for draft, name in zip(drafts, _names(drafts, stem), strict=True):
        dice, rows = numbering.number(draft)
        others = [draft.part] if draft.part else [*draft.titles, stem * (draft is drafts[0] and not drafts[1:])]
        others = [one_line(text) for text in others if _could_name(text) and fold(text) != fold(name)]
        ids, then = tuple(map(one_line, draft.ids)), tuple(map(one_line, draft.then))
        tables.append(RandomTable(Heading(name, dice, tuple(dict.fromkeys(others)), ids, draft.times, then), rows))
    return tables


def _could_name(text: str) -> bool:
    plain = not columns.role_of(text) and fold(text) not in _NOT_NAMES and not re.search(r"[:|\t]|\d{4}", text)
    return plain and sum(map(str.isalpha, text)) > 2 and len(text.split()) <= _LONGEST_ALIAS


def _names(drafts: list[Draft], stem: str) -> Iterator[str]:
    shared = Counter(fold(draft.name or stem) for draft in drafts if not draft.part)
    taken: set[str] = set()
    for draft in drafts:
        name = draft.name or stem
        if draft.part:
            name = f"{name} {draft.part}"
        elif shared[fold(name)] > 1 or (drafts[1:] and not draft.name):
            name = next(filter(_could_name, draft.titles), name)
        numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
        name = next(each for each in numbered if fold(each) not in taken)
        taken.add(fold(name))
        yield checked_name(name, draft.entries[0].place)
