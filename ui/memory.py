"""Gives memory back between two screens, where a pause costs nobody a word."""

import ctypes
import gc
import sys


def tidy_up() -> None:
    """Old screens are full of cycles. Left to itself, Python would hoard dozens, and then pause during a turn."""
    gc.collect()
    if sys.platform == "linux":
        # glibc, which Qt's wheels need, keeps freed pages in the middle of its heap.
        ctypes.CDLL(None).malloc_trim(0)
