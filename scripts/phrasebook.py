"""Writes docs/what-can-i-say.md from the grammars' examples. Run: .venv/bin/python scripts/phrasebook.py"""

from pathlib import Path

from assistant.engine import catalog

PAGE = Path(__file__).resolve().parent.parent / "docs/what-can-i-say.md"
EVERY_GAME = "Every game"
_TWINS = ("Ensemble", "Loner")

_OPENING = """# What can I say?

One plain way to say each thing, typed or spoken; many other wordings work too. The names are examples, so use your own.
In play, "help topics" lists these headings and "help with dice" reads one out.

This page is generated from `grammars/` by `.venv/bin/python scripts/phrasebook.py`.
"""


def _examples(game_id: str) -> dict[str, tuple[str, str]]:
    """Each example, with its topic and its intent."""
    intents = catalog.game(game_id).parser.grammar.intents.values()
    return {example: (intent.topic or "at any time", intent.name) for intent in intents for example in intent.examples}


def page() -> str:
    games = {catalog.game(game_id).title: _examples(game_id) for game_id in catalog.game_ids()}
    groups = {EVERY_GAME: list(games), " and ".join(_TWINS): list(_TWINS), **{title: [title] for title in games}}
    sections: dict[str, dict[str, dict[str, list[str]]]] = {}
    # An example is listed under the widest group of games that share it.
    for heading, titles in groups.items():
        for example, (topic, intent) in list(games[titles[0]].items()):
            if all(example in games[title] for title in titles):
                sections.setdefault(heading, {}).setdefault(topic, {}).setdefault(intent, []).append(example)
                for title in titles:
                    del games[title][example]
    parts = [_OPENING]
    for heading, topics in sections.items():
        parts.append(f"## {heading}\n")
        for topic, lines in sorted(topics.items()):
            parts.append(f"### {topic[0].upper()}{topic[1:]}\n")
            parts.append("".join(f"- {', '.join(f'`{example}`' for example in line)}\n" for line in lines.values()))
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
