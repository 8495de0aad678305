"""Talk that is not a command may still be for the assistant: story is kept, and a question is answered."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.language.learned.clauses import Clause, Parted
from assistant.language.learned.labels import HANDLERS, UNSURE, WORDS, Talk
from assistant.language.learned.leftovers import quoted
from assistant.language.learned.tuning import TUNING
from assistant.language.match.account import Role, taken
from assistant.language.match.reading import AMEND, ANSWER, Reading, Request
from assistant.language.words.lexicon import lexicon
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import sentences_in

_UNUSED = (Role.NARRATION, Role.STRAY, Role.UNREAD, Role.FILLER, Role.LITTLE, Role.JOINER, Role.REPEATED)
_A_NOTE_FOUND = re.compile(
    r"(and |but |so |ok |okay )*(there (is|'s|was)|(i|we|he|she) finds?) (\w+ )?an? (\w+ )?note\b"
)
_AN_ORDER = re.compile(
    r"(add|remove|delete|tick|mark|cross|jot|get rid of|take .* off|rename|put .* (on|in) (my|(all )?our|\w+ sheet)"
    r"|(we can )?(open|close) .*thread)\b",
    re.IGNORECASE,
)
_A_FAVOUR = re.compile(
    r"(can|could|would|will) you\b(?!.*\b(wh\w+|how|tell|describe|make|invent|come|give|think|suggest|decide|pick)\b)",
    re.IGNORECASE,
)
"""It asks for a deed, and not for something to be made up."""
_SUBJECTS = ("i", "we", "he", "she", "they", "the")
_ASKING_FOR = ("please", "should", "let", "give", "make", "put", "sheet", "tag", "skill", "gear", "condition", "goal")
_A_DEED = 4
_A_TALE = 7
"""Words. It takes twice as many where nothing else speaks for story."""
_LOOKING_BACK = (ANSWER, AMEND, "undo", "redo", "never_mind")
"""What is said round these is about the last turn, and is no part of the story."""


def _kind_of(clause: Clause) -> Talk:
    """To lose a line of the story costs more than to keep an aside."""
    if clause.talk is Talk.OPEN and not clause.asks:
        return Talk.STORY  # "I go along the bunks, looking for his locker" asks nothing.
    if clause.talk is Talk.OTHER and clause.chances[Talk.OPEN] * TUNING.story_favoured >= clause.chances[Talk.OTHER]:
        return Talk.OPEN if clause.asks else Talk.OTHER
    nearly = clause.chances[Talk.STORY] * TUNING.story_favoured >= clause.chances[clause.talk]
    return Talk.STORY if nearly and clause.talk is Talk.ASIDE else clause.talk


def _answerable(parted: Parted, talk: Talk) -> bool:
    return HANDLERS.get(talk) in parted.grammar.intents


def _request(talk: Talk, words: str) -> Request:
    return Request(HANDLERS[talk], ((WORDS, words),))


def _as_written(parted: Parted, clauses: list[Clause]) -> str:
    start, end = parted.bounds(clauses[0].start, clauses[-1].end)
    opening = parted.text[:start].rstrip()
    # A quotation mark that opens the clause stands before its first word.
    marked = opening.endswith(('"', "“")) and len(opening) == start
    return parted.text[start - marked : end].removesuffix(' "').removesuffix("“").strip(" ,;-")


def _requests(parted: Parted, clauses: Sequence[Clause]) -> tuple[list[Request], list[Request]]:
    """The story in these clauses as one request, and then each question."""
    runs: list[list[Clause]] = []
    for clause in (each for each in clauses if _kind_of(each) is Talk.STORY):
        if runs and runs[-1][-1].end == clause.start:
            runs[-1].append(clause)
        else:
            runs.append([clause])
    story = [_request(Talk.STORY, " ".join(_as_written(parted, run) for run in runs))] * bool(runs)
    asked = [each for each in clauses if _kind_of(each) is not Talk.STORY]
    return story, [_request(_kind_of(each), _as_written(parted, [each])) for each in asked]


def alone(parted: Parted, clauses: Sequence[Clause]) -> Reading | None:
    """For a line that is all talk."""
    wanted = [clause for clause in clauses if _answerable(parted, _kind_of(clause))]
    kinds = set(map(_kind_of, wanted))
    if not wanted or Talk.OTHER in map(_kind_of, clauses):
        return None
    opening = [token.word for token in parted.tokens if token.word not in lexicon().fillers.single][:2]
    asks = parted.text.endswith("?") and len(parted.clauses) == 1 and lexicon().auxiliaries.intersection(opening[:1])
    if kinds == {Talk.STORY} and (asks or opening == ["give", "me"]) and parted.text[0] not in '"“':
        return None  # It is a request that was not understood.
    if kinds == {Talk.OPEN} and _A_FAVOUR.match(parted.text):
        return None
    # What stands round a question about the rules is its case; and a story is kept word for word.
    whole = Talk.RULES if Talk.RULES in kinds else Talk.STORY if kinds == {Talk.STORY} else None
    story, questions = ([_request(whole, parted.text.strip())], []) if whole else _requests(parted, wanted)
    if questions and len(words_of(str(dict(story[0].slots)[WORDS]) if story else "")) <= 2:
        story = []  # "Hold up", before a question.
    return _as_talk(parted, *story, *questions)


def orders_in(text: str) -> tuple[str, ...]:
    """Sentences that are worded as commands. Kept with the story, they must not seem to have been carried out."""
    said = () if re.search('["“”]', text) else sentences_in(text)
    parts = (part for each in said for part in ([each] if _AN_ORDER.match(each) else each.split(", so ")[1:]))
    return tuple(each.rstrip(".!") for each in parts if _AN_ORDER.match(each))


def _may_hold_a_request(parted: Parted) -> bool:
    return any(clause.requesting > TUNING.hidden_request for clause in parted.clauses)


def _as_talk(parted: Parted, *requests: Request) -> Reading:
    if [each.intent for each in requests] == [HANDLERS[Talk.STORY]] and _may_hold_a_request(parted):
        requests = (Request(requests[0].intent, (*requests[0].slots, (UNSURE, 1))),)
    reading = Reading.exact(parted.text, *requests, may_go_on=True)
    lost = orders_in(parted.text) if requests[0].intent == HANDLERS[Talk.STORY] else ()
    return replace(reading, cost=TUNING.farthest, words=taken(parted.tokens, Role.NARRATION), left_out=lost)


def as_story(parted: Parted, *, surely: bool = False) -> Reading:
    story = _request(Talk.STORY, parted.text.strip())
    reading = _as_talk(parted, story)
    return replace(reading, requests=(story,)) if surely else reading


def tells_of_a_note(parted: Parted, clause: Clause) -> bool:
    """The network takes "there is a note that says" for a request to make one."""
    said = " ".join(token.word for token in parted.tokens[clause.start : clause.end])
    return bool(_A_NOTE_FOUND.match(said))


def is_narration(parted: Parted) -> bool:
    """Whether it tells what somebody does, with no number, track or word of the game, and may well be story."""
    said = [token.word for token in parted.tokens]
    subject = said[0] in _SUBJECTS or "character" in parted.signs[0]
    signs = {sign for each in parted.signs for sign in each}
    bookish = not (lexicon().keywords.isdisjoint(said) and signs.isdisjoint(("number", "track", "tag")))
    likely = all(each.talk is Talk.STORY and each.chances[Talk.STORY] >= TUNING.may_part for each in parted.clauses)
    return subject and likely and not bookish and "?" not in parted.text and _answerable(parted, Talk.STORY)


def reads_as_a_tale(parted: Parted) -> bool:
    """A statement with no word of the game, of command or of wishing. To lose it costs more than to keep it."""
    said, words = [token.word for token in parted.tokens], lexicon()
    bookish = {*words.keywords, *words.orders, *parted.grammar.keywords, *_ASKING_FOR}.intersection(said)
    if any(tells_of_a_note(parted, each) for each in parted.clauses):
        return "?" not in parted.text and _answerable(parted, Talk.STORY)
    opening = next((word for word in said if word not in (*words.fillers.single, "no")), "")
    if bookish or "?" in parted.text or opening in words.auxiliaries | words.question_words:
        return False
    peopled = any({"character", "part of character"}.intersection(each) for each in parted.signs)
    told = peopled or any(each.chances[Talk.STORY] >= TUNING.may_be_story for each in parted.clauses)
    long = opening in (*_SUBJECTS[2:], "a", "an") and len(said) >= 2 * _A_TALE
    return (long or (told and len(said) >= _A_TALE)) and _answerable(parted, Talk.STORY)


def as_a_tale(parted: Parted) -> Reading:
    """Kept as story, it must not seem to have moved a track that it names."""
    story, signs = as_story(parted), parted.signs
    tracked = [at for at, own in enumerate(signs) if "track" in own]
    counted = [at - 1 for at in tracked if at and "number" in signs[at - 1]]
    return replace(story, left_out=story.left_out or quoted(parted, sorted(counted + tracked)))


def beside(parted: Parted, clauses: Sequence[Clause], reading: Reading) -> Reading:
    """Adds the story and the questions that a reading's commands passed over."""
    if any(request.intent in _LOOKING_BACK for request in reading.requests):
        return reading
    roles = {word.start: word.role for word in reading.words}
    spare = [
        clause
        for clause in clauses
        if _answerable(parted, _kind_of(clause))
        and clause.requesting < (TUNING.surely_asked if _kind_of(clause) is Talk.STORY else 0.5)
        and not parted.may_govern(clause)
        and all(roles.get(token.start) in _UNUSED for token in parted.tokens[clause.start : clause.end])
    ]
    story, questions = _requests(parted, spare)
    if not story and (lead := _lead_in(parted, roles)):
        story, spare = [_request(Talk.STORY, _as_written(parted, [lead]))], [lead, *spare]
    starts = {token.start for clause in spare for token in parted.tokens[clause.start : clause.end]}
    words = tuple(word._replace(role=Role.NARRATION) if word.start in starts else word for word in reading.words)
    # What is told after a scene is opened belongs to that scene.
    opens = reading.requests[-1].intent == "start_scene" and all(clause.start for clause in spare)
    requests = (*reading.requests, *story) if opens else (*story, *reading.requests)
    return replace(reading, requests=(*requests, *questions), words=words)


def told_afterwards(parted: Parted) -> Reading | None:
    """The story in "never mind. I head east along the ditch"."""
    later = parted.clauses[1:]
    apart = later and "after stop" in parted.signs[later[0].start] and len(parted.tokens) - later[0].start > _A_DEED
    if not (apart and all(each.talk is Talk.STORY for each in later) and _answerable(parted, Talk.STORY)):
        return None
    return _as_talk(parted, _request(Talk.STORY, _as_written(parted, later)))


def _lead_in(parted: Parted, roles: Mapping[int, Role]) -> Clause | None:
    """The story in "I twist my ankle, so mark my status", where the network saw only one clause."""
    told = [at for at, token in enumerate(parted.tokens) if roles.get(token.start) is Role.NARRATION]
    if len(told) < _A_DEED or told[-1] - told[0] >= len(told) or not _answerable(parted, Talk.STORY):
        return None
    opens = parted.tokens[told[0]].word in _SUBJECTS or "character" in parted.signs[told[0]]
    plain = all(
        {"number", "track"}.isdisjoint(parted.signs[at]) and parted.tokens[at].word not in _ASKING_FOR for at in told
    )
    lead = parted.clause(told[0], told[-1] + 1)
    return lead if opens and plain and lead.end < len(parted.tokens) and not parted.may_govern(lead) else None
