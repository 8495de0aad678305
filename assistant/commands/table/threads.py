"""Open threads, scene Details, and the running list that gathers them."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from assistant.campaign.table import Register, Table
from assistant.commands.table import characters
from assistant.commands.table.cast import CAST, Ailments
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, Names, Recap, State
from assistant.engine.play import Play
from assistant.language.grammar.graph import Value
from assistant.language.learned.signs import nearest_name
from assistant.language.match.line import PRONOUN
from assistant.language.words.lists import COUNT, SEVERAL, items_in
from assistant.language.words.names import hinted_at, key
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import summed_up

KIT = Kit("commands/table/threads")


@dataclass(frozen=True)
class Listing:
    """A list of short texts, with commands to add, remove, reword and read them."""

    register: Register[str]
    noun: str
    """Also its live list, its slot, and part of its intents' names."""
    removed: str = "Removed"

    def install(self, kit: Kit, state_key: str) -> None:
        kit.offer(
            Names(self.noun, self.texts),
            State(lambda table: {state_key: self.texts(table)}),
            Facts(lambda table: [Fact(f"{self.noun.capitalize()}s", text) for text in self.texts(table)]),
        )
        for verb, run in {"add": self._add, "rename": self._rename, "list": self._list}.items():
            kit.handles(f"{verb}_{self.noun}")(run)
        kit.handles(f"remove_{self.noun}", recalled_as=self.recalled_as)(self._remove)

    @property
    def recalled_as(self) -> str:
        return f"A {self.removed.lower()} {self.noun}: "

    def texts(self, table: Table) -> list[str]:
        return list(table.all(self.register).values())

    def summary(self, table: Table) -> str:
        return summed_up(self.texts(table), self.noun)

    def _spell_out(self, play: Play) -> None:
        """Few remember one word for word, so any of its words will do, in any order, if no other has them all."""
        texts = self.texts(play.table)

        def whole(said: Value) -> Value:
            loose = isinstance(said, str) and not said.startswith(PRONOUN) and not play.slots.could_be(said, texts)
            return (loose and nearest_name(str(said).removesuffix(" one"), texts)) or said

        play.slots.set(self.noun, *map(whole, play.slots.all(self.noun)))

    def pick(self, play: Play) -> int:
        self._spell_out(play)
        return play.slots.pick_one(self.noun, play.table.all(self.register), self.noun)

    def add(self, play: Play, text: str) -> None:
        self._check_new(play.table, text)
        play.table.add(self.register, text)
        play.slots.mention(text)

    def remove(self, play: Play, number: int) -> None:
        play.say(f"{self.removed} the {self.noun}: {play.table.one(self.register, number)}")
        play.table.remove(self.register, number)

    def _check_new(self, table: Table, text: str, but: int | None = None) -> None:
        if any(key(old) == key(text) and number != but for number, old in table.all(self.register).items()):
            raise Refusal(f"That {self.noun} is there already.")

    def _add(self, play: Play) -> None:
        text = play.slots.text("text", f"What is the {self.noun}?")
        said = list(map(str, play.slots.all("text")))
        texts = items_in(said) if play.slots.word(COUNT) == SEVERAL else said
        for each in texts:
            self.add(play, each)
        play.say(summed_up(texts, f"new {self.noun}") if len(texts) > 1 else f"New {self.noun}: {text}")

    def _remove(self, play: Play) -> None:
        said = play.slots.all(self.noun)
        closed = play.steps and play.steps[-1].intent == f"remove_{self.noun}"
        unnamed = all(str(each).startswith(PRONOUN) for each in said)
        if closed and unnamed:
            return  # "We solved the riddle, so close that thread" says one thing twice.
        numbers = {text: number for number, text in play.table.all(self.register).items()}
        if "every" in play.slots:
            play.slots.set(self.noun, *numbers)
        elif unnamed and (hinted := hinted_at(play.outside.line, numbers)):
            play.slots.set(self.noun, tuple(hinted))
            doubted = len(hinted) == 1 and _names_another(play.outside.line, hinted[0])
            if doubted and not play.slots.agrees("agreed", f"Did you mean the {self.noun}: {hinted[0]}?"):
                raise Refusal("Nothing changed.")
        self._spell_out(play)
        for text in play.slots.pick_all(self.noun, list(numbers), self.noun):
            self.remove(play, numbers[text])

    def _rename(self, play: Play) -> None:
        number, text = self.pick(play), play.slots.text("text", "What should it say?")
        self._check_new(play.table, text, but=number)
        play.table.put(self.register, number, text)
        play.say(f"The {self.noun} is now: {text}")

    def _list(self, play: Play) -> None:
        play.say(self.summary(play.table) or f"There are no {self.noun}s")


def _names_another(line: str, text: str) -> bool:
    """Whether it starts to say the text and goes on otherwise, as "find the map" does for "find the key"."""
    said, own = words_of(line), words_of(text)
    return len(own) > 2 and any(said[at : at + 2] == own[:2] and said[at + 2] not in own for at in range(len(said) - 2))


THREADS = Listing(Register("threads", str), "thread", "Closed")
DETAILS = Listing(Register("details", str), "detail")
THREADS.install(KIT, "threads")
DETAILS.install(KIT, "details")
KIT.offer(Names("tag", DETAILS.texts), Recap(lambda table: [THREADS.summary(table)], background=True))


def others(table: Table, kinds: Container[str] = ("npc", "mob", "faction")) -> Iterator[str]:
    """The NPCs and factions still in the story, each with what it wants."""
    for each in table.all(CAST).values():
        if each.kind in kinds and not each.gone:
            yield each.name + "".join(f", goal: {goal}" for goal in each.tagged("goal"))


@KIT.handles("running_list")
def running_list(play: Play) -> None:
    table = play.table
    ailments = [line for offer in play.game.each(Ailments) for line in offer.of(table)]
    lines = [
        summed_up(others(table, ("npc", "mob")), "NPC"),
        summed_up(others(table, ("faction",)), "faction"),
        THREADS.summary(table),
        *characters.conditions(table),
        *ailments,
        DETAILS.summary(table),
    ]
    play.say(*lines if any(lines) else ["The running list is empty"])
