"""The big screen for a projector: how to join, and who is here. The games add their race and their results."""

from lanwords.present.phones.inviting import phone_invitation
from lanwords.present.table.big_screen import big_lobby
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row
from ui.widgets.player_grid import PlayerGrid
from ui.widgets.qr_code import QrCode


class BigLobby(SceneScreen):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.title = Label("", 64, theme.PINK, bold=True, align=CENTRE)
        self.join, self.address = (
            Paragraph(size=42, colour=theme.TEXT, align=CENTRE),
            Paragraph(size=30, align=CENTRE),
        )
        self.crowd = PlayerGrid()
        self.start = Paragraph(size=26, colour=theme.TEXT, align=CENTRE)
        too = Paragraph(tr("To play on this machine too, open LAN Words a second time."), align=CENTRE)
        self.code, self.scan = QrCode(300), Paragraph(size=26, colour=theme.TEXT, align=CENTRE)
        self.phone_address, self.remedy = Paragraph(size=24, align=CENTRE), Paragraph(size=17, align=CENTRE)
        invitation = (self.scan, Row(None, self.code, None), self.phone_address, self.remedy)
        self._phones = Column(None, *invitation, None, margin=14, fill=theme.PANEL, width=380)
        apps = Column(self.title, self.join, self.address, (self.crowd, 1), self.start, too)
        super().__init__(Row((apps, 1), self._phones, gap=24))

    def show_scene(self, scene: Scene) -> None:
        text = big_lobby(scene, self._session.client.engine.games)
        self.title.say(words(text.title))
        self.start.say(words(text.how_to_start))
        self.join.say(words(text.how_to_join))
        self.address.say(words(text.other_way))
        self.crowd.show_players(scene.view.present)
        self._phones.setVisible((phones := phone_invitation(scene)) is not None)
        if phones:
            self.code.show_link(phones.link)
            self.scan.say(words(phones.heading))
            self.phone_address.say(words(phones.address))
            self.remedy.say(words(phones.remedy))
