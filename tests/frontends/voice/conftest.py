from tests.speech.conftest import _no_session_bus, play, room  # noqa: F401
