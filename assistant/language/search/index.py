"""A book's sections and passages in SQLite, with a full-text index."""

import re
import sqlite3
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from assistant.language.search.terms import TOKENIZER, stems_of, terms_of
from assistant.language.search.tuning import TUNING

_TABLES = (
    "CREATE TABLE sections (id INTEGER PRIMARY KEY, heading TEXT NOT NULL, level INTEGER NOT NULL)",
    """CREATE TABLE passages (id INTEGER PRIMARY KEY, section INTEGER NOT NULL, paragraph INTEGER NOT NULL,
        page INTEGER NOT NULL, text TEXT NOT NULL, asked TEXT NOT NULL)""",
    "CREATE INDEX passages_by_section ON passages (section)",
    f"CREATE VIRTUAL TABLE search USING fts5(own, heading, around, content='', tokenize='{TOKENIZER}')",
    "CREATE VIRTUAL TABLE stems USING fts5vocab(search, col)",
)
_PASSAGES = """SELECT passages.id, section, heading, paragraph, page, text, asked
    FROM passages, sections WHERE section = sections.id"""
_SENTENCE_END = re.compile(r"[.?!][\"')\]\u2019\u201d]* +(?=[^a-z])")
_ABBREVIATION = re.compile(r"(\b(e\.g|i\.e|vs|cf|pp?|pg|Mrs?|Ms|Dr|St|Lt|fig|approx)|^\d{1,2})$")
_LONGEST_SENTENCE = 80


class Section(NamedTuple):
    id: int
    heading: str
    level: int


class Passage(NamedTuple):
    """A sentence of a book, or an entry of the rules help. Their numbers follow the order of reading, from 0."""

    id: int
    section: int
    heading: str
    paragraph: int
    page: int
    text: str
    asked: str = ""
    """Questions that it answers, each ending in its question mark."""


def sentences_of(text: str) -> list[str]:
    """One that runs on and on is cut, so that no passage is too long to weigh or to say."""
    found, start = list[str](), 0
    ends = (
        end
        for end in _SENTENCE_END.finditer(text)
        if not _ABBREVIATION.search(text[max(end.start() - 7, 0) : end.start()])
    )
    for end in (*(each.end() for each in ends), len(text)):
        words, start = text[start:end].split(), end
        found += (" ".join(words[at : at + _LONGEST_SENTENCE]) for at in range(0, len(words), _LONGEST_SENTENCE))
    return found


def build(db: sqlite3.Connection, sections: Sequence[Section], passages: Sequence[Passage]) -> None:
    for statement in _TABLES:
        db.execute(statement)
    db.executemany("INSERT INTO sections VALUES (?, ?, ?)", sections)
    db.executemany("INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?)", (each[:2] + each[3:] for each in passages))
    own = [" ".join(terms_of(f"{each.text} {each.asked}")) for each in passages]
    headings = {section.id: " ".join(terms_of(section.heading)) for section in sections}

    def around(passage: Passage) -> str:
        beside = passages[max(passage.id - 1, 0) : passage.id + 2]
        return " ".join(own[each.id] for each in beside if each.paragraph == passage.paragraph and each is not passage)

    rows = ((each.id, own[each.id], headings[each.section], around(each)) for each in passages)
    db.executemany("INSERT INTO search (rowid, own, heading, around) VALUES (?, ?, ?, ?)", rows)


def _any_of(terms: Iterable[str]) -> str:
    return " OR ".join(f'"{term}"' for term in sorted(terms))


class Index:
    def __init__(self, db: sqlite3.Connection, counts: dict[str, int] | None = None) -> None:
        """`counts` is filled at its first use. To pass it again for the same book saves reading the whole index."""
        self._db, self._counts = db, {} if counts is None else counts

    def __len__(self) -> int:
        return int(self._db.execute("SELECT coalesce(max(id) + 1, 0) FROM passages").fetchone()[0])

    def sections(self) -> list[Section]:
        return [Section(*row) for row in self._db.execute("SELECT * FROM sections ORDER BY id")]

    def between(self, start: int, end: int) -> list[Passage]:
        rows = self._db.execute(f"{_PASSAGES} AND passages.id >= ? AND passages.id < ? ORDER BY 1", (start, end))
        return [Passage(*row) for row in rows]

    def start_of(self, section: int) -> int | None:
        """The first passage of this section, or else of the next that has any."""
        row = self._db.execute("SELECT id FROM passages WHERE section >= ? ORDER BY section, id", (section,)).fetchone()
        return int(row[0]) if row else None

    def start_of_page(self, page: int) -> int | None:
        row = self._db.execute("SELECT id FROM passages WHERE page = ? ORDER BY id", (page,)).fetchone()
        return int(row[0]) if row else None

    def count(self, stem: str) -> int:
        """How many passages have it."""
        if not self._counts:
            rows = self._db.execute("SELECT term, CASE col WHEN 'own' THEN doc ELSE 1 END AS n FROM stems ORDER BY n")
            self._counts.update(dict(rows))
        return self._counts.get(stem, 0)

    def having(self, terms: Iterable[str], most: int) -> list[Passage]:
        """Those with any of the terms, best first by BM25. In a long book, a common term alone is not enough."""
        stems = stems_of(term for term in terms if term.isalnum())
        every = sorted(stems, key=lambda term: (self.count(stems[term]), term))
        counts = list(accumulate(self.count(stems[term]) for term in every))
        rare = every[: max(bisect_right(counts, TUNING.most_weighed), counts.count(0) + 1)]
        query = _any_of(every) if rare == every else f"({_any_of(rare)}) AND ({_any_of(every)})"
        best = "SELECT rowid FROM search WHERE search MATCH ? ORDER BY bm25(search, 1, 0.7, 0.3) LIMIT ?"
        rows = self._db.execute(best, (query, most)).fetchall() if query else []
        return [passage for (row,) in rows for passage in self.between(row, row + 1)]
