"""What follows a scene, and the Meanwhile, step by step."""

from assistant.campaign.table import Table
from assistant.commands import interviews
from assistant.commands.table import tracks
from assistant.commands.table.scenes import SceneEnd
from assistant.commands.table.tracks import TRACKS
from assistant.engine.asking import Ask, Question
from assistant.engine.kit import Kit
from assistant.engine.offers import Flags
from assistant.engine.play import Play
from assistant.engine.slots import SKIPPED
from assistant.games.shared.oracle import hosts, rolls
from assistant.language.words.wording import listed, spelt
from assistant.rules.oracle import Outcome, is_yes, transition

_NEXT = {"dramatic": "Dramatic scene next", "quiet": "Quiet scene next", "meanwhile": "Meanwhile"}
_MOST_PRESSURES = 3
_OPPOSITION = Ask("What does the opposition do next?", "text", "words")
_ALLY = Ask("Shall I ask if an ally acts?", "go", "yes")


def _roll(play: Play, rolled: bool) -> None:
    if not rolled:
        return
    [face] = play.throw([("table", 6)], "Roll one die for the transition. What did you get?")
    play.doing.outcome, play.doing.kept = transition(face), (0,)
    play.say(_NEXT[play.doing.outcome], spelt(face))


def _lead_on(play: Play, rolled: bool) -> None:
    hosts.rotate(play, meanwhile=play.doing.outcome == "meanwhile")
    if play.doing.outcome == "meanwhile":
        interviews.lead(play, _OPPOSITION, "meanwhile")


def _ally_is_next(table: Table) -> list[str]:
    stage = table.get(interviews.STAGE)
    return ["meanwhile:ally"] if stage and stage.intent == "ally_question" else []


# Scene-end hooks run last to first, and other kits' come between these two.
FIRST = Kit("games/shared/oracle/transition", offers=[SceneEnd(_lead_on)])
KIT = Kit("games/shared/oracle/transition", offers=[SceneEnd(_roll), Flags(_ally_is_next)])


@KIT.handles("meanwhile", recalled_as="Meanwhile: ")
def meanwhile(play: Play) -> None:
    slots = play.slots
    if not slots.pairs:
        play.say("Meanwhile")
        interviews.lead(play, _OPPOSITION, "meanwhile")
        return
    if "text" in slots and (text := slots.text("text", _OPPOSITION.text)):
        play.say(f"Meanwhile: {text}")
    running = {number: t.name for number, t in play.table.all(TRACKS).items() if t.kind == "clock" and t.boxes < t.size}
    # The opposition is one pressure, so up to two Clocks always get their beat.
    if len(running) >= _MOST_PRESSURES and "clocks" not in slots:
        ask = Ask(
            f"Which Clocks get a beat: {listed(running.values(), 'or')}?", "clocks", "choice", tuple(running.values())
        )
        interviews.lead(play, ask, "meanwhile")
        return
    for number in _beats(play, running):
        tracks.move(play, number, play.table.one(TRACKS, number).boxes + 1)
    interviews.lead(play, _ALLY, "ally_question")


def _beats(play: Play, running: dict[int, str]) -> list[int]:
    slots = play.slots
    if "clocks" not in slots:
        return list(running)
    if SKIPPED in slots.all("clocks"):
        return []
    names = slots.pick_all("clocks", list(running.values()), "running Clock")
    too_many = len(names) > _MOST_PRESSURES or (
        len(names) == _MOST_PRESSURES and not slots.agrees("theirs", "Is one of those the opposition's own?")
    )
    if too_many:
        said = tuple(pair for pair in slots.pairs if pair[0] in ("clocks", "theirs"))
        text = "At most three pressures get a beat, counting the opposition. Which Clocks?"
        raise Question(Ask(text, "clocks", "choice", tuple(running.values()), said))
    return [number for number, name in running.items() if name in names]


@KIT.handles("ally_question")
def ally_question(play: Play) -> None:
    if _ally_is_next(play.table):
        interviews.finish(play)
    if play.slots.word("go") == "no":
        play.say("The Meanwhile is over")
        return

    def acts(outcome: Outcome) -> None:
        play.say(
            "An ally acts, unknown to you: choose the one most affected" if is_yes(outcome) else "Your allies hold"
        )

    rolls.ask(play, acts, closes=False)
