"""Tries Tableside on Windows Python under Wine: python3 scripts/wine.py [text] [serve] [hear] [-- pytest arguments]"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from bootstrap import console, environment, wine_python
from bootstrap.console import SetupError, say
from bootstrap.environment import CHECKOUT

_ROLL = "roll with two chance dice"


def text(pytest_words: list[str]) -> bool:
    command = wine_python.command("-m", "pytest", "--text", "-p", "no:cacheprovider", *(pytest_words or ["-n2"]))
    # Wine's Python cannot start with a Linux file or terminal as a standard stream.
    with subprocess.Popen(
        command, cwd=CHECKOUT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as tests:
        for line in tests.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    return tests.returncode == 0


def serve() -> bool:
    command = wine_python.command("-m", "assistant", "serve", "--port", "0")
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as server:
        try:
            for line in server.stdout or ():
                say(line.rstrip())
                if address := re.search(r"http://127\.0\.0\.1:\d+/\?key=[\w-]+", line):
                    return _plays(address[0])
            return False
        finally:
            server.kill()


def _plays(address: str) -> bool:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    line = json.dumps({"say": _ROLL}).encode()
    asked = urllib.request.Request(address.replace("/?", "/say?"), line, {"Content-Type": "application/json"})
    with direct.open(address, timeout=60) as page, direct.open(asked, timeout=60) as answer:
        turn = json.load(answer)
        say(turn["reply"])
        return b"<title>Tableside" in page.read() and turn["status"] == "done"


def hear(scratch: Path) -> bool:
    recording = scratch / "roll.wav"
    if (spoken := console.attempt(["flite", "-voice", "rms", "-t", f"okay oracle, {_ROLL}", recording])).returncode:
        raise SetupError(f"flite made no recording ({console.complaint(spoken)}).")
    # Vosk opens files in the local code page, so the model and its tuned twin get an accented folder.
    model = shutil.copytree(next((CHECKOUT / "models").glob("vosk-model-*")), scratch / "model")
    words = ["hear", "--json", "--model", wine_python.path(model), wine_python.path(recording)]
    # Wine has its own use for TMPDIR, so that is set from inside.
    start = f"import os; os.environ['TMPDIR'] = {wine_python.path(scratch)!a}; import assistant.__main__"
    heard = subprocess.run(wine_python.command("-c", start, *words), input=b"", capture_output=True)
    say((heard.stdout + heard.stderr).decode(errors="replace").strip())
    turns = [json.loads(line) for line in heard.stdout.splitlines()]
    return not heard.stderr and [(turn["heard"], turn["status"]) for turn in turns] == [(_ROLL, "done")]


def main(words: list[str]) -> None:
    split = words.index("--") if "--" in words else len(words)
    trials = {"text": lambda _: text(words[split + 1 :]), "serve": lambda _: serve(), "hear": hear}
    chosen = words[:split] or list(trials)
    if not set(chosen) <= set(trials):
        sys.exit(__doc__)
    with console.plain_failures(), tempfile.TemporaryDirectory(prefix="tableside-José-") as scratch:
        environment.prepare("test")
        subprocess.call([environment.program("python"), CHECKOUT / "scripts" / "provide_model.py"])
        wine_python.prepare()
        os.environ.update(TABLESIDE_HOME=wine_python.path(Path(scratch, "home")), TABLESIDE_MODEL_URLS="")
        passed = {name: trials[name](Path(scratch)) for name in chosen}
    for name, result in passed.items():
        say(f"{name}: {'passed' if result else 'FAILED'}")
    sys.exit(not all(passed.values()))


if __name__ == "__main__":
    main(sys.argv[1:])
