"""Times the frames of a Qt window, from within its process."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

POINTER = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease)


class Stopwatch(QObject):
    """A frame is the painting and its delivery to the screen, with all pointer events since the last one."""

    def __init__(self, file: TextIO) -> None:
        window = QApplication.activeWindow()
        assert window is not None
        super().__init__(window)
        self._file, self._spent = file, 0.0
        window.installEventFilter(self)
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        painting = event.type() == QEvent.Type.UpdateRequest and watched.isWidgetType()
        if not (painting or (event.type() in POINTER and watched.isWindowType())):
            return False
        began = time.perf_counter()
        watched.event(event)
        self._spent += time.perf_counter() - began
        if painting:
            print(1000 * self._spent, file=self._file, flush=True)
            self._spent = 0.0
        return True


@contextmanager
def timing_frames(path: str) -> Iterator[None]:
    """From SIGUSR1 on, writes the milliseconds of each frame of the active window to this file."""
    with open(path, "w") as file:
        signal.signal(signal.SIGUSR1, lambda *_: Stopwatch(file))
        yield
