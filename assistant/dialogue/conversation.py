"""The one conversation that every front end talks to."""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from types import TracebackType
from typing import Self, TypeVar

from assistant import settings
from assistant.campaign import library, shelf
from assistant.campaign.schema import CampaignError
from assistant.campaign.store import Mended, Store
from assistant.campaign.table import GAME_ID
from assistant.campaign.turn import Turn
from assistant.commands.history.recall import worth_repeating
from assistant.dialogue import screening, telling
from assistant.dialogue.exchange import Result, exchange, prompted
from assistant.dialogue.game_first import read_line
from assistant.dialogue.hushed import read_hushed
from assistant.dialogue.messages import Interpretation, Reply, Utterance
from assistant.dialogue.moments import Moments, last_turn
from assistant.dialogue.questions import Pending
from assistant.dialogue.records import record, reply_to, save
from assistant.dialogue.seat import Seat
from assistant.engine import catalog
from assistant.engine.asking import Ask
from assistant.engine.dice_source import DiceSource
from assistant.engine.effects import Cue, Dictate, MoveTo, Prefer, Rest
from assistant.engine.kit import Game
from assistant.engine.outside import Said
from assistant.engine.play import Play
from assistant.engine.seats import ANYONE
from assistant.language.grammar.intents import Grammar
from assistant.language.learned.labels import HANDLERS, Miss, Talk
from assistant.language.match.parser import Moment, Parser, Reading, Request
from assistant.language.words.spelling import joined_up
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import for_the_ear, listed
from assistant.settings import SettingsError

__all__ = ["CampaignError", "Conversation"]

LONGEST_LINE = 2_000
TOO_LONG = f"That is over {LONGEST_LINE:,} characters. Say it in parts."
# Only as a whole line: in a grammar, these would swallow other questions.
_PARDONS = (("what",), ("sorry",), ("eh",))

T = TypeVar("T")
Watcher = Callable[[Turn, Reply], None]


class Conversation:
    """Safe to share between threads. Each turn is saved before it is answered."""

    _open_store = staticmethod(shelf.open_campaign)

    def __init__(self, campaign: str | None = None, game: str | None = None, seed: int | None = None) -> None:
        """Opens or creates the campaign, by default the one used last. Raises CampaignError."""
        _check_game(game)
        self._lock = threading.RLock()
        self._random = random.SystemRandom() if seed is None else random.Random(seed)
        self._store = self._open_store(campaign)
        self._seats: dict[str, Seat] = {}
        self._opened_at = last_turn(self._store)
        self._moments = Moments()
        self._watchers: list[Watcher] = []
        self._noticed: set[str] = set()
        self._paused, self._game_chosen = False, game is not None
        self.open(game=game)

    def open(self, campaign: str | None = None, game: str | None = None) -> None:
        """Move to another campaign, game or both. On CampaignError, play stays where it was."""
        _check_game(game)
        with self._lock:
            if campaign is not None and shelf.path_of(shelf.tidy_name(campaign)) != self._store.path:
                store = self._open_store(campaign)
                self._store.close()
                self._store, self._opened_at = store, last_turn(store)
                self._start_afresh()
                for source, seat in self._seats.items():
                    seat.pending = self._taken_up(source).pending if not seat.welcomed else None
            if game is not None and game != self._game().id:
                with self._store.transaction():
                    table = self._store.table()
                    table.set(GAME_ID, game)
                    self._store.write(table)
                self._start_afresh()

    def _start_afresh(self) -> None:
        self._paused = False
        self._moments.forget_campaigns()
        for seat in self._seats.values():
            seat.forget()

    def _taken_up(self, source: str) -> Seat:
        return Seat.taken_up(source, self._store, self._game().id, self._opened_at)

    def _seat(self, source: str) -> Seat:
        if source not in self._seats:
            seat = self._taken_up(source)
            seat.pending = seat.pending or next(filter(None, (each.shared for each in self._seats.values())), None)
            self._seats[source] = seat
        return self._seats[source]

    def close(self) -> None:
        with self._lock:
            self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    def greeting(self) -> str:
        """The campaign, the game, and where play stopped."""
        with self._lock:
            return telling.greeting(self._start(Utterance(("",))), played=any(self._store.journal()))

    def is_first_run(self) -> bool:
        """Private: nothing has been said yet, to this campaign or any other."""
        with self._lock:
            return not any(self._store.turns()) and len(shelf.names()) < 2

    def welcome(self, source: str, wake: str | None = None) -> str:
        """Private: greets a person. On the first run this asks a question, which the source's next turn may answer."""
        with self._lock:
            seat = self._seat(source)
            seat.welcomed, seat.wake = True, wake
            if self.is_first_run():
                play = self._start(Utterance(("",), source))
                text = telling.first_welcome(play, game_chosen=self._game_chosen)
                seat.pending = prompted(play)
            else:
                # Only a question that is put again may take the first line.
                seat.pending = seat.waiting(self._store) if seat.pending and not seat.pending.secret else None
                text = f"{self.greeting()} {_reminder(seat.pending)}".rstrip()
            text = f"{self._news()} {text}".lstrip()
            seat.last = Said(text)
            return text

    def _news(self) -> str:
        """A word about damage that was mended. It leads the next thing said, so that every front end tells it."""
        news = [self._store.news, *library.take_news()]
        if self._store.news:
            with suppress(CampaignError), self._store.transaction():
                self._store.news_told()
        return " ".join(filter(None, news))

    def offer_voices(self, source: str, voices: tuple[str, ...]) -> None:
        """Private: the voices that "another voice" goes through."""
        with self._lock:
            self._seat(source).voices = voices

    def respond(self, utterance: Utterance | str) -> Reply:
        return self._turn(_tidied(utterance), None)

    def carry_out(self, text: str, request: Request, source: str = "chat") -> Reply:
        """Private: a turn whose request needs no parsing, such as an import. `text` stands for it in the journal."""
        return self._turn(Utterance((text,), source), Reading.exact(text, request))

    def _turn(self, utterance: Utterance, reading: Reading | None, *, again: bool = False) -> Reply:
        with self._lock, screening.read_by(self._store, utterance.source):
            seat = self._seat(utterance.source)
            if utterance.typed and seat.pending:
                seat.pending = seat.pending.renewed()
            try:
                with self._store.transaction():
                    if turn := utterance.request_id and self._store.answered(utterance.request_id):
                        return reply_to(self._store, turn, turn.reply)
                    heard, result = self._exchange(utterance, seat, reading)
                    turn = save(self._store, utterance, result)
            except CampaignError as error:
                if isinstance(error, Mended) and not again:
                    return self._turn(utterance, reading, again=True)
                found = reading or self._read(utterance)
                reading = found if isinstance(found, Reading) else None
                harmless = (
                    reading and reading.sure and self._game().all_are(reading.requests, lambda c: not c.needs_disk)
                )
                if self._store.offer or not harmless:
                    return self.refusal(utterance.texts[0], str(error))
                heard, result = self._exchange(utterance, seat, reading)
                turn = record(self._store, utterance, result)
            shared = seat.shared
            reply = replace(self._follow_up(seat, result, turn), heard=heard)
            if shared or seat.shared:
                for each in self._seats.values():
                    each.pending = each.pending if each.is_answering() else seat.shared
            # "Write that down" may follow story, or a line that was let go.
            told = not turn.secret and all(step.intent == HANDLERS[Talk.STORY] for step in turn.steps)
            seat.last_line = heard * told
            if turn.source == ANYONE:
                seat.unsigned |= {turn.id}
            if news := self._news():
                reply = replace(reply, written=f"{news} {reply.written}", spoken=f"{news} {reply.spoken}")
            reply = screening.screened(reply, turn, result, seat, self._store.table())
            for watcher in self._watchers:
                watcher(turn, reply)
            return reply

    def _follow_up(self, seat: Seat, result: Result, turn: Turn) -> Reply:
        """All that a saved turn leads to outside its campaign."""
        seat.pending, said = result.pending, Said(turn.reply, turn.secret)
        if turn.status == "unknown":
            seat.misses += 1
        else:
            seat.no_such_name = result.no_such_name
        if play := result.play:
            try:
                said = self._act_outside(play, seat, turn)
            except (CampaignError, SettingsError) as error:
                reason = f"{turn.reply} But: {error}" if turn.standing == "played" else str(error)
                return reply_to(
                    self._store, turn if turn.standing == "played" else replace(turn, status="refused"), reason
                )
        if worth_repeating(turn, self._game()):
            seat.last = said
        return reply_to(self._store, turn, said.text, tuple(play.effects) if play else ())

    def _act_outside(self, play: Play, seat: Seat, turn: Turn) -> Said:
        outside = play.outside
        for effect in play.effects:
            match effect:
                case Prefer(key, value, entry):
                    settings.change(key, value, entry)
                case MoveTo(name, game):
                    self.open(name, game)
                    return Said(f"{turn.reply} Playing {self._game().title}." if game else self.greeting())
                case Cue.PAUSE:
                    for each in self._seats.values():
                        each.pending = each.lesson = None
                        each.dictating = False
                case Dictate(on):
                    seat.dictating = on
                case Cue.GOODNIGHT | Rest(on=True):
                    seat.dictating = False
        # Whoever plays a turn has ended the pause.
        plays_on = turn.standing == "played" and not play.game.all_are(turn.steps, lambda command: command.unsigned)
        self._paused = outside.paused = outside.paused and (not plays_on or Cue.PAUSE in play.effects)
        said = telling.told(play)
        seat.lesson = outside.lesson
        if play.next:
            seat.pending = prompted(play)
        return said

    @contextmanager
    def watched(self, watcher: Watcher) -> Iterator[None]:
        """Private: calls `watcher` once for each new turn, after it is saved. It must return at once."""
        with self._lock:
            self._watchers.append(watcher)
        try:
            yield
        finally:
            with self._lock:
                self._watchers.remove(watcher)

    def look(self, read: Callable[[Store], T]) -> T:
        """Private: reads the open campaign between turns."""
        with self._lock:
            return read(self._store)

    def notices(self) -> list[str]:
        """Private: mistakes in the player's settings and grammar files. Each is given once."""
        with self._lock:
            mistakes = (*settings.mistakes(), *self._moments.mistakes(self._game()))
            fresh = [text for text in mistakes if text not in self._noticed]
            self._noticed.update(fresh)
            return fresh

    def refusal(self, heard: str, reason: str) -> Reply:
        """A reply for input that never became a turn."""
        with self._lock:
            return Reply(heard, "refused", reason, for_the_ear(reason), state=self._game().state(self._store.table()))

    def interpret(self, utterance: Utterance | str) -> Interpretation:
        """What would be understood. Nothing changes, and nothing is stored."""
        utterance = _tidied(utterance)
        with self._lock:
            reading = self._read(utterance)
        if isinstance(reading, Miss):
            return Interpretation(utterance.texts[0], "none", may_go_on=True)
        requests = tuple((request.intent, request.slots) for request in reading.requests)
        return Interpretation(
            reading.text, "sure" if reading.sure else "unsure", requests, reading.cost, reading.may_go_on
        )

    def reading(self, text: str, source: str) -> Reading | None:
        """Private: the grammar's reading alone, since the listener weighs many guesses at each line."""
        with self._lock:
            reading = self._read(_tidied(Utterance((text,), source)), learned=False)
        return reading if isinstance(reading, Reading) else None

    def setting(self, source: str) -> tuple[Grammar, Moment]:
        """Private: the grammar in force, and the names and flags that it is read with."""
        with self._lock:
            return self._parser().grammar, self._now(source)

    def awaits_answer(self, source: str) -> bool:
        with self._lock:
            return self._seat(source).waiting(self._store) is not None

    def asked(self, source: str) -> Ask | None:
        """Private: the question that this source's next line may answer."""
        with self._lock:
            pending = self._seat(source).waiting(self._store)
            return pending.ask if pending else None

    def dictating(self, source: str) -> bool:
        """Private: whether all that this source says is being kept as story."""
        with self._lock:
            return self._seat(source).dictating

    def phrases(self, source: str = "voice") -> tuple[str, ...]:
        """What a recogniser should listen for now. The same object, until that changes."""
        with self._lock:
            return self._moments.phrases(self._game(), self._now(source))

    def _game(self) -> Game:
        return catalog.game_of(self._store.table())

    def _parser(self) -> Parser:
        return self._moments.parser(self._game())

    def _now(self, source: str) -> Moment:
        moment, pending = self._unasked(source), self._seat(source).waiting(self._store)
        return pending.widen(moment) if pending else moment

    def _unasked(self, source: str) -> Moment:
        start = partial(self._start, Utterance(("",), source))
        return self._moments.unasked(self._store, self._seat(source), start, paused=self._paused)

    def _read(self, utterance: Utterance, *, learned: bool = True) -> Reading | Miss:
        texts = [joined_up(text) for text in utterance.texts if len(text) <= LONGEST_LINE]
        if texts and words_of(texts[0]) in _PARDONS:
            return Reading.exact(texts[0], Request("repeat"), may_go_on=True)
        if not texts:
            return Miss()
        seat, setting = self._seat(utterance.source), (self._parser(), self._unasked(utterance.source))

        def read(*lines: str) -> Reading | Miss:
            return read_line(seat, lines, *setting, self._start(utterance), learned=learned, called=utterance.called)

        reading = read(*texts)
        reading = read_hushed(texts[0], reading, self._game(), read) or reading
        return reading.misheard() if isinstance(reading, Reading) and utterance.doubtful else reading

    def _start(self, utterance: Utterance, loaded: tuple[int, ...] = ()) -> Play:
        seat = self._seat(utterance.source)
        outside = seat.outside(self._store, utterance.texts[0], utterance.speaker, paused=self._paused)
        return Play(self._store, DiceSource(self._random, loaded), outside)

    def _exchange(self, utterance: Utterance, seat: Seat, reading: Reading | None) -> tuple[str, Result]:
        text = utterance.texts[0]
        if len(text) > LONGEST_LINE:
            return text, Result("refused", text[:LONGEST_LINE], TOO_LONG)
        found = reading or self._read(utterance)
        result = exchange(found, text, seat.waiting(self._store), utterance.dice, partial(self._start, utterance))
        table, asked = self._store.table(), found.requests if isinstance(found, Reading) else ()
        result = screening.with_secrecy(result, utterance, table)
        result = replace(result, marks=screening.marks(result, utterance.source, asked, table))
        return found.text if isinstance(found, Reading) else text, result


def _reminder(pending: Pending | None) -> str:
    if pending is None:
        return ""
    return f"You had said: {pending.text}. {pending.ask.text}" if pending.text else pending.ask.text


def _check_game(game: str | None) -> None:
    if game is not None and game not in catalog.game_ids():
        raise CampaignError(f"There is no game called {game}. The games are {listed(catalog.game_ids())}.")


def _tidied(utterance: Utterance | str) -> Utterance:
    return (Utterance((utterance,)) if isinstance(utterance, str) else utterance).tidied()
