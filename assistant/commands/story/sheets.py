"""Bringing typed character sheets onto the table."""

from assistant.commands.story.journal import SECRETS
from assistant.commands.table import cast
from assistant.commands.table.cast import Character, Tag
from assistant.engine.asking import Refusal
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.language.words.wording import counted, summed_up

KIT = Kit("commands/story/sheets")


@KIT.handles("import_sheet")
def import_(play: Play) -> None:
    if "file" not in play.slots:
        raise Refusal("To bring in a table, a sheet or a campaign, run tableside import with the name of its file.")
    from assistant.files import sheet

    sheets, notes = sheet.parse(play.slots.word("file"), play.slots.word("title"))
    # The file may hold secrets, so the turn's record does not keep it.
    play.slots.pairs = ()
    for each in sheets:
        cast.add(play, Character(each.name, each.kind, tuple(Tag(*tag) for tag in each.tags), each.gone))
    secrets = [play.table.add(SECRETS, f"{each.name}: {secret}") for each in sheets for secret in each.secrets]
    if len(sheets) == 1:
        play.say(f"Added {sheets[0].name}, with {counted(len(sheets[0].tags), 'tag')}")
    else:
        play.say(f"Added {summed_up((each.name for each in sheets), 'character')}")
    play.say(f"I kept {counted(len(secrets), 'secret')}" * bool(secrets), *notes)
