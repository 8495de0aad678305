"""Reads each stretch of a line by the grammar and by the network, and ranks the ways through them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property

from assistant.language.learned.clauses import Clause, Parted
from assistant.language.learned.endings import Ending, at_the_table, ending_of, support
from assistant.language.learned.labels import LOOSE, Foresee, Talk
from assistant.language.learned.network import network
from assistant.language.learned.plainness import has_own_words, is_plain
from assistant.language.learned.proposals import proposals_for
from assistant.language.learned.talk import tells_of_a_note
from assistant.language.learned.tuning import TUNING
from assistant.language.learned.ways import Way, cuts_words_short, reading_of, ways_through
from assistant.language.learned.weighing import (
    Taking,
    as_talk,
    as_unread,
    from_grammar,
    from_network,
    has_a_scrap,
    ignores_its_verb,
    is_absurd,
    is_outdone,
    misuses_a_nemesis,
    same,
)
from assistant.language.match.parser import Moment, Parser, Reading
from assistant.language.match.reading import AMEND


class Rivals:
    def __init__(self, parser: Parser, text: str, moment: Moment, near: Reading | None, foresee: Foresee) -> None:
        """`near` is what a first search of the whole grammar made of the line."""
        self._parser, self._moment, self._near = parser, moment, near
        self._legend, self._foresee = network().legend, cache(foresee)
        self.parted = Parted(text, parser.grammar, moment)
        self._endings: dict[tuple[Taking, ...], Ending] = {}

    @cached_property
    def read_whole(self) -> Reading | None:
        near, size = self._near, len(self.parted.tokens)
        # The first search of a long line stops early, perhaps at a reading of its opening words.
        if near and (size <= TUNING.short or not any(word.role in LOOSE for word in near.words)):
            return near
        far = self._read(self.parted.clause(0, size))
        return min(filter(None, (near, far)), key=lambda each: each.rank, default=None)

    @cached_property
    def plain(self) -> Reading | None:
        read = self.read_whole
        if not (read and is_plain(self.parted, read)) or is_absurd(self.parted, read):
            return None
        # A template may group the player's own words wrongly, or take in a remark. A note keeps every word.
        loose = has_own_words(self.parted, read) and ":" not in read.text and read.requests[0].intent != "note"
        loose |= sum(token.after_pause for token in self.parted.tokens) > 1 and len(read.requests[0].slots) > 2
        other = reading_of(self.parted, self.ways[0]) if loose and self.ways[0].sureness > TUNING.beyond_doubt else None
        if other is None or [each.intent for each in other.requests] != [read.requests[0].intent]:
            return read
        # But the grammar knows one skill from two by the plural.
        splits = len(other.requests[0].slots) > len(read.requests[0].slots) and "," not in read.text
        return read if splits or same(other.requests, read.requests) else None

    def _read(self, clause: Clause) -> Reading | None:
        """A search that goes far is slow, so it is only for the intents that the network gives some chance."""
        parted, intents = self.parted, self._parser.grammar.intents
        views = [clause, *(each for each in parted.clauses if clause.start <= each.start < clause.end)]
        labels = {label for view in views for label, chance in view.chances.items() if chance >= TUNING.worth_seeking}
        likely = {label.removesuffix("?") for label in labels - set(Talk)} | (intents.keys() - self._legend.intents)
        likely |= {each.intent for each in self._near.requests} if self._near and self._near.sure else set()
        if AMEND in likely:
            likely.add(self._moment.last_intent or AMEND)
        start, end = parted.bounds(clause.start, clause.end)
        # Blanks keep the offsets those of the whole line.
        text = " " * start + parted.text[start:end].rstrip(" ,;-")
        moment = replace(self._moment, likely=frozenset(likely))
        return self._parser.read([text], moment, TUNING.farthest) if likely else None

    @cached_property
    def takings(self) -> list[Taking]:
        return [taking for clause in self.parted.stretches() for taking in self._takings(clause)]

    def _takings(self, clause: Clause) -> Iterator[Taking]:
        parted = self.parted
        whole = clause.end - clause.start == len(parted.tokens)
        apart = clause in parted.clauses or parted.parting(clause.start, clause.end) > TUNING.may_part / 2
        told = any(
            tells_of_a_note(parted, each)
            for each in parted.clauses
            if each.start < clause.end and clause.start < each.end
        )
        asking = clause.requesting >= TUNING.may_be_request and not told
        if apart:
            yield as_talk(parted, clause)
        if asking and clause in parted.clauses:
            yield as_unread(parted, clause)
        proposals = list(proposals_for(parted, clause)) if asking else []
        read = self.read_whole if whole and not told else self._read(clause) if asking else None
        read = None if read and ((proposals and is_absurd(parted, read)) or ignores_its_verb(parted, read)) else read
        if read and has_a_scrap(read) and not is_plain(parted, read):
            read = None
        if read:
            # A request that stands alone in its own clause is vouched for by what is proposed there.
            within = (one for each in parted.clauses if whole and not apart for one in proposals_for(parted, each))
            yield (taking := from_grammar(parted, clause, read, [*proposals, *within]))
            read = taking.reading
        for proposal in proposals:
            if not (read and (same(read.requests, [proposal.request]) or is_outdone(parted, clause, proposal, read))):
                taking = from_network(parted, clause, proposal, read)
                own = taking.reading
                if own and not (ignores_its_verb(parted, own) or misuses_a_nemesis(parted, own) or has_a_scrap(own)):
                    yield taking

    def ending(self, way: Way) -> Ending:
        if way.takings not in self._endings:
            self._endings[way.takings] = ending_of(self.parted, way, self._foresee)
        return self._endings[way.takings]

    @cached_property
    def ways(self) -> list[Way]:
        """The likeliest first. Those that come to the same are one, and requests have their chance of being right."""
        scores = self._legend.scales.weigh([each.clues for each in self.takings])
        found = ways_through(self.takings, scores, TUNING.most_ways)
        if whole := [way for way in found if not cuts_words_short(self.parted, way)]:
            found = [way._replace(chance=way.chance / sum(each.chance for each in whole)) for way in whole]
        found = [way for way in found if way.chance >= TUNING.worth_trying]
        every = at_the_table([(self.ending(way), way.chance) for way in found])
        best: dict[object, Way] = {}
        for way, (ending, _) in sorted(zip(found, every, strict=True), key=lambda pair: -pair[1][1]):
            if ending.outcome not in best:
                chance = sum(chance for other, chance in every if other.outcome == ending.outcome)
                clues = support(ending, every, [each.clues for each in way.takings])
                best[ending.outcome] = way._replace(chance=chance, sureness=self._legend.sureness.chance(clues))
        return sorted(best.values(), key=lambda way: -way.chance)
