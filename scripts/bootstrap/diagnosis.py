"""Reads the cause of a failed install from pip's output."""

import re
import subprocess

from .console import complaint

# pip ends with "No matching distribution" when it cannot reach the index too, so these are looked for first.
_SIGNS = (
    (r"No space left|not enough space|Disk quota", "the disk is full; make room and run this again"),
    (r"CERTIFICATE_VERIFY_FAILED", "the package index's certificate is not trusted; set PIP_CERT to your network's"),
    (r"Permission denied|Access is denied|WinError 32", "a file is locked or read-only; close Tableside and try again"),
)
_NETWORK = "the package index did not answer; check the network and run this again"


def of_pip(failed: subprocess.CompletedProcess[str], system: str) -> str:
    """Cause and cure, as part of a sentence."""
    for sign, cause in _SIGNS:
        if re.search(sign, failed.stderr):
            return cause
    if missing := re.search(r"No matching distribution found for (\S+)", failed.stderr):
        # A retry for another package, which then came, is not the cause.
        if re.search(r"Retrying \(Retry\(total=0\b", failed.stderr):
            return _NETWORK
        return (
            f"the package index has no wheel of {missing[1]} for {system}; "
            "docs/install.md lists the systems and Pythons that have them all"
        )
    if re.search(r"timed out|Connection (reset|aborted|broken)|Max retries|incomplete-download", failed.stderr):
        return _NETWORK
    return f"pip said, {complaint(failed)}"
