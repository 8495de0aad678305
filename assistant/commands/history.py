"""Undo, redo, repeat and more."""

from assistant.commands.asking import Refusal
from assistant.commands.kit import Fact, Kit
from assistant.commands.play import Play
from assistant.language.wording import counted, first_page

KIT = Kit("common")

_MOST_TOLD = 3
_MOST_UNDONE = 20
_LONGEST_QUOTE = 12


@KIT.handles("undo")
def undo(play: Play) -> None:
    _check_alone(play, "undo")
    count = play.details.number("turns", default=1)
    if not 1 <= count <= _MOST_UNDONE:
        raise Refusal(f"I undo from 1 to {_MOST_UNDONE} turns at once.")
    before = play.game.facts(play.table)
    standing = (turn for turn in play.store.turns("played") if turn.id not in play.restood)
    turns = [turn for _, turn in zip(range(count), standing, strict=False)]
    if len(turns) < count:
        raise Refusal(f"I can undo only {counted(len(turns), 'turn')}." if turns else "There is nothing to undo.")
    for turn in turns:
        play.table.revert(turn.changes)
        play.restood[turn.id] = "undone"
    play.table.settle()
    quoted = "a secret" if turns[-1].secret else _shortened(turns[-1].text)
    play.say(f"Undone: {quoted}" if count == 1 else f"Undone: {counted(count, 'turn')}, back to before {quoted}")
    play.say(*differences(before, play.game.facts(play.table)))


@KIT.handles("redo")
def redo(play: Play) -> None:
    _check_alone(play, "redo")
    if "undone" in play.restood.values():
        raise Refusal("Say redo on its own.")
    turn = next((turn for turn in play.store.turns("undone", newest_first=False) if turn.id not in play.restood), None)
    if turn is None:
        raise Refusal("There is nothing to redo.")
    if not play.table.can_apply(turn.changes):
        raise Refusal("The table has changed since then, so I cannot redo it.")
    play.table.apply(turn.changes)
    play.table.settle()
    play.restood[turn.id] = "played"
    play.secret = turn.secret
    play.say("Redone", turn.reply)


@KIT.handles("repeat")
def repeat(play: Play) -> None:
    # "I did not understand" is never what the player missed.
    turn = next((turn for turn in play.store.turns() if turn.status != "unknown"), None)
    if turn is None:
        raise Refusal("I have not said anything yet.")
    play.secret = turn.secret
    play.say(turn.reply)


@KIT.handles("more")
def more(play: Play) -> None:
    turn = next((turn for turn in play.store.turns() if turn.status != "unknown"), None)
    rest = first_page(turn.reply)[1] if turn else ""
    play.secret = bool(turn and turn.secret)
    play.say(rest or "That was all")


def differences(before: list[Fact], after: list[Fact]) -> list[str]:
    """How the table now differs, in a few sentences."""
    old, places = set(before), {(fact.group, fact.label) for fact in after}
    told = [str(fact) for fact in after if fact not in old]
    told += [f"{fact.label}: gone" for fact in before if (fact.group, fact.label) not in places]
    if len(told) > _MOST_TOLD + 1:
        told[_MOST_TOLD:] = [f"And {counted(len(told) - _MOST_TOLD, 'more change')}"]
    return told


def _check_alone(play: Play, command: str) -> None:
    if play.table.changes() or play.journalled or any(step.dice for step in play.steps):
        raise Refusal(f"Say {command} first, or on its own.")


def _shortened(text: str) -> str:
    words = text.split()
    return " ".join(words[:_LONGEST_QUOTE]) + (", and so on" if len(words) > _LONGEST_QUOTE else "")
