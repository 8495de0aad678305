"""Remarks that mean something only straight after a turn: "that will do" after an idea, "I was talking to the cat"."""

import re
from itertools import islice

from assistant.commands.dice.idea import ideas_of
from assistant.dialogue.remarks import commands_in
from assistant.engine.play import Play
from assistant.language.learned.labels import HANDLERS, WORDS, Miss, Talk
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Reading, Request
from assistant.language.match.replies import Phrasing, remark_in
from assistant.language.words.tokens import words_of

_KEEP = Request("keep_idea")
_TAKEN_BACK = re.compile(r"(?:\w+\W+){0,2}(?:scratch|strike|undo) that\W+(\w.+)", re.IGNORECASE)
_BRIEF = 9


def reaction(text: str, reading: Reading | Miss, play: Play) -> Reading | None:
    last, commands = next(islice(play.store.turns(), 1), None), commands_in(reading)
    if last is None or last.standing != "played" or not last.steps or "?" in text:
        return None
    if ideas := [idea for step in last.steps for idea in ideas_of(step)]:
        if ideas[0].name and not ideas[0].renames and (name := _another_name(commands)):
            return Reading.exact(text, Request("add_character", (("kind", "npc"), ("name", name))), *commands[1:])
        # The praise in "She is perfect. Keep her" is no story.
        praises = commands == [_KEEP] and len(words_of(text)) <= _BRIEF
        approves = commands in ([], [_KEEP]) and len(ideas) == 1 and _ends_with("approval", text)
        return Reading.exact(text, _KEEP) if praises or approves else None
    if (rest := _TAKEN_BACK.match(text)) and play.outside.owns(last) and _is_only_story(reading):
        return Reading.exact(text, Request("undo"), Request(HANDLERS[Talk.STORY], ((WORDS, rest[1]),)))
    kept = play.outside.owns(last) and all(step.intent == HANDLERS[Talk.STORY] for step in last.steps)
    if kept and all(each.intent == "undo" for each in commands) and _ends_with("not_for_you", text):
        return Reading.exact(text, Request("undo", (("mine", 1),)))
    return None


def _is_only_story(reading: Reading | Miss) -> bool:
    return isinstance(reading, Reading) and [each.intent for each in reading.requests] == [HANDLERS[Talk.STORY]]


def _another_name(commands: list[Request]) -> str:
    """As in "let's call her Gunnhild instead", where she is only an idea so far."""
    said = dict(commands[0].slots) if commands and commands[0].intent == "rename_character" else {}
    return str(said.get("name", "")) if str(said.get("character", PRONOUN)).startswith(PRONOUN) else ""


def _ends_with(rule: str, text: str) -> bool:
    """Only such words as "oh, yes" may come before it."""
    before = Phrasing(text).closing(rule)
    return before is not None and (not words_of(before) or remark_in(before) is not None)
