"""The clues that the table knows."""

from assistant.campaign.table import Register
from assistant.commands.kit import Kit, Recap
from assistant.commands.threads import Listing

KIT = Kit("optional/clues")
CLUES = Listing(Register("clues", str), "clue")
CLUES.install(KIT, "clues")
KIT.offer(Recap(lambda table: [CLUES.summary(table)]))
