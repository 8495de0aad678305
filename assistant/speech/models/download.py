"""Downloads one file, checks it, and reports progress in plain lines."""

import hashlib
import queue
import threading
from collections.abc import Callable
from pathlib import Path

import requests

_ANSWER_SECONDS = 5.0
_STALL_SECONDS = 15.0
_CHUNK_BYTES = 64 * 1024


class DownloadError(Exception):
    """Says what the address did, worded to follow its name: "did not answer"."""


def download(url: str, target: Path, size: int, sha256: str, report: Callable[[str], None]) -> None:
    """Writes `target`. After a DownloadError its contents must not be used."""
    digest = hashlib.sha256()
    received = quarters_reported = 0
    with _open(url) as response, target.open("wb") as file:
        if response.status_code != requests.codes.ok:
            raise DownloadError(f"answered with error {response.status_code}")
        try:
            for chunk in response.iter_content(_CHUNK_BYTES):
                received += len(chunk)
                if received > size:
                    raise DownloadError("sent the wrong file")
                digest.update(chunk)
                file.write(chunk)
                # A screen reader speaks every line, so there are only three.
                quarters = 4 * received // size
                if quarters_reported < quarters < 4:
                    quarters_reported = quarters
                    report(f"{25 * quarters} percent.")
        except requests.RequestException as error:
            raise DownloadError("broke off") from error
    if digest.hexdigest() != sha256:
        raise DownloadError("sent the wrong file")


def _open(url: str) -> requests.Response:
    # Socket timeouts leave out the name look-up, and start afresh for each of a host's many IP addresses.
    # Waiting on a thread puts one deadline on all of it.
    answers: queue.SimpleQueue[requests.Response | Exception] = queue.SimpleQueue()

    def ask() -> None:
        try:
            # Half the time for each connection leaves room to try IPv4 where IPv6 is dead.
            answers.put(requests.get(url, stream=True, timeout=(_ANSWER_SECONDS / 2, _STALL_SECONDS)))
        except Exception as error:
            answers.put(error)

    threading.Thread(target=ask, name="download", daemon=True).start()
    try:
        answer = answers.get(timeout=_ANSWER_SECONDS)
    except queue.Empty:
        raise DownloadError("did not answer") from None
    if isinstance(answer, requests.exceptions.SSLError):
        raise DownloadError("has a certificate that could not be verified") from answer
    if isinstance(answer, ValueError):
        raise DownloadError("is not a web address") from answer
    if isinstance(answer, Exception):
        raise DownloadError("could not be reached") from answer
    return answer
