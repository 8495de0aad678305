"""Fetching Moonshine, from the real hub."""

import os
import subprocess
import sys

import pytest

from assistant import paths
from assistant.cli import main
from assistant.speech.models import moonshine_model
from assistant.speech.recognizers.engines import load_open_recognizer
from tests.room import scene


@pytest.fixture(autouse=True)
def _no_copy_anywhere(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "usual_home", lambda: tmp_path / "usual")
    monkeypatch.setattr(paths, "checkout", lambda: None)


def test_it_is_fetched_on_demand_for_every_data_folder_and_then_hears(monkeypatch, tmp_path, capsys):
    assert load_open_recognizer(None, pytest.fail, pytest.fail) is None  # Downloads are off.
    assert main(["models", "fetch", "language", "dictation"]) == 0
    assert capsys.readouterr().out.endswith("The dictation model is installed.\n")
    monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / "another"))
    opinion = load_open_recognizer(None, pytest.fail, pytest.fail).hear(scene("open the old door", voice="rms"), ())
    assert opinion.text.lower().strip(".") == "open the old door"
    right, wrong = opinion.costs([["open", "the", "old", "door"], ["open", "the", "gold", "drawer"]])
    assert sum(right) + 5 < sum(wrong)
    assert load_open_recognizer("none", pytest.fail, pytest.fail) is None


def test_a_first_run_that_cannot_fetch_it_says_so_and_does_not_try_again(tableside_home):
    twice = f"from {moonshine_model.__name__} import *\nfor _ in 1, 2: assert fetch_once(print, print) is None"
    env = {name: value for name, value in os.environ.items() if name != "TABLESIDE_MODEL_URLS"}
    run = subprocess.run(
        [sys.executable, "-c", twice], env=env | {"HF_HUB_OFFLINE": "1"}, capture_output=True, text=True
    )
    assert (run.returncode, run.stdout.count("Fetching"), run.stdout.count(moonshine_model.FETCH)) == (0, 1, 1)
    assert [path.name for path in (tableside_home / "models").iterdir() if path.is_dir()] == []
