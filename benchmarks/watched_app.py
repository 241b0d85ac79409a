"""Runs the app with a timer in the window's thread: `watched_app REPORT [OPTION...]`, under slow_disk.c.

The first SIGUSR1 starts the timer, the second switches the sound off, and the third writes the report.
"""

import ctypes
import json
import signal
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from lanwords.__main__ import main
from ui.app.window import Window
from ui.sound.toggle import set_sound

EVERY_MS = 5


def steps(report: Path) -> Iterator[None]:
    window = QApplication.activeWindow()
    assert isinstance(window, Window)
    calls = ctypes.c_int.in_dll(ctypes.CDLL(None), "disk_calls")
    before, ticks = calls.value, [time.perf_counter()]
    timer = QTimer(window)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start(EVERY_MS)
    yield
    set_sound(window.session, False)
    yield
    gap = max(later - earlier for earlier, later in pairwise([*ticks, time.perf_counter()]))
    report.write_text(json.dumps({"gap": 1000 * gap, "calls": calls.value - before}))
    yield


if __name__ == "__main__":
    script = steps(Path(sys.argv[1]))
    signal.signal(signal.SIGUSR1, lambda *_: next(script))
    sys.exit(main(sys.argv[2:]))
