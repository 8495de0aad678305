"""Fixtures for every test."""

import gc
from functools import partial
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


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Tests in the room mostly wait on real-time sound. So one worker starts on them while the others compute.
    items.sort(key=lambda item: "room" not in item.fixturenames)


def pytest_runtest_logstart():
    # The listener collects before each build, and would walk every grammar that earlier tests have loaded.
    gc.collect()
    gc.freeze()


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


@pytest.fixture(scope="session")
def vosk(vosk_model):
    from assistant.speech.recognizers.vosk_recognizer import VoskRecognizer

    return VoskRecognizer(vosk_model)


@pytest.fixture(scope="session")
def moonshine(moonshine_folder):
    from assistant.speech.recognizers.moonshine import Moonshine

    return Moonshine(moonshine_folder)


@pytest.fixture
def loaded(vosk_model, vosk, moonshine_folder, moonshine, monkeypatch):
    """Whatever asks for one of the standard models in this process gets the copy that is already loaded."""
    from assistant.speech.recognizers import engines

    for name, folder, kept in (("VoskRecognizer", vosk_model, vosk), ("Moonshine", moonshine_folder, moonshine)):
        monkeypatch.setattr(engines, name, partial(_kept_or_new, folder, kept, getattr(engines, name)))


def _kept_or_new(folder, kept, load, asked, *more):
    return kept if asked.resolve() == folder.resolve() else load(asked, *more)
