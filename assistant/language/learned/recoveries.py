"""Story that says a condition is over, as "his arm is no longer bleeding" does, takes it off the sheet."""

import re

from assistant.language.learned.labels import HANDLERS, WORDS, Talk
from assistant.language.learned.signs import telling
from assistant.language.match.reading import Moment, Reading, Request
from assistant.language.words.tokens import words_of

_OVER = re.compile(r"\bno longer ([^,.;]+)|(?:\bnot|n't) ([^,.;]+?) any ?(?:more|longer)\b", re.IGNORECASE)


def with_recovery(reading: Reading, moment: Moment) -> Reading:
    told = (str(dict(each.slots).get(WORDS, "")) for each in reading.requests if each.intent == HANDLERS[Talk.STORY])
    over = [telling(words_of(found[1] or found[2])) for story in told for found in _OVER.finditer(story)]
    if (
        not over
        or reading.text.lower().startswith("story")
        or any(each.intent == "remove_tag" for each in reading.requests)
    ):
        return reading
    ended = [tag for tag in moment.tags("condition") if any(said and said <= telling(words_of(tag)) for said in over)]
    if len(ended) != 1 or '"' in reading.text:
        return reading
    story, *others = reading.requests
    return reading.with_requests(story, Request("remove_tag", (("tag", ended[0]),)), *others)
