"""The clues that the table knows."""

from assistant.campaign.table import Register
from assistant.commands.table.threads import Listing
from assistant.engine.kit import Kit
from assistant.engine.offers import Recap

KIT = Kit("games/shared/clues")
CLUES = Listing(Register("clues", str), "clue")
CLUES.install(KIT, "clues")
KIT.offer(Recap(lambda table: [CLUES.summary(table)]))
