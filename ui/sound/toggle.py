"""The button that turns the sound on and off."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPolygonF

from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import UnitPainter, pixels

SPEAKER = ((7, 12.5), (10, 12.5), (14, 9), (14, 21), (10, 17.5), (7, 17.5))
ICON = 24


def set_sound(session: Session, on: bool) -> None:
    session.remember(sound=on)
    session.sounds.play("word")


class SoundToggle(Button):
    accessible_role = Role.CheckBox

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Sound"), lambda: set_sound(session, not session.client.settings.sound), "link")
        self._session = session
        session.settings_changed.connect(self._show_setting)
        self._show_setting()

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(pixels(self, ICON), 0)

    def paint(self, painter: UnitPainter, hovered: bool) -> None:
        colour = theme.TEXT if hovered else theme.MUTED
        painter.write(painter.area.adjusted(ICON + 7, 0, 0, 0), self.caption, 15, colour)
        painter.stroke(colour, 1.5)
        if self.chosen:
            for radius in (4.5, 8.5):
                painter.drawArc(QRectF(14 - radius, 15 - radius, 2 * radius, 2 * radius), -42 * 16, 84 * 16)
        else:
            painter.drawLine(QPointF(18, 12), QPointF(24, 18))
            painter.drawLine(QPointF(18, 18), QPointF(24, 12))
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in SPEAKER]))

    def _show_setting(self) -> None:
        self.choose(self._session.client.settings.sound)
