"""Undo, redo, and telling what changed."""

from collections.abc import Callable, Iterator
from itertools import islice

from assistant.campaign.turn import Turn
from assistant.commands import interviews
from assistant.commands.limits import LIMITS
from assistant.commands.table import players
from assistant.commands.table.scenes import SCENE
from assistant.commands.table.tracks import TRACKS
from assistant.engine import catalog, screen
from assistant.engine.asking import Refusal
from assistant.engine.consequences import take_back
from assistant.engine.differences import differences
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.engine.secrecy import seen
from assistant.language.words.tokens import UNHEARD
from assistant.language.words.wording import counted, listed

KIT = Kit("commands/common")

NAMED = "named"
"""The slot that says what the turn to be undone was: a roll, or a tick."""

_MOST_TOLD = 3
_LATELY = 4
_MOST_UNDONE = 20
_LONGEST_QUOTE = 12
_FAR_BACK = 200


@KIT.handles("undo")
def undo(play: Play) -> None:
    _check_alone(play, "undo")
    before = play.game.facts(play.table)
    turns = _meant(play)
    _take_back(play, turns)
    if play.outside.paused:
        # Whatever made someone pause must not be read back to them.
        play.say(f"Rewound {counted(len(turns), 'turn')}", "Say rewind for more, rewind the scene, or play on")
        return
    quoted = _shortened(seen(turns[-1]).text) or "a secret"
    others = listed(dict.fromkeys(_whose(play, turn) for turn in turns if not play.outside.owns(turn)))
    if len(turns) == 1:
        play.say(f"Undone, {others} turn: {quoted}" if others else f"Undone: {quoted}")
    else:
        including = f", including {others}" if others else ""
        play.say(f"Undone: {counted(len(turns), 'turn')}{including}, back to before {quoted}")
    told = differences(before, play.game.facts(play.table), undoing=quoted)
    if len(told) > _MOST_TOLD + 1:
        told[_MOST_TOLD:] = [f"And {counted(len(told) - _MOST_TOLD, 'more change')}"]
    play.say(*told)
    if any(interviews.moved_by(turn) and play.outside.owns(turn) for turn in turns):
        interviews.ask_again(play)


@KIT.handles("go_back")
def go_back(play: Play) -> None:
    _check_alone(play, "go back")
    stage = interviews.current(play)
    for own in play.game.each(interviews.StepBack):
        if stage and stage.intent == own.intent:
            own.run(play, stage)
            return
    turn = _mine(play, "There is no earlier question.", interviews.moved_by)
    before = play.game.facts(play.table)
    _take_back(play, [turn])
    play.say("Going back", *differences(before, play.game.facts(play.table), undoing=""))
    interviews.ask_again(play)


def _take_back(play: Play, turns: list[Turn]) -> None:
    if turns != list(islice(_standing(play), len(turns))):
        # Later turns stay, so this is a turn of its own, which replaces that one.
        if play.steps:
            raise Refusal("Say that on its own.")
        take_back(turns[0], play.table, play.store, play.game)
        play.record.amends = turns[0].id
        return
    for turn in turns:
        play.table.revert(turn.changes)
        play.record.restood[turn.id] = "undone"
    play.table.settle()


def _whose(play: Play, turn: Turn) -> str:
    name = players.whose(play.table, turn.source, turn.speaker)
    return f"{name[:1].upper()}{name[1:]}'s" if name else "another player's"


def _standing(play: Play) -> Iterator[Turn]:
    """To rewind what upset someone must not take back the line that they have just drawn."""
    guarded = play.outside.paused or "scene" in play.slots
    for turn in play.store.turns("played"):
        only_limits = turn.changes and all(change.key == LIMITS.key for change in turn.changes)
        if turn.id not in play.record.restood and not (guarded and only_limits):
            yield turn


def _took_back(turn: Turn) -> bool:
    return bool(turn.amends) and all(step.intent in ("undo", "go_back") for step in turn.steps)


def _mine(play: Play, none: str = "You have no turn to undo.", fits: Callable[[Turn], bool] = bool) -> Turn:
    standing = (turn for turn in islice(play.store.journal(), _FAR_BACK) if turn.id not in play.record.restood)
    turn = next((turn for turn in standing if play.outside.owns(turn) and not _took_back(turn) and fits(turn)), None)
    if turn is None:
        raise Refusal(none)
    return turn


def _meant(play: Play) -> list[Turn]:
    if named := play.slots.word(NAMED):
        lately = islice((turn for turn in _standing(play) if not _took_back(turn)), _LATELY)
        if (turn := next((each for each in lately if _is_a(named, each)), None)) is None:
            raise Refusal(f"There has been no {named} lately, so I undid nothing.")
        return [turn]
    return [_mine(play)] if "mine" in play.slots else _this_scene(play) if "scene" in play.slots else _last_turns(play)


def _is_a(named: str, turn: Turn) -> bool:
    if named == "roll":
        return any(step.dice for step in turn.steps)
    return any(change.section == TRACKS.section for change in turn.changes)


def _last_turns(play: Play) -> list[Turn]:
    count = play.slots.number("turns", default=1)
    if not 1 <= count <= _MOST_UNDONE:
        raise Refusal(f"I undo from 1 to {_MOST_UNDONE} turns at once.")
    turns = list(islice(_standing(play), count))
    if len(turns) < count:
        raise Refusal(f"I can undo only {counted(len(turns), 'turn')}." if turns else "There is nothing to undo.")
    return turns


def _this_scene(play: Play) -> list[Turn]:
    """Its turns, back to the one that opened it."""
    earlier, number, turns = play.store.table(), play.table.get(SCENE).number, []
    for turn in _standing(play) if number else ():
        turns.append(turn)
        earlier.revert(turn.changes)
        if earlier.get(SCENE).number < number:
            return turns
    raise Refusal("I cannot find the start of a scene. Say undo to take back one turn.")


@KIT.handles("redo")
def redo(play: Play) -> None:
    _check_alone(play, "redo")
    if "undone" in play.record.restood.values():
        raise Refusal("Say redo on its own.")
    turn = next(
        (turn for turn in play.store.turns("undone", newest_first=False) if turn.id not in play.record.restood), None
    )
    if turn is None:
        last = next(_standing(play), None)
        if last is None or not _took_back(last) or not (earlier := play.store.turn(last.amends or 0)):
            raise Refusal("There is nothing to redo.")
        _take_back(play, [last])
        play.record.restood[last.id], play.doing.secret = "dropped", earlier.secret
        play.say("Redone", earlier.reply)
        return
    if not play.table.can_apply(turn.changes):
        raise Refusal("The table has changed since then, so I cannot redo it.")
    play.table.apply(turn.changes)
    play.table.settle()
    play.record.restood[turn.id] = "played"
    play.doing.secret = turn.secret
    play.say("Redone", turn.reply)


@KIT.handles("what_changed", aside=True)
def what_changed(play: Play) -> None:
    turn = next((turn for turn in islice(play.store.turns(), _FAR_BACK) if _acted(turn)), None)
    if turn is None:
        play.say("Nothing has changed lately")
    elif turn.secret:
        play.say("The last change was a secret")
    elif turn.standing != "played" or not play.table.can_revert(turn.changes):
        play.say(turn.reply)
    else:
        earlier = play.store.table()
        earlier.revert(turn.changes)
        play.record.veils += screen.veils(earlier)
        before, after = catalog.game_of(earlier).facts(earlier), play.game.facts(play.table)
        play.say(f"The last turn was: {_shortened(turn.text)}")
        play.say(
            *differences(before, after)
            or [turn.reply if turn.changes and not turn.dice else "Nothing on the table changed"]
        )


def _acted(turn: Turn) -> bool:
    return turn.standing == "played" or any(step.intent in ("undo", "redo") for step in turn.steps)


def _check_alone(play: Play, command: str) -> None:
    if play.table.changes() or play.record.journalled or any(step.dice for step in play.steps):
        raise Refusal(f"Say {command} first, or on its own.")


def _shortened(text: str) -> str:
    words = text.replace(UNHEARD, "something").split()
    return " ".join(words[:_LONGEST_QUOTE]) + (", and so on" if len(words) > _LONGEST_QUOTE else "")
