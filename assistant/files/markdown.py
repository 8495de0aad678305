"""The journal in plain sentences, as Markdown."""

import re
from collections.abc import Iterator

from assistant.files.journal import Journal, Passage, date
from assistant.files.text import one_line

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_SPECIAL = re.compile(r"[<>\\`*_\[\]|#~$]|&(?=#?\w+;)|=(?==)|%(?=%)")
_STARTS_A_BLOCK = re.compile(r"^(\d{1,9}(?=[.)])|(?=[-+=]))")


def write(journal: Journal) -> Iterator[str]:
    yield f"# {_text(journal.name)}\n\nA campaign of {_text(journal.game)}.\n"
    for number, session in enumerate(journal.sessions, 1):
        yield f"\n## Session {number}\n*Date: {date(session.start)}*\n"
        for scene in session.scenes:
            if scene.number:
                frame = f": {_text(scene.frame)}" * bool(scene.frame)
                yield f"\n### Scene {scene.number}{', continued' * scene.continued}{frame}\n"
            yield from (f"\n{_passage(passage)}\n" for passage in scene.passages)
    yield "\n## On the table now\n"
    for group in dict.fromkeys(mark.group for mark in journal.now):
        yield f"\n### {_text(group[:1].upper() + group[1:])}\n\n"
        for mark in (mark for mark in journal.now if mark.group == group):
            yield f"- {_text(f'{mark.label}: {mark.value}' if mark.value else mark.label)}\n"


def _passage(passage: Passage) -> str:
    if passage.note:
        return f"Note: {_text(passage.note)}"
    said = f"{passage.speaker}: {passage.said}" if passage.speaker else passage.said[:1].upper() + passage.said[1:]
    said += "" if said.rstrip().endswith(tuple(".?!")) else "."
    return f"*{_text(said)}* {_text(passage.reply)}"


def _text(text: str) -> str:
    """On one line, with nothing that Markdown or HTML would act on."""
    escaped = _SPECIAL.sub(lambda found: _ENTITIES.get(found[0], f"\\{found[0]}"), one_line(text))
    return _STARTS_A_BLOCK.sub(r"\1\\", escaped)
