"""The sheet into which a list is pasted or typed."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from ui.app.session import Session
from ui.games.jumble.decks.importing import ImportSheet
from ui.style import theme
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.field import recolour
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Row, bar_style


class PasteSheet(Sheet):
    def __init__(self, session: Session, text: str = "") -> None:
        self._session = session
        self.edit = QPlainTextEdit()
        self.edit.setAccessibleName(tr("Your list"))
        self.edit.setFrameShape(QFrame.Shape.NoFrame)
        self.edit.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)
        self.edit.setTabChangesFocus(True)
        self.edit.setPlaceholderText(tr("apple\nice cream - a cold dessert"))
        self.go_on = Button(tr("Show the cards"), self._preview, "primary")
        box = Row(self.edit, margin=11, fill=theme.BACKGROUND)
        box.outline = theme.TRACK
        about = Paragraph(tr("One word a line, with its meaning if you like."), 15)
        super().__init__(tr("Paste a list"), about, (box, 1), self.go_on, width=740, tall=True)
        self.setFocusProxy(self.edit)
        self.edit.textChanged.connect(self._follow_text)
        self.edit.setPlainText(text)
        self._follow_text()

    @property
    def holds_work(self) -> bool:
        return not self.edit.document().isEmpty()

    def showEvent(self, event: QShowEvent) -> None:
        self._restyle()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._restyle()

    def _restyle(self) -> None:
        recolour(self.edit)
        self.edit.verticalScrollBar().setStyleSheet(bar_style(self))

    def _follow_text(self) -> None:
        self.go_on.setEnabled(not self.edit.document().isEmpty())

    def _preview(self) -> None:
        self._session.sheet_wanted.emit(preview_text(self._session, self.edit.toPlainText()))


def preview_text(session: Session, text: str) -> Sheet:
    """The cards of a pasted list, with a way back to its text."""
    return ImportSheet(session, text, lambda: session.sheet_wanted.emit(PasteSheet(session, text)))
