"""The end of an adventure: how each character has grown, and what has become of the world."""

from assistant.campaign.table import Table
from assistant.commands import interviews
from assistant.commands.table import characters, tags
from assistant.commands.table.cast import CAST, Tag
from assistant.commands.table.threads import THREADS
from assistant.engine.asking import Ask
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.language.words.names import key

KIT = Kit("games/shared/oracle/review")

_GONE = ("gone", "dead", "destroyed", "he is gone", "she is gone", "they are gone", "it is gone")


def _agenda(table: Table) -> list[tuple[int, int, Ask]]:
    """Each question with its round and its subject's number. The pair keeps its place if others are removed."""
    agenda = []
    for number, each in table.all(CAST).items():
        if each.kind == "pc" and not each.gone:
            agenda.append(
                (1, number, Ask(f"How has {each.name} changed? Name a new tag, or say skip.", "answer", "words"))
            )
        elif not each.gone:
            agenda.append(
                (
                    2,
                    number,
                    Ask(f"What has become of {each.name}? Name a tag, or say gone, or skip.", "answer", "words"),
                )
            )
    for number, text in table.all(THREADS.register).items():
        agenda.append((3, number, Ask(f"Is this thread settled: {text.removesuffix('?')}?", "answer", "yes")))
    return sorted(agenda, key=lambda item: item[:2])


@KIT.handles("review")
def review(play: Play) -> None:
    slots = play.slots
    at = slots.number("round", default=0), slots.number("subject", default=0)
    if at == (0, 0):
        play.record.journalled = True
        play.say("The adventure is over")
    elif at[0] == 3:
        if slots.word("answer") == "yes" and at[1] in play.table.all(THREADS.register):
            THREADS.remove(play, at[1])
    elif play.table.find(CAST, at[1]) and (text := slots.name("answer", "What has changed?")):
        if key(text) in _GONE:
            characters.mark_gone(play, at[1], gone=True)
        else:
            tags.give(play, at[1], Tag("trait", text))
    for round_, number, ask in _agenda(play.table):
        if (round_, number) > at:
            interviews.lead(play, ask, "review", (("round", round_), ("subject", number)))
            return
    interviews.finish(play)
    play.say("The world is ready for the next adventure")
