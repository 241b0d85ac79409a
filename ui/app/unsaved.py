"""Says that play is not reaching the disk, for as long as that is so."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.input.accessibility import Role, announce
from ui.widgets.painting import CENTRE, UnitPainter
from ui.widgets.question import Question


class UnsavedStrip(QWidget):
    """It lies in the margin above every screen, so that no board moves under a finger when it appears."""

    HEIGHT = 22
    SIZE = 15
    accessible_role = Role.StaticText

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.text, self._session = "", session
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for signal in (session.unsaved_changed, session.settings_changed):
            signal.connect(self._show_reason)
        self._show_reason()

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            room = round(0.94 * painter.area.width())  # a long path gives way, and the cause after it stays
            text = QFontMetrics(theme.font(self.SIZE, True)).elidedText(
                self.text, Qt.TextElideMode.ElideMiddle, room
            )
            painter.fillRect(painter.area, theme.RED)
            painter.write(painter.area, text, self.SIZE, theme.INK, CENTRE, bold=True)

    def _show_reason(self) -> None:
        before, self.text = self.text, words(self._session.unsaved)
        self.setAccessibleName(self.text)
        self.setVisible(bool(self.text))
        self.update()
        if self.text != before:
            announce(self, self.text or tr("Your play is being saved again."))


class LastCall(Question):
    """Asks before the window closes on play that is not saved. It goes by itself once saving works again."""

    bound_to_table = False

    def __init__(self, session: Session, close: Callable[[], object]) -> None:
        self._session = session
        super().__init__(tr("Close LAN Words?"), lambda _: self._loss(), tr("Stay"), tr("Close anyway"), close)
        session.unsaved_changed.connect(self._show_loss)
        self._show_loss()

    def _loss(self) -> str:
        reason = words(self._session.unsaved)
        return reason and f"{reason}\n\n{tr('If you close now, the play that has not been saved is lost.')}"

    def _show_loss(self) -> None:
        self.about.say(self._loss())
        if not self.about.text:
            self.closed.emit()
