"""The lines that go on about somebody, or something, by a pronoun: "She whispers that the girl is under the ice"."""

import re
from collections.abc import Iterator

from assistant.campaign.index import Sought
from assistant.commands.story import lines
from assistant.commands.story.lines import Line
from assistant.commands.table import cast, framing
from assistant.engine.play import Play
from assistant.language.words.wording import sentences_in

GOES_ON = re.compile(r"\W*(he|she|it|they|his|her|its|their|inside|there|hes|shes)\b", re.I)

_REACH = 6
_POINTS_BACK = re.compile(r"\b(he|she|him|her|them|it)\b", re.I)
_A_PERSON = re.compile(r"\W*(he|she|they|his|her|their|hes|shes)\b", re.I)
_THE_PLAYERS = re.compile(r"\W*(i|we|you)\b", re.I)
_BRINGS_IN = re.compile(
    r"\b(there|meet|see|find|spot|is|are) (an?|some|another)\b|\b(any|some)(one|body|thing)\b", re.I
)


def of(play: Play, line: Line) -> Iterator[tuple[Line, bool]]:
    """Each with whether it is the very next thing told. They end where a pronoun could stand for somebody else."""
    if line.kind not in ("story", "note"):
        return
    npcs = list(cast.names(play.table, "npc", "mob").values())
    others = [name for name in npcs if name not in framing.named_in(line.text, npcs)]
    heroes = list(cast.names(play.table, "pc").values())
    following = lines.search(play, Sought(after=line.turn, scene=line.scene), _REACH, newest_first=False)
    first = True
    for at, later in enumerate(following):
        if later.kind == "scene":
            return
        if later.kind != "answer":
            if first and (GOES_ON.match(later.text) or (at == 0 and _POINTS_BACK.search(later.text))):
                yield later, True
            elif _A_PERSON.match(later.text):
                yield later, False
            first = False
        if _BRINGS_IN.search(later.text) or framing.named_in(later.text, others):
            return
        keeps_to_it = (
            GOES_ON.match(each) or _THE_PLAYERS.match(each) or framing.named_in(each.split()[0], heroes)
            for each in sentences_in(later.text)
        )
        if later.kind != "answer" and not all(keeps_to_it):
            return
