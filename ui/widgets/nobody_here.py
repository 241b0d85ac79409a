"""What a player reads while nobody else turns up: first reassurance, then help."""

from PySide6.QtGui import QShowEvent

from ui.app.session import Session
from ui.style import theme
from ui.text import wording
from ui.text.language import tr
from ui.widgets.label import Paragraph
from ui.widgets.panel import Column

HELP_AFTER = 10.0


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
        own, nearby = self._session.address, self._session.nearby
        offline = not self._session.is_reachable
        full = [one.summary.name for one in nearby.listings if not one.summary.free] if nearby else []
        if offline:
            self.text.say(tr("This machine is on no network. The bots are always up for a game."))
            self.help.say(tr("To play with others, plug in a cable or join the Wi-Fi."))
        elif full:
            self.text.say(tr("{table} is full, so this is a new table.", table=wording.table(full[0])))
        else:
            self.text.say(self._reassurance)
        due = self.expects_company and bool(own) and not full and self._session.now() - self._since >= HELP_AFTER
        self.help.setVisible(offline or due)
        if due and not offline:
            self.help.say(
                tr(
                    "Expecting somebody? Your address is {address}. They may be on another network, or on guest "
                    "Wi-Fi that keeps machines apart; a firewall or a VPN may be in the way. Joining by address "
                    "often works all the same. Meanwhile, the bots are always up for a game.",
                    address=own,
                )
            )
