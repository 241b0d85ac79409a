"""Frees the accessibility interfaces of widgets that are gone.

PySide never lets go of what an accessibility factory returns, not even once Qt has deleted it. Every round would
leave some twenty behind.
"""

import ctypes
import weakref
from collections.abc import Callable
from functools import cache

from PySide6.QtGui import QAccessibleInterface
from PySide6.QtWidgets import QWidget
from shiboken6 import delete, isValid

handed_over: list[QAccessibleInterface] = []


def sweep(kind: Callable[[], QWidget]) -> None:
    """`kind` makes any widget for which the factory makes an interface."""
    dead = [one for one in handed_over if not isValid(one)]
    handed_over[:] = filter(isValid, handed_over)
    for interface in dead if _pyside_keeps_them(kind) else ():
        ctypes.pythonapi.Py_DecRef(ctypes.py_object(interface))


@cache
def _pyside_keeps_them(kind: Callable[[], QWidget]) -> bool:
    """Tried and not assumed: to drop a reference that a mended PySide has dropped already would crash."""
    known, widget = len(handed_over), kind()
    widget.setAccessibleName(__name__)
    made = [weakref.ref(one) for one in handed_over[known:]]
    del handed_over[known:]
    delete(widget)
    return any(one() is not None for one in made)
