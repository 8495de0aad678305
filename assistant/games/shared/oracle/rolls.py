"""Asking the oracle, and all that an answer sets off."""

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import islice

from assistant.campaign.turn import SlotPairs
from assistant.commands.ideas.options import offers_a_choice
from assistant.commands.story.lines import narration_of
from assistant.commands.table import cast, genders, tags
from assistant.engine.asking import Refusal
from assistant.engine.buttons import Button, Buttons, Stepper
from assistant.engine.kit import Kit
from assistant.engine.offers import OneOff, Passing, Pool, Sequel
from assistant.engine.play import Play
from assistant.games.shared.oracle import clocks, pool, twist
from assistant.games.shared.oracle.method import ANSWERS, engine_of
from assistant.games.shared.oracle.records import CLOSING, CONFLICT, LATEST, LEVERAGE, Latest
from assistant.games.shared.rolling import percent
from assistant.language.match.circumstances import LIKELIHOOD
from assistant.language.match.colour import STORY
from assistant.language.match.deeds import deed_in
from assistant.language.match.line import PRONOUN
from assistant.language.words.wording import listed
from assistant.rules.oracle import OUTCOMES, Outcome, is_yes, softened
from assistant.rules.tracks import fills_clock

_HOW_WELL = ("Disastrously", "Not well enough", "Barely", "Well, but", "Very well", "Exceptionally")
_NOS_BEFORE_CUE = 3
_POOL = ("chance", "risk", "edge", "helps", "hinders", LIKELIHOOD)
_FOR_THAT = re.compile(r"\b(for that|roll (it|that))\b", re.IGNORECASE)
_FLEEING = re.compile(r"\b(run|get|slip|break) (away|off|out|for it)\b|\b(flee|escape|retreat)\b", re.IGNORECASE)
_WHO = ("character", "facing")

KIT = Kit("games/shared/oracle/rolls")
KIT.offer(
    Pool((*_POOL, "plain", "either")),
    OneOff(("leverage", "softened", "defaulted", "untied", "extra", "by_hand", "chance_face", "risk_face")),
    Passing((LATEST, CLOSING)),
    Sequel(("roll_twist",)),
    Buttons(
        (Button("Roll", "roll"), Button("Odds", "odds")),
        (Stepper("Chance", "{} chance"), Stepper("Risk", "{} risk")),
        "with",
        "and",
    ),
)


def ask(play: Play, then: Callable[[Outcome], None], *, support: int = 0, closes: bool = True) -> None:
    """Roll the request's pool and say the answer; `then` says what it means here, before the bookkeeping."""
    engine, slots, doing = engine_of(play), play.slots, play.doing
    engine.take_faces(play)
    chance, risk = pool.counts(play)
    chance, leveraged = pool.spend(play, chance + support, risk)
    clock = clocks.tied(play, in_scene=closes)
    roles = engine.pool(chance, risk)
    faces = play.throw(
        [(role, 6) for role in roles],
        f"{engine.instructions(chance, risk)} What did {'each' if len(roles) > 1 else 'it'} show?",
    )
    answer = engine.answer(faces, chance, risk)
    doing.kept = _places(faces, roles, answer.kept)
    outcome = answer.outcome
    how = ", ".join(filter(None, (engine.kept_words(answer), engine.pool_words(chance, risk))))
    tell = play.gloss
    if "softened" in slots and not leveraged and (better := softened(outcome)):
        who = pool.holder(play, "softened")
        play.table.remove(LEVERAGE, who)
        outcome, leveraged, how = better, True, f"{cast.name_of(play.table, who)} spends Leverage"
        tell = play.say
    if defaulted := "defaulted" in slots:
        outcome, how = "yes-but", "Add a small complication that makes it fit"
    doing.outcome = outcome
    play.say(_HOW_WELL[OUTCOMES.index(outcome)] if "how_well" in slots else ANSWERS[outcome])
    tell(how)
    play.gloss(*pool.reckoning(play))
    if "leverage" in slots:
        play.say(f"{slots.word('leverage')}'s Leverage is spent")

    # Read first: the finishing blow is still part of the conflict.
    paused = play.table.get(CONFLICT) is not None
    before = play.table.get(LATEST)
    barely = "how_well" in slots and outcome == "no-but"
    nos = 0 if is_yes(outcome) or barely or paused else 1 + (before.nos if before else 0)
    play.table.set(LATEST, Latest(outcome, doing.roller, nos, closes, leveraged=leveraged))
    if closes:
        play.table.set(CLOSING, play.table.get(LATEST))
    then(outcome)
    if clock and fills_clock(outcome):
        clocks.fill(play, clock)
    # Only a Yes, but that was rolled adds to the counter.
    if answer.adds_twist and not (paused or defaulted):
        twist.add_point(play)
    if nos and nos % _NOS_BEFORE_CUE == 0:
        play.gloss("That is the third No in a row: say what has changed before you roll again")
    if softened(outcome) and not leveraged and (holders := play.table.all(LEVERAGE)):
        play.gloss(f"{listed((cast.name_of(play.table, who) for who in holders), 'or')} could spend Leverage")
    if (closes or clock) and play.next is None:
        clocks.offer(play, clock, outcome)


def _places(faces: list[int], roles: tuple[str, ...], kept: tuple[int, ...]) -> tuple[int, ...]:
    if len(kept) == 1:
        return (faces.index(kept[0]),)
    return faces.index(kept[0]), faces.index(kept[1], roles.index("risk"))


def name_roller(play: Play) -> None:
    """Whoever was named first is rolling, as long as that is a player character."""
    named = cast.pick_all(play, likely=cast.names(play.table, "pc")) if _names_someone(play) else []
    heroes = [who for who in named if who in cast.names(play.table, "pc")]
    play.doing.roller = heroes[0] if heroes else cast.me(play) or _skilled(play)


def _skilled(play: Play) -> int | None:
    """When everyone helps and nobody is named, the roll is theirs whose tags it uses."""
    named = (str(said) for slot in ("helps", "either") for said in play.slots.all(slot))
    owners = {who for text in named for who in tags.holders(play.table, text)}.intersection(cast.party(play.table))
    return owners.pop() if len(owners) == 1 and cast.EVERYONE in play.slots.all("supporter") else None


def _names_someone(play: Play) -> bool:
    # A pronoun adds nothing to a roll, so it is not worth a question.
    names = [said for said in play.slots.all("character") if isinstance(said, str) and not said.startswith("@")]
    play.slots.set("character", *names)
    return bool(names)


def as_exchange(play: Play, slots: SlotPairs) -> SlotPairs:
    """A roll's slots as those of an attack."""
    conflict = play.table.get(CONFLICT)
    foes = [cast.name_of(play.table, who) for who in conflict.standing(heroes=False)] if conflict else []
    sides = (("target" if name in foes else "attacker", name) for slot, name in slots if slot in _WHO)
    return (*dict.fromkeys(sides), *(pair for pair in slots if pair[0] not in _WHO))


def _as_blow(play: Play) -> SlotPairs:
    """In a conflict, a hero's own deed is an exchange, and so is a hero's roll that asks nothing."""
    conflict, slots = play.table.get(CONFLICT), play.slots
    if conflict is None:
        return ()
    everyone = cast.names(play.table)
    heroes, foes = ([everyone[who] for who in conflict.standing(heroes=side)] for side in (True, False))
    rollers = slots.all("character")
    if rollers and not any(name in heroes or str(name).startswith(PRONOUN) for name in rollers):
        return ()
    if "question" not in slots:
        pointed = _FOR_THAT.search(play.outside.line) and just_narrated(play)
        tagged = not {"helps", "hinders", "either"}.isdisjoint(dict(slots.pairs))
        told = pointed or (tagged and cast.me(play) in conflict.standing(heroes=True))
        own: SlotPairs = (("character", "@i"),) if told and not rollers and cast.me(play) else ()
        return as_exchange(play, own + slots.pairs) if rollers or told or "supporter" in slots else ()
    asked = str(slots.all("question")[-1])
    deed = deed_in(asked, tuple(everyone.values()), doer=str(next(iter(rollers), "")))
    if deed and deed.doer in foes and deed.violent and not set(deed.others) & set(foes):
        # The oracle never speaks for an opponent, which the attack will say.
        sides = (("attacker", deed.doer), *(("target", name) for name in deed.others[:1]))
        return (*sides, *(pair for pair in slots.pairs if pair[0] not in (*_WHO, "question")))
    # "Does he run?" may be about either side.
    ours = deed and (
        deed.doer in (*heroes, "@i", "@we")
        or (rollers and deed.doer.startswith(PRONOUN))
        or _is_a_hero(play, deed.doer)
    )
    if not (deed and ours and (deed.violent or deed.towards(foes) or not (deed.others or _FLEEING.search(asked)))):
        return ()
    who = [deed.doer] * (deed.doer != "@we") + [name for name in deed.others if name in foes][:1]
    return as_exchange(play, (*(("character", name) for name in who), *(p for p in slots.pairs if p[0] != "character")))


def _is_a_hero(play: Play, doer: str) -> bool:
    """Whether "she" can be none of the opponents."""
    conflict = play.table.get(CONFLICT)
    if conflict is None or doer not in ("@he", "@she"):
        return False
    return genders.ruled_out(play, cast.names(play.table), doer[1:]).issuperset(conflict.standing(heroes=False))


def just_narrated(play: Play) -> str:
    """The story that the last turn ended with, if it did."""
    return "".join(narration_of(step) for turn in islice(play.store.journal(), 1) for step in turn.steps[-1:])


def _build_on_last(play: Play) -> None:
    """With no pool of its own, "one more chance die" is one more than last time."""
    slots = play.slots
    if "builds" in slots and not any(slot in slots for slot in _POOL) and not play.doing.earlier:
        found = play.latest(lambda step: step.outcome in OUTCOMES, own=True)
        slots.pairs += tuple(pair for pair in (found[0].steps[found[1]].slots if found else ()) if pair[0] in _POOL)
    slots.set("builds")
    if not slots.pairs and _FOR_THAT.search(play.outside.line) and not play.doing.earlier:
        # After the odds, "roll it" is that pool.
        before = (step for turn in islice(play.store.turns(), 1) for step in turn.steps)
        slots.pairs = next((step.slots for step in before if step.intent in ("odds", "what_to_roll")), ())


@KIT.handles("roll")
def roll(play: Play) -> None:
    if STORY in play.slots:
        # "I walk in with my lantern" may want no dice. Nobody names a skill so.
        named = tags.invoked(play, "helps") + tags.invoked(play, "either")
        kinds = {tag.kind for text in named for tag in tags.holders(play.table, text).values()}
        if kinds.isdisjoint(("skill", "trait")) and not play.slots.agrees("agreed", f"Roll with {listed(named)}?"):
            play.say("Nothing changed")
            return
        play.slots.set(STORY)
    if [slot for slot, _ in play.slots.pairs] == ["question"] and offers_a_choice(asked := play.slots.word("question")):
        # A yes would not say which.
        play.perform("wonder", (("words", asked),))
        return
    if "one_by_one" in play.slots:
        _each_rolls(play)
        return
    if blow := _as_blow(play):
        play.perform("attack", blow)
        return
    _build_on_last(play)
    name_roller(play)
    support = bool(pool.supporters(play))
    aside = "A side question: no Luck changes" if play.table.get(CONFLICT) else ""
    ask(play, lambda _: play.say(aside), support=support)


def _each_rolls(play: Play) -> None:
    party, slots = cast.party(play.table), tuple(pair for pair in play.slots.pairs if pair[0] != "one_by_one")
    if not party:
        raise Refusal("There is no player character yet.")
    for name in (cast.name_of(play.table, who) for who in party):
        play.say(name)
        play.perform("roll", (("character", name), *slots))


@KIT.handles("run_its_course")
def run_its_course(play: Play) -> None:
    ask(play, lambda outcome: play.say("Time to end the scene" if is_yes(outcome) else "Play on"), closes=False)


def _planned(play: Play) -> tuple[int, int]:
    name_roller(play)
    support = bool(pool.supporters(play))
    chance, risk = pool.counts(play)
    return chance + len(pool.waiting(play)) + ("leverage" in play.slots) + support, risk


@KIT.handles("odds")
def odds(play: Play) -> None:
    engine, planned = engine_of(play), _planned(play)
    each = engine.odds(*planned)
    yes = sum((chance for outcome, chance in each.items() if is_yes(outcome)), Fraction(0))
    exact = f", or {yes.numerator} in {yes.denominator}" if yes.denominator <= 1_000 else ""
    play.say(", ".join(filter(None, (f"{percent(yes)} for a Yes of any kind{exact}", engine.pool_words(*planned)))))
    play.say("; ".join(f"{ANSWERS[outcome]}: {percent(each[outcome])}" for outcome in reversed(OUTCOMES)))
    play.chart((ANSWERS[outcome], each[outcome]) for outcome in reversed(OUTCOMES))


@KIT.handles("what_to_roll", names_dice=True)
def what_to_roll(play: Play) -> None:
    others = {
        "transition": "Roll one die.",
        "twist": "Roll two dice: the first for the subject, the second for the action.",
        "table": "Roll two dice: the first for the row, the second for the column.",
    }
    play.say(others.get(play.slots.word("purpose")) or engine_of(play).instructions(*_planned(play)))
