"""Finding, installing and downloading models. Every download is from a server on this machine."""

import contextlib
import hashlib
import io
import os
import shutil
import socket
import ssl
import threading
import time
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
import trustme

from assistant import paths
from assistant.cli import main
from assistant.speech import SpeechError
from assistant.speech.models import download, vosk_models
from assistant.speech.models.vosk_models import STANDARD
from assistant.speech.recognizers import vosk_library

CORE = ["am/final.mdl", "conf/mfcc.conf", "conf/model.conf"]
FILES = [*CORE, "graph/HCLr.fst", "graph/Gr.fst"]


def model_folder(folder, files=FILES, text="weights"):
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def zipped(prefix, files=FILES, extra=()):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in [*(prefix + name for name in files), *extra]:
            archive.writestr(name, "weights" * 20_000)
    return data.getvalue()


ARCHIVE = zipped(f"{STANDARD}/")


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    """An empty checkout, in place of the one that holds the real model."""
    monkeypatch.setattr(paths, "checkout", lambda: tmp_path / "checkout")
    return tmp_path / "checkout"


@pytest.fixture
def store(tableside_home):
    return tableside_home / "models"


def contents(folder):
    return sorted(child.name for child in folder.glob("*"))


# Finding


def test_search_order(tmp_path, store, checkout, monkeypatch):
    assert vosk_models.locate(None) is None
    in_checkout = model_folder(checkout / "models" / "a")
    assert vosk_models.locate(None) == in_checkout
    in_store = model_folder(store / "b")
    assert vosk_models.locate(None) == in_store
    monkeypatch.setenv("TABLESIDE_MODEL", str(model_folder(tmp_path / "c")))
    assert vosk_models.locate(None) == tmp_path / "c"
    assert vosk_models.locate(str(model_folder(tmp_path / "d"))) == tmp_path / "d"
    assert vosk_models.locate("a") == in_checkout


def test_a_wheel_has_no_checkout_to_search(store, monkeypatch):
    monkeypatch.setattr(paths, "checkout", lambda: None)
    model = model_folder(store / "a")
    assert vosk_models.installed() == [model]


def test_search_passes_over_what_would_not_load(store):
    model_folder(store / "no-graph", CORE)
    model_folder(store / "empty-files", text="")
    model_folder(store / ".partial-1")
    (store / "notes.txt").write_text("hello")
    assert vosk_models.locate(None) is None


def test_a_model_unzipped_one_folder_too_deep_is_found(tmp_path):
    inner = model_folder(tmp_path / "outer" / "inner")
    assert vosk_models.locate(str(tmp_path / "outer")) == inner


@pytest.mark.parametrize(
    ("choice", "complaint"),
    [
        ("missing", "does not exist"),
        ("~no-such-user/model", "does not exist"),
        ("x" * 5000, "does not exist"),
        ("half", "not a whole Vosk model"),
        ("model.zip", "tableside models install model.zip"),
    ],
    ids=["missing", "unknown user", "overlong", "half", "zip"],
)
def test_a_bad_choice_is_never_swapped_for_another_model(choice, complaint, tmp_path, store, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model_folder(store / "good")
    model_folder(tmp_path / "half", FILES[:-1])
    Path("model.zip").write_bytes(ARCHIVE)
    with pytest.raises(SpeechError, match=f"^--model .*{complaint}"):
        vosk_models.locate(choice)
    monkeypatch.setenv("TABLESIDE_MODEL", choice)
    with pytest.raises(SpeechError, match=f"^TABLESIDE_MODEL .*{complaint}"):
        vosk_models.locate(None)


# Installing


@pytest.mark.parametrize(("prefix", "name"), [("small/", "small"), ("", "bundle"), ("a/b/small/", "small")])
def test_install_from_a_zip(prefix, name, tmp_path, store):
    (tmp_path / "bundle.zip").write_bytes(zipped(prefix))
    assert vosk_models.install(tmp_path / "bundle.zip") == store / name == vosk_models.locate(None)
    assert contents(store) == [name]


def test_the_last_installed_is_used_and_the_source_is_kept(tmp_path, store):
    for name in ["b", "a", "c", "a"]:
        vosk_models.install(model_folder(tmp_path / name))
        assert vosk_models.locate(None) == store / name
        assert vosk_models.is_model(tmp_path / name)


def test_installing_an_installed_model_keeps_it(store):
    model = model_folder(store / "a")
    assert vosk_models.install(model) == model
    assert vosk_models.is_model(model)


def test_a_failed_replacement_keeps_the_old_model(tmp_path, store, monkeypatch):
    model_folder(store / "a", text="old")
    rename = Path.rename

    def refuse_the_new(self, target):
        if self.parent.name == "new":
            raise PermissionError(13, "Permission denied")
        return rename(self, target)

    monkeypatch.setattr(Path, "rename", refuse_the_new)
    with pytest.raises(SpeechError, match="Permission denied"):
        vosk_models.install(model_folder(tmp_path / "a", text="new"))
    assert (store / "a" / FILES[0]).read_text() == "old"
    assert contents(store) == ["a"]


BAD_ZIPS = {
    "text": (b"<html>", "not a zip"),
    "cut short": (ARCHIVE[:-100], "damaged"),
    "corrupt": (ARCHIVE.replace(b"weights", b"wEights", 1), "damaged"),
    "half a model": (zipped("m/", CORE), "no whole Vosk model"),
    "two models": (zipped("m/", extra=[f"n/{name}" for name in FILES]), "several"),
    "dots": (zipped("m/", extra=["m/../../../../stray"]), "outside"),
    "backslashes": (zipped("m/", extra=["..\\stray"]), "outside"),
    "drive": (zipped("m/", extra=["C:stray"]), "outside"),
}


@pytest.mark.parametrize(("data", "complaint"), BAD_ZIPS.values(), ids=BAD_ZIPS)
def test_a_bad_zip_leaves_nothing(data, complaint, tmp_path, tableside_home, store):
    (tmp_path / "bad.zip").write_bytes(data)
    with pytest.raises(SpeechError, match=complaint):
        vosk_models.install(tmp_path / "bad.zip")
    assert list(tableside_home.rglob("*")) == [store]


def test_a_zip_with_an_absolute_path_is_refused(tmp_path):
    (tmp_path / "bad.zip").write_bytes(zipped("m/", extra=[str(tmp_path / "stray")]))
    with pytest.raises(SpeechError, match="outside"):
        vosk_models.install(tmp_path / "bad.zip")
    assert not (tmp_path / "stray").exists()


def test_a_zip_too_big_for_the_disk_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    (tmp_path / "big.zip").write_bytes(ARCHIVE)
    with pytest.raises(SpeechError, match="disk space"):
        vosk_models.install(tmp_path / "big.zip")


def test_an_unusable_data_folder_is_named(tmp_path, store):
    store.write_text("a file in the way")
    assert vosk_models.locate(None) is None
    with pytest.raises(SpeechError, match="TABLESIDE_HOME"):
        vosk_models.install(model_folder(tmp_path / "a"))


def test_only_abandoned_scratch_folders_are_swept(tmp_path, store):
    os.utime(model_folder(store / ".partial-old"), (0, 0))
    model_folder(store / ".partial-running")
    vosk_models.install(model_folder(tmp_path / "a"))
    assert contents(store) == [".partial-running", "a"]


def test_the_real_model_loads_after_installing(vosk_model):
    vosk = vosk_library.load()
    assert vosk.Model(str(vosk_models.install(vosk_model))).vosk_model_find_word("oracle") > 0


# Downloading


class Site(BaseHTTPRequestHandler):
    """Serves the archive at /good. Each other path fails in its own way."""

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path == "/silent":
            self.server.closing.wait(10)
            return
        body = {"/altered": ARCHIVE[::-1], "/oversized": ARCHIVE * 2}.get(self.path, ARCHIVE)
        self.send_response({"/gone": 404, "/moved": 302}.get(self.path, 200))
        self.send_header("Location", "/good")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(body[: len(body) // 2] if self.path in ("/cut", "/stalled") else body)
        if self.path == "/stalled":
            self.server.closing.wait(10)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve(monkeypatch):
    """Starts a server, points downloads at these paths on it, and returns the list of those asked for."""
    monkeypatch.setattr(vosk_models, "_SIZE", len(ARCHIVE))
    monkeypatch.setattr(vosk_models, "_SHA256", hashlib.sha256(ARCHIVE).hexdigest())
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with contextlib.ExitStack() as stack:

        def start(*routes, tls=None):
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Site))
            server.asked, server.closing = [], threading.Event()
            if tls:
                server.socket = tls.wrap_socket(server.socket, server_side=True)
            threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
            stack.callback(server.shutdown)
            stack.callback(server.closing.set)
            site = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
            monkeypatch.setenv("TABLESIDE_MODEL_URLS", " ".join(site + route for route in routes))
            return server.asked

        yield start


def test_fetch_follows_a_redirect_and_reports_in_plain_lines(serve, store):
    asked, lines = serve("/moved", "/unneeded"), []
    assert vosk_models.fetch(lines.append) == store / STANDARD == vosk_models.locate(None)
    assert asked == ["/moved", "/good"]
    assert lines == [
        "Downloading the speech model, 1 megabytes, from 127.0.0.1.",
        "25 percent.",
        "50 percent.",
        "75 percent.",
        "The speech model is installed.",
    ]
    assert contents(store) == [STANDARD]


FAULTS = {"/gone": "error 404", "/altered": "wrong file", "/oversized": "wrong file", "/cut": "broke off"}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_mirror_makes_up_for_the_first_address(fault, serve):
    asked = serve(fault, "/good")
    assert vosk_models.is_model(vosk_models.fetch(print))
    assert asked == [fault, "/good"]


@pytest.mark.parametrize(("fault", "cause"), FAULTS.items())
def test_a_broken_download_leaves_nothing(fault, cause, serve, store):
    serve(fault)
    with pytest.raises(SpeechError, match=f"{cause}.*tableside models install"):
        vosk_models.fetch(print)
    assert contents(store) == []


@pytest.mark.parametrize(
    ("fault", "limit", "cause"),
    [("/silent", "_ANSWER_SECONDS", "did not answer"), ("/stalled", "_STALL_SECONDS", "broke off")],
)
def test_a_silent_server_is_given_up_on(fault, limit, cause, serve, monkeypatch):
    monkeypatch.setattr(download, limit, 0.5)
    serve(fault)
    start = time.monotonic()
    with pytest.raises(SpeechError, match=cause):
        vosk_models.fetch(print)
    assert time.monotonic() - start < 4


def test_unreachable_and_malformed_addresses(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        monkeypatch.setenv("TABLESIDE_MODEL_URLS", f"http://127.0.0.1:{not_listening.getsockname()[1]}/ http://[")
        with pytest.raises(SpeechError, match=r"(could not be reached|did not answer) and .* is not a web address"):
            vosk_models.fetch(print)


def test_certificates_are_verified(serve, tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    asked = serve("/good", tls=tls)
    with pytest.raises(SpeechError, match="certificate"):
        vosk_models.fetch(print)
    assert asked == []
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "authority.pem"))
    assert vosk_models.is_model(vosk_models.fetch(print))


def test_ctrl_c_in_mid_download_leaves_nothing(serve, store):
    def interrupt(line):
        if line == "50 percent.":
            raise KeyboardInterrupt

    serve("/good")
    with pytest.raises(KeyboardInterrupt):
        vosk_models.fetch(interrupt)
    assert contents(store) == []


def test_an_empty_address_list_turns_downloads_off(store, monkeypatch):
    with pytest.raises(SpeechError, match="TABLESIDE_MODEL_URLS is empty"):
        vosk_models.fetch(print)
    assert not store.exists()
    monkeypatch.delenv("TABLESIDE_MODEL_URLS")
    assert [url.split("/")[:3] for url in vosk_models.addresses()] == [
        ["https:", "", "alphacephei.com"],
        ["https:", "", "huggingface.co"],
    ]


# tableside models


def test_the_command_installs_fetches_and_lists(serve, tmp_path, store, capsys):
    assert main(["models"]) == 0
    assert "tableside models fetch" in capsys.readouterr().out
    assert main(["models", "install", str(model_folder(tmp_path / "big", [*CORE, "graph/HCLG.fst"]))]) == 0
    assert "takes no phrase list" in capsys.readouterr().out
    serve("/good")
    assert main(["models", "fetch"]) == 0
    assert capsys.readouterr().out.endswith("is installed.\n")
    assert main(["models", "list"]) == 0
    used, other, dictation = capsys.readouterr().out.splitlines()
    assert used == f"In use: {STANDARD}, in {store}."
    assert other.startswith("Also installed: big")
    assert dictation.startswith("For dictation: moonshine-base")


@pytest.mark.parametrize("words", [["install", "missing"], ["install", "."], ["fetch"]])
def test_the_command_fails_in_one_line(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["models", *words]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
