"""One turn in progress: what a command reads, rolls, changes and says."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import SupportsFloat

from assistant.campaign.store import Store
from assistant.campaign.turn import SlotPairs, Standing, Step, Turn
from assistant.engine import catalog, screen
from assistant.engine.asking import Ask, Question, Refusal
from assistant.engine.consequences import take_back
from assistant.engine.dice_source import DiceSource, Wanted, named, refit, rolls_own
from assistant.engine.differences import untold
from assistant.engine.effects import Chart, Effect
from assistant.engine.kit import Game
from assistant.engine.outside import Gloss, Outside
from assistant.engine.slots import Slots
from assistant.language.dice.lines import with_dice
from assistant.language.learned.labels import HANDLERS, Miss, Talk
from assistant.language.match.parser import Moment, Reading
from assistant.language.words.wording import counted, sentence
from assistant.rules.dice import Die, check_face

FACE = "face"
"""The slot that holds the faces of the players' own dice."""

_FAR_BACK = 200
_REST = "rest_face"


@dataclass
class Doing:
    """The request that is being carried out."""

    slots: Slots
    earlier: list[Die]
    """Dice from the turn that is being amended."""
    secret: bool = False
    """Keeps the turn from every seat but the one that is answered."""
    dice: list[Die] = field(default_factory=list)
    kept: tuple[int, ...] = ()
    outcome: str | None = None
    total: int | None = None
    totals: tuple[int, ...] = ()
    roller: int | None = None
    """The character whose roll it is, by number."""
    faces_used: int = 0
    handed_on: bool = False


@dataclass
class Record:
    """What the log keeps of the turn, beside its steps and changes."""

    extras: dict[str, int | str | None] = field(default_factory=dict)
    """More keys for the JSON turn."""
    restood: dict[int, Standing] = field(default_factory=dict)
    amends: int | None = None
    secret: bool = False
    journalled: bool = False
    """Puts the turn in the journal even though it rolls and changes nothing."""
    veils: list[screen.Veil] = field(default_factory=list)
    """What the players' pages must not learn from it."""
    hides: bool = False
    """It put something behind the screen."""
    revealed: bool = False
    """It tells a secret to every page. The journal and exports still leave that out."""


class Play:
    def __init__(self, store: Store, dice: DiceSource, outside: Outside) -> None:
        self.store, self.outside, self._dice = store, outside, dice
        self.table = store.table()
        self.record = Record()
        self.doing = Doing(Slots((), outside.recent), [])
        self.steps: list[Step] = []
        self.sentences: list[str] = []
        self.nod = ""
        """The reply, if nothing else is said."""
        self.in_earnest = True
        self.effects: list[Effect] = []
        self.next: tuple[Step, Ask] | None = None

    @property
    def game(self) -> Game:
        return catalog.game_of(self.table)

    @property
    def secret(self) -> bool:
        return self.record.secret or self.doing.secret

    @property
    def slots(self) -> Slots:
        return self.doing.slots

    def say(self, *sentences: str) -> None:
        self.sentences += (sentence(text) for text in sentences if text)

    def gloss(self, *sentences: str) -> None:
        """As `say`, for what a brief reply leaves out: how a result came about, or a hint."""
        self.sentences += (Gloss(sentence(text)) for text in sentences if text)

    def prompt(self, ask: Ask, intent: str, slots: SlotPairs = ()) -> None:
        """Leads on to a next step. Unlike a Question, this turn stands whatever comes next."""
        self.say(ask.text)
        self.next = (Step(intent, slots), ask)

    def perform(self, intent: str, slots: SlotPairs, earlier: Iterable[Die] = ()) -> None:
        """Carry out one request. A command that calls this is replaced by it in the turn's record."""
        command = self.game.commands.get(intent)
        if command is None:
            raise Refusal(f"That is not part of {self.game.title}.")
        if command.lasting and not self.in_earnest:
            self.say(intent)
            return
        outer, said, self.record.secret = self.doing, len(self.sentences), self.secret
        outer.handed_on = True
        doing = self.doing = Doing(Slots(slots, self.outside.recent), list(earlier), command.secret)
        screen.watch(self, intent, command.run)
        if not doing.handed_on:
            if (given := len(doing.slots.all(FACE))) > doing.faces_used:
                raise Refusal(
                    f"That takes {counted(doing.faces_used, 'die')}, and you gave me {counted(given, 'face')}."
                )
            answer = "".join(self.sentences[said : said + 1]) if doing.dice or doing.outcome else ""
            step = Step(intent, doing.slots.pairs, tuple(doing.dice), doing.outcome, doing.total, doing.kept, answer)
            self.steps.append(replace(step, totals=doing.totals))
        self.record.secret, self.doing = self.secret, outer

    def throw(self, wanted: Sequence[Wanted], ask: str = "") -> list[int]:
        """Faces for some dice: the players' if they gave them, else those of an amended turn, else new ones.

        Players who roll their own are asked, with `ask` if there is one.
        """
        doing = self.doing
        for_them = "for_them" in doing.slots
        if rest := doing.slots.numbers(_REST):
            # Asked for the missing faces, a player may say them all again.
            whole = len(rest) == len(wanted) and not doing.faces_used
            doing.slots.set(FACE, *([] if whole else doing.slots.all(FACE)), *rest)
            doing.slots.set(_REST)
        given = doing.slots.numbers(FACE, "What did you roll?")[doing.faces_used :][: len(wanted)]
        faces = refit(list(wanted), doing.earlier)
        # Too few for the whole roll are for the dice that a correction added.
        places = [at for at, face in enumerate(faces) if face is None or len(given) == len(wanted)]
        for at, face in zip(places, given, strict=False):
            faces[at] = check_face(face, wanted[at][1])
        doing.faces_used += min(len(given), len(places))
        if given and None in faces:
            short = counted(faces.count(None), "more face")
            raise Question(Ask(f"That takes {counted(len(wanted), 'die')}. I need {short}.", _REST, "faces"))
        if None in faces and not for_them and ("by_hand" in doing.slots or rolls_own(self.table, doing.roller)):
            missing = [die for die, face in zip(wanted, faces, strict=True) if face is None]
            fresh = ask if ask and len(missing) == len(wanted) else f"Roll {named(missing)}. What did you get?"
            raise Question(Ask(fresh, FACE, "faces"))
        dice = [
            Die(role, sides, face or self._dice.shake(sides)) for (role, sides), face in zip(wanted, faces, strict=True)
        ]
        doing.dice += dice
        return [die.face for die in dice]

    def amend(self, turn: Turn, at: int, step: Step) -> None:
        """Take back all that `turn` caused, and play it again with `step` in place of its step `at`."""
        if any(map(is_request, self.steps)) or self.table.changes():
            raise Refusal("Say the correction on its own.")
        told, self.steps = self.steps, []
        before = self.game.facts(self.table)
        later = {entry: self.table.get(entry) for entry in take_back(turn, self.table, self.store, self.game)}
        self.record.amends = turn.id
        for place, old in enumerate(turn.steps):
            again = step if place == at else old
            said = len(self.sentences)
            self.perform(again.intent, again.slots, again.dice)
            if place != at:
                del self.sentences[said:]
        self.steps += told
        for entry, value in later.items():
            self.table.set(entry, value)
        if not self.secret:
            self.say(*untold(before, self.game.facts(self.table), " ".join(self.sentences)))

    def read(self, text: str, without: Iterable[str] = ()) -> Reading | None:
        """What some words would mean now, with the live lists in `without` empty."""
        names = self.game.names(self.table) | dict.fromkeys(without, ())
        parser, moment = self.game.parser, Moment(names, self.game.flags(self.table))
        found = with_dice(text, parser, moment, lambda words: parser.read([words], moment) or Miss())
        return found if isinstance(found, Reading) else None

    def chart(self, odds: Iterable[tuple[str, SupportsFloat]]) -> None:
        self.effects.append(Chart(tuple((label, float(chance)) for label, chance in odds)))

    def choose(self, among: Sequence[str]) -> str:
        """At random, and with no die on the record."""
        return self._dice.choose(among)

    def last_step(self) -> Step | None:
        """This seat's latest request that rolled or changed anything."""
        if self.steps and (self.steps[-1].dice or self.table.changes()):
            return self.steps[-1]
        found = self.latest(is_request, own=True)
        return found[0].steps[found[1]] if found else None

    def latest(self, fits: Callable[[Step], bool], *, own: bool = False) -> tuple[Turn, int] | None:
        """The newest standing turn with such a step, and the step's place in it. With `own`, only this seat's."""
        for turn in islice(self.store.journal(), _FAR_BACK):
            if turn.id not in self.record.restood and (not own or self.outside.owns(turn)):
                # Talk beside a command is never what the turn was for.
                for at in sorted(
                    range(len(turn.steps)), key=lambda at: (turn.steps[at].intent in HANDLERS.values(), -at)
                ):
                    if fits(turn.steps[at]):
                        return turn, at
        return None


def is_request(step: Step) -> bool:
    """Neither narration, nor the record of a turn that was taken back out of its order."""
    return step.intent not in (HANDLERS[Talk.STORY], "undo", "go_back")


def with_slots(step: Step, slots: SlotPairs, without: Iterable[str] = ()) -> Step:
    """The step with these slots in place of any of the same names."""
    gone = {name for name, _ in slots} | set(without)
    return replace(step, slots=(*(pair for pair in step.slots if pair[0] not in gone), *slots))
