"""What a player reads while nobody else turns up: first reassurance, then help."""

from PySide6.QtGui import QShowEvent

from lanwords.present.network import network_hint
from ui.app.session import Session
from ui.style import theme
from ui.text.language import words
from ui.widgets.label import Paragraph
from ui.widgets.panel import Column


class NobodyHereHint(Column):
    def __init__(self, session: Session, reassurance: str) -> None:
        self._session, self._reassurance = session, reassurance
        self._since = session.now()
        self.expects_company = True
        self.text, self.help = Paragraph(reassurance, 17, theme.TEXT), Paragraph("", 15)
        super().__init__(self.text, self.help, margin=22, fill=theme.PANEL)
        self.help.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self._since = self._session.now()

    def tick(self) -> None:
        if not self.isVisible():
            return
        session = self._session
        waited = session.now() - self._since if self.expects_company else 0.0
        hint = network_hint(session.scene, session.nearby, waited)
        self.text.say(words(hint.cause) or self._reassurance)
        self.help.setVisible(bool(hint.help))
        if hint.help:
            self.help.say(words(hint.help))
