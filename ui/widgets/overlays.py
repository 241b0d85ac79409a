"""Widgets over a screen: the modal sheet, and the toast, which takes no input."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEasingCurve, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from ui.style import theme
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import Role, announce
from ui.widgets.label import Label
from ui.widgets.painting import CENTRE, Pulse, UnitPainter
from ui.widgets.panel import Column, Item, Row

if TYPE_CHECKING:
    from lanwords.table.scene import Scene

SCROLLING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Sheet(Row):
    """A card in the middle of the window. Escape, *Close* or a click beside it closes it."""

    closed = Signal()
    accessible_role = Role.Dialog
    lists_tables = False
    """If so, the app looks for them while the sheet is open, even at a table."""
    bound_to_table = False
    """If so, the window closes it once the player is at another table, in another round or in another phase."""

    def __init__(self, title: str, *items: Item, width: float = 520, tall: bool = False) -> None:
        self.way_out = Button(tr("Close"), lambda: self.closed.emit(), "link")
        heading = Row((Label(title, 24, bold=True), 1), self.way_out)
        self.card = Column(heading, *items, gap=14, margin=26, fill=theme.PANEL, width=width)
        self.card.outline = theme.RAISED
        self.card.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        super().__init__(None, self.card if tall else Column(None, self.card, None), None, margin=30)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(title)

    @property
    def holds_work(self) -> bool:
        """If so, it goes only when the player closes it: not for a stray click beside it, nor for F1."""
        return False

    def follow(self, scene: Scene) -> bool:
        """Shows the table as it is now. Returns whether the sheet still applies; if not, the window closes it.

        At a table, the window calls this before the sheet shows and after every change. So a sheet keeps no view,
        options or player from the moment that it was made.
        """
        return True

    def tick(self) -> None:
        """Is called whenever the screen beneath is."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in SCROLLING_KEYS:
            areas = self.findChildren(QAbstractScrollArea)
            if area := next((one for one in areas if getattr(one, "scrolls_by_keys", False)), None):
                area.keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.holds_work:
            self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            painter.fillRect(painter.area, theme.faded(theme.SHADE, 0.75))


class Toast(QWidget):
    """A short message that fades out. A screen reader announces it."""

    HEIGHT = 44
    accessible_role = Role.StaticText

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self._pulse = Pulse(self, 4500, QEasingCurve.Type.InExpo, tells=True)
        self._pulse.finished.connect(self.dismiss)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def say(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.raise_()
        self._pulse.fire()
        announce(self, text)

    def dismiss(self) -> None:
        self._pulse.stop()
        self.setAccessibleName("")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pulse.level:
            with UnitPainter(self) as painter:
                width = min(
                    QFontMetrics(theme.font(16)).horizontalAdvance(self.text) * 1.05 + 40, painter.area.width()
                )
                rect = QRectF(painter.area.center().x() - width / 2, 0, width, self.HEIGHT)
                painter.setOpacity(self._pulse.level)
                painter.box(rect, theme.STRONG)
                painter.write(rect, self.text, 16, theme.BACKGROUND, CENTRE)
