"""Opposed rolls: a plain one, a Study, or working an event; and the Aura that adds steps."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from assistant.campaign.table import Register, Table
from assistant.commands.table import cast
from assistant.engine.asking import Refusal
from assistant.engine.buttons import Button, Buttons, Stepper
from assistant.engine.kit import Kit
from assistant.engine.offers import Fact, Facts, OneOff
from assistant.engine.play import FACE, Play
from assistant.games.investigation import rules
from assistant.games.investigation.commands import events, ladder, question, truth
from assistant.games.investigation.commands.ladder import HOUSE, a_die
from assistant.games.investigation.rules import Brought
from assistant.games.shared import rolling
from assistant.games.shared.clues import CLUES
from assistant.games.shared.points import Purse
from assistant.language.words.wording import counted, listed, spelt


@dataclass(frozen=True)
class _Plan:
    who: int | None
    sides: int
    against: int
    added: int
    """Steps beyond those that were said."""
    aura: int
    event: int | None


AURA = Purse("investigation", "aura", "Aura", "Aura")
BROUGHT = Register("investigation/brought", Brought)


def _facts(table: Table) -> Iterator[Fact]:
    for who, name in cast.names(table).items():
        if brought := table.find(BROUGHT, who):
            yield Fact("Aura", f"In {name}'s next roll", listed(brought.clues))


KIT = Kit("games/investigation/rolls")
AURA.install(KIT)
KIT.offer(
    Facts(_facts),
    OneOff(("their_face", "aura", "clue")),
    Buttons(
        (Button("Roll", "roll"), Button("Odds", "odds")),
        (Stepper("Steps", "{} steps", 4, 1, 6), Stepper("Against", "against {} steps", 3, 1, 6)),
    ),
    Buttons((Button("Study", "study"),), (Stepper("Steps", "with {} steps", 4, 1, 6),)),
    Buttons((Button("Tipped our hand", "we tipped our hand"),)),
)


def _payer(play: Play) -> int:
    if not cast.names(play.table):
        raise Refusal("That costs Aura, and there is no character to pay it.")
    return rolling.roller(play) or AURA.spender(play, "Whose Aura?")


def _paid(table: Table, who: int | None) -> Brought:
    return (who and table.find(BROUGHT, who)) or Brought(())


def _opposition(play: Play, kind: str) -> tuple[int, int | None]:
    """The opposing die, and the event if it is one's."""
    table, source = play.table, rolling.last_said(play, "event", "stake", "against", "against_die")
    if kind == "work" or source == "event":
        event = events.pick(play)
        return table.one(events.EVENTS, event).sides, event
    stake = table.get(question.QUESTION)
    if stake and (source == "stake" or (not source and (kind == "study" or stake.proving))):
        return ladder.die(table, question.challenge(table, stake)), None
    return ladder.die(table, ladder.steps(play, "against", "Against what die?", asks_for_die=True)), None


def _planned(play: Play, kind: str) -> _Plan:
    table, slots = play.table, play.slots
    clues = slots.pick_all("clue", CLUES.texts(table), "clue") if "clue" in slots else []
    offered = sum(slots.numbers("aura"))
    who = _payer(play) if clues or offered > 0 else rolling.roller(play)
    if who is None and len(waiting := [each for each in cast.names(table) if _paid(table, each).clues]) == 1:
        who = waiting[0]
    play.doing.roller, free = who, ("time" in slots) + sum(slots.numbers("more"))
    added, aura = rules.boost(free, offered, clues, _paid(table, who), HOUSE.number(table, "clue steps"))
    steps = ladder.steps(play, "steps", "How many steps?")
    against, event = _opposition(play, kind)
    return _Plan(who, ladder.die(table, steps + added), against, added, aura, event)


def _faces(play: Play, plan: _Plan) -> list[int]:
    """A player may report their own die alone, and leave the other to me."""
    slots, wanted = play.slots, [("action", plan.sides), ("opposing", plan.against)]
    if "their_face" in slots:
        mine = next((die.face for die in play.doing.earlier if die.role == "action"), None)
        slots.set(FACE, slots.number(FACE, "What did you roll?", default=mine), slots.number("their_face"))
        slots.set("their_face")
    if len(slots.all(FACE)) == 1:
        return [*play.throw(wanted[:1]), *play.throw(wanted[1:], f"And the opposing d{plan.against}?")]
    return play.throw(wanted, f"Roll {a_die(plan.sides)} against {a_die(plan.against)}. What did each show?")


def _ties_win(table: Table) -> bool:
    return HOUSE.choice(table, "ties") == "win"


def _dice(plan: _Plan) -> str:
    return f"{a_die(plan.sides)} against {a_die(plan.against)}"


@KIT.handles("roll")
def roll(play: Play) -> None:
    table, kind = play.table, play.slots.word("kind")
    plan = _planned(play, kind)
    spent = AURA.spend(table, plan.who, plan.aura) if plan.who and plan.aura else ""
    face, against = _faces(play, plan)
    won = rules.wins(face, against, ties_win=_ties_win(table))
    play.doing.outcome, play.doing.kept = "success" if won else "failure", (0,)
    play.say(play.doing.outcome)
    faces = f"A tie at {spelt(face)}" if face == against else f"{spelt(face)} to {spelt(against)}"
    added = f", with {counted(plan.added, 'more step')}" if plan.added else ""
    play.gloss(f"{faces}, on {_dice(plan)}{added}")
    if plan.who:
        table.remove(BROUGHT, plan.who)
    play.say(spent)
    table.set(truth.STUDY_WON, won and kind == "study")
    if plan.event:
        counts = HOUSE.choice(table, "failed work") == "counts"
        events.change(play, plan.event, partial(rules.worked, top=ladder.top(table), won=won, failure_counts=counts))
    elif won and kind == "study":
        play.gloss("Ask for a hidden tag, or a straight answer")
    if kind == "study" or table.get(question.QUESTION):
        truth.dig(play)


@KIT.handles("study")
def study(play: Play) -> None:
    play.slots.set("kind", "study")
    roll(play)


@KIT.handles("work_event")
def work_event(play: Play) -> None:
    play.slots.set("kind", "work")
    roll(play)


@KIT.handles("bring_in")
def bring_in(play: Play) -> None:
    table, who = play.table, _payer(play)
    clues = play.slots.pick_all("clue", CLUES.texts(table), "clue")
    table.put(BROUGHT, who, rules.brought_in(clues, _paid(table, who)))
    added, aura = rules.boost(0, 0, clues, Brought(()), HOUSE.number(table, "clue steps"))
    play.say(AURA.spend(table, who, aura))
    play.say(f"I will add {counted(added, 'step')} to {cast.name_of(table, who)}'s next roll")


@KIT.handles("odds")
def odds(play: Play) -> None:
    plan = _planned(play, "study")  # With no opposition named, the question's.
    chance = rules.odds(plan.sides, plan.against, ties_win=_ties_win(play.table))
    play.chart((("Success", chance), ("Failure", 1 - chance)))
    play.say(f"{rolling.to_succeed(chance)}, on {_dice(plan)}")


@KIT.handles("what_to_roll", names_dice=True)
def what_to_roll(play: Play) -> None:
    table = play.table
    if not ladder.said(play, "steps"):
        play.say("Roll a die with twice as many sides as you have steps, and beat the opposing die")
    elif ladder.said(play, "against") or "event" in play.slots or table.get(question.QUESTION):
        play.say(f"Roll {_dice(_planned(play, 'study'))}")
    else:
        play.say(f"Roll {a_die(ladder.die(table, ladder.steps(play, 'steps', '') + ('time' in play.slots)))}")
