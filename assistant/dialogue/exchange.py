"""Turns what was understood into a turn: carries it out, asks, or refuses."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from assistant.campaign.turn import Status
from assistant.commands import interviews
from assistant.commands.session import tutorial
from assistant.commands.story import first_steps
from assistant.commands.table import cast
from assistant.dialogue import misses, remarks, strangers
from assistant.dialogue.questions import CONFIRM, DECLINED, Pending
from assistant.engine.asking import Ask, NoSuchName, Puzzled, Question, Refusal
from assistant.engine.effects import MoveTo, Nod
from assistant.engine.play import Play
from assistant.language.learned.antecedents import names_in
from assistant.language.learned.labels import HANDLERS, Miss, Talk, is_talk
from assistant.language.match.doubt import Reason
from assistant.language.match.parser import Reading, Request
from assistant.language.match.reading import AMEND, ANSWER, PAUSE, QUESTION
from assistant.language.words.tokens import words_of
from assistant.language.words.wording import listed

MOST_WORDS = 10_000

_AN_ANSWER = 5
# An impossible face or a name that is taken deserves another try.
_RETRIED = ("number", "faces", "words")
_LETTING_GO = (AMEND, PAUSE, "never_mind", "undo", "hush", "repeat")


@dataclass(frozen=True)
class Result:
    status: Status
    text: str
    reply: str
    play: Play | None = None
    """Only a turn that is done has one."""
    pending: Pending | None = None
    secret: bool = False
    no_such_name: object = None
    marks: Mapping[str, int | str | None] = field(default_factory=dict)
    """What the players' pages get of it."""


def exchange(
    reading: Reading | Miss,
    text: str,
    pending: Pending | None,
    loaded: tuple[int, ...],
    start: Callable[[tuple[int, ...]], Play],
) -> Result:
    """`start` opens a draft turn whose dice land on the given faces."""
    play = start(loaded)
    if isinstance(reading, Miss):
        return _missed(reading, text, pending, play)
    requests, text, answers = reading.requests, reading.text, None
    if pending and requests[0].intent == ANSWER:
        said = remarks.settled(pending, requests[0], play) if reading.sure else remarks.asked_again(pending)
        if not isinstance(said, Request):
            return Result("question" if said[1] else "done", text, said[0], None, said[1], pending.secret)
        if said.intent != ANSWER:
            requests = (said,)
        elif (answered := pending.answered(said)) is None:
            if not requests[1:]:
                return Result("done", text, "Nothing changed.")
            requests, pending = requests[1:], None
        else:
            answers = pending if DECLINED not in said.slots else None
            requests, loaded = answered + requests[1:], loaded or pending.loaded
            text = f"{pending.text}, {text}" if pending.text and pending.ask.slot != CONFIRM else pending.text or text
    elif not reading.sure:
        if pending and pending.ask.kind == "faces" and all(_leaves_open(pending, each, play) for each in requests):
            return _missed(Miss(), text, pending, play)  # A doubtful look-up is not worth the roll that waits.
        secret = bool(pending and pending.secret) or not play.game.all_are(requests, lambda command: not command.secret)
        if not secret and (kept := _story_with_offer(reading, start(loaded), loaded)):
            return kept
        ask = Ask(_confirmation(reading), CONFIRM, "yes")
        changes = not (secret or all(map(partial(_only_reads, play), requests)))
        asking = Pending(ask, requests, 0, text, loaded, secret, undone=reading.said.removesuffix("?") * changes)
        return _not_again(Result("question", text, ask.text, None, asking, secret), pending)
    play = start(loaded)
    stays = pending if pending and not answers and all(_leaves_open(pending, each, play) for each in requests) else None
    if (
        stays
        and stays.ask.kind == "faces"
        and play.game.all_are(requests, lambda command: command.names_dice)
        and not requests[0].slots
    ):
        return Result("question", text, stays.ask.text, pending=stays, secret=stays.secret)
    result = _carry_out(requests, text, play, loaded, stays and stays.passed_over(), reading.left_out)
    if result.status == "refused" and pending and not answers and _only_adds(pending):
        # Whoever goes on to give a character skills has taken it that the character was added.
        both = _carry_out((*pending.requests, *requests), text, start(loaded), loaded, None, reading.left_out)
        if both.status == "done":
            return both
    if result.no_such_name and (anew := strangers.from_the_story(result.no_such_name, requests, start(loaded))):
        both = _carry_out(anew, text, start(loaded), loaded, None, reading.left_out)
        result = both if both.status == "done" else result
    if result.status in ("refused", "unknown"):
        result = replace(result, pending=stays)
    if pending and not stays and reading.requests[0].intent != ANSWER:
        result = _owning_up(result, pending, requests)
    if answers and answers.ask.kind in _RETRIED and result.status == "refused":
        again = replace(answers, tries=answers.tries + 1)
        reply, left = (
            remarks.asked_again(answers, result.reply) if answers.tries else (f"{result.reply} {again.ask.text}", again)
        )
        return replace(result, reply=reply, pending=left)
    return _not_again(result, pending)


def _only_adds(offer: Pending) -> bool:
    adds = all(each.intent in ("add_character", "add_track") for each in offer.requests)
    return adds and offer.ask.slot == CONFIRM and not offer.secret


def _only_reads(play: Play, request: Request) -> bool:
    intent = play.game.parser.grammar.intents.get(request.intent)
    return intent is not None and intent.reads


def _owning_up(result: Result, lapsed: Pending, requests: tuple[Request, ...]) -> Result:
    """Whoever plays on past "Did you mean" may think that it was done, unless they are saying it again."""
    moves_on = {each.intent for each in requests}.isdisjoint((*(each.intent for each in lapsed.requests), *_LETTING_GO))
    if not (lapsed.undone and moves_on and result.play and not result.play.next and not result.secret):
        return result
    result.play.effects[:] = [each for each in result.play.effects if not isinstance(each, Nod)]
    result.play.say(f"Not done: {lapsed.undone}")
    return replace(result, reply=" ".join(result.play.sentences))


def _story_with_offer(reading: Reading, play: Play, loaded: tuple[int, ...]) -> Result | None:
    """Players pass over questions, so the story in a line does not wait on the doubt about its request."""
    story, *rest = reading.requests
    if story.intent != HANDLERS[Talk.STORY] or not rest or Reason.MISHEARD in reading.doubt.reasons:
        return None
    kept = _carry_out((story,), reading.text, play, loaded, None, ())
    if kept.status != "done":
        return None
    play.effects.clear()
    tried = Reason.ATTEMPT in reading.doubt.reasons
    ask = Ask("Shall I roll for it?" if tried else _confirmation(reading, "Shall I also do this"), CONFIRM, "yes")
    play.say(ask.text)
    # Most tags that are offered beside story are only its colour, and can be let go without a word.
    owed = reading.said.removesuffix("?") * any(not (tried or each.intent.endswith("_tag")) for each in rest)
    offer = Pending(ask, tuple(rest), 0, reading.text, loaded, undone=owed)
    return replace(kept, reply=" ".join(play.sentences), pending=offer)


def _missed(miss: Miss, text: str, pending: Pending | None, play: Play) -> Result:
    secret = bool(pending and pending.secret)
    # A long line is no attempt at "Next, back or stop?"
    picking = pending and pending.ask.kind == "choice" and len(words_of(text)) <= _AN_ANSWER
    # Nor is a line that was aiming at another request an attempt at yes or no.
    elsewhere = pending and pending.ask.slot == CONFIRM and miss.intent not in ("", AMEND, pending.requests[-1].intent)
    if (
        pending
        and (pending.text or picking or pending.ask.kind == "faces")
        and miss.talk is not Talk.ASIDE
        and not elsewhere
    ):
        reply, left = remarks.asked_again(pending, "I did not understand.")
        return Result("unknown", text, reply, None, left, secret)
    # Talk across the table leaves a question open, but a yes that comes long after may be to something else.
    kept = pending if pending and (pending.ask.kind != "yes" or pending.staged or not pending.tries) else None
    kept = replace(kept, tries=1) if kept and kept.ask.kind == "yes" else kept
    return Result("unknown", text, misses.told(miss, play, play.outside.misses), None, kept, secret)


def _not_again(result: Result, before: Pending | None) -> Result:
    """A question that has just been put is put another way, and then let go."""
    if result.status != "question" or not (before and result.pending and result.pending.ask.text == before.ask.text):
        return result
    if result.pending.ask.kind == "faces":
        return result  # It is about another roll.
    asked, now = before.requests[before.at :][:1], result.pending.requests[result.pending.at :][:1]
    if asked and now and not any(set(a.slots) <= set(b.slots) for a, b in ((*asked, *now), (*now, *asked))):
        return result  # It is about another request.
    reply, left = remarks.asked_again(replace(result.pending, tries=before.tries))
    return replace(result, status="question" if left else "unknown", reply=reply, pending=left)


def prompted(play: Play) -> Pending | None:
    stage = interviews.current(play)
    return play.next and Pending.prompted(*play.next, staged=stage is not None and stage.ask == play.next[1])


def _check_room(play: Play) -> None:
    """A table that is past the limit already may stay so, and may shrink."""
    words = play.game.words_on(play.table) if play.table.changes() else 0
    if words > MOST_WORDS and words > play.game.words_on(play.store.table()):
        raise Refusal(
            f"The table holds at most {MOST_WORDS:,} words of names, tags, threads and details. Remove some first."
        )


def _leaves_open(pending: Pending, request: Request, play: Play) -> bool:
    if play.game.all_are([request], lambda command: command.aside):
        return True
    if pending.ask.everyone and play.game.all_are([request], lambda command: command.unsigned):
        return True
    if is_talk(request) or request.intent in ("explain", "guide_me"):
        # But after more story, a yes is no longer to "Did you mean".
        return pending.ask.slot != CONFIRM or request.intent != HANDLERS[Talk.STORY]
    # Players look things up with the dice in their hand. If that dropped the roll, its faces would go to another.
    offered = pending.ask.slot == CONFIRM and not pending.tries
    under_way = (
        offered
        or pending.ask.kind == "faces"
        or not (pending.text or pending.ask in (tutorial.COMPANY, first_steps.OFFER))
    )
    return under_way and _only_reads(play, request)


def _confirmation(reading: Reading, opening: str = "Did you mean") -> str:
    said, commands = reading.said.removesuffix("?"), [each for each in reading.requests if not is_talk(each)]
    if reading.left_out:
        return f"I did not follow {_quoted(reading.left_out)}. Shall I just do this: {said}?"
    asks_oracle = len(commands) == 1 and "question" in dict(commands[0].slots)
    return f"{'Shall I ask the oracle' if asks_oracle else opening}: {said}?"


def _quoted(pieces: tuple[str, ...]) -> str:
    return listed(f'"{piece}"' for piece in pieces)


def _carry_out(
    requests: tuple[Request, ...],
    text: str,
    play: Play,
    loaded: tuple[int, ...],
    stays: Pending | None,
    left_out: tuple[str, ...],
) -> Result:
    play.outside.recent.begin_line()
    asked = [str(dict(request.slots).get(QUESTION, "")).removesuffix("?") for request in requests]
    for at, request in enumerate(requests):
        try:
            if any(isinstance(effect, MoveTo) for effect in play.effects):
                raise Refusal("Change the campaign first, on its own.")
            # Two bare answers would not say which is which.
            play.say(f"{asked[at]}?" * bool(asked[at] and len(list(filter(None, asked))) > 1))
            play.perform(request.intent, request.slots)
            _check_room(play)
        except Question as question:
            pending = Pending(question.ask, requests, at, text, loaded, play.secret)
            return Result("question", text, question.ask.text, pending=pending, secret=play.secret)
        except Puzzled as puzzle:
            return Result("unknown", text, str(puzzle), secret=play.secret)
        except Refusal as refusal:
            reply = f"{refusal}{' I did none of that.' if len(requests) > 1 else ''}"
            missed = refusal.said if isinstance(refusal, NoSuchName) else None
            return Result("refused", text, reply, secret=play.secret, no_such_name=missed)
    if all(map(is_talk, requests)):
        for name in names_in(text, tuple(cast.names(play.table).values())).values():
            play.slots.mention(name)
    if play.nod and not play.sentences:
        play.say(play.nod)
        play.effects.append(Nod(play.sentences[0]))
    if left_out:
        play.say(f"I left out {_quoted(left_out)}")
        if play.next:
            # A question must come last, or it would be answered over the rest.
            play.sentences[-2:] = reversed(play.sentences[-2:])
    if play.next:
        stays = prompted(play)
        play.sentences[:-1] = [each for each in play.sentences[:-1] if each != play.sentences[-1]]
    return Result("done", text, " ".join(play.sentences), play, stays, play.secret)
