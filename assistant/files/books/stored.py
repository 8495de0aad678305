"""An imported book's file in the data folder. It is named by its contents, so campaigns can share it."""

import hashlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path

from assistant import paths
from assistant.campaign import disk
from assistant.files.books.blocks import Book
from assistant.files.text import FileFault
from assistant.language.search.index import Index, Passage, Section, build, sentences_of

FORMAT = 1


def path_of(key: int) -> Path:
    return paths.home() / "books" / f"{key:012x}.sqlite"


def save(book: Book) -> int:
    """Returns its key. A file that is there already is replaced, since it may be damaged."""
    key = int.from_bytes(hashlib.sha256(repr((book.title, book.blocks)).encode()).digest()[:6])
    sections, passages = [Section(0, book.title, 0)], list[Passage]()
    for paragraph, block in enumerate(book.blocks):
        if not block.level:
            for text in sentences_of(block.text):
                passages.append(Passage(len(passages), *sections[-1][:2], paragraph, block.page, text))
        else:
            sections.append(Section(len(sections), block.text, block.level))
    try:
        with disk.new_file(path_of(key)) as db:
            with disk.transaction(db):
                build(db, sections, passages)
                db.execute(f"PRAGMA user_version = {FORMAT}")
            disk.remove(path_of(key))
    except disk.FAULTS as error:
        raise FileFault(f"I cannot save it in {path_of(key).parent}: {disk.cause(error)}.") from error
    return key


@lru_cache(maxsize=16)
def _counts_in(path: Path) -> dict[str, int]:
    """They cannot go stale, since the file is named by its contents."""
    return {}


@contextmanager
def opened(key: int, title: str) -> Iterator[Index]:
    again = "Import it again, or say remove the rulebook."
    if not path_of(key).exists():
        raise FileFault(f"The rulebook {title} is not on this computer. {again}")
    try:
        with closing(disk.connect_to_read(path_of(key))) as db:
            if disk.version(db) != FORMAT:
                raise FileFault(f"Another version of Tableside saved the rulebook {title}. {again}")
            yield Index(db, _counts_in(path_of(key)))
    except disk.FAULTS as error:
        raise FileFault(f"I cannot read the rulebook {title}: {disk.cause(error)}. {again}") from error
