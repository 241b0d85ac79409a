"""A race of bars, in which places overtake each other."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from ui.style import theme
from ui.text.language import tr
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.painting import RIGHT, PartialRepaint, Pulse, UnitPainter, unit

MAX_IN_SIGHT = 8
MAX_HEIGHT, FOOT = 98, 34


class Bar(NamedTuple):
    id: str
    name: str
    colour: int
    value: int
    note: str = ""


class RaceBars(Composite):
    """In a crowd it shows the leaders, and counts the rest."""

    def __init__(self) -> None:
        super().__init__()
        self.bars: list[Bar] = []
        """The best first."""
        self._full = 1
        self._from: dict[str, tuple[float, float]] = {}
        """Each bar's place and value when it began to move."""
        self._moving = Pulse(
            self, 550, QEasingCurve.Type.InOutCubic, repaint=PartialRepaint(self, self._moving_bars)
        )

    def show_bars(self, bars: Sequence[Bar], full: int = 0, is_ranked: bool = False) -> None:
        """Of equal bars, the one that was ahead stays ahead. `full` is the least value that fills one."""
        was = {bar.id: at for at, bar in enumerate(self.bars)}
        ranked = list(bars) if is_ranked else sorted(bars, key=lambda bar: (-bar.value, was.get(bar.id, len(was))))
        if ranked != self.bars:
            self._from = {bar.id: self._where(at) for at, bar in enumerate(self.bars)}
            self.bars, self._full = ranked, max(full, 1, *(bar.value for bar in ranked))
            self._moving.fire()
            self.update()

    def part_count(self) -> int:
        return len(self.bars)

    def part(self, at: int) -> Part:
        return Part(f"{self.bars[at].name}: {self.bars[at].value}", self._rect(min(at, MAX_IN_SIGHT - 1)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            if (more := len(self.bars) - MAX_IN_SIGHT) > 0:
                foot = painter.area.adjusted(12, painter.area.height() - FOOT, 0, 0)
                painter.write(foot, tr("and {n} more", n=more), 24, theme.MUTED, bold=True)
                painter.setClipRect(painter.area.adjusted(0, 0, 0, -FOOT))
            for at, bar in reversed(list(enumerate(self.bars))):
                place, value = self._where(at)
                if place < MAX_IN_SIGHT and painter.is_due(event, rect := self._rect(place)):
                    self._paint_bar(painter, bar, rect, value / self._full)

    def _paint_bar(self, painter: UnitPainter, bar: Bar, rect: QRectF, share: float) -> None:
        size = rect.height()
        painter.box(rect, theme.PANEL, size / 5)
        filled = QRectF(rect.topLeft(), QPointF(rect.left() + rect.width() * min(share, 1), rect.bottom()))
        if filled.width() > size / 3:
            painter.box(filled, theme.blend(theme.PANEL, theme.hue(bar.colour), 0.3), size / 5)
        painter.stamp_avatar(QPointF(rect.left() + size / 2, rect.center().y()), size * 0.33, bar.colour)
        text = rect.adjusted(size, 0, -size / 4, 0)
        taken = painter.write(text, str(bar.value), size * 0.6, theme.TEXT, RIGHT, True)
        text.setRight(text.right() - taken - size / 5)
        taken = painter.write(text, bar.name, size * 0.46, theme.TEXT, bold=True)
        if bar.note and text.width() - taken > size:
            painter.write(text.adjusted(taken + size / 5, 0, 0, 0), bar.note, size * 0.34, theme.TEXT, bold=True)

    def _moving_bars(self) -> list[QRectF]:
        moving = (at for at, bar in enumerate(self.bars) if self._from.get(bar.id) != (at, bar.value))
        return [self._rect(place) for at in moving if (place := self._where(at)[0]) < MAX_IN_SIGHT]

    def _where(self, at: int) -> tuple[float, float]:
        """The place and the value that a bar is drawn with now."""
        bar, left = self.bars[at], self._moving.level
        place, value = self._from.get(bar.id, (at, 0))
        return at + (min(place, MAX_IN_SIGHT + 1) - at) * left, bar.value + (value - bar.value) * left

    def _rect(self, place: float) -> QRectF:
        rows = min(len(self.bars), MAX_IN_SIGHT)
        room = self.height() / unit(self) - FOOT * (len(self.bars) > rows)
        pitch = min(MAX_HEIGHT, room / rows)
        return QRectF(0, (room - rows * pitch) / 2 + place * pitch, self.width() / unit(self), pitch * 0.88)
