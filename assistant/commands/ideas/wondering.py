"""Open questions about the fiction. The story answers if it can, and only then is anything made up."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from assistant.campaign.table import Table
from assistant.commands.dice import idea
from assistant.commands.dice.idea import Idea
from assistant.commands.ideas import lists, naming, picking
from assistant.commands.ideas.drawing import Drawing
from assistant.commands.ideas.options import offers_a_choice
from assistant.commands.reference import shelf
from assistant.commands.story.asked import looks_back
from assistant.commands.story.recollection import remembered
from assistant.engine.asking import Puzzled, Refusal
from assistant.engine.kit import Kit
from assistant.engine.offers import Oracle
from assistant.engine.play import Play
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import sentence, spelt


@dataclass(frozen=True)
class Withheld:
    """Says why an answer to a question must not be made up, if the game has its own way to find it."""

    of: Callable[[Table, str], str]


KIT = Kit("commands/ideas/wondering")

_OUTRIGHT = re.compile(r"\b(make up|invent|decide|open question|roll|another|again)\b", re.IGNORECASE)
_ONE_OF_US = re.compile(r"\b(which|who) (one )?(of|among) (us|the (party|group|players|heroes))\b")
_OF_THE_PAST = re.compile(r"^(\w+ ){1,3}(was|were|did)\b")
_HOW_SOON = re.compile(r"how (long|soon|close|much time|much longer)\b")
_NAMED = re.compile(
    r"\bname (?:of|for) (.+)|\b(?:is|was|are|should|shall) (.+?)(?: is name| (?:be )?(?:called|named))|(his|her) name"
)
_COUNTS = (
    (r"\b(coins|gold|credits|dollars|pounds|soldiers|troops|pages|inhabitants|live|population)\b", 2, 10, 10),
    (
        r"\b(days|hours|weeks|months|years|minutes|miles|doors|exits|rooms|ways|floors?|ships|boats|cars|shots)\b",
        1,
        6,
        1,
    ),
    (r"", 2, 4, 1),
)
"""What is counted; and how many dice, of how many sides, times what."""
_KNOWN_ONE_IN = 3
_ARTICLE = re.compile("^The ")


def _question(play: Play) -> str:
    words = play.slots.text("words", "What do you want to know?")
    return " ".join(filter(None, (play.slots.word("opening"), words, play.slots.word("ending")))).strip(" .,!?")


def _plain(question: str) -> str:
    """From its question word on, in the form that the patterns expect."""
    words = ["is" if word == "'s" else word for word in words_of(question)]
    asking = (at for at, word in enumerate(words) if word in lexicon().question_words)
    return " ".join(words[next(asking, 0) :])


def _number(drawing: Drawing, plain: str) -> str:
    count, sides, times = next(dice for pattern, *dice in _COUNTS if re.search(pattern, plain))
    return spelt(sum(drawing.die(sides) for _ in range(count)) * times)


def _who(drawing: Drawing) -> str:
    """A story is tighter if it is sometimes somebody already in it."""
    known = [name for name in picking.present(drawing.play, "npc") if drawing.words.isdisjoint(words_of(name))]
    return drawing.one_of(known) if known and drawing.die(_KNOWN_ONE_IN) == 1 else drawing.any("who")


def _answer(drawing: Drawing, kind: str, question: str) -> Idea:
    if kind == "name":
        return naming.name_for(drawing)
    if kind == "number":
        text = _number(drawing, _plain(question))
    else:
        text = _who(drawing) if kind == "who" else drawing.any(kind)
    return Idea(text, f"{sentence(question + '?')} {sentence(text)}")


@KIT.handles("wonder")
def wonder(play: Play) -> None:
    question = _question(play)
    plain = _plain(question)
    if looks_back(question):
        play.perform("recollect", (("words", question),))
    elif track := _track_asked_about(play, plain):
        play.perform("read_track", (("track", track),))
    elif known := remembered(play, question):
        play.say(*known)
    elif refusal := next(filter(None, (each.of(play.table, question) for each in play.game.each(Withheld))), ""):
        raise Refusal(refusal)
    elif _ONE_OF_US.search(plain) and picking.present(play, "pc"):
        play.perform("pick_option", (("among", "pc"), ("asked", f"{question}?")))
    elif offers_a_choice(question):
        play.perform("pick_option", (("options", question), ("asked", f"{question}?")))
    elif shelf.imported(play.table) and not play.game.first(Oracle) and not _OUTRIGHT.search(play.outside.line):
        # Such a table has a book and a game master, and would take a made-up answer for a rule.
        raise Puzzled("Neither the book nor the story says. To have it made up, say invent first.")
    else:
        _invent(play, question, plain)


def _track_asked_about(play: Play, plain: str) -> str:
    """ "How long until the train?" has its answer on a clock called Friday Train."""
    said = set(plain.split()) - lexicon().known if _HOW_SOON.match(plain) else set()
    named = [name for name in play.game.names(play.table).get("track", ()) if said.intersection(words_of(name))]
    return named[0] if len(named) == 1 else ""


def _invent(play: Play, question: str, plain: str) -> None:
    kind = next((kind for pattern, kind in lists.load("questions") if re.search(pattern, plain)), "prompt")
    if kind in ("who", "name") and any(step.intent in ("make_up", "make_name") for step in play.steps):
        return  # "Who is it? Make someone up" has had its answer.
    named = _NAMED.search(plain) if kind == "name" else None
    drawing = Drawing(play, about=next(filter(None, named.groups())) if named else "" if kind == "name" else question)
    [answer] = drawing.fresh(partial(_answer, drawing, kind, question))
    # A listener must be able to tell what was made up from what the story has settled.
    play.say("I find nothing on that in the story" * bool(_OF_THE_PAST.search(plain)))
    play.say(f"To think with: {answer.text}" if kind == "prompt" else f"Perhaps {_ARTICLE.sub('the ', answer.text)}")
    drawing.credit()
    idea.hint(play)
    idea.record(play, answer)
