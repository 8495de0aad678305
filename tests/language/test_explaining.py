"""Every word of a line is accounted for, and every decision has its reasons."""

import pytest

from assistant.language.match.explaining import explained
from assistant.language.words.tokens import tokenize
from tests.language.reader import MOMENT, PARSER, read


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("um, tikc Alarm", "FILLER TEMPLATE SLOT"),
        ("tick Alarm and then flip a coin", "TEMPLATE SLOT JOINER JOINER TEMPLATE SLOT TEMPLATE"),
        ("tick Alarm, no Siege", "TEMPLATE TAKEN_BACK CORRECTION SLOT"),
        ("two chance dice, no three, roll", "TAKEN_BACK TEMPLATE TEMPLATE CORRECTION SLOT TEMPLATE"),
        ("no, I meant roll 2d6", "CORRECTION CORRECTION CORRECTION TEMPLATE SLOT TEMPLATE SLOT"),
        ("guards come running, tick Alarm", "NARRATION NARRATION NARRATION TEMPLATE SLOT"),
        ("tick wobbly Alarm", "TEMPLATE STRAY SLOT"),
    ],
)
def test_each_word_has_its_role_and_its_place(text, roles):
    words = read(text).words
    assert [word.role.name for word in words] == roles.split()
    assert [word[:2] for word in words] == [(token.start, token.end) for token in tokenize(text)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("tikc Alarm", ["It would act", '"tikc": part of the request, taken for "tick".', '"Alarm": the slot track.']),
        ("flip a coin seven", ["It would ask first", "A number or sign was passed over."]),
        ("he runs faster", ["Not understood", "Nearest: set_speed", "Too little of it matched.", "Rival: "]),
        ("do not flip a coin", ["Not understood", "a word that denies"]),
        ("", ["No request fits"]),
    ],
)
def test_an_explanation_gives_the_decision_and_its_grounds(text, wanted):
    said = "\n".join(explained(PARSER, text, MOMENT, PARSER.read([text], MOMENT)))
    assert [each for each in wanted if each not in said] == [], said
