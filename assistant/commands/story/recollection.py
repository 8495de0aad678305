"""Questions about the campaign. The answers are the players' own lines: nothing is rolled, and nothing is made up."""

from collections.abc import Iterable, Iterator

from assistant.campaign.index import Sought
from assistant.campaign.turn import Step
from assistant.commands.story import answers, gist, lines
from assistant.commands.story.answers import Found
from assistant.commands.story.lines import Line
from assistant.commands.table import cast, tags
from assistant.commands.table.cast import CAST
from assistant.engine.effects import Onward
from assistant.engine.kit import Kit
from assistant.engine.play import Play
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import counted

KIT = Kit("commands/story/recollection")

_AS_GOOD = 0.3
_FEW = 4
_LOOKING_BACK = ("recall_scene", "recall_place", "recall_session", "recap")


def _dated(play: Play, told: Iterable[Line], *, earlier: bool = True) -> Iterator[str]:
    """Each line is led by when it was said, unless the one before has that too."""
    last = "" if earlier else "earlier"
    for line in told:
        when = lines.when(play, line) if line.turn and line.kind != "scene" else last
        yield line.text if when == last else f"{when}: {line.text}"
        last = when


def _quoted(play: Play, found: list[Found]) -> list[str]:
    """The best line. A second is added if it overturns that one, or says as much about an open question."""
    best, *others = found
    later = [each for each in others if each.line.turn > best.line.turn > 0 and each.overturns]
    if later:
        newest = max(later, key=lambda each: each.line.turn).line
        return [*_dated(play, [newest]), f"Before that: {best.line.text}"]
    settled = best.overturns or best.fits
    others = [each for each in others if each.line.kind != "answer" or best.line.kind == "answer"]
    second = [each.line for each in others[:1] if best.score - each.score <= _AS_GOOD and not settled]
    both = list(_dated(play, [best.line, *second]))
    return both if gist.fits(*both) else both[:1]


def remembered(play: Play, question: str) -> list[str]:
    """The sentences to say if the story already answers an open question. If it does not, none.

    That the story names the chest is no answer to what is in it, so this asks more of a line than `recollect` does.
    """
    sure = [each for each in answers.to(play, question)[1] if each.settles]
    return _quoted(play, sure) if sure else []


def _events(play: Play) -> list[Line]:
    return [line for line in gist.window(play, Sought()) if line.kind in ("story", "note")]


def _nearest(play: Play, question: str, told: list[Line]) -> Iterator[str]:
    from assistant.commands.story.nearest import nearest

    return _dated(play, [nearest(question, told)])


@KIT.handles("recollect", aside=True, needs_disk=False)
def recollect(play: Play) -> None:
    question = play.slots.text("words", "What do you want to recall?")
    if "nearest" in play.slots and (told := _events(play)):
        play.say(*_nearest(play, question, told))
        return
    asked, found = answers.to(play, question)
    nearest_line = Onward(Step("recollect", (("words", question), ("nearest", 1))))
    if not found or "scene" in words_of(question) or "happened" in words_of(question):
        reading = play.read(question)
        if reading and reading.sure and all(each.intent in _LOOKING_BACK for each in reading.requests):
            play.perform(reading.requests[0].intent, reading.requests[0].slots)
            return
    if found:
        play.say("" if found[0].whole else "This is the closest that I have", *_quoted(play, found))
        play.effects += [nearest_line] * (not found[0].whole)
    elif (asked.things or asked.deeds) and asked.past and len(told := _events(play)) > _FEW:
        # Whoever asks in the past tense remembers that it was said, perhaps in other words.
        play.say("I do not know for sure, but this is the nearest line", *_nearest(play, question, told))
    elif asked.things or asked.deeds:
        play.say("I do not know: the story does not say")
        if len(_events(play)) > _FEW:
            play.gloss("Say more for the nearest line")
            play.effects.append(nearest_line)
    elif asked.wanted == "name" and (named := lines.search(play, Sought(words=[["called", "named"]]), 1)):
        play.say(*_dated(play, named))
    else:
        play.perform("recap", ())


@KIT.handles("know_about", aside=True, needs_disk=False)
def know_about(play: Play) -> None:
    subject = play.slots.name("subject", "About whom, or what?").rstrip("?")
    sheet: list[str] = []
    if subject.startswith("@") or play.slots.could_be(subject, list(cast.names(play.table).values())):
        character = play.table.one(CAST, cast.pick(play, "subject"))
        subject, sheet = character.name, tags.sheet(character)
    found = answers.about(play, subject, table=True)
    at_least = "at least " * (len(found) >= answers.MOST_FOUND)
    own = (f"{subject}'s ", f"{subject} is ")
    found = [line for line in reversed(found) if line.turn or not line.text.startswith(own)]
    things = counted(len(sheet) + len(found), "thing")
    play.say(f"I know {at_least}{things} about {subject}" if sheet or found else f"I know nothing about {subject} yet")
    play.say(*sheet, *_dated(play, found, earlier=False))
