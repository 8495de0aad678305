"""Fixtures for every test."""

import gc
from pathlib import Path

import pytest

from assistant.speech.models import moonshine_model, vosk_models

# Walking seven games' grammars again and again took a sixth of the time.
gc.set_threshold(100_000, 20, 50)

_BEYOND_TEXT = (
    "speech",
    "frontends/voice",
    "frontends/web/test_browser*.py",
    "frontends/web/test_sound.py",
    "test_setup*.py",
    "test_wheel.py",
)


def pytest_addoption(parser):
    parser.addoption("--text", action="store_true", help="only the tests that need no sound, browser or installer")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("--text") and any(collection_path.match(f"tests/{each}") for each in _BEYOND_TEXT):
        return True
    return None


@pytest.fixture(scope="session", autouse=True)
def _private_session(tmp_path_factory):
    """Keeps the tests, and fixtures wider than one test, away from the player's data and from the network."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLESIDE_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("TABLESIDE_MODEL_URLS", "")
        patch.delenv("TABLESIDE_MODEL", raising=False)
        yield


@pytest.fixture(autouse=True)
def tableside_home(tmp_path_factory, monkeypatch) -> Path:
    """This test's own empty TABLESIDE_HOME, with downloads off."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLESIDE_HOME", str(home))
    monkeypatch.setenv("TABLESIDE_MODEL_URLS", "")
    return home


@pytest.fixture(scope="session")
def vosk_model() -> Path:
    """The real Vosk model. Its absence is a failure, since a skip would let voice play break unnoticed."""
    model = Path(__file__).resolve().parent.parent / "models" / vosk_models.STANDARD
    if not vosk_models.is_model(model):
        pytest.fail(f"There is no Vosk model at {model}; python3 scripts/test.py puts one there.", pytrace=False)
    return model


@pytest.fixture(scope="session")
def moonshine_folder() -> Path:
    return moonshine_model.locate() or pytest.fail("There is no dictation model: run scripts/test.py.", pytrace=False)
