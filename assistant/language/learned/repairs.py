"""Second thoughts in mid-line that the network has seen through: "three risk, hang on, two"."""

from assistant.language.learned.clauses import Parted
from assistant.language.learned.signs import stem
from assistant.language.match.account import Role
from assistant.language.match.reading import Reading
from assistant.language.words.lexicon import lexicon

_KINDS = {"number": "number", "character": "character", "part of character": "character"}
_KINDS |= {"track": "track", "part of track": "track", "tag": "tag", "part of tag": "tag"}
_OF_A_POOL = frozenset(map(stem, ("chance", "risk", "advantage", "disadvantage")))


def signals(parted: Parted, *, surely: bool = False) -> list[int]:
    """Where the speaker may have had second thoughts, after the first thing that they said."""
    said, words = [token.word for token in parted.tokens], lexicon()
    bare = not any(token.after_pause for token in parted.tokens[1:])
    first = next((at for at, word in enumerate(said) if not words.is_light(word)), len(said))

    def hints(at: int) -> bool:
        end = words.second_thoughts.end(said, at)
        apart = bare or parted.tokens[at].after_pause or said[at - 1] in ("or", *words.second_thoughts.single)
        return bool(end and apart and not (surely and end == at + 1 and words.is_light(said[at])))

    return [at for at in range(first + 1, len(said) - 1) if words.corrections.end(said, at) or hints(at)]


def taken_back(parted: Parted, reading: Reading) -> set[int]:
    """Numbers, names and dice that a later one of the same kind has replaced."""
    marks = signals(parted)
    roles = {word.start: word.role for word in reading.words}
    filled = [at for at, token in enumerate(parted.tokens) if roles.get(token.start) is Role.SLOT]
    if Role.TAKEN_BACK in roles.values():
        return set()  # The grammar marks its own.
    if not marks:
        return {at for repair in filled for at in range(repair) if _is_counted_again(parted, at, repair)} - set(filled)
    gone = {
        at
        for repair in filled
        for at in range(max((mark for mark in marks if mark < repair), default=0))
        if not _kinds(parted, at).isdisjoint(_kinds(parted, repair))
    }
    # "Tick Leak, er, not Leak, Mutiny" says the slip again.
    slips = {parted.tokens[at].word for at in gone}
    gone |= {at for at, token in enumerate(parted.tokens) if token.word in slips}
    if _ends_plain(parted, reading, marks[0]) or (filled and filled[-1] > marks[0]):
        gone |= {at for at in range(len(parted.tokens)) if _is_of_a_pool(parted, at)}
        gone |= {at - 1 for at in gone if at and "number" in parted.signs[at - 1] and _is_of_a_pool(parted, at)}
    return gone - set(filled)


def _is_counted_again(parted: Parted, at: int, repair: int) -> bool:
    """As in "four boxes, or better six boxes" and "by three, that would be cruel, by two"."""
    said = ["", *(token.word for token in parted.tokens), "."]
    numbers = all("number" in parted.signs[each] for each in (at, repair))
    same_place = said[at] == said[repair] or said[at + 2] == said[repair + 2]
    joined = not {"and", "plus", "then"}.isdisjoint(said[at + 1 : repair + 1])
    return (
        numbers and same_place and not joined and any(token.after_pause for token in parted.tokens[at + 1 : repair + 1])
    )


def _kinds(parted: Parted, at: int) -> set[str]:
    return {_KINDS[sign] for sign in parted.signs[at] if sign in _KINDS}


def _is_of_a_pool(parted: Parted, at: int) -> bool:
    return stem(parted.tokens[at].word) in _OF_A_POOL


def _ends_plain(parted: Parted, reading: Reading, mark: int) -> bool:
    """As in "with a chance die, or no, forget that, roll it flat"."""
    rolls = [dict(each.slots).keys() & {"chance", "risk", "edge"} for each in reading.requests if each.intent == "roll"]
    return rolls == [set()] and not lexicon().plainly.isdisjoint(token.word for token in parted.tokens[mark:])
