"""A word in large tiles, which drop in one by one."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.style import theme
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import CountUp, UnitPainter, pixels

BADGE = 1.5
"""Its width, in tiles."""


class TileWord(QWidget):
    accessible_role = Role.StaticText

    def __init__(self, size: float) -> None:
        super().__init__()
        self.text = self.badge = ""
        self._size, self._fill, self._is_struck = size, theme.PINK, False
        self._dropping = CountUp(self, 900, lambda: len(self.text))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_word(
        self, text: str, fill: QColor, badge: str = "", is_struck: bool = False, drops: bool = True
    ) -> None:
        if text != self.text and drops:
            self._dropping.fire()
        self.text, self._fill, self.badge, self._is_struck = text, fill, badge, is_struck
        self.setAccessibleName(f"{text} {badge}".strip())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 300), pixels(self, 1.1 * self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text:
            return
        with UnitPainter(self) as painter:
            area, count = painter.area, len(self.text)
            pitch = min(self._size, area.width() / (count + (2 * BADGE if count < 6 else BADGE) * bool(self.badge)))
            left = min(
                area.width() - pitch * (count + BADGE * bool(self.badge)), (area.width() - pitch * count) / 2
            )
            top = (area.height() - pitch) / 2
            for at, letter in enumerate(self.text[: self._dropping.count]):
                if letter != " ":
                    painter.tile(QRectF(left + pitch * at, top, 0.92 * pitch, 0.92 * pitch), letter, self._fill)
            right = left + pitch * count
            if self._is_struck:
                painter.box(QRectF(left - 6, top + 0.48 * pitch, right - left + 6, 0.07 * pitch), theme.RED, 2)
            ink = theme.RED if self._is_struck else theme.PLAYER_HUES["yellow"]
            painter.write(
                QRectF(right + 4, top, BADGE * pitch - 4, pitch), self.badge, 0.62 * pitch, ink, bold=True
            )
