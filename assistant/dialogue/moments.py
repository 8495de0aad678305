"""What lines are read with: the parser in force, and the names and flags of the moment. These are costly, and kept."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from assistant.campaign import shelf
from assistant.campaign.store import Store
from assistant.campaign.table import Table
from assistant.commands import interviews
from assistant.commands.table import cast
from assistant.dialogue import screening
from assistant.dialogue.seat import Seat
from assistant.engine import catalog
from assistant.engine.kit import Game
from assistant.engine.play import Play
from assistant.engine.seats import VOICE
from assistant.language.match import own_grammar
from assistant.language.match.parser import Moment, Parser
from assistant.language.spoken.phrases import phrases

_CAMPAIGNS_HEARD = 30
# The room's microphone and the phones listen for different things, and must not undo each other's work.
_PHRASE_LISTS = 3


class Moments:
    def __init__(self) -> None:
        self._moment: tuple[object, Moment] = (None, Moment())
        self._phrases: deque[tuple[object, tuple[str, ...]]] = deque(maxlen=_PHRASE_LISTS)
        self._parsers: dict[str, tuple[Parser, tuple[str, ...]]] = {}
        self._campaigns: tuple[str, ...] = ()

    def forget_campaigns(self) -> None:
        self._campaigns = ()

    def parser(self, game: Game) -> Parser:
        return self._extended(game)[0]

    def mistakes(self, game: Game) -> tuple[str, ...]:
        """Those in the player's grammar files."""
        return self._extended(game)[1]

    def _extended(self, game: Game) -> tuple[Parser, tuple[str, ...]]:
        if game.id not in self._parsers:
            self._parsers[game.id] = own_grammar.extended(game.parser, set(catalog.game_ids()) - {game.id})
        return self._parsers[game.id]

    def unasked(self, store: Store, seat: Seat, start: Callable[[], Play], *, paused: bool) -> Moment:
        """The moment as it would be with no question open. `start` opens a draft turn at that seat."""
        table, stamp = store.table(), (store, store.revision)
        if self._moment[0] != stamp:
            game = catalog.game_of(table)
            self._moment = (stamp, _of_the_table(game, table))
        names, flags = {**self._moment[1].names, "voice": seat.voices}, set(self._moment[1].flags)
        names = screening.names_for(seat.source, names, table)
        # Listing campaigns opens every file, which a program that sends thousands of turns should not pay for.
        if seat.welcomed or seat.source == VOICE:
            names["campaign"] = self._campaigns = self._campaigns or tuple(shelf.names()[:_CAMPAIGNS_HEARD])
            flags.add("campaigns:known")
        flags.update(["paused:on"] * paused, ["tutorial:on"] * (seat.lesson is not None))
        flags.update(["guide:on"] * bool(interviews.stage_at(table, seat.source)))
        # The listener asks for every guess, and a seat's last request may lie far back.
        if seat.last_intent[0] != (latest := (stamp, last_turn(store))):
            last = start().last_step()
            seat.last_intent = (latest, last.intent if last else None)
        return replace(self._moment[1], names=names, flags=frozenset(flags), last_intent=seat.last_intent[1])

    def phrases(self, game: Game, moment: Moment) -> tuple[str, ...]:
        """The same object, until they change."""
        moment = replace(moment, last_intent=None)
        found = next((each for each in self._phrases if each[0] == (game, moment)), None)
        if found:
            self._phrases.remove(found)
        self._phrases.append(found or ((game, moment), phrases(self.parser(game).grammar, moment)))
        return self._phrases[-1][1]


def _of_the_table(game: Game, table: Table) -> Moment:
    heroes = [table.one(cast.CAST, who) for who in cast.party(table)]
    return Moment(
        game.names(table),
        game.flags(table),
        heroes=frozenset(each.name for each in heroes),
        sheets=tuple(dict.fromkeys((tag.kind, tag.text) for each in heroes for tag in each.tags)),
    )


def last_turn(store: Store) -> int:
    return next((turn.id for turn in store.turns()), 0)
