"""The baseline of a frame: a bare widget on the full screen, which fills itself whenever the pointer drags.

Its arguments are the file for the times of its frames, and its colour.
"""

import sys

from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.stopwatch import timing_frames


class Bare(QWidget):
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(sys.argv[2]))


with timing_frames(sys.argv[1]):
    app = QApplication([])
    window = Bare()
    window.showFullScreen()
    app.exec()
