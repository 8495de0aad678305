"""Who is "he" and who is "she", going by how the players have spoken of them. Nothing is stored."""

from collections import Counter
from collections.abc import Mapping
from itertools import dropwhile, islice

from assistant.campaign.turn import Turn
from assistant.commands.table.framing import ways_to_call
from assistant.engine.play import Play
from assistant.language.words.tokens import words_of

_FAR_BACK = 150
_SURE = 2
"""Votes. What is said with a change to the sheet is worth so many, and a line of story one."""
_LEANS = {"he": -1, "his": -1, "him": -1, "she": 1, "her": 1}
_OF_THE_SUBJECT = ("he", "his", "she")
"""In "Pavel takes her hand" and "Ingrid hits him", the others are of somebody else."""
_DESCRIBING = ("add_character", "add_tag")


def ruled_out(play: Play, names: Mapping[int, str], pronoun: str = "") -> set[int]:
    """Those whom the line's pronoun cannot mean. None, if the line has both kinds."""
    leans = {_LEANS[word] for word in words_of(pronoun or play.outside.line) if word in _LEANS}
    if len(leans) != 1 or len(names) < 2:
        return set()
    lean, votes = leans.pop(), Counter[int]()
    calls = {who: {word for way in ways_to_call(name) for word in words_of(way)[-1:]} for who, name in names.items()}
    for turn in islice(play.store.journal(), _FAR_BACK):
        votes.update(_vote(turn, names, calls))
    return {who for who, vote in votes.items() if vote * lean <= -_SURE}


def _vote(turn: Turn, names: Mapping[int, str], calls: Mapping[int, set[str]]) -> dict[int, int]:
    said = words_of(turn.text)
    if _LEANS.keys().isdisjoint(said):
        return {}
    described = {value for step in turn.steps if step.intent in _DESCRIBING for _, value in step.slots}
    whom = [who for who, name in names.items() if name in described or not calls[who].isdisjoint(said)]
    if len(whom) != 1:
        return {}
    if names[whom[0]] in described:
        leans, worth = {_LEANS[word] for word in said if word in _LEANS}, _SURE
    else:
        after = dropwhile(lambda word: word not in calls[whom[0]], said)
        leans, worth = {_LEANS[word] for word in after if word in _OF_THE_SUBJECT}, 1
    return {whom[0]: leans.pop() * worth} if len(leans) == 1 else {}
