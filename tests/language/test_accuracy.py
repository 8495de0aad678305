"""A floor on right and a ceiling on wrong. The wordings are model-written and model-labelled.

Raise the bounds when the product gets better. `benchmarks/understanding.py --verbose` lists what went amiss.
"""

from pathlib import Path

import pytest

from assistant.campaign.store import Store
from benchmarks.understanding import tally


@pytest.mark.parametrize(("name", "right", "wrong"), [("phrasings", 219, 0), ("phrasings-harder", 252, 1)])
def test_understanding_gets_no_worse(name, right, wrong, monkeypatch):
    monkeypatch.setattr(Store, "back_up", lambda *_, **__: None)  # A quarter of the time, for campaigns of one turn.
    found = tally(Path(__file__).parent / f"wordings/{name}.jsonl")
    assert found["right"] >= right, found
    assert found["wrong"] <= wrong, found
