"""Cuts a line into names, figures and cues. What is left over is colour."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from assistant.games.plain.reading.people import People
from assistant.games.plain.reading.sense.cues import Cue
from assistant.games.plain.reading.sense.wordings import ANY_WORD, wordings
from assistant.games.plain.reading.verbatim import Filled, Pointer, Verbatim
from assistant.language.grammar.intents import Grammar
from assistant.language.match.line import Line
from assistant.language.words.dictionary import pronunciations
from assistant.language.words.lexicon import lexicon
from assistant.language.words.numbers import numbers_at

_JOINERS = ("and", "then", "but", "so")
_SIGNS = (("plus",), ("minus",))
_NO_SPANS = [(*the, "next", unit) for the in ((), ("the",)) for unit in ("turn", "round")] + [("a", "turn")]
_MOST_SLIP = 0.45
_NO_NUMBER_AFTER = ("the", "this", "that", "last", "no", "big", "other", "which", "next", "every", "any")
_UNITS = (Cue.DAMAGE, Cue.KIND, Cue.HP, Cue.POINTS, Cue.TEMPORARY, Cue.HEAL, Cue.POWER, Cue.INITIATIVE, Cue.ARMOUR)
_THINGS = (Cue.COLOUR, Cue.STRANGER, Cue.CREATURE, Cue.CURE, Cue.ROLE, Cue.CALLING)


@dataclass(frozen=True, eq=False)
class Piece:
    start: int
    end: int
    part: int
    """Pauses and words such as "and" divide a line into parts."""
    cues: Mapping[Cue, Filled]

    def __contains__(self, cue: Cue) -> bool:
        return cue in self.cues

    def any(self, *cues: Cue) -> bool:
        return any(cue in self.cues for cue in cues)

    @property
    def number(self) -> int:
        value = (self.cues.get(Cue.NUMBER) or self.cues[Cue.COUNTED])[0][1]
        assert isinstance(value, int)
        return value


def _stems(word: str) -> set[str]:
    bare = [word[: -len(end)] for end in ("s", "es", "d", "ed", "ing") if word.endswith(end)]
    bare += [stem[:-1] for stem in bare if stem[-2:-1] == stem[-1:]] + [word[:-3] + "e"] * word.endswith("ing")
    return {stem for stem in bare if len(stem) > 2 or stem in ("go", "do", "hp")} - {"its", "her", "the", "you"}


class _Inflected(Verbatim):
    """Passes over nothing, and knows words that are in no sentence."""

    def _past_filler(self, at: int) -> Iterator[tuple[int, float]]:
        if at < len(self.line.words):
            yield at, 0.0

    def _words_at(self, at: int) -> dict[str, list[tuple[int, float, bool]]]:
        found = super()._words_at(at)
        for said in self.line.words[at : at + 1]:
            for word in (said, *_stems(said), *["is"] * (said == "'s")):
                found.setdefault(word, []).append((at + 1, 0.0, word == said or said == "'s"))
        return found

    def words_at(self, at: int) -> list[str]:
        return list(self._words[at])


class Pieces:
    def __init__(self, line: Line, grammar: Grammar, people: People) -> None:
        self.line, self._people, self._wordings = line, people, wordings(grammar)
        self._match = _Inflected(line, self._wordings.grammar, people)
        found, at, part = [], 0, 0
        while at < len(line.words):
            part += line.tokens[at].after_pause or line.words[at] in _JOINERS
            end, cues = self._longest(at)
            if Cue.STAKES in cues:
                # What would follow from a failure is not for now, whatever its words.
                end = next(
                    (far for far in range(end, len(line.words)) if line.tokens[far].after_pause), len(line.words)
                )
                cues = {Cue.STAKES: (("stakes", line.as_written(at, end)),)}
            found += [Piece(at, end, part, cues)] * bool(cues)
            at = end
        self.all = [self._counted(piece, found[place + 1 : place + 4]) for place, piece in enumerate(found)]

    def _cues(self, at: int) -> Iterator[tuple[int, Cue, Filled]]:
        line, word = self.line, self.line.words[at]
        starting = self._wordings.starting
        for wording, cue in (
            each for first in (ANY_WORD, *self._match.words_at(at)) for each in starting.get(first, ())
        ):
            for end, fit in self._match.fits(wording, at).items():
                broken = any(
                    line.tokens[place].after_pause and not line.follows(":", place) for place in range(at + 1, end)
                )
                if end == at or broken or fit.cost > _MOST_SLIP + (cue is Cue.DICE):
                    continue
                if cue is Cue.PRONOUN or (cue is Cue.MYSELF and (line.words[at:end] == ("i", "am") or word == "mine")):
                    yield end, Cue.PRONOUN, (("character", Pointer("my" if word == "mine" else word)),)
                if cue is Cue.SPAN and line.words[at:end] in _NO_SPANS:
                    continue
                if cue is Cue.TARGET and self._counts_things(at, end):
                    continue
                if cue is Cue.PRONOUN or (cue is Cue.TOLD_HIT and line.words[at - 1 : at] in _SIGNS):
                    continue
                if cue is not Cue.NUMBER or (self._is_a_figure(at, end) and isinstance(fit.slots[0][1], int)):
                    yield end, cue, fit.slots
                elif not isinstance(fit.slots[0][1], int):
                    yield end, Cue.HEDGE, ()

    def _counts_things(self, at: int, end: int) -> bool:
        """As the number of "we need two wolves" does."""
        words = self.line.words
        if (
            words[at] not in ("need", "needs", "against", "beat")
            or end == len(words)
            or self.line.tokens[end].after_pause
        ):
            return False
        return words[end] not in lexicon().known and not self._match.opens("known_check", end)

    def _is_a_figure(self, at: int, end: int) -> bool:
        words = self.line.words
        if not any(each[0] == end and not each[2] for each in numbers_at(self.line.tokens, at, "number")):
            return False
        if words[at:end] == ("a", "second"):
            return False
        return words[at] != "one" or not (at and words[at - 1] in _NO_NUMBER_AFTER)

    def _longest(self, at: int) -> tuple[int, dict[Cue, Filled]]:
        words, known = self.line.words, lexicon()
        found = list(self._cues(at))
        if named := self._people.mentions.get(at):
            # A counter may be called Mira's Slots, and a saved roll Goblin Bite.
            return named.end, {Cue.NAME: tuple(("character", each) for each in named.who)}
        if held := known.not_now.end(words, at):
            found.append((held, Cue.HEDGE, ()))
        tracks = self.line.fillings("track", at, strangers=False)
        found += ((each.end, Cue.HEDGE, ()) for each in tracks if not each.cost)
        if words[at] in known.negations:
            found.append((at + 1, Cue.NOT, ()))
        end = max((each[0] for each in found), default=at)
        if (filler := known.fillers.end(words, at) or at) > end:
            speaks = not {"i", "me"}.isdisjoint(words[at:filler]) and words[filler - 1] not in ("think", "guess")
            wants = {Cue.WANT: ()} if {"need", "want", "like", "let", "can"} & {*words[at:filler]} else {}
            return filler, {Cue.SPEAKER: (("character", Pointer("i")),), **wants} if speaks else {**wants}
        if cues := {cue: slots for far, cue, slots in found if far == end}:
            return end, {} if Cue.GLUE in cues and len(cues) == 1 else cues
        return at + 1, self._unlisted(at)

    def _unlisted(self, at: int) -> dict[Cue, Filled]:
        word, written = self.line.words[at], self.line.as_written(at, at + 1)
        if (
            lexicon().is_light(word)
            or word in lexicon().auxiliaries
            or word in ("=", "/", "one")
            or written == ">" * self.line.follows("-", at)
        ):
            return {}
        if self.line.tokens[at].glued or not word[0].isalpha():
            return {Cue.HEDGE: ()}  # Dice notation that is not simply added up.
        strange = (written.istitle() and at > 0) or not pronunciations(word)
        return {Cue.COLOUR: (), **({Cue.STRANGER: (("character", written),)} if strange else {})}

    def _counted(self, piece: Piece, onward: list[Piece]) -> Piece:
        """Tells "three steps" from "three holy damage"."""
        run = [each for each in onward if each.part == piece.part]
        if Cue.NUMBER not in piece or not run:
            return piece
        run = run[Cue.MORE in run[0] :]
        between = self.line.words[piece.end : run[0].start] if run else ("",)
        of_a_thing = between == ("of", "the") and not any(each.any(*_UNITS) for each in run)
        if not (set(between) <= {"x", "more"} or of_a_thing) or not run[0].any(*_THINGS) or run[0].any(*_UNITS):
            return piece
        if any(Cue.DAMAGE in each for each in run[:3]) and not any(Cue.NUMBER in each for each in run):
            return piece
        return replace(piece, cues={Cue.COUNTED: piece.cues[Cue.NUMBER]})
