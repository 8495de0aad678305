"""Takes the likeliest way through a line, or says what was caught of it."""

from dataclasses import replace
from itertools import takewhile

from assistant.language.learned.clauses import Clause
from assistant.language.learned.doubting import Doubting, is_a_guessed_blow
from assistant.language.learned.endings import outcome_of
from assistant.language.learned.labels import HANDLERS, LIMIT, LOOSE, WORDS, Miss, Talk, as_meant, is_talk, label_of
from assistant.language.learned.leftovers import positions, quoted
from assistant.language.learned.proposals import BEYOND_UNDO, lacks_a_name
from assistant.language.learned.signs import is_a_wish
from assistant.language.learned.talk import alone, as_a_tale, as_story, is_narration, reads_as_a_tale
from assistant.language.learned.tuning import TUNING
from assistant.language.learned.ways import UNANSWERED, Way, reading_of
from assistant.language.learned.weighing import USED, is_absurd, is_an_order, is_complete
from assistant.language.match.account import Role
from assistant.language.match.doubt import Doubt, Reason, decide
from assistant.language.match.parser import Reading, Request
from assistant.language.match.reading import PAUSE
from assistant.language.words.lexicon import lexicon

_BLOWS = (["attack"], ["attacks"], ["fight"])


class Choosing(Doubting):
    def unsafe(self) -> float:
        """The chance that it holds a safety remark."""
        whole = self.parted.clause(0, len(self.parted.tokens))
        return max(clause.chances.get(PAUSE, 0) for clause in (*self.parted.clauses, whole))

    def pause(self, chance: float) -> Reading:
        """It is at least offered, however unlikely."""
        return self.weighed(Reading.exact(self.parted.text, Request(PAUSE)), max(chance, self._legend.ask))

    def untaught(self) -> bool:
        """Whether the grammar reads the line as something that the network never met, such as a new game's roll."""
        parted = self.parted
        new = self._parser.grammar.intents.keys() - self._legend.intents - set(HANDLERS.values())
        read = self.read_whole if new else None
        known = (max(1 - each.requesting, *each.chances.values()) > TUNING.surely_talk for each in self.parted.clauses)
        if read and not read.sure and all(known):
            return False  # Any line is a little like some sentence.
        own = (
            [self._parser.grammar.intents[each.intent] for each in read.requests if each.intent in new] if read else []
        )
        # Almost any line with a number in it is a little like a look-up on a table.
        named = any(
            token.word == "table" or "table" in signs for token, signs in zip(parted.tokens, parted.signs, strict=True)
        )
        strained = read and read.cost > TUNING.strained and all(each.reads for each in own) and not named
        return bool(own) and not strained

    def upheld(self, exact: Reading) -> Reading | None:
        """An exact sentence stands, unless it took in another request, or little chance is left for it."""
        meant = tuple(map(as_meant, exact.requests))
        own = sum(way.chance for way in self.ways if self.ending(way).outcome == outcome_of(meant, self._foresee))
        other = reading_of(self.parted, self.ways[0])
        if other and own < 0.5 and len(other.requests) > len(meant) and not (other.guessed and ":" in exact.text):
            return None
        if ":" in exact.text or (not other and outcome_of(meant, self._foresee).foreseen.harmless):
            return exact
        if own >= (TUNING.overruled_amid_noise if exact.noise > TUNING.fillers else TUNING.overruled):
            return exact
        # "The note says" fits a sentence, and is story.
        a_noun = exact.requests[0].intent == "note" and self.parted.tokens[0].word != "note"
        outdone = own < TUNING.overruled and bool(other or a_noun)
        outdone |= bool(other) and self.ways[0].sureness >= self._legend.act
        return None if outdone else self.weighed(other or exact, 1.0).doubted(Reason.UNLIKELY)

    def best(self) -> Reading | Miss:
        found, read = self._likeliest(), self.read_whole
        # A guess must not cut a line or a veil short.
        if (
            read
            and read.sure
            and isinstance(found, Reading)
            and read.requests[-1].intent == found.requests[-1].intent == LIMIT
        ):
            return self.accounted(read)
        if read and isinstance(found, Reading) and not found.sure and self._is_one_order(read, found):
            return self.accounted(read)
        if (
            read
            and isinstance(found, Miss)
            and found.intent == read.requests[0].intent
            and is_an_order(self.parted, read)
        ):
            return self.accounted(read)
        if read and isinstance(found, Reading) and self._asks_more_than_a_sheet_says(found, read):
            return self.accounted(replace(read, doubt=Doubt()))
        # "I attack the guard" is never only story. Its command says what is lacking.
        attacks = read and read.sure and [token.word for token in self.parted.tokens[1:2]] in _BLOWS
        if (
            read
            and attacks
            and len(self.parted.clauses) == 1
            and isinstance(found, Reading)
            and all(map(is_talk, found.requests))
        ):
            return self.accounted(read) if is_complete(read) else found
        # With a number to spare, the one in its usual place is offered.
        unsettled = found.intent if isinstance(found, Miss) else not found.sure and found.requests[-1].intent
        if read and read.doubt.reasons == (Reason.NUMBER,) and unsettled == read.requests[0].intent == "roll_dice":
            return self.accounted(read)
        # A guess at what may be a secret must not put it on show.
        if read and isinstance(found, Reading) and self._may_be_secret(read) and not self._is_secret(found):
            return self.accounted(read).doubted(Reason.UNLIKELY)
        return found

    def _asks_more_than_a_sheet_says(self, found: Reading, read: Reading) -> bool:
        """ "Did my radio survive?" and "is Lord Carrow here?" only name a tag, and are for the oracle."""
        asks = read.asks_the_oracle
        if not (asks and found.guessed and [each.intent for each in found.requests] == ["has_tag"]):
            return False
        return bool(found.left_out) or "character" not in dict(found.requests[0].slots)

    def _is_one_order(self, read: Reading, found: Reading) -> bool:
        """Whether the grammar reads all of an order, of which the network would make several requests, or a part."""
        pieces = len(found.requests) > 1 or bool(found.left_out)
        alike = pieces and len(read.requests) == 1 and read.requests[0].intent == found.requests[0].intent
        listed = len(read.requests[0].slots) > len(found.requests[0].slots) + 1
        possible = outcome_of(read.requests, self._foresee).foreseen.status != "refused"
        return alike and listed and possible and is_an_order(self.parted, read)

    def _may_be_secret(self, read: Reading) -> bool:
        """ "Security is dead" only looks like it."""
        said = {token.word for token in self.parted.tokens}
        spelt = any(word.meaning in said - lexicon().known for word in read.words if word.role is Role.TEMPLATE)
        return (read.sure or spelt) and self._is_secret(read)

    def _is_secret(self, reading: Reading) -> bool:
        return outcome_of(reading.requests, self._foresee).foreseen.secret

    def _likeliest(self) -> Reading | Miss:
        for way in self.ways:
            if reading := reading_of(self.parted, way):
                chance = way.chance if any(each.unread for each in way.takings) else way.sureness
                reading = self.weighed(self._with_unread(reading), chance, way)
                if reading.guessed and len(self.parted.clauses) == 1 and is_a_wish(reading.text):
                    return Miss(Talk.ASIDE)
                if self.is_only_told(reading) or _is_spoken_in_the_story(reading):
                    return as_story(self.parted, surely=True)
                if self._is_in_vain(reading) and reads_as_a_tale(self.parted):
                    return as_a_tale(self.parted)
                if not reading.sure and (story := self._only_story(reading)):
                    return story
                if decide(reading.doubt) != "refuse" and (reading.sure or not _is_a_hunch(reading, way)):
                    return reading if reading.sure else self._with_its_story(reading)
            elif way.chance >= TUNING.surely_talk and not any(each.unread for each in way.takings):
                break
        return self.miss()

    def _is_in_vain(self, reading: Reading) -> bool:
        """A guess that the table would refuse is not worth the story in the line. A plain sentence is told why."""
        loose = reading.guessed or any(word.role in LOOSE for word in reading.words)
        stranger = any(lacks_a_name(self.parted, each) for each in reading.requests) and reading.sure
        return loose and not stranger and outcome_of(reading.requests, self._foresee).foreseen.status == "refused"

    def _talk(self) -> Way | None:
        return next((way for way in self.ways if not any(each.reading or each.unread for each in way.takings)), None)

    def _only_story(self, doubted: Reading | None = None) -> Reading | None:
        """A statement with no word of the game in it is no failed command, if no request makes sense of it."""
        slight = doubted and (doubted.left_out or _is_bare(doubted) or Reason.SMALL_TALK in doubted.doubt.reasons)
        guessed = doubted is None or (doubted.guessed and slight)
        read = self.read_whole
        plays = read and read.requests[0].intent == "set_player" and is_absurd(self.parted, read)
        return as_story(self.parted) if plays or (guessed and is_narration(self.parted)) else None

    def _with_its_story(self, doubted: Reading) -> Reading:
        """A line that may well be only story is that too, whatever the answer."""
        commands = [each for each in doubted.requests if not is_talk(each)]
        in_part = doubted.guessed and commands != list(doubted.requests) and reads_as_a_tale(self.parted)
        if in_part or (is_a_guessed_blow(doubted) and "?" not in self.parted.text):
            return replace(doubted, requests=(*as_story(self.parted).requests, *commands), left_out=())
        talk = self._talk()
        told = talk and talk.chance >= TUNING.may_be_story and alone(self.parted, [e.clause for e in talk.takings])
        if (
            not told
            or self.parted.text.endswith("?")
            or [each.intent for each in told.requests] != [HANDLERS[Talk.STORY]]
        ):
            return doubted
        others = (each for each in doubted.requests if each.intent != HANDLERS[Talk.STORY])
        return replace(doubted, requests=(*told.requests, *others))

    def _with_unread(self, reading: Reading) -> Reading:
        """The grammar may have passed over, as narration, a clause that seems to be a request."""
        used = positions(self.parted, reading.words, *USED, Role.TAKEN_BACK)
        passed = {
            self.parted.tokens[at].start
            for clause in self.parted.clauses
            if clause.requesting > TUNING.surely_asked and not any(clause.start <= at < clause.end for at in used)
            if not self._only_echoes(clause, reading)
            for at in range(clause.start, clause.end)
        } & {word.start for word in reading.words if word.role in LOOSE}
        words = tuple(word._replace(role=Role.UNREAD) if word.start in passed else word for word in reading.words)
        return replace(reading, words=words).doubted(Reason.PART if passed else None)

    def _only_echoes(self, clause: Clause, reading: Reading) -> bool:
        """As "we don't need it any more" does beside "remove the clock", and "I'm stuck" beside "inspire me"."""
        signs = self.parted.signs[clause.start : clause.end]
        bare = not any(self.parted.is_in_a_name(at) for at in range(clause.start, clause.end)) and all(
            "number" not in each for each in signs
        )
        last = reading.requests[-1].intent
        return bare and (last.startswith("remove_") or last == "inspire") and clause.chances.get(last, 0) > 0.5

    def miss(self) -> Reading | Miss:
        """A line that may be a command which was not understood is never filed as story."""
        talk = self._talk()
        surely = talk is not None and talk.chance >= TUNING.only_talk
        if talk and surely:
            found = alone(self.parted, [each.clause for each in talk.takings])
        else:
            found = self._only_story() or self._story_beside_a_miss() or self._for_the_oracle()
        return found or (as_a_tale(self.parted) if reads_as_a_tale(self.parted) else self._caught(is_talk=surely))

    def _story_beside_a_miss(self) -> Reading | None:
        """Sentences that are plainly story are kept, though the request after them was not understood."""
        parted = self.parted
        stops = [at for at, signs in enumerate(parted.signs) if at and "after stop" in signs]
        ends = (at for at in reversed(stops) if parted.clause(0, at).chances[Talk.STORY] >= TUNING.surely_asked)
        start = next(ends, 0)
        if not start or not (told := alone(parted, [parted.clause(0, start)])):
            return None
        story = Request(told.requests[0].intent, ((WORDS, parted.text[: parted.tokens[start].start].strip()),))
        return replace(told, requests=(story,), left_out=(parted.written(start, len(parted.tokens)),))

    def _for_the_oracle(self) -> Reading | None:
        """A yes-or-no question that is nothing else is at least offered to it."""
        read, (clause, *others) = self.read_whole, self.parted.clauses
        asks = read and read.sure and read.asks_the_oracle and not others
        if read and asks and clause.chances.get(label_of(read.requests[0]), 0) >= TUNING.worth_filling:
            return self.accounted(read.doubted(Reason.UNLIKELY))
        return None

    def _caught(self, *, is_talk: bool = False) -> Miss:
        parted = self.parted
        clause = max(parted.clauses, key=lambda each: each.requesting + sum(each.chances[kind] for kind in UNANSWERED))
        named = [bool({"character", "track"}.intersection(signs)) for signs in parted.signs]
        names = list(takewhile(named.__getitem__, range(named.index(True), len(named)))) if any(named) else []
        if not is_talk or clause.requesting > 1 - TUNING.like_nothing:
            label = max(clause.chances.keys() - set(Talk), key=clause.chances.__getitem__)
            aimed = clause.chances[label] > TUNING.aimed_at and label not in BEYOND_UNDO
            return Miss(None, quoted(parted, names), label.removesuffix("?") * aimed)
        talk = next((each.talk for each in (clause, *parted.clauses) if each.talk is not Talk.FILLER), Talk.FILLER)
        return Miss(talk, quoted(parted, names))


def _is_spoken_in_the_story(reading: Reading) -> bool:
    """A line that is all in quotation marks is a character's, unless it is a plain command."""
    text = reading.text.strip()
    quoted = text[0] in '"“' and text[-1] in '"”' and not any(mark in text[1:-1] for mark in '"“”')
    return quoted and (reading.guessed or not is_complete(reading))


def _is_bare(reading: Reading) -> bool:
    """No word of it fits a sentence or fills a slot."""
    return not any(word.role in (Role.TEMPLATE, Role.SLOT) for word in reading.words)


def _is_a_hunch(reading: Reading, way: Way) -> bool:
    chance = way.sureness if reading.requests[-1].slots else min(way.chance, way.sureness)
    return _is_bare(reading) and chance < 0.5 and Request(PAUSE) not in reading.requests
