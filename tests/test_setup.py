"""play.py and test.py, run for real on a tiny stand-in project, with no package index."""

import importlib.metadata
import os
import platform
import shutil
import socket
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).resolve().parent.parent / "scripts"

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = r"""
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    name, info = "standin-1-py3-none-any.whl", "standin-1.dist-info/"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("standin.pth", os.getcwd())
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\nName: standin\nVersion: 1\nProvides-Extra: test\n")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(info + "entry_points.txt", "[console_scripts]\ntableside = standin:main\n")
        wheel.writestr(info + "RECORD", "")
    return name
"""
PROGRAM = """
import sys

def main():
    print(sys.argv[1:], sys.stdin.read())
    return 7
"""


@pytest.fixture
def clone(tmp_path):
    clone = tmp_path / "José's clone"
    shutil.copytree(SCRIPTS, clone / "scripts")
    (clone / "pyproject.toml").write_text(PYPROJECT)
    (clone / "locks").mkdir()
    for lock in ("play", "text-test", "test"):
        (clone / "locks" / f"{lock}.txt").write_text("absent==1 ; sys_platform == 'none'")
    (clone / "backend.py").write_text(BACKEND)
    (clone / "standin.py").write_text(PROGRAM)
    (clone / "pytest.py").write_text("import standin, sys; sys.exit(standin.main())")
    (clone / "scripts" / "provide_model.py").write_text("import sys; print('Providing the model.', file=sys.stderr)")
    return clone


def run(clone, script, *words, **settings):
    # With nothing on PATH there is no apt, so the machine's own packages are left alone.
    environment = {**os.environ, "PATH": "", "PIP_NO_INDEX": "1", **settings}
    command = [sys.executable, clone / "scripts" / script, *words]
    return subprocess.run(command, input="roll", env=environment, cwd=clone.parent, capture_output=True, text=True)


def test_set_up_happens_once_and_again_only_after_a_change(clone):
    first = run(clone, "play.py", "chat", "--json")
    assert (first.returncode, first.stdout) == (7, "['chat', '--json'] roll\n"), first.stderr
    assert "Making a Python environment" in first.stderr
    assert run(clone, "play.py").stderr == ""

    (clone / "pyproject.toml").write_text(PYPROJECT + "# changed\n")
    tests = run(clone, "test.py", "-k", "dice")
    assert (tests.returncode, tests.stdout) == (7, "['-k', 'dice'] roll\n"), tests.stderr
    assert [line.split()[0] for line in tests.stderr.splitlines()] == ["Installing", "Providing"]
    assert run(clone, "test.py").stderr == "Providing the model.\n"
    assert run(clone, "play.py").stderr == ""

    moved = run(clone.rename(clone.with_name("moved")), "play.py")
    assert (moved.returncode, moved.stderr.split()[0]) == (7, "Installing")


def test_a_broken_environment_is_remade_and_a_failed_install_is_retried(clone):
    (clone / ".venv" / "bin").mkdir(parents=True)
    (clone / ".venv" / "bin" / "python").write_text("left by an interrupted set-up")
    (clone / "backend.py").write_text("raise SystemExit(1)")
    failed = run(clone, "play.py", "chat")
    assert failed.returncode == 1
    assert failed.stderr.splitlines()[-1].startswith("The Python packages were not installed")
    assert "Traceback" not in failed.stderr
    (clone / "backend.py").write_text(BACKEND)
    assert run(clone, "play.py", "chat").returncode == 7


def borrow_pip(clone):
    """Making an environment is tested above, and most of its time goes on installing pip."""
    venv.create(clone / ".venv", symlinks=True)
    (packages,) = clone.glob(".venv/lib/*/site-packages")
    (packages / "pip").symlink_to(importlib.metadata.distribution("pip").locate_file("pip"))


def put_wheel(folder, version, tag="py3-none-any", name="dice", code=""):
    with zipfile.ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        info = f"{name}-{version}.dist-info/"
        wheel.writestr(f"{name}.py", f"VERSION = {version}\n{code}")
        wheel.writestr(info + "METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(info + "WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(info + "RECORD", "")


def test_the_lock_decides_the_version_and_a_failure_names_its_cause(clone, tmp_path):
    def play(pin, **settings):
        (clone / "locks" / "play.txt").write_text(pin)
        return run(clone, "play.py", "chat", PIP_FIND_LINKS=str(tmp_path), **settings)

    borrow_pip(clone)
    (clone / "standin.py").write_text("import dice\ndef main(): print(dice.VERSION)")
    put_wheel(tmp_path, 1)
    put_wheel(tmp_path, 2)
    put_wheel(tmp_path, 3, "cp27-cp27m-win32")
    (tmp_path / "dice-3.tar.gz").touch()
    assert play("dice==1").stdout == "1\n"

    lacking = play("dice==3").stderr
    assert f"no wheel of dice==3 for Python {platform.python_version()} on " in lacking
    assert "network" not in lacking

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = {"PIP_NO_INDEX": "0", "PIP_INDEX_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}", "PIP_RETRIES": "1"}
        offline = play("dice==4", PIP_CONFIG_FILE=os.devnull, PIP_EXTRA_INDEX_URL="", NO_PROXY="*", **index).stderr
    assert "check the network" in offline
    assert "no wheel" not in offline


def test_pip_installs_what_uv_could_not(clone, tmp_path):
    borrow_pip(clone)
    put_wheel(tmp_path, 1)
    put_wheel(tmp_path, 1, name="uv", code="raise SystemExit('uv has no index')")
    (clone / "locks" / "test.txt").write_text("dice==1\nuv==1\n")
    (clone / "pytest.py").write_text("import dice; print(dice.VERSION)")
    assert run(clone, "test.py", "-q", PIP_FIND_LINKS=str(tmp_path)).stdout == "1\n"
    assert "uv has no index" in (clone / ".venv" / "install.log").read_text()


def test_the_text_tests_have_an_environment_of_their_own(clone):
    result = run(clone, "test.py", "--text", "-q")
    assert (result.returncode, result.stdout) == (7, "['--text', '-q'] roll\n"), result.stderr
    assert [each.name for each in clone.glob(".venv*")] == [f".venv-3.{sys.version_info.minor}"]
    assert "Providing" not in result.stderr


def test_a_python_without_ensurepip_borrows_the_system_pip(clone, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['ensurepip'] = None")
    pip = importlib.metadata.distribution("pip")
    with zipfile.ZipFile(tmp_path / f"pip-{pip.version}-py3-none-any.whl", "w") as wheel:
        for file in pip.files:
            if file.parts[0] != ".." and file.suffix != ".pyc":
                wheel.writestr(str(file), file.read_binary())
    result = run(clone, "play.py", "chat", PYTHONPATH=str(tmp_path), PIP_FIND_LINKS=str(tmp_path))
    assert result.returncode == 7, result.stderr


def test_an_old_python_is_told_so():
    pretend = "import sys; sys.version_info = (3, 9, 0); import play"
    result = subprocess.run([sys.executable, "-c", pretend], cwd=SCRIPTS, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "Python 3.11 or newer" in result.stderr
