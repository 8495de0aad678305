"""Makes the modules that go by sys.platform choose as they would there. Left changed, it would break other modules."""

import sys


def pretend(platform):
    from pyttsx3 import engine

    real, sys.platform = sys.platform, platform
    engine._engines_by_sys_platform[real] = engine.engines_by_sys_platform()
    import assistant.speech.cures  # noqa: F401

    sys.platform = real
