"""The matcher's rules, each shown by a line that is read otherwise without it."""

from pathlib import Path

import pytest
import yaml

from tests.language.reader import outcome

RULES = yaml.safe_load((Path(__file__).parent / "rules.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", RULES)
def test_each_line_is_read_as_listed(kind):
    assert {text: outcome(text) for text in RULES[kind]} == RULES[kind]
