"""Finds the tables in a text or Markdown file, among its headings and prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from assistant.files.markup import from_markdown
from assistant.files.tables import columns, lists, separated, spans
from assistant.files.tables.draft import Draft, is_result_word, split_title
from assistant.files.text import Line
from assistant.rules.random_table import fold

_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_DIVIDER = re.compile(r"(?=.*[|+])[ \t|:+]*[-=\u2013\u2014][-=\u2013\u2014 \t|:+]*")
_NOISE = re.compile(r"(?:```|~~~).*|(?:[-*_=] ?){3,}|<!--.*-->|table_type\s*:.*", re.IGNORECASE)
_BLOCK_ID = re.compile(r"\^([\w-]+)")
_LISTED = re.compile(r"\s*\d+(?:, ?\d+)+[.):]\s")
_BAR = re.compile(r"(?<!\\)\|")


@dataclass
class _Section:
    heading: str = ""
    lines: list[Line] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)

    def has_structure(self) -> bool:
        return any(_DIVIDER.fullmatch(text) or lists.is_marked(text) for _, text in self.lines)


def read_separated(lines: list[Line], stem: str, left_out: list[int], *, upper_bounds: bool) -> list[Draft]:
    """A file that calls itself CSV. With `upper_bounds`, a lone number ends its row's range."""
    stated = re.fullmatch(r'"?sep=(.)"?[,;]*', lines[0][1].strip(" "), re.IGNORECASE) if lines else None
    lines = [line for line in lines[bool(stated) :] if not re.match(r"table_type\s*:", line[1], re.IGNORECASE)]
    mark = stated[1] if stated and stated[1] in ",;|\t:" else separated.separator(lines, surely=True)
    rows = separated.cells(lines, mark) if mark else []
    if not any(sum(bool(cell.strip()) for cell in cells) > 1 for _, cells in rows):
        single = separated.one_column(lines)
        return _in_sections(single[_header_rows(single, stem, left_out) :], stem, left_out, markdown=False)
    drafts = columns.read(rows, left_out, joint=_joint(mark))
    for draft in drafts if upper_bounds else ():
        ends = [int(entry.span) for entry in draft.entries if entry.span.isdecimal() and len(entry.span) < 8]
        if len(ends) == len(draft.entries) and ends == sorted(set(ends)) and ends[0]:
            for entry, before in zip(draft.entries, [0, *ends], strict=False):
                entry.span = f"{before + 1}-{entry.span}"
    return drafts


def _header_rows(column: list[Line], stem: str, left_out: list[int]) -> int:
    """A lone column's header is a word such as Result, or "Smell" in a file called Harbour Smells."""
    noun = fold("".join(stem.split()[-1:])).rstrip("s")
    for at, (_, text) in enumerate(column[:5]):
        set_off = at == 0 or column[at][0] > column[0][0] + at or column[at - 1][1].startswith("#")
        if set_off and (is_result_word(text) or fold(text).rstrip("s") == noun):
            left_out += (number for number, _ in column[: at + 1])
            return at + 1
    return 0


def _joint(mark: str | None) -> str:
    return "; " if mark == ";" else ", "


def read(lines: list[Line], stem: str, left_out: list[int], *, markdown: bool) -> list[Draft]:
    lines, name = _without_front_matter(lines)
    markdown = markdown or any(_DIVIDER.fullmatch(text) for _, text in lines)
    drafts = _in_sections(lines, stem, left_out, markdown)
    if name and len(drafts) == 1:
        drafts[0].titles.append(drafts[0].name)
        drafts[0].name = name
    for entry in (entry for draft in drafts for entry in draft.entries) if markdown else ():
        entry.text = from_markdown(entry.text)
    return drafts


def _without_front_matter(lines: list[Line]) -> tuple[list[Line], str]:
    texts = [text.strip() for _, text in lines[:100]]
    start = next((at for at, text in enumerate(texts) if text), 0)
    if texts[start : start + 1] != ["---"] or "---" not in texts[start + 1 :]:
        return lines, ""
    end = texts.index("---", start + 1)
    pairs = (text.split(":", 1) for text in texts[start:end] if ":" in text)
    keys = {key.strip(): value.strip(" \"'") for key, value in pairs}
    return (lines[end + 1 :], keys.get("name") or keys.get("title", "")) if keys else (lines, "")


def _sections(lines: list[Line], markdown: bool) -> Iterator[_Section]:
    section = _Section()
    for number, raw in lines:
        raw = re.sub(r"^\s*(?:> ?)+(?![=\d])", "", raw) if markdown else raw
        text = raw.strip()
        above = section.lines[-1][1].strip() if section.lines else ""
        alone = len(section.lines) == 1 or (len(section.lines) > 1 and not section.lines[-2][1].strip())
        # In the forum style, ### under a title starts its description.
        if (heading := _HEADING.fullmatch(text)) and (markdown or heading[1] != "###" or not (above and alone)):
            yield section
            section = _Section(heading[2].rstrip("# "))
        elif re.fullmatch(r"={3,}|-{3,}", text) and above and alone and not lists.is_marked(above):
            section.lines.pop()
            yield section
            section = _Section(above)
        elif block := _BLOCK_ID.fullmatch(text):
            section.ids.append(block[1])
        else:
            section.lines.append((number, "" if _NOISE.fullmatch(text) else raw))
    yield section


def _in_sections(lines: list[Line], stem: str, left_out: list[int], markdown: bool) -> list[Draft]:
    sections = [section for section in _sections(lines, markdown) if any(text.strip() for _, text in section.lines)]
    structured = markdown and any(section.has_structure() for section in sections)
    drafts = []
    for section in sections:
        if structured and not section.has_structure():
            left_out += (number for number, text in section.lines if text.strip())
            continue
        name, dice = split_title(from_markdown(section.heading))
        found = list(_in_section(section, stem, left_out))
        for at, draft in enumerate(found):
            draft.name, draft.dice = draft.name or name, draft.dice or dice
            draft.titles += [name] * (len(found) == 1)
            draft.ids += tuple(section.ids[at : at + 1]) if len(section.ids) == len(found) else ()
        drafts += found
    return drafts


def _in_section(section: _Section, stem: str, left_out: list[int]) -> Iterator[Draft]:
    lines = section.lines
    if any(_DIVIDER.fullmatch(text) for _, text in lines):
        yield from _piped(lines, stem, left_out)
    elif not any(_LISTED.match(text) for _, text in lines[:20]) and (mark := separated.separator(lines, surely=False)):
        rows = separated.cells(lines, mark)
        if _several(rows):
            yield from lists.read(lines, stem, left_out, titled=bool(section.heading))
        else:
            yield from columns.read(rows, left_out, joint=_joint(mark))
    else:
        plain = [(n, re.sub(r"^(\s*(?:[-*+] )?)\*\*([^*]{1,200})\*\*", r"\1\2", text)) for n, text in lines]
        yield from lists.read(plain, stem, left_out, titled=bool(section.heading))


def _several(rows: list[columns.Cells]) -> bool:
    """Whether the numbers start again, under another title."""
    firsts = [cells[0].strip() for _, cells in rows if cells and cells[0].strip()]
    return sum(not spans.looks_like(above) for above, cell in pairwise(firsts) if re.match(r"0*1\b", cell)) > 1


def _piped(lines: list[Line], stem: str, left_out: list[int]) -> Iterator[Draft]:
    """A table runs from the line above a divider until the next table or prose; blank lines do not end it."""
    filled = [(number, text.strip()) for number, text in lines if text.strip()]
    ruled = [bool(_DIVIDER.fullmatch(text)) for _, text in filled] + [False]
    blocks: list[tuple[list[Line], list[Line]]] = [([], [])]
    for at, line in enumerate(filled):
        prose, table = blocks[-1]
        barred = "|" in line[1]
        heads = barred and ruled[at + 1] and not spans.looks_like(line[1].strip("| ").partition("|")[0].strip())
        if ruled[at]:
            continue
        if table and (heads or not barred):
            prose, table = [], []
            blocks.append((prose, table))
        (table if barred and (table or ruled[at + 1]) else prose).append(line)
    for prose, table in blocks:
        if sum(lists.is_marked(text) for _, text in prose) > 1:
            yield from lists.read([line for line in prose if lists.is_marked(line[1])], stem, left_out, titled=True)
            prose = [line for line in prose if not lists.is_marked(line[1])]
        left_out += (number for number, _ in prose)
        rows = [(number, _cells(text)) for number, text in table]
        for draft in columns.read(rows, left_out, headed=bool(rows and any(rows[0][1])), joint=" | "):
            title, dice = split_title(prose[-1][1]) if prose else ("", "")
            draft.titles[:0] = [title] * (not title.endswith("."))
            draft.dice = draft.dice or dice
            yield draft


def _cells(text: str) -> list[str]:
    # A bar inside [[a link|its words]] does not end a cell.
    guarded = re.sub(r"\[\[[^\[\]]{1,300}\]\]", lambda link: _BAR.sub(r"\\|", link[0]), text)
    cells = [cell.strip().replace("\\|", "|") for cell in _BAR.split(guarded.removeprefix("|"))]
    return [bold[2] if (bold := re.fullmatch(r"(\*\*|__)([^*_]+)\1", cell)) else cell for cell in cells]
