"""The slots that a game's grammar gives an intent. The network has met every game, and may propose another's."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from assistant.language.grammar.graph import Value
from assistant.language.grammar.intents import Grammar, reachable
from assistant.language.grammar.template import Choice, Mark, Rule, Slot

if TYPE_CHECKING:
    from assistant.language.learned.network import Frame


@dataclass(frozen=True)
class Shapes:
    kinds: dict[str, list[str]]
    """The lists that each open slot draws on."""
    fixed: set[tuple[str, Value]]

    def allow(self, frame: "Frame") -> bool:
        """A frame may fix an open slot, as "twice" does a number."""
        return all(slot in self.kinds for slot in frame.slots) and all(
            pair in self.fixed or pair[0] in self.kinds for pair in frame.fixed
        )


@lru_cache(maxsize=512)
def shapes_of(grammar: Grammar, name: str) -> Shapes:
    """A correction may hold any request."""
    own = grammar.intents[name]
    intents = list(grammar.intents.values()) if own.inherits else [own]
    sentences = (each for intent in intents for wording in intent.wordings for each in wording.sentences)
    shapes = Shapes({}, {("intent", intent.name) for intent in intents})
    for leaf in reachable(grammar, Choice((*sentences, *(Rule(part) for each in intents for part in each.parts)))):
        if isinstance(leaf, Mark):
            shapes.fixed.update(leaf.slots)
        elif isinstance(leaf, Slot) and leaf.kind not in shapes.kinds.setdefault(leaf.name, []):
            shapes.kinds[leaf.name].append(leaf.kind)
    return shapes
