"""A second opinion on a question: if it looks back, or the story answers it, it was about the campaign.

"Where's the safe house?" looks like a read-out of a track, and "how much do we owe?" like a question of the rules.
Only the campaign can tell, and the network has never met it.
"""

import re
from dataclasses import replace

from assistant.commands.story import answers
from assistant.commands.story.asked import is_open, looks_back, taken_apart
from assistant.commands.table import cast, framing
from assistant.engine.play import Play
from assistant.language.learned.labels import HANDLERS, LOOSE, WORDS, Miss, Talk, is_talk
from assistant.language.match.account import Role
from assistant.language.match.parser import Moment, Reading, Request
from assistant.language.match.reading import CLEAN, QUESTION
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import UNHEARD, words_of
from assistant.language.words.wording import sentences_in

_RECOLLECT = HANDLERS[Talk.RECALL]
_OF_THE_RULES = re.compile(r"\bhow (do|does) .*\bwork\b|\bwhat does .*\bmean\b", re.IGNORECASE)
_TO_REMEMBER = re.compile(
    r"(?:please )?remember that (?!time|guy|one|night|day|when)((?:\S+ ){3,}[^?\s]+?)\.?$", re.IGNORECASE
)
_DESCRIBE = re.compile(r"describe (the [\w ]+?)( for (me|us))?\W*$", re.IGNORECASE)
_OF_THE_RECORD = frozenset(("story", "notes", "note", "journal", "recap", "already", "yet"))
_LONGEST = 25


def recollected(found: Reading | Miss, text: str, play: Play, moment: Moment) -> Reading | Miss:
    said = words_of(text)
    if (fact := _TO_REMEMBER.match(text)) and (isinstance(found, Miss) or all(map(is_talk, found.requests))):
        return Reading.exact(text, Request("note", (("text", fact[1]),)), may_go_on=True)
    if for_the_oracle := _not_yet_told(found, text, play, moment):
        return for_the_oracle
    if (thing := _DESCRIBE.match(text)) and _describes_nobody(found):
        asked = Request(HANDLERS[Talk.OPEN], ((WORDS, f"what does {thing[1]} look like"),))
        return Reading.exact(text, asked, role=Role.MEANT)
    if not is_open(text) or len(said) > _LONGEST or len(sentences_in(text)) > 1 or UNHEARD in text:
        return found
    if "asking:words" in moment.flags or not lexicon().keywords.isdisjoint(said):
        return found
    if isinstance(found, Reading) and said[0] in ("who", "remind") and (blank := _blank_sheet(found, play)):
        return Reading.exact(text, Request("know_about", (("subject", blank),)), may_go_on=True)
    if isinstance(found, Miss) and found.intent == "read_track":
        return Reading.exact(text, Request(HANDLERS[Talk.OPEN], ((WORDS, text.strip()),)), role=Role.NARRATION)
    if isinstance(found, Miss):
        gives_way = looks_back(text) or _is_answered(text, play)
    elif all(map(is_talk, found.requests)):
        gives_way = _talk_gives_way(found, text, play, moment)
    else:
        gives_way = _command_gives_way(found, text, play, moment)
    if not gives_way:
        return found
    reading = Reading.exact(text, Request(_RECOLLECT, ((WORDS, text.strip()),)), may_go_on=True, role=Role.NARRATION)
    return replace(reading, cost=2 * CLEAN)


def _describes_nobody(found: Reading | Miss) -> bool:
    if isinstance(found, Miss):
        return found.intent == "describe" and not found.names
    whom, intents = dict(found.requests[0].slots).get("character"), [each.intent for each in found.requests]
    return intents in (["describe"], [HANDLERS[Talk.OPEN]]) and whom is None


def _not_yet_told(found: Reading | Miss, text: str, play: Play, moment: Moment) -> Reading | None:
    """ "Does the diary mention him?" sounds as if it looked back. If the story does not say, the oracle does."""
    said = words_of(text)
    recalls = isinstance(found, Reading) and [each.intent for each in found.requests] == [_RECOLLECT]
    present = len(said) > 2 and said[0] in ("do", "does", "is", "are") and said[1] not in ("i", "we", "you")
    if not (recalls and present) or looks_back(text) or not _OF_THE_RECORD.isdisjoint(said) or _is_answered(text, play):
        return None
    read = play.game.parser.read([text], moment)
    return read if read and read.asks_the_oracle else None


def _blank_sheet(found: Reading, play: Play) -> str:
    """Of somebody with no tags, only the story can say who they are."""
    name = str(dict(found.requests[0].slots).get("character", ""))
    number = cast.called(play.table, name) if [each.intent for each in found.requests] == ["describe"] else None
    return name if number and not play.table.one(cast.CAST, number).tags else ""


def _is_answered(text: str, play: Play, least_words: int = 1) -> bool:
    asked, found = answers.to(play, text)
    return len(list(asked.terms)) >= least_words and any(each.whole for each in found[:1])


def _tells_what_it_holds(text: str, play: Play) -> bool:
    """A sheet says who has the letter, and only the story what was in it."""
    if taken_apart(text).wanted != "contents":
        return False
    return any(each.whole and each.fits and each.line.turn for each in answers.to(play, text)[1][:1])


def _talk_gives_way(found: Reading, text: str, play: Play, moment: Moment) -> bool:
    intents = [request.intent for request in found.requests]
    if intents in ([_RECOLLECT], [HANDLERS[Talk.OPEN]]):
        return False  # These ask the story by themselves.
    if HANDLERS[Talk.RULES] not in intents:
        asks = text.rstrip().endswith("?") or "remind" in words_of(text)[:3]
        return asks and (looks_back(text) or _is_answered(text, play))
    if _OF_THE_RULES.search(text):
        return False
    # A lone word in common is too little to take a question from the rules.
    of_the_story = words_of(text)[0] in ("when", "where", "who") or framing.named_in(
        text, moment.names.get("character", ())
    )
    return looks_back(text, plainly=True) or _is_answered(text, play, 1 if of_the_story else 2)


def _command_gives_way(found: Reading, text: str, play: Play, moment: Moment) -> bool:
    """Only one that is in doubt, or that reads out something which the question never named."""
    request, *others = found.requests
    known = {name for names in moment.names.values() for name in names}
    values = [value for _, value in request.slots if isinstance(value, str)]
    if others or QUESTION in dict(request.slots):
        return False
    if known.intersection(values):
        # "What is the vault code?" asks for more than a track called Vault.
        reads = play.game.parser.grammar.intents[request.intent].reads
        more = found.left_out or any(word.role in LOOSE for word in found.words)
        return reads and ((bool(more) and _is_answered(text, play, 2)) or _tells_what_it_holds(text, play))
    if found.sure and not play.game.parser.grammar.intents[request.intent].reads:
        return False
    passed_over = [text[word.start : word.end].lower() for word in found.words if word.role in LOOSE]
    lost = not found.sure or not lexicon().question_words.isdisjoint(passed_over)
    if values and not lost:
        from assistant.language.learned.clauses import Parted
        from assistant.language.learned.proposals import lacks_a_name

        lost = lacks_a_name(Parted(found.text, play.game.parser.grammar, moment), request)
    if lost:
        return looks_back(text) or _is_answered(text, play)
    return found.cost > CLEAN and looks_back(text, plainly=True) and _is_answered(text, play)
