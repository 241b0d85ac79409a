"""The lobby's invitation to phones: the QR code and the short address."""

from functools import partial

from lanwords.present.phones.inviting import phone_invitation
from lanwords.present.phones.reasons import Inviting
from lanwords.table.actions import LetPhonesIn
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.label import Paragraph
from ui.widgets.panel import Column, Row
from ui.widgets.qr_code import QrCode


class PhonesPanel(Row):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.code, self.heading = QrCode(176), Paragraph(size=20, colour=theme.TEXT)
        self.address, self.remedy = Paragraph(size=18, colour=theme.TEXT), Paragraph(size=15)
        shut_out = partial(session.client.submit, LetPhonesIn(False))
        links = Row(
            Button(tr("Share this game"), self._share, "link"),
            Button(words(Inviting.SHUT_PHONES_OUT()), shut_out, "link"),
            None,
            gap=0,
        )
        text = Column(self.heading, self.address, self.remedy, None, links, gap=6)
        super().__init__(self.code, (text, 1), gap=16, margin=14, fill=theme.PANEL)
        self.hide()

    def show_scene(self, scene: Scene) -> None:
        self.setVisible((invitation := phone_invitation(scene)) is not None)
        if invitation:
            self.code.show_link(invitation.link)
            self.heading.say(words(invitation.heading))
            self.address.say(words(invitation.address))
            self.remedy.say(words(invitation.remedy))

    def _share(self) -> None:
        from ui.screens.sheets.share import ShareSheet

        self._session.sheet_wanted.emit(ShareSheet(self._session))
