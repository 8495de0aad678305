"""Real headless Chromium, kept to loopback."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# The headless shell is the same engine, without the cost of a browser window for each context.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def fake_microphone(recording):
    """Flags. The WAV file is played once, from its start, each time that a page opens the microphone."""
    return (
        *("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"),
        f"--use-file-for-fake-audio-capture={recording}%noloop",
    )


@contextmanager
def chromium(*flags):
    program = os.environ.get("TABLESIDE_TEST_BROWSER") or next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        raise FileNotFoundError("There is no Chromium. Run python3 scripts/test.py, or set TABLESIDE_TEST_BROWSER.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*_FLAGS, *flags])
        try:
            yield browser
        finally:
            browser.close()
