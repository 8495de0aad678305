import hassil
import pytest
from hassil.sample import sample_sentence

from assistant.language.grammar.template import Choice, GrammarError, parse_template


def sentences(item):
    if isinstance(item, str):
        return {(item,)}
    if isinstance(item, Choice):
        return set().union(*map(sentences, item.items))
    found = {()}
    for part in item.items:
        found = {start + rest for start in found for rest in sentences(part)}
    return found


@pytest.mark.parametrize(
    "template",
    [
        "roll [the] (dice|die)",
        "[[very] big|small] box[es]",
        "tick(s|ed) (it|the [red] clock)",
        "go (left;right;up) now",
    ],
)
def test_templates_mean_what_they_mean_to_hassil(template):
    expected = {tuple(text.split()) for text in sample_sentence(hassil.parse_sentence(template))}
    assert sentences(parse_template(template)) == expected


@pytest.mark.parametrize("template", ["(roll", "roll]", "[a|(b]", "{count", "(a;b|c)"])
def test_broken_templates_name_their_fault(template):
    with pytest.raises(GrammarError):
        parse_template(template)
