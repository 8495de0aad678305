"""Reads the dice of a line from left to right, phrase by phrase, into notation. It stops at a word it does not know."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.language.dice import changes, words
from assistant.language.dice.draft import Draft, rolls_of
from assistant.language.dice.state import Choice, State, number_in
from assistant.language.dice.words import DIE, END, IT, NUMBER, VERB, WHOLE_NUMBER
from assistant.language.words.lexicon import lexicon
from assistant.rules.notation.reading import FUNCTION

Step = Callable[[State, re.Match[str]], bool | None]
"""Takes a phrase into the roll, or returns False to pass it on."""

_SOME = r"(?:(?:an?|the|my|your|his|her|their|another) (?<=\s))?(?:extra |additional )?"
_COUNT = rf"{_SOME}(?:(?P<count>{WHOLE_NUMBER}) (?:more |extra )?)?"
_A_PLAIN = "(?:normal |regular |plain |ordinary |standard )?"
_FACTORS = {"half": "/2", "third": "/3", "quarter": "/4", "double": "*2", "twice": "*2", "triple": "*3"}
_OPENS_DICE = rf"(?= {_COUNT.replace('?P<count>', '?:')}(?:d|dee) [\d%f])"
_LONGEST_LABEL = 3


@dataclass(frozen=True)
class Scanned:
    rolls: list[Draft]
    start: int
    core_end: int
    """Where its arithmetic ends."""
    end: int
    """After any label too."""
    unsure: bool
    """The words could be grouped in another way."""
    spoilt: bool
    """Each phrase was read, but together they make no roll."""


def _dice(state: State, found: re.Match[str]) -> None:
    said = found.groupdict()
    sides = said.get("sides") or ("f" if said.get("fudge") else "100" if said.get("percent") else "6")
    count = said.get("count") or ("4" if said.get("fudge") and not found[0].startswith("a ") else "1")
    state.operand(f"{count}d{sides}{'!' * bool(said.get('exploding'))}")


def _bare_dice(state: State, found: re.Match[str]) -> bool:
    if state.ordered:
        _dice(state, found)
    return state.ordered


def _times_dice(state: State, found: re.Match[str]) -> bool:
    """ "Three times 2d6" may be three rolls or a product."""
    if state.draft.pieces or state.depth:
        return False
    state.unsure = True
    state.draft.repeats = int(found["n"])
    return True


def _sets(state: State, found: re.Match[str]) -> bool:
    if state.draft.pieces or state.draft.repeats is not None:
        return False
    state.draft.repeats = int(found["n"])
    return True


def _fraction_of(state: State, found: re.Match[str]) -> bool:
    factor = _FACTORS[found["factor"]]
    if state.draft.owed or state.depth or state.choice:
        return False
    if state.draft.pieces:
        state.draft.pieces += ("1", factor, "*")
    else:
        state.draft.owed = factor
        state.unsure |= found["factor"] == "twice"
    return True


def _choosing(state: State, found: re.Match[str]) -> bool:
    if state.choice or state.depth:
        return False
    keep = found["keep"] or found["first"] or "1"
    state.choice = Choice(state.draft, f"{'kh' if found['high'] else 'kl'}{keep}", found[0])
    state.draft = Draft()
    return True


def _open(state: State, found: re.Match[str]) -> None:
    state.draft.pieces.append("".join(found[0].split()) if found["sign"] else "(")
    state.depth += 1


def _close(state: State, found: re.Match[str]) -> bool:
    if not state.depth:
        return False
    state.draft.pieces.append("".join(found[0].split()) if found["sign"] else ")")
    state.depth -= 1
    return True


def _label(state: State, found: re.Match[str]) -> bool:
    said, draft = found.groupdict(), state.draft
    if own := said.get("own"):
        known, used = lexicon(), own.split()
        telling = known.keywords | known.negations | known.orders | known.question_words | known.joiners.single
        if len(used) > _LONGEST_LABEL or not telling.isdisjoint(used) or known.holds_back(used):
            return False
        if any(words.compiled(words.ARITHMETIC).fullmatch(word) for word in used) or used in (["me"], ["us"]):
            return False
    if state.depth:
        return False
    if draft.purpose and draft.dice and (not said.get("harm") or re.search("damage|dmg", said["harm"])):
        draft = _parted_at_purpose(state)
    if said.get("harm"):
        draft.harm = said["harm"].removeprefix("points").strip().removeprefix("of ")
    elif not draft.purpose:
        draft.purpose, draft.purpose_at = said.get("purpose") or own or "", len(draft.pieces)
    state.labelled = True
    return True


def _parted_at_purpose(state: State) -> Draft:
    """In "d20+5 to hit plus 1d8 damage", the second label shows that the plus began another roll."""
    draft, at = state.draft, state.draft.purpose_at
    if at and at + 1 in draft.dice and draft.pieces[at] in ("+", "-", "/") and not state.choice:
        state.drafts.append(replace(draft, pieces=draft.pieces[:at]))
        state.draft = Draft(draft.pieces[at + 1 :], apart=True)
        state.unsure |= bool(draft.edges or draft.target or draft.repeats or draft.owed)
    else:
        state.unsure |= len(draft.dice) > 1 and "d20" in draft.text
    return state.draft


def _heading(state: State, found: re.Match[str]) -> bool:
    return not state.draft.pieces and _label(state, found)


def _bot_label(state: State, found: re.Match[str]) -> bool:
    return state.for_a_bot and _label(state, found)


def _aside(state: State, _: re.Match[str]) -> None:
    state.labelled = True


def _reason(state: State, found: re.Match[str]) -> bool:
    """What the roll will settle, as long as nothing in that could change it or be another request."""
    known, said = lexicon(), found["why"].split()
    telling = known.keywords | known.joiners.single | {"not", "later", "yet"}
    state.labelled = True
    return telling.isdisjoint(said) and not any(map(words.compiled(words.ARITHMETIC).fullmatch, said))


def _operator(sign: str) -> Step:
    def step(state: State, found: re.Match[str]) -> bool:
        if state.depth and found[0].startswith(","):
            return False  # It parts a list.
        state.operator(sign, spoken=found[0].rstrip()[-1:].isalpha(), afresh=_afresh(found))
        return True

    return step


def _afresh(found: re.Match[str]) -> bool:
    return bool(re.match(r",|and\b|then\b|all\b", found[0]))


def _join(state: State, found: re.Match[str]) -> bool:
    if state.depth:
        state.draft.pieces.append(",")
    elif state.choice and not found["apart"]:
        state.choice.options.append(state.draft)
        state.draft = Draft()
    else:
        state.close_choice()
        state.draft.settle()
        state.drafts.append(state.draft)
        state.draft = Draft(apart=bool(found["apart"]), instead=bool(found["either"]))
    state.wants_operand = True
    return True


def _next_roll(state: State, found: re.Match[str]) -> bool:
    """More dice with no joining word, as in "attack 1d20+7 damage 2d6+4"."""
    draft, typed = state.draft, re.match(r"\d*d\d+", found.string[found.start() :])
    # The same dice twice may be a stammer.
    listed = typed and not state.glued and typed[0].removeprefix("1d").removeprefix("d") not in draft.text
    if state.depth or state.choice or not (draft.purpose or draft.harm or listed):
        return False
    draft.settle()
    state.drafts.append(draft)
    state.draft, state.wants_operand = Draft(), True
    return True


def _sign(sign: str) -> Step:
    return lambda state, _: state.draft.pieces.append(sign)


_LABELS = (
    rf"(?:for )?(?:(?:an?|the|my|your) )?(?P<harm>{words.HARM})",
    rf"(?:for )?(?:(?:an?|the|my|your) )?(?P<purpose>{words.PURPOSE})",
)
_OWN_WORDS = r"[a-z][a-z']+(?:\s+(?!(?:and|then|with|plus|minus|please|a|an|dee)\b)[a-z][a-z']+){0,3}"
_OPERANDS: tuple[tuple[str, Step], ...] = (
    (r",? (?:um|uh|er|erm|hmm),?", lambda state, found: None),
    (rf"(?P<count>\d+) (?:times|x) (?:(?:an? )?(?=\d+ -? side)|d )(?P<sides>\d+)(?: -? sided)?(?: {DIE})?", _dice),
    (rf"(?P<n>\d+) (?:times|x){_OPENS_DICE}", _times_dice),
    (r"(?P<n>\d+)(?: (?:sets|rolls|lots) of| #|\s(?= \d+d[\d%f]))", _sets),
    (rf"{_COUNT}(?P<exploding>exploding )?(?:d|dee) (?:-(?=\d))?(?P<sides>{WHOLE_NUMBER}|%)(?:'?s\b| {DIE})?", _dice),
    (rf"{_COUNT}(?:, |-)?{_A_PLAIN}(?<![\d.])(?P<sides>\d+) -? (?:sided|siders?|faced)(?: {DIE})?", _dice),
    (rf"{_COUNT}{DIE} (?:with|of) (?P<sides>\d+) (?:sides|faces)", _dice),
    (rf"{_COUNT}(?P<percent>d percent|percentiles?(?: {DIE})?|percent {DIE})", _dice),
    (rf"{_COUNT}(?P<fudge>(?:fudge|fate) {DIE}|d f(?:udge|ate)?|(?<=[\d\s])fudge)", _dice),
    (rf"(?P<count>\d+) {_A_PLAIN}{DIE}", _bare_dice),
    (rf"(?P<sign>(?:(?:{FUNCTION}) )?\(|\{{|\[\[)|open (?:brackets?|parens?|parenthes[ie]s)", _open),
    (r"(?:an? |1 )?(?P<factor>half|third|quarter|double|twice|triple)(?: of)?(?! damage)", _fraction_of),
    (rf"(?:take |keep )?(?:the )?(?P<first>\d+)? {END} (?P<keep>\d+)? (?:of|out of|from|between)", _choosing),
    (r"(?:an? )?(?:-|minus|negative)", _sign("-")),
    (r"(?:an? )?(?:\+|plus|positive)", _sign("+")),
    (rf"(?:with )?(?:{changes.EDGE})[,:]?", changes.edge),
    *((rf"{pattern} (?:[,:]|at|with|is|of|on)?", _heading) for pattern in _LABELS),
    (rf"(?:an? |another )?{NUMBER}(?: (?:bonus|modifier))?", lambda state, found: state.operand(number_in(found))),
)
_ON = r"(?:, )?(?:and )?(?:then )?"
_OPERATORS: tuple[tuple[str, Step], ...] = (
    (r"(?P<sign>[)}](?: d(?:\d+|%))?|\]\])|close (?:brackets?|parens?|parenthes[ie]s)", _close),
    *changes.PHRASES,
    (rf"{_ON}(?:\+|plus|add(?:ing)?(?: on| in)?)", _operator("+")),
    (rf"{_ON}(?:-|minus|subtract(?:ing)?|less|take (?:away|off))", _operator("-")),
    (rf"{_ON}(?:all )?(?:\*(?!\*)|times|x|multipl(?:y|ied)(?: {IT})? by)", _operator("*")),
    (rf"{_ON}(?:all )?(?://?|divided?(?: {IT})? by)", _operator("/")),
    (r"%|modulo|mod(?= \d)", _operator("%")),
    (r"(?<=\d)(?=\()", _operator("")),
    (rf"(?:to|from|off) {IT}|on top|total|in total|altogether|together|\[[a-z][^\[\]\d]*\]", _aside),
    (rf"{_ON}(?:add|sum|total) (?:them|it)(?: all)?(?: up| together)?(?= (?:[,.]|$))|added together", _aside),
    (rf"(?:for |with )?(?=(?:(?:{words.HARM}|{words.PURPOSE}) :?)?{_OPENS_DICE})", _next_roll),
    *((rf"(?:, (?=[a-z\s]+(?:$|[,.])))?{pattern}", _label) for pattern in _LABELS),
    (r"(?:to (?:see|decide|determine|find out)|for how)\s(?P<why>[a-z'\s]++)(?=[.!?]*$)", _reason),
    (r"(?:against|to|on) (?:it|him|her|them|you)", _aside),
    (rf"\( (?P<own>{_OWN_WORDS}) \)", _label),
    (rf"(?:for|as) (?:(?:an?|the|my|your) (?<=\s))?(?P<own>{_OWN_WORDS})", _label),
    (r"(?P<own>[a-z]+\s+(?:check|save|saving throw|attack))", _label),
    (rf"(?:, )?(?P<apart>;|(?:and )?then(?: {VERB})?|(?:and|also|\.) {VERB}|followed by)"
     r"|(?:, )?(?:and|&|(?P<either>or))|along with|together with|,", _join),
    (rf"(?P<own>{_OWN_WORDS})", _bot_label),
)  # fmt: skip


def scan(line: str, start: int, *, ordered: bool = False, for_a_bot: bool = False) -> Scanned | None:
    """As much as makes whole rolls from `start` on. `ordered` says that a word such as "roll" came before."""
    state, end, core_end = _run(line, start, len(line), ordered, for_a_bot)
    if state.at > end:
        # It went on into something unfinished.
        state, end, core_end = _run(line, start, end, ordered, for_a_bot)
    if end == start or state.at != end or state.wants_operand:
        return None
    state.close_choice()
    state.draft.settle()
    drafts = [*state.drafts, state.draft]
    rolls = rolls_of(drafts)
    if not all(re.search(r"d[\d%f]", roll.text) for roll in rolls):
        return None
    unsure = state.unsure or any(map(_has_unclear_edge, rolls))
    return Scanned(rolls, start, core_end, end, unsure, state.spoilt or any(draft.instead for draft in drafts))


def _has_unclear_edge(roll: Draft) -> bool:
    last = any(after == len(roll.dice) > 1 for _, after in roll.edges)
    return last and len(re.findall(r"d20(?!\d)", roll.text)) != 1


def _run(line: str, start: int, stop: int, ordered: bool, for_a_bot: bool) -> tuple[State, int, int]:
    """Also gives the last places at which the rolls were whole: with their labels, and without."""
    state, end, core_end = State(start, ordered, for_a_bot), start, start
    while at := next((at + 1 for at in range(state.at, stop) if line[at] != " "), 0):
        state.labelled, state.glued = False, at - 1 == state.at
        for pattern, step in _OPERANDS if state.wants_operand else _OPERATORS:
            found = words.compiled(pattern).match(line, at - 1)
            if found and (reach := at - 1 + len(found[0].rstrip())) <= stop and step(state, found) is not False:
                state.at = reach
                break
        else:
            break
        if not (state.wants_operand or state.depth) and (state.has_dice or not state.drafts):
            end, core_end = state.at, core_end if state.labelled else state.at
    return state, end, core_end
