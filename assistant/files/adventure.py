"""Reads an adventure written to Ensemble's template. docs/adventures.md describes the file."""

import re
from dataclasses import dataclass, field

from assistant.files.sheet import MOST_LINES, MOST_SHEETS, TAG_OF, Sheet, add_tags
from assistant.files.text import FileFault, checked_name, lines_of, one_line

_PROSE = ("premise", "imbalance", "pressures", "opening")
_SECTIONS = {
    **{name: name for name in (*_PROSE, "title", "factions", "locations", "threads", "clocks", "npcs")},
    **{"adventure": "title", "pressure": "pressures", "opening scene": "opening"},
    **{"places": "locations", "open threads": "threads"},
    **dict.fromkeys(("secret", "secrets", "spoiler", "spoilers", "truth", "the truth"), "secrets"),
    **dict.fromkeys(("gm", "gm secret", "gm secrets", "gm only", "gm note", "gm notes", "for the gm"), "secrets"),
}
_SHEETS = {"character": "pc", "pc": "pc", "solo character": "solo", "npc": "npc"}
_BULLET = re.compile(r"(?:[-*\u2022\u2013\u2014]|\d+[.)])\s+")
_MARKED = re.compile(r"[#*]|[^\d:]{3,30}:|[A-Z ]{5,30}$")
_LABELLED = re.compile(r"[*_]*[A-Z]\w*(?: \w+){0,2}[*_]*:")
_HARMLESS = ("tone", "genre", "setting", "theme", "themes", "hook", "background")
_SECRET = re.compile(r"[(\[]?\b(?:gm secret|secret|gm only|gm note|gm)s?\s*:\s*", re.IGNORECASE)
_FACTION_PART = re.compile(
    r"(?:^|[,;.]\s*(?:and |but )?)(wants?|has|have|won['\u2019]t|will not)\b:?\s*", re.IGNORECASE
)


@dataclass
class Adventure:
    title: str = ""
    premise: str = ""
    imbalance: str = ""
    pressures: str = ""
    opening: str = ""
    sheets: list[Sheet] = field(default_factory=list)
    threads: list[str] = field(default_factory=list)
    clocks: list[tuple[str, int]] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)


@dataclass
class _Item:
    line: int
    section: str
    text: str


def _heading(line: str) -> tuple[str, str]:
    """A line's label in lower case, without Markdown's marks, and what follows its colon."""
    label, _, rest = line.partition(":")
    bare = re.sub(r"\(.*\)|[#*_]", "", label).replace("'s", "").replace("\u2019s", "")
    return " ".join(bare.lower().split()), rest.lstrip("*_ \t").strip()


def looks_like(text: str) -> bool:
    """Even with no Premise, so that its secrets never end up as rows of a table."""
    lines = [line.strip() for line in text[:200_000].split("\n")]
    marked = {_SECTIONS.get(_heading(line[:200])[0]) for line in lines if _MARKED.match(line)}
    parts = marked & {*_PROSE, "factions", "threads", "clocks"}
    if "premise" in parts or len(parts) > 2 or (parts and "secrets" in marked):
        return True
    plain = {_SECTIONS.get(line.lower()) for line in lines}
    return "premise" in plain and len(plain) > 2


def parse(text: str) -> Adventure:
    adventure = Adventure()
    for item in _items(text):
        if item.section != "secrets":
            item.text, *hidden = _SECRET.split(item.text, maxsplit=1)
            item.text = item.text.rstrip(" ,;")
            about = item.text.partition(":")[0].strip("*_") + ": " if ":" in item.text else ""
            adventure.secrets += (about + secret.rstrip(")]") for secret in hidden)
        if item.text:
            _take(adventure, item)
        if len([*adventure.sheets, *adventure.threads, *adventure.clocks, *adventure.secrets]) > MOST_SHEETS:
            raise FileFault(f"Line {item.line} is over the limit of {MOST_SHEETS} entries an adventure.")
    if not adventure.premise:
        raise FileFault("It has no Premise.")
    return adventure


def _items(text: str) -> list[_Item]:
    """Each entry with its section. A line that only continues the one above is joined to it."""
    items: list[_Item] = []
    section, in_sheet, open_item, inline = "title", False, False, False
    for number, raw in lines_of(text, MOST_LINES):
        line = one_line(raw)
        bullet = _BULLET.match(line)
        line = line[bullet.end() :] if bullet else line
        label, rest = _heading(line)
        may_be_labelled = label == "luck" if in_sheet else not inline or section not in _PROSE or label in _HARMLESS
        if not line.strip("-=_*#"):
            open_item = False
        elif bullet and section == "secrets" and not in_sheet:
            # Whatever word it starts with, it does not end the secrets.
            items.append(_Item(number, section, line))
            open_item = True
        elif in_sheet and rest and _SECTIONS.get(label) == "secrets":
            section, open_item = "secrets", True
            items.append(_Item(number, section, rest))
        elif (label in _SHEETS and rest) or (in_sheet and label in TAG_OF):
            section, in_sheet, open_item = label, True, True
            items.append(_Item(number, section, rest))
        elif label in _SECTIONS and not (bullet and label == "secret"):
            section, in_sheet, open_item, inline = _SECTIONS[label], False, bool(rest), bool(rest)
            items += [_Item(number, section, rest)] if rest else []
        elif items and not bullet and (raw.lstrip().startswith("#") or line.endswith(":")):
            # What follows an unknown heading might be a secret, so it is never guessed at.
            raise FileFault(f"Line {number}: I do not know the heading {line.strip('#: ')}.")
        elif not bullet and _LABELLED.match(line) and not may_be_labelled:
            raise FileFault(f"Line {number}: I do not know the heading {line.partition(':')[0].strip('*_')}.")
        elif in_sheet and label == "luck":
            open_item = False
        elif open_item and not bullet and (raw[0].isspace() or line[0].islower() or section in _PROSE):
            items[-1].text += f" {line}"
        else:
            items.append(_Item(number, section, line.lstrip("# ")))
            open_item = True
    return items


def _take(adventure: Adventure, item: _Item) -> None:
    section, text = item.section, item.text
    if section == "title":
        adventure.title = adventure.title or text
    elif section in _PROSE:
        before = getattr(adventure, section)
        joint = "" if not before else " " if before.endswith((".", "?", "!")) else ". "
        setattr(adventure, section, before + joint + text)
    elif section == "secrets":
        adventure.secrets.append(text)
    elif section == "threads":
        adventure.threads += (thread.strip() for thread in re.split(r"(?<=\?)\s+|;", text) if thread.strip())
    elif section in _SHEETS:
        adventure.sheets.append(Sheet(checked_name(text, f"Line {item.line}"), _SHEETS[section]))
    elif section in TAG_OF:
        if not adventure.sheets:
            raise FileFault(f"Line {item.line} has no character's name above it.")
        add_tags(adventure.sheets[-1], TAG_OF[section], [text], f"Line {item.line}")
    else:
        _take_named(adventure, item)


def _take_named(adventure: Adventure, item: _Item) -> None:
    name, *about = (part.strip("* \t") for part in re.split(r":|\s[-\u2013\u2014]\s", item.text, maxsplit=1))
    rest = about[0].rstrip(".") if about else ""
    if not name:
        raise FileFault(f"Line {item.line}: a name must come before the colon.")
    name = checked_name(name, f"Line {item.line}")
    if item.section == "clocks":
        size = re.fullmatch(r"(\d{1,4}|four|six)( boxes)?", rest.lower() or "4")
        if size is None:
            raise FileFault(f"Line {item.line}: a Clock is its name, a colon, and its number of boxes.")
        adventure.clocks.append((name, {"four": 4, "six": 6}.get(size[1]) or int(size[1])))
    elif item.section == "factions":
        concept, *parts = _FACTION_PART.split(rest)
        tags = [("concept", concept)] if concept else []
        for verb, text in zip(parts[::2], parts[1::2], strict=True):
            wants, has = verb.lower().startswith("wa"), verb.lower().startswith("ha")
            tags.append(("goal", text) if wants else ("trait", f"{'Has' if has else 'Will not'} {text}"))
        adventure.sheets.append(Sheet(name, "faction", tags))
    else:
        kind, tag = ("place", "trait") if item.section == "locations" else ("npc", "concept")
        adventure.sheets.append(Sheet(name, kind, [(tag, rest)] if rest else []))
