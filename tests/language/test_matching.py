"""The matcher's rules, each shown by a line that is read otherwise without it."""

from pathlib import Path

import pytest
import yaml

from assistant.language.grammar.graph import Graph
from assistant.language.grammar.template import parse_template
from assistant.language.words import names
from assistant.language.words.numbers import numbers_at
from assistant.language.words.tokens import tokenize
from tests.language.reader import PARSER, outcome, read

RULES = yaml.safe_load((Path(__file__).parent / "rules.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", RULES)
def test_each_line_is_read_as_listed(kind):
    assert {text: outcome(text) for text in RULES[kind]} == RULES[kind]


def test_a_request_without_slots_is_said_back_in_full():
    assert read("tracks").said == "list the tracks"


def test_a_line_that_may_have_been_misheard_is_asked_about():
    reading = read("tick Alarm")
    assert (reading.sure, reading.misheard().sure) == (True, False)


@pytest.mark.parametrize("templates", [("ON", "on"), ("on", "ON")])
def test_only_a_stressed_word_must_be_said_whichever_was_met_first(templates):
    graph = Graph(PARSER.grammar, forgiving=True)
    may_go_unsaid = {each: graph.exits(graph.start(parse_template(each))).end is not None for each in templates}
    assert may_go_unsaid == {"ON": False, "on": True}


def test_names_that_fit_equally_are_offered_in_one_order(monkeypatch):
    def offered():
        return names.Names(("Lotem", "Lythom")).find(("lit", "ham"), False)[0]

    class Backwards(set):
        def __iter__(self):
            return reversed(list(super().__iter__()))

    first, sounds = offered(), names.sounds
    monkeypatch.setattr(names, "sounds", lambda words: Backwards(sounds(words)))
    assert first == offered() == ("Lythom", "Lotem")


@pytest.mark.parametrize(("text", "values"), [("twenty one", [20, 21]), ("twenty, one", [20])])
def test_a_pause_ends_a_number(text, values):
    assert [value for _, value, _ in numbers_at(tokenize(text), 0, "number")] == values
