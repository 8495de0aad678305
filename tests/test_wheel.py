"""The wheel, built from the source distribution and installed, works away from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parent.parent


def run(*command, cwd, typed=""):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, input=typed, cwd=cwd, env=environment, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    # Asked for neither kind, build makes the sdist and then the wheel from that.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", dist, CHECKOUT, cwd=dist)
    (wheel,) = dist.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    """The folder of programs in a new environment that has the wheel installed."""
    top = tmp_path_factory.mktemp("installed")
    venv.create(top, symlinks=os.name != "nt")
    layout = {name: Path(path) for name, path in sysconfig.get_paths("venv", {"base": top, "platbase": top}).items()}
    run(sys.executable, "-m", "pip", "--python", top, "install", "--no-deps", "--no-index", wheel, cwd=top)
    # Dependencies are borrowed, to need no network. The editable install is not: .pth files do not nest.
    (layout["purelib"] / "borrowed.pth").write_text(f"{sysconfig.get_path('purelib')}\n{sysconfig.get_path('platlib')}")
    return layout["scripts"]


def files_in(folder, prefix):
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        f"{prefix}/{file.as_posix()}" for file in files if not any(p.startswith((".", "__pyc")) for p in file.parts)
    }


def test_the_wheel_holds_the_package_and_the_grammars_and_nothing_else(wheel):
    grammars = files_in(CHECKOUT / "grammars", "assistant/_grammars")
    with zipfile.ZipFile(wheel) as archive:
        packaged = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert grammars
    assert packaged == files_in(CHECKOUT / "assistant", "assistant") | grammars


def test_the_installed_package_does_not_lean_on_the_checkout(programs, tmp_path):
    ask = "from assistant import paths; print(paths.grammars())"
    assert Path(run(programs / "python", "-c", ask, cwd=tmp_path).strip()).is_relative_to(programs.parent.resolve())
    assert run(programs / "tableside", "models", cwd=tmp_path).startswith("No Vosk model is installed")


def test_installed_chat_plays_through_to_a_twist(programs, tmp_path):
    turns = [
        {"say": "roll with two chance dice", "dice": [4, 2, 1]},
        {"say": "role with to chance dies", "dice": [4, 2, 1]},
        {"say": "roll", "dice": [4, 1, 1]},
        {"say": "roll 2d6+3", "dice": [1, 2]},
        {"say": "help"},
    ]
    typed = "".join(json.dumps(turn) + "\n" for turn in turns)
    printed = run(programs / "tableside", "chat", "--json", cwd=tmp_path, typed=typed)
    replies = [json.loads(line) for line in printed.splitlines()]
    assert [reply["status"] for reply in replies] == ["done"] * 5
    assert [reply["outcome"] for reply in replies[:3]] == ["yes-but"] * 3
    assert [die["role"] for die in replies[2]["dice"]] == ["action", "table", "table"]
    assert replies[3]["total"] == 6
