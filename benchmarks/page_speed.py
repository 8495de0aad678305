"""How soon a turn shows on twenty pages, and whether any is lost or doubled. All on loopback."""

import asyncio
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import aiohttp
import requests
from playwright.sync_api import Browser, Page

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.browser import chromium

PAGES, TURNS, RUSHES = 20, 40, 3
PAUSE = 0.5
LINES = ("roll with two chance dice", "is the door locked?", "tick Alarm", "undo", "roll 2d6+3")
SET_UP = ("play the starter adventure", "add a character named Varik", "add a six box clock called Alarm")
# The announcer is written after all else, and asking for a height forces the layout.
RECORD = """() => {
  window.arrivals = [];
  new MutationObserver((changes) => {
    document.body.offsetHeight;
    for (const { addedNodes } of changes) for (const node of addedNodes) arrivals.push([Date.now(), node.textContent]);
  }).observe(document.getElementById("announcer"), { childList: true });
}"""


def say(address: str, text: str, request_id: str | None = None) -> int:
    with requests.Session() as session:
        session.trust_env = False
        response = session.post(address.replace("/?", "/say?"), json={"say": text, "id": request_id}, timeout=30)
    response.raise_for_status()
    return int(response.json()["turn"])


def paced(
    address: str, wait: Callable[[int], None] = lambda turns: time.sleep(PAUSE)
) -> tuple[list[float], list[float]]:
    """When each turn was sent, and when it was answered."""
    sent, answered = [], []
    for turn in range(TURNS):
        sent.append(time.time())
        say(address, LINES[turn % len(LINES)])
        answered.append(time.time())
        wait(turn + 1)
    return sent, answered


def report(what: str, starts: list[float], ends: list[float]) -> None:
    times = sorted(1000 * (end - start) for start, end in zip(starts, ends, strict=True))
    median, high = statistics.median(times), times[int(0.95 * len(times)) - 1]
    print(f"{what}: median {median:.0f} ms, 95th percentile {high:.0f} ms, slowest {times[-1]:.0f} ms, of {len(times)}")


async def feeds(address: str, count: int) -> tuple[list[float], list[float]]:
    """When each turn was sent, and when the last feed had it. Nothing draws them, as if each were on its own phone."""

    async def follow(feed: aiohttp.ClientWebSocketResponse) -> list[float]:
        times: list[float] = []
        while len(times) < TURNS:
            if json.loads(await feed.receive_str()):
                times.append(time.time())
        return times

    async with aiohttp.ClientSession() as session:
        opened = [await session.ws_connect(address.replace("/?", "/live?")) for _ in range(count)]
        for feed in opened:
            await feed.receive_str()
        following = asyncio.gather(*map(follow, opened))
        sent, _ = await asyncio.to_thread(paced, address)
        return sent, [max(each) for each in zip(*await asyncio.wait_for(following, 10), strict=True)]


def open_page(browser: Browser, address: str) -> Page:
    tab = browser.new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    tab.goto(address)
    tab.wait_for_selector(".headline")
    tab.evaluate(RECORD)
    return tab


def arrivals(tab: Page) -> list[tuple[float, str]]:
    return [(at / 1000, text) for at, text in tab.evaluate("arrivals.splice(0)") if text != "Connected again."]


def settle(tabs: list[Page], turns: int) -> None:
    """Until every page has so many turns, or for ten seconds each. The pause keeps this out of what is timed."""
    tabs[0].wait_for_timeout(1000 * PAUSE)
    for tab in tabs:
        deadline = time.monotonic() + 10
        while tab.evaluate("arrivals.length") < turns and time.monotonic() < deadline:
            tab.wait_for_timeout(50)
    tabs[0].wait_for_timeout(200)


def rush(address: str, tabs: list[Page]) -> int:
    """Twenty turns at once, each sent twice. Returns how many faults there were."""
    notes = [f"entry {number}" for number in range(PAGES * RUSHES)]
    saved = set()
    with ThreadPoolExecutor(2 * PAGES) as pool:
        for start in range(0, len(notes), PAGES):
            tabs[0].wait_for_timeout(4500)  # Until the server's allowance is whole again.
            saved |= set(pool.map(lambda note: say(address, f"note: {note}", note), 2 * notes[start : start + PAGES]))
            settle(tabs, start + PAGES)
    seen = [Counter(re.findall(r"entry \d+", text)[0] for _, text in arrivals(tab)) for tab in tabs]
    lost = sum(counts[note] == 0 for counts in seen for note in notes)
    doubled = sum(counts[note] > 1 for counts in seen for note in notes)
    print(f"{len(notes)} turns, {PAGES} at once, each sent twice: {len(saved)} saved, {lost} lost, {doubled} doubled")
    return lost + doubled + abs(len(saved) - len(notes))


def measure(address: str) -> int:
    for line in SET_UP:
        say(address, line)
    report("Answered, with no page open", *paced(address))
    report(f"Received by the last of {PAGES} feeds, with no browser", *asyncio.run(feeds(address, PAGES)))
    with chromium() as browser, ThreadPoolExecutor(1) as beside:
        tabs = [open_page(browser, address)]
        settle(tabs, 0)
        sent, fed = beside.submit(asyncio.run, feeds(address, PAGES - 1)).result()
        last = [max(each, at) for each, (at, _) in zip(fed, arrivals(tabs[0]), strict=True)]
        report(f"Laid out on one page, and received by {PAGES - 1} other feeds", sent, last)
        tabs += [open_page(browser, address) for _ in range(PAGES - 1)]
        settle(tabs, 0)
        sent, _ = paced(address, lambda turns: settle(tabs, turns))
        last = [max(at for at, _ in each) for each in zip(*map(arrivals, tabs), strict=True)]
        report(f"Laid out on the last of {PAGES} pages", sent, last)
        return rush(address, tabs)


def main() -> int:
    command = [sys.executable, "-m", "assistant", "serve", "--port", "0", "--seed", "1"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, env={**os.environ, "TABLESIDE_HOME": home}, stdout=subprocess.PIPE) as server,
    ):
        try:
            assert server.stdout
            return min(1, measure(server.stdout.readline().decode().split()[-1]))
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main())
