"""What bears on a roll in ordinary speech: "it's pretty likely", "even though I'm limping"."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from assistant.language.match.deeds import names_in
from assistant.language.match.likelihoods import likelihood_in
from assistant.language.words.lexicon import Phrases
from assistant.language.words.names import names_index
from assistant.language.words.sheet_words import sheet_words
from assistant.language.words.tokens import tokenize, words_of

LIKELIHOOD = "likelihood"
"""The slot for the dice that a likelihood is worth: chance above zero, and risk below."""
MENTIONED = "mentioned"
"""The slot for a tag that was named with nothing to say that it counts."""
SUPPORTER = "supporter"

_SUPPORTS = Phrases(
    "supports, supporting, helps, helping, assists, assisting, lends a hand, lending a hand, backs me up, "
    "backs him up, backs her up, backing me up, backing him up, backing her up, pitches in, pitching in, "
    "chips in, mucks in, piles in, joins in, distracts, covers, keeps watch"
)
_SUPPORT = Phrases("support, help, assist, pitch in, pile in, join in")
_AFTER_HELPING = ("by", "me", "him", "her", "them", "the", "out", "with", "on", "from")
_PARTY = "@everyone"
_OWNERS = ("my", "his", "her", "their", "our", "'s")
_WIELDING = (("with", "the"), ("using", "the"))
_TRYING = Phrases("attack, attacks, try, tries, roll, rolls, using").single
_EVERYONE = Phrases("everyone, everybody, everyone else, everybody else, the others, the rest, the rest of us, we all")
_ASKED_OF = Phrases("i, we, he, she, they, it").all
_BEING = Phrases("am, is, are, 's, has, have").single
_LITTLE = Phrases("the, a, an, i, he, she, it, we, they, there, still, so, being, both, also, skill, tag, condition")
_BETWEEN = _BEING | _LITTLE.single
"""These may stand between a tag and the word that brings it in."""
_AFTER = Phrases(
    "is, are, both, all, should, ought, to, will, would, really, counts, count, works, work, working, skill"
).single
_AN_EDGE = re.compile(r"\b(?:so|with|at|at a|take|taking|get|gets) ((?:dis)?advantage)\b(?! of)")
_A_DIE = re.compile(r"\b(chance|risk) die (?:on|for) (?:that|this|it)\b")
_LEVERAGE = re.compile(r"\b(?:spends?|spending|uses?|using|with|and) (my|his|her) leverage\b")
_A_SNAG = re.compile(r"\bbut ((?:the|it|its|there|this|he|hes|she|shes|they)\b[^.?!]+)[.!]?$", re.IGNORECASE)
_DESPITE = re.compile(r"\b((?:(?i:despite|in spite of|even though) |against (?:his|her|their|its) (?=[A-Z]))[^.,;?!]+)")


def _bare(word: str) -> str:
    return word.removesuffix("s")


class Circumstance(NamedTuple):
    slot: str
    value: str | int
    start: int
    end: int
    """In words, with those that lead to it."""
    marker: str = ""


class Circumstances:
    def __init__(self, text: str, names: Mapping[str, tuple[str, ...]], *, support: bool = False) -> None:
        """With `support`, the game lets one character help another."""
        self._text, self.tokens = text, tokenize(text, pictures=True)
        self._words = tuple(token.word for token in self.tokens)
        self._tags, self._cast = (names_index(names.get(kind, ())) for kind in ("tag", "character"))
        self._cast_names = names.get("character", ())
        spelt = ((tuple(map(_bare, words_of(tag))), (tag, 0.0)) for tag in names.get("tag", ()))
        self._inflected = {words: found for words, found in spelt if len(words) > 1}
        """ "I drink too much" names the tag Drinks Too Much."""
        found = list(self._sided())
        for helper in self._helpers() if support else ():
            # The helper's own tags are what their die stands for.
            found = [*(each for each in found if not helper.start <= each.end - 1 < helper.end), helper]
        if likelihood := likelihood_in(text, self.tokens):
            found.append(Circumstance(LIKELIHOOD, *likelihood))
        self.counted = [each for each in found if each.slot != MENTIONED]
        self.mentioned = [each for each in found if each.slot == MENTIONED]

    def rest(self) -> str:
        """The line without them."""
        text = self._text
        gone = {at for each in self.counted for at in range(each.start, each.end)}
        for at in sorted(gone, reverse=True):
            start = self.tokens[at - 1].end if at else 0
            stops = re.sub(r"[^.?!]", "", text[start : self.tokens[at].start])
            text = text[:start] + stops + text[self.tokens[at].end :]
        text = re.sub(r"([.?!])[.?!,]+", lambda run: "?" if "?" in run[0] else run[1], text)
        return text.lstrip(" ,.?!;").rstrip(" ,;")

    def edge(self) -> str:
        """As in "it is pitch black, so disadvantage", if there is just one."""
        edges = _AN_EDGE.findall(" ".join(self._words))
        return edges[0] if len(edges) == 1 else ""

    def die(self) -> str:
        """The side in "risk die on that"."""
        dice = _A_DIE.findall(" ".join(self._words))
        return dice[0] if len(dice) == 1 else ""

    def spender(self) -> str:
        """The "his" of "spending his leverage"."""
        spent = _LEVERAGE.search(" ".join(self._words))
        return spent[1] if spent else ""

    def snag(self) -> str:
        """Something that is said to stand in the way, and that is on no sheet."""
        helped = any(each.slot in ("helps", "either") for each in self.counted)
        found = _DESPITE.search(self._text) or (_A_SNAG.search(self._text) if helped else None)
        placed = (self.tokens[each.end - 1].start for each in (*self.counted, *self.mentioned))
        return found[1] if found and not any(found.start() <= start < found.end() for start in placed) else ""

    def _helpers(self) -> Iterator[Circumstance]:
        """As in "and Odo is helping by holding the lantern", to the end of its clause."""
        words, size = self._words, len(self._words)
        party = ((at, end, _PARTY) for at in range(size) for end in _EVERYONE.ends(words, at))
        for start, end, name in (*names_in(words, self._cast_names), *party):
            led = start > 0 and words[start - 1] in ("and", "while", "with")
            verb = end + (end < size and words[end] in ("is", "'s", "are"))
            stop = _SUPPORTS.end(words, verb) or (name == _PARTY and _SUPPORT.end(words, verb))
            if stop and (led or (start and self.tokens[start].after_pause)):
                last = next((at for at in range(stop, size) if self._opens_a_clause(at)), size)
                if stop == last or words[stop] in _AFTER_HELPING:
                    yield Circumstance(SUPPORTER, name, start - led, last)

    def _opens_a_clause(self, at: int) -> bool:
        """Speech has no comma before "does she make it"."""
        asks = self._words[at] in ("do", "does", "can") and self._words[at + 1 : at + 2] in _ASKED_OF
        return self.tokens[at].after_pause or asks

    def _named(self) -> Iterator[tuple[int, int, str]]:
        words, at = self._words, 0
        tried = "?" in self._text or not _TRYING.isdisjoint(words)
        while at < len(words):
            for end in range(min(at + self._tags.longest, len(words)), at, -1):
                said = words[at:end]
                # "My hook" will do for the Boat Hook.
                owned = at and (words[at - 1] in _OWNERS[:-1] or (tried and words[max(at - 2, 0) : at] in _WIELDING))
                in_part = owned and self._tags.has_part("".join(said))
                found = self._tags.find(said, True) if in_part or self._tags.exactly(said) else None
                found = found or self._inflected.get(tuple(map(_bare, said)))
                if found and isinstance(found[0], str) and not self._cast.exactly(said):
                    yield at, end, found[0]
                    at = end - 1
                    break
            at += 1

    def _sided(self) -> Iterator[Circumstance]:
        groups: list[list[tuple[int, int, str]]] = []
        for each in self._named():
            between = self._words[groups[-1][-1][1] : each[0]] if groups else ("",)
            anew = self.tokens[each[0]].after_pause and self._after(each[1])[0]
            if all(word in ("and", "plus", "the", *_OWNERS) for word in between) and not anew:
                groups[-1].append(each)
            else:
                groups.append([each])
        last, floor = "", 0
        for group in groups:
            (side, marker, start), (later, end) = self._before(group[0][0], floor), self._after(group[-1][1])
            if marker in ("but", "and") and last and not later:
                side = last if marker == "and" else "hinders" if last != "hinders" else "either"
            if later and side in ("", "either"):
                side, marker = later, later
            else:
                end = group[-1][1]
            yield from (Circumstance(side or MENTIONED, name, start, end, marker) for _, _, name in group)
            last, floor = side, end

    def _before(self, first: int, floor: int) -> tuple[str, str, int]:
        """The side that the words before a tag give it, those words, and where they start."""
        words, at = self._words, first
        while True:
            for side in ("helps", "hinders", "either"):
                for start in range(max(at - 3, floor), at):
                    if at in sheet_words().markers[side].ends(words, start):
                        return side, " ".join(words[start:at]), self._with_lead(start, floor)
            if at > floor and words[at - 1] == "and":
                return "", "and", at - 1
            if at == floor or self.tokens[at].after_pause or not self._may_lead(words[at - 1]):
                break
            at -= 1
        # "Do I make it? I am limping."
        stated = (at == 0 or self.tokens[at].after_pause) and words[at] not in _BEING
        return "either" * (stated and not _BEING.isdisjoint(words[at:first])), "", at

    def _owns_a_tag(self, at: int) -> bool:
        follows = at + 1 < len(self._words) and not self.tokens[at + 1].after_pause
        return follows and self._words[at] in _OWNERS and any(start == at + 1 for start, _, _ in self._named())

    def _may_lead(self, word: str) -> bool:
        return word in _BETWEEN or word in _OWNERS or self._cast.has_part(word) or self._cast.exactly((word,))

    def _with_lead(self, start: int, floor: int) -> int:
        """Takes in the "and she is" of "and she is using", if they are a clause of their own."""
        at = start
        while (
            at > floor
            and not self.tokens[at].after_pause
            and self._words[at - 1] in (*_BETWEEN, *_OWNERS, "and", "but")
        ):
            at -= 1
        return at if at and (self.tokens[at].after_pause or at == floor or self._words[at] in ("and", "but")) else start

    def _after(self, end: int) -> tuple[str, int]:
        """The side that the words after a tag give it, and where they end."""
        words, at = self._words, end
        while at < len(words) and not self.tokens[at].after_pause:
            for side, name in (("hinders", "hindered"), ("helps", "helped"), ("either", "counted")):
                # In "Haggling against her Too Proud", "her" owns the next tag.
                if (stop := sheet_words().markers[name].end(words, at)) and not self._owns_a_tag(stop - 1):
                    return side, stop + (stop < len(words) and words[stop] in ("me", "her", "him", "us", "here"))
            if words[at] == "against" and (at + 1 == len(words) or self.tokens[at + 1].after_pause):
                return "hinders", at + 1
            if words[at] not in _AFTER:
                break
            at += 1
        return "", end
