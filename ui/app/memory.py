"""Gives memory back between two screens, where a pause costs nobody a word."""

import gc

from ui.desktop.c_libraries import trim_heap


def tidy_up() -> None:
    """Old screens are full of cycles. Left to itself, Python would hoard dozens, and then pause during a turn."""
    gc.collect()
    trim_heap()
