"""Opens the window."""

import builtins
import gc
import os
import signal
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from lanwords.client import Client
from lanwords.client.crashes import watch_for_crashes
from lanwords.core.errors import Problem
from ui.app import system_libraries

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

Look = Literal["window", "big screen", "tray"]

APP_ID = "org.example.lanwords"
"""By this name a desktop finds the menu entry and the icon that belong to the window."""


def make_application() -> "QApplication":
    """Raises a `Problem` if no window could open."""
    system_libraries.check()
    _import_qt()
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication

    app = QApplication([*sys.argv[:1], "-style", "Fusion"])  # `setStyle` would have PySide load all of QStyle
    app.setApplicationName("LAN Words")
    app.setDesktopFileName(APP_ID)
    # Qt would merge a backlog of mouse moves into one straight line, and so cut the corners of a word.
    app.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    if getattr(sys, "frozen", False):
        _keep_the_bundle_to_ourselves()
    return app


def open_window(folder: Path, loopback: bool, name: str | None, address: str | None, look: Look) -> None:
    if (folder / "tray.lock").exists() and not (name or address) and _wakes_another(folder, knocks=look != "tray"):
        return
    gc.disable()  # what the start makes lasts as long as the app, so no collection need ever look at it
    app = make_application()
    from ui.app.recovery import Recovery
    from ui.app.session import Session
    from ui.app.window import Window

    session = Session(partial(Client, folder, loopback), name)
    with closing(session.client), watch_for_crashes(folder) as crashed:
        window = Window(session)
        recovery = Recovery(window)
        sys.excepthook = recovery.on_exception
        if look == "big screen":
            window.showFullScreen()
        elif look == "window":
            window.show()
        elif not window.tray.hide_here():
            window.showMinimized()
        window.begin(address, watching=look == "big screen")
        if crashed:
            recovery.tell_of_crash()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: app.exit())  # Python looks at signals when the window ticks
        gc.freeze()
        gc.enable()
        app.exec()


def _wakes_another(folder: Path, knocks: bool) -> bool:
    """Whether an app on this folder is in the tray. A second one would be another player."""
    from ui.app.hiding import Hiding

    is_there = (hiding := Hiding(folder)).is_taken()
    if is_there and knocks:
        hiding.knock()
    return is_there


def show_failure(sentence: str) -> None:
    """For an app that was started by a click, and so has no terminal to fail in."""
    try:
        system_libraries.check()
    except Problem:
        return
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    _app = QApplication.instance() or QApplication(sys.argv[:1])
    if QApplication.platformName() != "offscreen":
        box = QMessageBox(QMessageBox.Icon.Critical, "LAN Words", sentence)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def _import_qt() -> None:
    """Imports PySide, and takes out the import hook that it puts in.

    The hook serves `from __feature__ import`, which the app does not use. It reads the source of every module that
    is imported later and leaves it in `linecache`, which slows the start and holds several megabytes.
    """
    plain_import = builtins.__import__
    import PySide6.QtWidgets  # noqa: F401

    builtins.__import__ = plain_import


def _keep_the_bundle_to_ourselves() -> None:
    """The loader and Qt have read these by now. A file manager that we start must not load our libraries."""
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH", "LD_LIBRARY_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
