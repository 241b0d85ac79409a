"""Opens the window."""

import logging
import signal
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from types import TracebackType

from lanwords.client import Client
from ui import system_libraries

SIGNAL_CHECK_MS = 300


def open_window(folder: Path, loopback: bool, name: str | None, address: str | None) -> None:
    system_libraries.check()
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtWidgets import QApplication

    from ui.session import Session
    from ui.window import Window

    app = QApplication(sys.argv[:1])
    app.setApplicationName("LAN Words")
    # Qt would merge a backlog of mouse moves into one straight line, and so cut the corners of a word.
    app.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    sys.excepthook = _log_and_print
    session = Session(partial(Client, folder, loopback), name)
    with closing(session.client):
        window = Window(session)
        window.show()
        window.begin(address)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: app.exit())
        wake = QTimer(app, interval=SIGNAL_CHECK_MS)  # Python handles a signal only while it runs
        wake.timeout.connect(lambda: None)
        wake.start()
        app.exec()


def _log_and_print(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    logging.error("The window failed.", exc_info=error)
    sys.__excepthook__(kind, error, trace)
