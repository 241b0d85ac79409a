"""Where the keyboards of the three systems differ."""

import sys
from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

ALT, CONTROL = Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.ControlModifier
META = Qt.KeyboardModifier.MetaModifier


def is_command(event: QKeyEvent) -> bool:
    """Whether a key is pressed with a modifier that makes it a shortcut, and not one that makes another letter.

    A Mac's Option key makes letters, and Qt calls it Alt. Windows reports AltGr as Ctrl+Alt. On Linux, AltGr is
    neither.
    """
    held = event.modifiers() & (ALT | CONTROL | META)
    if sys.platform == "darwin" and held == ALT:
        return False
    if sys.platform == "win32" and held == ALT | CONTROL:
        return event.text().isascii()
    return bool(held)


def full_screen_key() -> QKeySequence:
    """On a Mac, F11 shows the desktop. Elsewhere it is the key that players know, whichever Qt prefers."""
    if sys.platform == "darwin":
        return QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)[0]
    return QKeySequence("F11")


def add_shortcut(widget: QWidget, keys: Iterable[QKeySequence | str], slot: Callable[[], object]) -> None:
    """Calls `slot` once for each press of one of the keys, anywhere in the window, while the widget is shown."""
    action = QAction(widget)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: slot())  # without the signal's `checked`
    widget.addAction(action)


def key_name(key: QKeySequence) -> str:
    """As this system writes it."""
    return key.toString(QKeySequence.SequenceFormat.NativeText)
