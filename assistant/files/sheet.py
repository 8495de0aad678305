"""Character sheets as plain "Label: text" lines, which read well on a braille display."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from assistant.files.markup import from_markdown
from assistant.files.text import FileFault, checked_name, lines_of, one_line, quoted

KINDS = {"pc": "player character", "npc": "NPC", "faction": "faction", "place": "place", "mob": "mob"}
LABELS = {
    "concept": "Concept",
    "skill": "Skills",
    "frailty": "Frailty",
    "gear": "Gear",
    "goal": "Goal",
    "motive": "Motive",
    "nemesis": "Nemesis",
    "trait": "Tags",
    "relationship": "Relationships",
    "bond": "Relationship tags",
    "condition": "Conditions",
}
TAG_OF = {
    **{word: kind for kind, label in LABELS.items() for word in (kind, f"{kind}s", label.lower())},
    **{"frailties": "frailty", "flaw": "frailty", "flaws": "frailty", "weakness": "frailty", "weaknesses": "frailty"},
    **{"equipment": "gear", "inventory": "gear", "items": "gear", "motivation": "motive", "tag": "trait"},
    **{"relationship tag": "bond", "relationships, not yet earned": "relationship", "abilities": "skill"},
}
MOST_SHEETS, MOST_TAGS, MOST_LINES = 500, 200, 10_000

_ONE_EACH = ("concept", "goal", "motive", "nemesis")
_KIND_OF = {"player character": "pc", "non-player character": "npc", "location": "place"}
# The labels that give a name, and the kind that each implies.
_NAMES = {"name": "", "character name": "", "character": "", "npc": "npc"}
_NAMES |= dict.fromkeys(("protagonist", "hero", "pc"), "pc")
_OTHERS = ("kind", "type", "story", "luck", "now", "secret", "secrets", "gm secret", "gm only", "gm notes")
_KNOWN = (*TAG_OF, *_NAMES, *_OTHERS)
_BULLET = re.compile(r"(?:[-*+\u2022\u2013\u2014]|\d{1,3}[.)])\s+")
_NOTHING = ("none", "n/a", "-", "\u2013", "\u2014")
_QUOTED = r'"(?:[^"]|"")*"'


@dataclass
class Sheet:
    name: str
    kind: str = "pc"
    tags: list[tuple[str, str]] = field(default_factory=list)
    gone: bool = False
    secrets: list[str] = field(default_factory=list)


@dataclass
class _Field:
    line: int
    label: str
    """Known or not; empty for a line that has none."""
    texts: list[str]
    after_blank: bool

    @property
    def key(self) -> str:
        return re.sub(r" ?(?:#?\d{1,2}|\(s\))$", "", self.label.lower())


def write(sheet: Sheet, now: Iterable[str] = ()) -> str:
    """`now` is what a game adds to the sheet, which is for reading only."""
    lines = [f"Name: {_protected(sheet.name, listed=False)}", f"Kind: {KINDS[sheet.kind]}"]
    for kind, label in LABELS.items():
        texts = [_protected(text, listed=kind not in _ONE_EACH) for each, text in sheet.tags if each == kind]
        if texts and kind not in _ONE_EACH:
            texts = [", ".join(texts)]
        lines += (f"{label}: {text}" for text in texts)
    return "\n".join([*lines, *["Story: gone"] * sheet.gone, *(f"Now: {one_line(line)}" for line in now), ""])


def _protected(text: str, *, listed: bool) -> str:
    """In quotation marks, if it would not be read back as it is."""
    text = one_line(text)
    plain = split_tags("skill" if listed else "goal", text) == [text] and not text.lower().startswith("and ")
    unpaired = listed and re.search('["()]', re.sub(r'\([^()"]*\)', "", text))
    return text if plain and not unpaired and "**" not in text else '"' + text.replace('"', '""') + '"'


def split_tags(kind: str, text: str) -> list[str]:
    """A list is cut at its semicolons if it has any, or else its commas; never inside brackets or quotation marks."""
    parts = [text]
    if kind not in _ONE_EACH:
        masked = re.sub(rf"(?:^|(?<=[,;]))\s*{_QUOTED}|\([^()]*\)|\d,\d{{3}}", lambda found: "_" * len(found[0]), text)
        cuts = [-1, *(at for at, char in enumerate(masked) if char == (";" if ";" in masked else ",")), len(text)]
        parts = [text[start + 1 : end] for start, end in pairwise(cuts)]
        parts[-1] = parts[-1].strip().removeprefix("and ") if parts[1:] else parts[-1]
    parts = [part.strip() for part in parts if part.strip() and part.strip().lower() not in _NOTHING]
    return [text for part in parts if (text := one_line(_unquoted(part)))]


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, text) else from_markdown(text, rolls=False)


def _labelled(line: str) -> tuple[str, str]:
    """A line's label, if it has one, and the rest."""
    bare = line.lstrip("#>| \t")
    for mark in (r"[:\uff1a]", r"\t|=|\|| [-\u2013\u2014] ", "$"):
        label, *rest = re.split(mark, bare, maxsplit=1)
        marked = label.lstrip().startswith(("**", "__")) and not label.rstrip().endswith(("**", "__"))
        label = one_line(label.strip("*_ \t"))
        known = _Field(0, label, [], False).key in _KNOWN
        if rest and (known or (mark[0] == "[" and 0 < len(label.split()) <= 3)):
            text = rest[0].lstrip("*_") if marked else rest[0]
            return label, (text.strip("| \t") if line.startswith("|") else text).strip()
    return "", line.lstrip("# ")


def _fields(text: str) -> list[_Field]:
    # The first stands in for what is above the top line.
    fields, after_blank = [_Field(0, "", [], False)], False
    for number, raw in lines_of(text, MOST_LINES):
        line, above = raw.strip(), fields[-1]
        if not line.strip("-=_*|: ") or line.startswith("```"):
            after_blank = True
            continue
        bullet = _BULLET.match(line)
        item = line[bullet.end() :] if bullet else line
        label, rest = _labelled(item)
        found = _Field(number, label, [rest] * bool(rest), after_blank)
        set_off = after_blank and above.texts and not raw[0].isspace()
        under = bullet or not (label or set_off or line.startswith("#"))
        if under and above.label and above.key not in _NAMES and found.key not in _KNOWN:
            unfinished = above.texts and (above.texts[-1].endswith((",", ";")) or TAG_OF.get(above.key) in _ONE_EACH)
            wrapped = above.texts and not bullet and (unfinished or item[0].islower())
            above.texts.append(f"{above.texts.pop()} {item}" if wrapped else item)
        elif above.key in _NAMES and not above.texts and not label:
            above.texts.append(rest)
        else:
            fields.append(found)
        after_blank = False
    return fields[1:]


def looks_like(text: str) -> bool:
    fields = _fields(text[:10_000])
    filled = [each.key for each in fields if each.key in _KNOWN and each.texts]
    # A table may well have the words Gear and Goal among its rows, or a row such as "3. Goal: revenge".
    marked = re.search(r"(?m)^\s*#|[:\uff1a\t=|]| [-\u2013\u2014] ", text[:10_000])
    numbered = re.search(r"(?m)^\s*(?:\d+[.)]?\s.*:|d\d+\s)", text[:10_000])
    if not marked or (numbered and not {"name", "concept"} & set(filled)):
        return False
    if not any(key in TAG_OF for key in filled):
        return "name" in filled and ("kind" in filled or len(fields) < 3)
    return len(filled) > 1 or len(fields) < 3


def parse(text: str, name: str) -> tuple[list[Sheet], list[str]]:
    """The sheets, and notes on how they were read. A lone sheet that gives no name takes this one."""
    notes: list[str] = []
    groups = _grouped(_fields(text))
    if len(groups) > MOST_SHEETS:
        raise FileFault(f"It has over the limit of {MOST_SHEETS} sheets a file.")
    return [_sheet(group, name, notes) for group in groups], list(dict.fromkeys(notes))


def _grouped(fields: list[_Field]) -> list[list[_Field]]:
    if not any(each.label for each in fields):
        raise FileFault('It has no lines such as "Skills: Archer, Tracker".')
    if not any(each.key in _NAMES for each in fields):
        # With no Name lines, a bare line above some labels is the name.
        for each, below in pairwise(fields):
            if not each.label and below.label and each.texts and not re.search(r"(?i)\bsheet$", each.texts[0]):
                each.label = "name"
    names = [each for each in fields if each.key in _NAMES]
    if len(names) < 2:
        return [fields]
    leads = next(each for each in fields if each.label) is names[0]
    blocks = _cut(fields, [each.after_blank for each in fields])
    if all(sum(each.key in _NAMES for each in block) == 1 for block in blocks):
        return blocks
    if not leads:
        place = f"Line {names[1].line}"
        raise FileFault(f"{place} has a second name, and I cannot tell where its sheet starts. Put each name first.")
    return _cut(fields, [each.key in _NAMES and each is not names[0] for each in fields])


def _cut(fields: list[_Field], starts: list[bool]) -> list[list[_Field]]:
    cuts = [at for at, start in enumerate(starts) if start or at == 0]
    return [fields[start:end] for start, end in pairwise([*cuts, len(fields)])]


def _sheet(fields: list[_Field], name: str, notes: list[str]) -> Sheet:
    sheet = Sheet(name)
    for each in fields:
        key, place, whole = each.key, f"Line {each.line}", one_line(" ".join(each.texts))
        near = difflib.get_close_matches(key, _KNOWN, 1, 0.82) if key not in _KNOWN else []
        if near and near[0] not in _NAMES:
            key = near[0]
            notes.append(f"I read {each.label} as {key}.")
        if key in _NAMES:
            sheet.name, sheet.kind = checked_name("".join(split_tags("goal", whole)), place), _NAMES[key] or sheet.kind
        elif key in ("kind", "type") and (kind := _KIND_OF.get(whole.lower(), whole.lower())) in KINDS:
            sheet.kind = kind
        elif key == "story" and whole.lower() == "gone":
            sheet.gone = True
        elif key in TAG_OF:
            add_tags(sheet, TAG_OF[key], [whole] if TAG_OF[key] in _ONE_EACH else each.texts, place)
        elif "secret" in key or key.startswith("gm"):
            sheet.secrets += [whole] * bool(whole)
        elif key in ("luck", "now") or not key:
            if whole != "6" and len(notes) < 5:
                notes.append(f"I left out line {each.line}, {quoted(f'{each.label} {whole}')}.")
        elif whole:
            sheet.tags.append(("trait", f"{each.label}: {whole}"))
            notes.append(f"I kept {each.label} as a tag.")
    sheet.name = checked_name(sheet.name, f"Line {fields[0].line}")
    if len(sheet.tags) > MOST_TAGS:
        raise FileFault(f"{sheet.name} has over the limit of {MOST_TAGS} tags.")
    return sheet


def add_tags(sheet: Sheet, kind: str, texts: list[str], place: str) -> None:
    for tag in ((kind, tag) for text in texts for tag in split_tags(kind, text)):
        if tag in sheet.tags:
            continue
        if kind in _ONE_EACH and any(held == kind for held, _ in sheet.tags):
            raise FileFault(f"{place} gives a second {kind}. Start each character with its own name line.")
        if len(sheet.tags) >= MOST_TAGS:
            raise FileFault(f"{place} is over the limit of {MOST_TAGS} tags a character.")
        sheet.tags.append(tag)
