"""Hands memory back to the system. glibc keeps what a decoder frees, so one long command would cost it all evening."""

import ctypes
import gc
import sys

_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def trim() -> None:
    if _TRIM:
        _TRIM(ctypes.c_size_t(0))


def collect() -> None:
    """Before a large build, since what it replaces has caches that refer to themselves."""
    gc.collect()
    trim()
