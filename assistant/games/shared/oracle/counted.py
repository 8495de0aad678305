"""Tells a player who cannot see the sheet what went into the last roll."""

from assistant.campaign.table import Table
from assistant.campaign.turn import Step
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.games.shared.oracle.pool import natural_sides
from assistant.language.match.circumstances import LIKELIHOOD
from assistant.language.words.wording import counted, listed, spelt
from assistant.rules.oracle import OUTCOMES

KIT = Kit("games/shared/oracle/counted")


def _on_side(table: Table, step: Step, side: str) -> list[str]:
    helping, found = side == "chance", []
    for slot, value in step.slots:
        told = dict(step.slots).get(f"side {value}")
        leans = (told == "help") == helping if told else natural_sides(table, str(value)) == {side}
        if (slot == "either" and leans) or slot == ("helps" if helping else "hinders"):
            found.append(str(value))
        elif slot == side and isinstance(value, int) and value:
            found.append(f"{counted(value, f'{side} die')} that you named")
        elif (slot, value) == ("edge", "advantage" if helping else "disadvantage"):
            found.append(f"the {value} that you named")
        elif slot == LIKELIHOOD and isinstance(value, int) and (value > 0) == helping:
            found.append(f"that it was {'likely' if helping else 'unlikely'}")
    if helping:
        found += (f"{name}'s support" for slot, name in step.slots if slot == "supporter")
        found += (f"{name}'s Leverage" for slot, name in step.slots if slot == "leverage")
    return found


@KIT.handles("what_counted", aside=True, needs_disk=False)
def what_counted(play: Play) -> None:
    found = play.latest(lambda step: step.outcome in OUTCOMES)
    if found is None or found[0].secret:
        raise Refusal("There has been no roll lately.")
    step = found[0].steps[found[1]]
    if "faces" in play.slots:
        play.say(listed(f"{die.role} {spelt(die.face)}" for die in step.dice if die.role != "table"), step.answer)
        return
    helped, hindered = (_on_side(play.table, step, side) for side in ("chance", "risk"))
    play.say(f"For it: {listed(helped) or 'nothing that you named'}", f"Against it: {listed(hindered) or 'nothing'}")
    play.gloss("A tag counts only if you name it. To add one, say: I forgot, and its name")
