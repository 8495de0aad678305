"""Lines that have the game's words in them, and are some other request word for word."""

from dataclasses import replace

from assistant.games.plain.reading.heard import Heard, is_exact
from assistant.games.plain.reading.verbatim import AIMED_AT, Pointer
from assistant.language.learned.labels import WORDS
from assistant.language.match.reading import CLEAN, Reading

_OWN_WORDS = {"text", WORDS, "limit", "lesson", "means", "now", "where", "premise"}
_JOTTING = {"write", "note", "record", "log", "jot", "remember"}
_SURER = ("add_track", "roll_table", "help", "explain", "set_gone")
_TAGGING = (("add_tag", "give"), ("remove_tag", "remove"), ("has_tag", "is"))


def is_for_the_common_readers(heard: Heard) -> bool:
    """As "note: Thorin takes six damage" is, and "add a line: spiders"."""
    sensed = any(each.sensed for each in heard.all)
    most = 2 * CLEAN if heard.talk or sensed else CLEAN
    exact = heard.parser.read([heard.line.text], replace(heard.moment, barred=heard.own), most)
    if not (exact and exact.sure) or (exact.requests[0].intent == "name_roll" and not heard.talk):
        return False  # A roll that is saved here can be a character's.
    first = exact.requests[0]
    bare = [each.intent for each in heard.all] == ["add_creatures"] and not heard.has("one_stat")
    # "Write down 16 for Mira's initiative" is no note, but after a colon anything is.
    jots = not _JOTTING.isdisjoint(heard.words[:4]) and ":" not in heard.line.text
    own_words = not (_OWN_WORDS.isdisjoint(dict(first.slots)) or (jots and sensed and not heard.talk))
    return bare or own_words or first.intent == "use_saying" or (sensed and _is_surer(heard, exact))


def _is_surer(heard: Heard, exact: Reading) -> bool:
    """Than the sense of the same words."""
    if not is_exact(exact) or len(exact.requests) > 1:
        return False
    intent = exact.requests[0].intent
    if intent == "roll_dice":
        hurts = all(each.intent in ("damage", "heal", "attack") for each in heard.requests)
        return hurts and all(
            value == Pointer(AIMED_AT) for each in heard.requests for slot, value in each.slots if slot == "character"
        )
    return intent in _SURER or (intent, heard.words[0]) in _TAGGING
