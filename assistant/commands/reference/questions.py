"""Questions about the rules, answered from the campaign's rulebooks and the game's help."""

import re
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from assistant.campaign.table import Table
from assistant.campaign.turn import Step
from assistant.commands.reference import shelf
from assistant.commands.reference.rules_help import RulesHelp, meanings
from assistant.commands.reference.shelf import HELP, Rulebook
from assistant.commands.table import cast, tracks
from assistant.engine.asking import Puzzled
from assistant.engine.effects import Onward
from assistant.engine.kit import Game, Kit
from assistant.engine.offers import Oracle
from assistant.engine.play import Play
from assistant.language.search.tuning import TUNING
from assistant.language.words.names import key

if TYPE_CHECKING:
    from assistant.language.search.answers import Answer

KIT = Kit("commands/reference/questions")
RulesHelp(Path(__file__).with_name("rules_help.yaml")).install(KIT)

_KINDS_OF_NAME = ("tag", "event", "clue", "target", "discipline")


class Found(NamedTuple):
    book: Rulebook
    answer: "Answer"


def search(game: Game, table: Table, question: str, *, at_a_glance: bool = False) -> Found | None:
    """The nearest thing to an answer, however poor. Raises a Refusal if a book cannot be read."""
    names = _kinds_by_name(game, table)
    # A table that follows its own book's Fog with a clock has named the clock after it.
    people = {name: kind for name, kind in names.items() if kind == "character"}
    asked = ((book, _in_general(question, people)) for book in shelf.imported(table))
    return _searched(game, (*asked, (HELP, _in_general(question, names))), at_a_glance)


@lru_cache(maxsize=4)  # A question may be tried first, and then asked.
def _searched(game: Game, asked: tuple[tuple[Rulebook, str], ...], at_a_glance: bool) -> Found | None:
    from assistant.language.search.answers import best_answer

    with ExitStack() as stack:
        indexes = [(stack.enter_context(shelf.opened(book, game)), question) for book, question in asked]
        answer = best_answer(indexes, at_a_glance=at_a_glance)
    return answer and Found(asked[answer.source][0], answer)


def _kinds_by_name(game: Game, table: Table) -> dict[str, str]:
    names = game.names(table)
    kinds = {name: kind for kind in _KINDS_OF_NAME for name in names.get(kind, ())}
    kinds |= {track.name: track.kind for track in table.all(tracks.TRACKS).values()}
    kinds |= dict.fromkeys(cast.names(table).values(), "opponent")
    kinds |= dict.fromkeys(cast.names(table, "pc").values(), "character")
    terms = meanings(game)
    return {name: kind for name, kind in kinds.items() if name.lower() not in terms}


def _in_general(question: str, kinds: dict[str, str]) -> str:
    """ "Does a No tick Alarm?" asks about clocks."""
    for name in sorted((name for name in kinds if name.lower() in question.lower()), key=len, reverse=True):
        question = re.sub(rf"(?<!\w)(the )?{re.escape(name)}(?!\w)", f"the {kinds[name]}", question, flags=re.I)
    return question


def _tell(play: Play, found: Found) -> None:
    passage = found.answer.passage
    # For "read that section".
    play.slots.set("book", found.book.key)
    play.slots.set("at", passage.id)
    play.say(found.answer.text)
    play.effects.append(Onward(Step("read_section")))
    if found.book == HELP:
        play.gloss(f"See {passage.heading}")
    else:
        places = dict.fromkeys((found.book.title, passage.heading, *[f"page {passage.page}"] * bool(passage.page)))
        play.gloss(f"From {', '.join(places)}")


@KIT.handles("look_up")
def look_up(play: Play) -> None:
    found = search(play.game, play.table, play.slots.text("words", "What is your rules question?"))
    if found and found.answer.score >= TUNING.answers:
        _tell(play, found)
    elif found and found.answer.score >= TUNING.near:
        nearest = found.answer.passage.heading
        raise Puzzled(f"I found no rule for that. For the nearest, say: read the section on {nearest}.")
    else:
        raise Puzzled("I found no rule for that.")


@KIT.handles("explain")
def explain(play: Play) -> None:
    terms = meanings(play.game)
    said = [value[0] if isinstance(value, tuple) else str(value) for value in play.slots.all("term")]
    known = bool(said) and play.slots.could_be(said[0], list(terms))
    # A draft need not know the answer, and to look it up takes time.
    if said and play.in_earnest and (not known or (len(said) == 1 and shelf.imported(play.table))):
        found = search(play.game, play.table, f"what is {' and '.join(said)}?")
        # The players' own book has the last word on a term to which it gives a section.
        if found and found.answer.score >= TUNING.answers and (not known or _is_headed(found, said[0])):
            _tell(play, found)
            return
    if not known:
        hint = " The oracle answers yes-or-no questions." if play.game.first(Oracle) else ""
        raise Puzzled(f"I have no rule for {said[0] if said else 'that'}.{hint}")
    play.slots.set("term", *said)
    play.say(*dict.fromkeys(terms[term] for term in play.slots.pick_all("term", list(terms), "rule")))


def _is_headed(found: Found, term: str) -> bool:
    return found.book != HELP and key(term).removesuffix("s") == key(found.answer.passage.heading).removesuffix("s")
