"""What happens after the unforeseen: the log keeps it, the player is told, and they get back to their seat."""

import logging
import sys
from traceback import extract_tb
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from lanwords.present.home.joining import KEPT_SEAT
from ui.app.window import Window
from ui.text.language import tr

PAUSE = 10.0
"""Between two attempts to mend, so that a fault which comes back at once does not keep the app busy."""


class Recovery(QObject):
    _failed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._logged: set[object] = set()
        self._redrawn_at = self._returned_at = float("-inf")
        self._failed.connect(self._redraw, Qt.ConnectionType.QueuedConnection)
        self._session.broke_down.connect(self._return)

    def on_exception(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For `sys.excepthook`. A fault is logged once, so that one which repeats does not flood the log."""
        place = (kind, *((frame.filename, frame.lineno) for frame in extract_tb(trace)[-1:]))
        if place not in self._logged:
            self._logged.add(place)
            logging.error("The window failed.", exc_info=error)
            if sys.stderr:
                sys.__excepthook__(kind, error, trace)
        self._failed.emit()

    def tell_of_crash(self) -> None:
        self._session.noted.emit(tr("LAN Words closed unexpectedly last time. The log has the details."))

    def _redraw(self) -> None:
        if self._session.now() - self._redrawn_at >= PAUSE:
            self._redrawn_at = self._session.now()
            self._tell()
            self._window.start_over()

    def _return(self) -> None:
        session = self._session
        if session.now() - self._returned_at >= PAUSE and session.client.kept_table(session.profile):
            self._returned_at = session.now()
            session.sit(KEPT_SEAT, quietly=True)
            self._tell()

    def _tell(self) -> None:
        self._session.noted.emit(tr("Something went wrong, but you can play on. The log has the details."))
