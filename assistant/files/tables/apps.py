"""The JSON that other programs keep tables in: Foundry, Mythic, Datasworn and Loner Assistant."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from typing import Any

from assistant.files.markup import from_html, from_markdown
from assistant.files.tables.draft import Draft, Entry, described
from assistant.files.text import LONGEST_LINE, FileFault
from assistant.rules.random_table import MOST_ROWS, fold

Json = dict[str, Any]

_FOUNDRY_LINK = re.compile(r"@(\w{1,20})\[([^\[\]]{1,300})\](?:\{([^{}]{0,300})\})?")
_FOUNDRY_ROLL = re.compile(r"\[\[/\w{1,10} ([^\[\]#]{1,100})(?:#[^\[\]]{0,100})?\]\](?:\{[^{}]{0,300}\})?")
_TEMPLATE = re.compile(r"\{\{\w{1,10}[:>]([^{}]{1,300})\}\}")
_MOST_AGAIN = 10
_PLAIN = (str, int, float)


def read(data: Any, notes: list[str]) -> list[Draft]:
    if isinstance(data, list) and data and all(isinstance(each, dict) and _reader(each) for each in data):
        return [draft for each in data for draft in read(each, notes)]
    if isinstance(data, list):
        return [Draft(_entries(data, ""))]
    if isinstance(data, dict) and (reader := _reader(data)):
        if data.get("replacement") is False:
            notes.append("Its rows can come up again: I do not use them up.")
        return list(reader(data))
    if isinstance(data, dict) and isinstance(data.get("tables"), list):
        return read(data["tables"], notes)
    raise FileFault("It is JSON, but not a Foundry, Mythic or Datasworn table, or an exported campaign.")


def _reader(data: Json) -> Any:
    if {"datasworn_version", "oracles", "rows", "contents"} & data.keys():
        return _datasworn
    if "results" in data:
        return _foundry
    return _mythic if "entries" in data else None


def _text(data: Json, *keys: str) -> str:
    """The first of these that is filled."""
    texts = (str(data[key]) for key in keys if type(data.get(key)) in _PLAIN)
    return next(filter(None, texts), "")[: LONGEST_LINE + 1]


def _list(data: Json, key: str) -> list[Any]:
    value = data.get(key)
    if value is not None and not isinstance(value, list):
        raise FileFault(f"Its {key} should be a list.")
    if len(value or ()) > MOST_ROWS:
        raise FileFault(f"It has {len(value or ()):,} rows, which is over the limit of {MOST_ROWS:,} a table.")
    return value or []


def _rows(values: list[Any], of: str) -> Iterator[tuple[str, Json]]:
    for at, value in enumerate(values, 1):
        place = f"Row {at}{f' of {of[:60]}' if of else ''}"
        if type(value) not in (dict, *_PLAIN):
            raise FileFault(f"{place} is neither text nor an object.")
        yield place, value if isinstance(value, dict) else {"text": value}


def _span(row: Json, place: str) -> str:
    ends = row.get("range", row.get("roll", row))
    if isinstance(ends, dict):
        ends = [ends[key] for key in ("min", "max") if key in ends]
    if ends is None or type(ends) in (str, int):
        return str(ends or "")
    if not isinstance(ends, list) or len(ends) > 2 or any(type(end) not in _PLAIN for end in ends):
        raise FileFault(f"{place}: its range should be two whole numbers.")
    return "-".join(map(str, ends))


def _targets(data: Json, key: str) -> list[str]:
    targets = [data[key]] if isinstance(data.get(key), str) else _list(data, key)
    named = ((_text(target, "text", "target", "id", "tableId"), target) for _, target in _rows(targets, key))
    return [name for name, target in named if name for _ in range(_count(target, "count"))]


def _count(data: Json, key: str) -> int:
    count = _text(data, key).strip() or "1"
    if count not in map(str, range(_MOST_AGAIN + 1)):
        raise FileFault(f"Its {key} should be a whole number, up to {_MOST_AGAIN}.")
    return int(count)


def _entries(values: list[Any], of: str) -> list[Entry]:
    entries = []
    for place, row in _rows(values, of):
        span = _span(row, place)
        if span != "0-0" and row.get("disabled") is not True:
            text = described(_text(row, "result", "text", "name", "value"), _text(row, "description"))
            entries.append(Entry(place, text, span, _text(row, "weight"), tuple(_targets(row, "entryRollOn"))))
    return entries


def _mythic(data: Json) -> Iterator[Draft]:
    name, id_ = _text(data, "displayName", "name"), _text(data, "id")
    draft = Draft(name=name, ids=(id_,) * bool(id_), dice=_text(data, "rollType", "formula").replace("random", ""))
    if "rollType" in data:
        # Loner Assistant's 2d6 is a grid.
        draft.dice = draft.dice.replace("2d6", "d66")
        lines = _text(data, "entries").splitlines() or _list(data, "entries")
        mark = "|" if draft.dice == "d66" else "\n"
        rows = [line if isinstance(line, list) else str(line).split(mark) for line in lines]
        draft.entries = _entries([cell for row in rows for cell in row if str(cell).strip()], "")
        yield draft
        return
    draft.entries = _entries(_list(data, "entries"), "")
    if ends := re.fullmatch(r"(\d{1,7}) (\d{1,7})", f"{_text(data, 'rangeStart')} {_text(data, 'rangeEnd')}"):
        draft.dice = f"d{int(ends[2]) - int(ends[1]) + 1}{int(ends[1]) - 1:+}"
    targets = _targets(data, "tableRollOn")
    draft.then = tuple(target for target in targets if target != id_)
    draft.times += min(targets.count(id_), _MOST_AGAIN)
    second = _entries(_list(data, "entries2"), "entries2")
    # A meaning table of Mythic GME Adventures gives two words.
    if second:
        draft.then = (f"{id_ or name or fold(second[0].text)} second word",)
    elif id_ and all(isinstance(entry, str) for entry in data["entries"] or ()):
        draft.times = 2
    # A draft with no entries is passed over.
    yield from (draft, Draft(second, name, ids=draft.then, part="second word"))


def _foundry(data: Json) -> Iterator[Draft]:
    stats, flags = data.get("_stats"), data.get("flags")
    source = stats.get("exportSource") if isinstance(stats, dict) else None
    core = flags.get("core") if isinstance(flags, dict) else None
    ids = [_text(each, "_id", "uuid", "sourceId") for each in (data, source, core) if isinstance(each, dict)]
    draft = Draft(name=_text(data, "name"), dice=_text(data, "formula"))
    draft.ids = tuple(id_.rpartition(".")[2] for id_ in ids if id_)
    for place, row in _rows(_list(data, "results"), ""):
        name = _text(row, "name")
        text = described(_foundry_text(name, markup=False), _foundry_text(_text(row, "description", "text")))
        uuid = _text(row, "documentUuid") or f"{_text(row, 'documentCollection')}.{_text(row, 'documentId')}"
        if "rolltable" in fold(uuid) and row.get("type") not in (0, "text"):
            text = _link(uuid, name or text)
        draft.entries.append(Entry(place, text, _span(row, place), _text(row, "weight")))
    if not any(entry.span for entry in draft.entries) and any(entry.weight for entry in draft.entries):
        draft.dice = ""
    yield draft


def _link(uuid: str, words: str) -> str:
    return f"[[{uuid.rpartition('.')[2]}|{re.sub(r'[][]', '', words.strip())[:200] or 'another table'}]]"


def _foundry_text(text: str, *, markup: bool = True) -> str:
    def link(found: re.Match[str]) -> str:
        if "RollTable" in found[0]:
            return _link(found[2], found[3] or "")
        return found[3] or ("a linked document" if found[1] == "UUID" else found[2].rpartition(".")[2])

    return _FOUNDRY_LINK.sub(link, _FOUNDRY_ROLL.sub(r"[[\1]]", from_html(text) if markup else text)).strip()


def _datasworn(data: Json) -> Iterator[Draft]:
    found = list(_oracles(data, ()))
    # Many tables are called Feature or Peril; their collections' names tell them apart.
    for depth in range(1, 6):
        taken = Counter(fold(draft.name) for _, draft in found)
        for above, draft in found:
            if taken[fold(draft.name)] > 1 and len(above) >= depth:
                draft.name = f"{above[-depth]} {draft.name}"
    return (draft for _, draft in found)


def _oracles(node: Json, above: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Draft]]:
    name, id_ = _text(node, "name"), _text(node, "_id")
    if "rows" in node:
        draft = Draft(name=name, dice=_text(node, "dice"), ids=(id_,) * bool(id_))
        for place, row in _rows(_list(node, "rows"), name):
            # A row with no range is only for show.
            if row.get("roll", row.get("min", row)) is not None:
                draft.entries.append(_oracle_row(place, row, id_))
        yield above, draft
    for key in ("oracles", "contents", "collections"):
        children = node.get(key) or {}
        for child in children.values() if isinstance(children, dict) else _list(node, key):
            if not isinstance(child, dict):
                raise FileFault(f"Its {key} should hold objects.")
            yield from _oracles(child, (*above, name) if name else above)


def _oracle_row(place: str, row: Json, own_id: str) -> Entry:
    template = _text(row["template"], "text") if isinstance(row.get("template"), dict) else ""
    texts = (template or _text(row, "text", "result"), _text(row, "text2"), _text(row, "text3"))
    text = reduce(described, (from_markdown(text, rolls=False) for text in texts))
    text = _TEMPLATE.sub(lambda slot: f"[[{slot[1]}|{slot[1].rpartition('/')[2].replace('_', ' ')}]]", text)
    entry = Entry(place, text, _span(row, place))
    for _, roll in _rows(_list(row, "oracle_rolls"), place):
        target, count = _text(roll, "oracle"), _count(roll, "number_of_rolls")
        if target in ("", own_id):
            entry.again = min(entry.again + count, _MOST_AGAIN)
        elif roll.get("auto") is not False and target not in template:
            entry.then += (target,) * count
    return entry
