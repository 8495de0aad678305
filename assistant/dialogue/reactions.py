"""Remarks that mean something only straight after a turn: "that will do" after an idea, "I was talking to the cat"."""

import re
from itertools import islice

from assistant.commands.dice.idea import ideas_of
from assistant.dialogue.remarks import commands_in
from assistant.engine.play import Play
from assistant.language.learned.labels import HANDLERS, Miss, Talk
from assistant.language.learned.newcomers import is_unsaid
from assistant.language.match.line import PRONOUN
from assistant.language.match.parser import Reading, Request
from assistant.language.match.replies import Phrasing, remark_in
from assistant.language.words.tokens import words_of

_KEEP = Request("keep_idea")
_BRIEF = 9


def reaction(text: str, reading: Reading | Miss, play: Play) -> Reading | None:
    last, commands = next(islice(play.store.turns(), 1), None), commands_in(reading)
    if last is None or last.standing != "played" or not last.steps or "?" in text:
        return None
    if ideas := [idea for step in last.steps for idea in ideas_of(step)]:
        if ideas[0].name and not ideas[0].renames and (name := _another_name(commands)):
            return Reading.exact(text, Request("add_character", (("kind", "npc"), ("name", name))), *commands[1:])
        if ideas[0].name and (adding := _of_the_idea(commands, ideas[0].name, text)):
            return Reading.exact(text, adding, *commands[1:])
        # The praise in "She is perfect. Keep her" is no story.
        praises = commands == [_KEEP] and len(words_of(text)) <= _BRIEF
        approves = commands in ([], [_KEEP]) and len(ideas) == 1 and _ends_with("approval", text)
        return Reading.exact(text, _KEEP) if praises or approves else None
    kept = play.outside.owns(last) and all(step.intent == HANDLERS[Talk.STORY] for step in last.steps)
    if kept and all(each.intent == "undo" for each in commands) and _ends_with("not_for_you", text):
        return Reading.exact(text, Request("undo", (("mine", 1),)))
    return None


def _of_the_idea(commands: list[Request], name: str, text: str) -> Request | None:
    """ "Add her as an NPC, she's the chandler" means whoever was just thought up."""
    if not commands or commands[0].intent != "add_character":
        return None
    said, others = dict(commands[0].slots).get("name"), [pair for pair in commands[0].slots if pair[0] != "name"]
    if re.search(rf"\badd (him|her)\b.* s?he'?s (the|an?) {re.escape(str(said))}", text):
        others += (("tag_kind", "concept"), ("tag", str(said)))
    elif not is_unsaid(said):
        return None
    return Request("add_character", (*others, ("name", name)))


def _another_name(commands: list[Request]) -> str:
    """As in "let's call her Gunnhild instead", where she is only an idea so far."""
    said = dict(commands[0].slots) if commands and commands[0].intent == "rename_character" else {}
    return str(said.get("name", "")) if str(said.get("character", PRONOUN)).startswith(PRONOUN) else ""


def _ends_with(rule: str, text: str) -> bool:
    """Only such words as "oh, yes" may come before it."""
    before = Phrasing(text).closing(rule)
    return before is not None and (not words_of(before) or remark_in(before) is not None)
