"""Finds the lines that answer a question, on the table and in the story, and weighs them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz import fuzz, process

from assistant.campaign.index import Sought
from assistant.commands.story import lines, sequels
from assistant.commands.story.asked import Asked, Term, Thing, taken_apart, words
from assistant.commands.story.lines import Line
from assistant.commands.story.sequels import GOES_ON
from assistant.commands.table import cast, framing
from assistant.commands.table.cast import CAST, KINDS
from assistant.engine.play import Play
from assistant.language.search.terms import stems_of
from assistant.language.words.dictionary import pronunciations
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import fold
from assistant.language.words.wording import sentence, sentences_in

MOST_FOUND = 30

_TURNS = 40
"""Fetched for each way of searching, newest first, so that a common word costs no more than a rare one."""
_ALIKE, _DEED, _HINT, _FITS, _BY_SCENE = 0.75, 0.6, 0.25, 0.45, 0.6
_NAMES_IT = 1.0
_SLIP = 80
_BESIDE = 3
_LONG_LINE = 30
_NOT_STORY = ("Game", "Scene", "Oracle", "Dice", "Tokens")
_WORD = re.compile(r"[^\W_]+")
_A_NAME = re.compile(r"\b(called|named|name|calls|introduces|known as)\b|(?<=[a-z,] )[A-Z][a-z]")


@dataclass(frozen=True)
class Found:
    line: Line
    score: float
    whole: bool
    """It has every thing and deed of the question."""
    fits: bool
    """It has the kind of answer that is wanted, such as a number."""
    overturns: bool
    settles: bool
    """It leaves nothing to be made up."""


def _on_the_table(play: Play) -> Iterator[Line]:
    for each in play.table.all(CAST).values():
        kind = KINDS[each.kind]
        yield Line(f"{each.name} is {'an' if kind == 'NPC' else 'a'} {kind}{', now gone' * each.gone}.", "table")
        yield from (Line(sentence(f"{each.name}'s {tag.kind}: {tag.text}"), "table") for tag in each.tags)
    for fact in play.game.facts(play.table):
        if fact.group not in _NOT_STORY and fact.tags is None:
            yield Line(sentence(str(fact) if fact.value else f"{fact.group.removesuffix('s')}: {fact.label}"), "table")


def _any_of(terms: Iterable[Term]) -> list[str]:
    return sorted({word for term in terms for word in term.forms | term.alike})


def _from_the_story(play: Play, asked: Asked) -> list[Line]:
    """Each narrower search reaches further back."""
    things = [_any_of(thing.terms) for thing in asked.things]
    exact = [sorted(term.forms) for thing in asked.things for term in thing.terms]
    deeds, hints = ([_any_of(some)] if some else [] for some in (asked.deeds, asked.hints))
    naming = [["called", "named"]] * (asked.wanted == "name")
    ways = [*([each] for each in things), things, exact, *([*exact, *more] for more in (deeds, hints, naming))]
    distinct = dict.fromkeys(tuple(map(tuple, way)) for way in (*ways, things + deeds) if way)
    return list(dict.fromkeys(line for way in distinct for line in lines.search(play, Sought(words=way), _TURNS)))


def _in_context(play: Play, found: list[Line], scales: "_Scales") -> Iterator[tuple[Line, set[str]]]:
    """A line is read with the next if that goes on about the same: "We meet the innkeeper. Her name is Marta".

    One that does so later stands alone, with the stems of what its pronoun stands for.
    """
    after = {line: list(sequels.of(play, line)) for line in found}
    texts = list({*(line.text for line in found), *(each.text for some in after.values() for each, _ in some)})
    stems = dict(zip(texts, _stemmed(texts), strict=True))
    for line, later in after.items():
        own = stems[line.text]
        if not any(next_told and GOES_ON.match(each.text) for each, next_told in later):
            yield line, own
        for each, next_told in later:
            if next_told:
                yield replace(line, text=f"{line.text} {each.text}"), own | stems[each.text]
            elif (named := scales.things_in(own)) and scales.adds(stems[each.text], named):
                yield each, stems[each.text] | named


def _stemmed(texts: Iterable[str]) -> list[set[str]]:
    every = [_WORD.findall(fold(text)) for text in texts]
    stems = stems_of(word for some in every for word in some)
    # The stem of Ines is "in".
    return [
        {stem if len(stem := stems.get(word, word)) > 2 or word.endswith("ing") else word for word in some}
        for some in every
    ]


class _Scales:
    def __init__(self, asked: Asked) -> None:
        self._asked, terms = asked, list(asked.terms)
        forms = _stemmed(" ".join(each) for term in terms for each in (term.forms, term.alike))
        self._stems = dict(zip(terms, zip(forms[::2], forms[1::2], strict=True), strict=True))

    def of(self, term: Term, stems: set[str]) -> float:
        forms, alike = self._stems[term]
        return 1.0 if forms & stems else _ALIKE if alike & stems else 0.0

    def of_thing(self, thing: Thing, stems: set[str]) -> float:
        """Its last word counts most: a silver key is no silver ring."""
        *others, head = (self.of(term, stems) for term in thing.terms)
        return (2 * head + sum(others)) / (2 + len(others))

    def things_in(self, stems: set[str]) -> set[str]:
        """Those of the stems that name what was asked about."""
        return {stem for stem in stems if any(self.of_thing(thing, {stem}) for thing in self._asked.things)}

    def adds(self, stems: set[str], to: set[str]) -> bool:
        return any(self.of(term, stems) > self.of(term, to) for term in self._stems)

    def weigh(self, line: Line, stems: set[str], scene: set[str]) -> Found | None:
        asked = self._asked
        own = [self.of_thing(thing, stems) for thing in asked.things]
        things = [
            max(each, _BY_SCENE * self.of_thing(thing, scene)) for each, thing in zip(own, asked.things, strict=True)
        ]
        deeds = [self.of(term, stems) for term in asked.deeds]
        hints = sum(self.of(term, stems) for term in asked.hints)
        lacking = [thing for thing, each in zip(asked.things, things, strict=True) if each < _FITS]
        # "Who gave us the key to the vault" is answered by whoever gave a key.
        excused = all(thing.setting for thing in lacking) or (any(deeds) and len(lacking) < len(things) - 1)
        # What is asked to be named may have been called a hulk, and not a ship.
        excused |= asked.wanted == "name" and any(deeds) and len(lacking) < len(things) and self._fits(line)
        named = self._names_it(line)
        if not ((excused or named) and (any(deeds) or max(own, default=0) >= _FITS)):
            return None
        fits = self._fits(line)
        score = sum(things) + _DEED * sum(deeds) + _HINT * hints + _FITS * fits + _NAMES_IT * named
        if line.kind == "scene" or (line.kind == "table" and ":" not in line.text):
            score -= _FITS + _HINT  # It only names the thing.
        said = set(_WORD.findall(fold(line.text)))
        whole = named or (not lacking and (any(deeds) or not deeds))
        settles = whole and min(own, default=1) >= _ALIKE and line.kind not in ("scene", "answer")
        settles = settles and (self._names_a_sum(line) or (bool(own) and self._settles(line, stems, fits)))
        return Found(line, score, whole, fits, not said.isdisjoint(words().sets["changes"]), settles)

    def _names_it(self, line: Line) -> bool:
        """As "his daughter Juniper" and "a prison ship, the Resolute" do."""
        if self._asked.wanted != "name" or not self._asked.things or line.kind == "answer":
            return False
        head = "|".join(map(re.escape, self._asked.things[-1].terms[-1].forms))
        return bool(re.search(rf"\b(?:{head}),? (?:the |is |called |named )*[A-Z][a-z]", line.text))

    def _names_a_sum(self, line: Line) -> bool:
        """ "How much is she paying?" is settled by "offers us 150". "How much does she want?" may be of a stranger."""
        asked = self._asked
        agreed = asked.things or asked.past or any(term.word.endswith("ing") for term in asked.deeds)
        if asked.wanted != "number" or not agreed:
            return False
        said = _WORD.findall(fold(line.text))
        before = (
            " ".join(said[max(at - _BESIDE, 0) : at]) for at, word in enumerate(said) if lexicon().is_number(word)
        )
        return any(self.of(term, stems) for stems in _stemmed(before) for term in asked.deeds)

    def _settles(self, line: Line, stems: set[str], fits: bool) -> bool:
        """The answer must stand beside the thing: "three guards" counts them, and "guards at gate three" does not."""
        asked, text = self._asked, fold(line.text)
        head = asked.things[0].terms[-1]
        thing = rf"\b(?:{'|'.join(re.escape(word[: max(3, len(word) - 2)]) for word in head.forms | head.alike)})\w*"
        beside = {
            "number": rf"\b(?:\d+|dozen|{'|'.join(lexicon().numbers)}) (?:\w+ ){{0,2}}{thing}|{thing} (?:costs?|is) ",
            "name": rf"{thing},? (?:\w+ ){{0,3}}(?:called|named?)\b|{thing}'s name|(?:name of|,) the {thing}",
            "place": rf"{thing} (?:\w+ ){{0,2}}(?:{'|'.join(words().sets['places'])})\b",
            "reason": r"\b(?:because|since|so that|for fear|the reason)\b",
            "contents": rf"{thing} (?:holds|held|contains|is full|is empty)|\bin the (?:\w+ )?{thing}|\binside\b",
        }.get(asked.wanted)
        # A question in the past tense expects to find its answer, so less will do.
        likely = fits and asked.wanted not in ("reason", "contents") if beside else bool(asked.deeds or asked.hints)
        if (asked.past and likely) or (asked.wanted == "holder" and fits):
            return True
        if beside:
            return fits and bool(re.search(beside, text))
        told = [self.of(term, stems) for term in (*asked.deeds, *asked.hints)]
        return (
            all(told) if told else bool(re.search(rf"{thing}(?::| (?:is|was|are|were)\b)(?! an? (npc|player))", text))
        )

    def _fits(self, line: Line) -> bool:
        said, sets = _WORD.findall(fold(line.text)), words().sets
        match self._asked.wanted:
            case "number":
                return any(lexicon().is_number(word) or word in ("dozen", "half", "pair") for word in said)
            case "name":
                return bool(_A_NAME.search(line.text)) or (line.kind == "table" and ":" in line.text)
            case "holder":
                return (line.kind == "table" and ":" in line.text) or not sets["holding"].isdisjoint(said)
            case "place":
                return not sets["places"].isdisjoint(said)
            case "reason":
                return not sets["reasons"].isdisjoint(said)
            case "contents":
                return not sets["contents"].isdisjoint(said) or ("it", "s") in pairwise(said)
        return False

    def trimmed(self, line: Line) -> Line:
        """A long passage is cut down to the sentence that answers, with the next if that goes on from it."""
        every = sentences_in(line.text)
        if len(line.text.split()) <= _LONG_LINE or line.kind == "answer":
            return line
        pieces = [f"{one} {other}" if GOES_ON.match(other) else one for one, other in pairwise((*every, ""))]
        scores = [sum(self.of(term, stems) for term in self._stems) for stems in _stemmed(pieces)]
        return replace(line, text=max(zip(scores, pieces, strict=True), key=lambda each: each[0])[1])


def _mended(play: Play, question: str, table: list[Line]) -> str:
    """A name that is mistyped is taken for the nearest on the table or in the latest lines."""
    odd = [word for word in _WORD.findall(fold(question)) if len(word) > 3 and not pronunciations(word)]
    odd = [word for word in odd if not lines.search(play, Sought(words=[[word]]), 1)]
    recent = [*table, *lines.search(play, Sought(), 5 * _TURNS)] if odd else []
    known = {word for line in recent for word in _WORD.findall(fold(line.text))}
    for word in odd:
        if nearest := process.extractOne(word, sorted(known), scorer=fuzz.ratio, score_cutoff=_SLIP):
            question = re.sub(rf"\b{word}\b", nearest[0], fold(question))
    return question


def to(play: Play, question: str) -> tuple[Asked, list[Found]]:
    """Every line that may answer, the best first, and of equals the newest."""
    table = list(_on_the_table(play))
    asked = taken_apart(_mended(play, question, table))
    if not (asked.things or asked.deeds):
        return asked, []
    return asked, _weighed(play, asked, table)


def _weighed(play: Play, asked: Asked, table: list[Line]) -> list[Found]:
    scales, told = _Scales(asked), _from_the_story(play, asked)
    # A line in the crypt need not name it.
    for number in sorted({line.scene for line in told if line.kind == "scene"})[-2:] if asked.deeds else ():
        told += lines.search(play, Sought(words=[_any_of(asked.deeds)], scene=number), _TURNS)
    told = sorted(set(told), key=lambda line: (line.turn, line.text))
    places = {line.scene: line.text for line in told if line.kind == "scene"}
    scenes = dict(zip(places, _stemmed(places.values()), strict=True))
    alone = [*table, *told[:-_TURNS]]
    every = (
        *zip(alone, _stemmed(line.text for line in alone), strict=True),
        *_in_context(play, told[-_TURNS:], scales),
    )
    weighed = (scales.weigh(line, stems, scenes.get(line.scene, set())) for line, stems in every)
    ranked = sorted(
        filter(None, weighed),
        key=lambda each: (round(each.score, 2), each.line.turn, -len(each.line.text)),
        reverse=True,
    )
    distinct: list[Found] = []
    for each in ranked:
        told_already = (each.line.text in kept.line.text or kept.line.text in each.line.text for kept in distinct)
        if len(distinct) < MOST_FOUND and not any(told_already):
            distinct.append(replace(each, line=scales.trimmed(each.line)))
    return distinct


def about(play: Play, subject: str, *, table: bool = False) -> list[Line]:
    """The lines that speak of something, in the order of play. What is on the table comes last."""
    on_table = list(_on_the_table(play))
    asked = taken_apart(f"the {_mended(play, subject, on_table)}")
    # Whatever is asked about is a thing, though it may look like a verb.
    things = asked.things or [Thing([term]) for term in (*asked.deeds, *asked.hints)]
    if cast.called(play.table, subject):
        # Ines Varga is also plain Ines.
        ways = frozenset(fold(word) for word in framing.ways_to_call(subject) if word.isalnum())
        things = [Thing([Term(subject, ways, frozenset())])] if ways else things
    found = _weighed(play, Asked("any", things=things), on_table if table else []) if things else []
    near = (each.line for each in found if each.whole)
    return sorted(near, key=lambda line: (not line.turn, line.turn))
