"""The kits that every game has."""

from assistant.commands import (
    adventures,
    characters,
    follow_ups,
    guidance,
    guide,
    history,
    journal,
    own_dice,
    plain_dice,
    rulebook,
    scenes,
    tables,
    tags,
    threads,
    tracks,
)

COMMON = (
    history.KIT,
    guidance.KIT,
    follow_ups.KIT,
    plain_dice.KIT,
    own_dice.KIT,
    # First of those with a recap, which opens with the scene.
    scenes.KIT,
    characters.KIT,
    tags.KIT,
    threads.KIT,
    tracks.KIT,
    tables.KIT,
    journal.KIT,
    adventures.KIT,
    guide.KIT,
    rulebook.KIT,
)
