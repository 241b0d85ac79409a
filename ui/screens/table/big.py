"""The big screen's lobby: how to join, and who is here. The games add their race and their results."""

from lanwords.present.phones.inviting import phone_invitation, short_address
from lanwords.present.table.big_screen import big_lobby
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.games.common.stage.crowd import Crowd
from ui.games.common.stage.tile_word import TileWord
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row
from ui.widgets.qr_code import QrCode


class BigLobby(SceneScreen):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.title, self.about, self.crowd = TileWord(76), Paragraph(size=26, align=CENTRE), Crowd()
        self.status = Paragraph(size=26, colour=theme.TEXT, align=CENTRE)
        self.join, self.address = (
            Paragraph(size=24, colour=theme.TEXT, align=CENTRE),
            Paragraph(size=19, align=CENTRE),
        )
        self.code, self.scan = QrCode(350), Label(tr("Scan to play"), 42, bold=True, align=CENTRE)
        self.phone_address, self.remedy = Label("", 32, bold=True, align=CENTRE), Paragraph(size=17, align=CENTRE)
        self._phones = Column(self.scan, Row(None, self.code, None), self.phone_address, self.remedy, gap=6)
        ways_in = Column(None, self._phones, Column(self.join, self.address, gap=2), None, gap=14, width=400)
        too = Paragraph(tr("To play on this machine too, open LAN Words a second time."), 14, align=CENTRE)
        table = Column(self.title, self.about, (self.crowd, 1), self.status, too, gap=8)
        super().__init__(Row(ways_in, (table, 1), gap=30))

    def show_scene(self, scene: Scene) -> None:
        text = big_lobby(scene, self._session.client.engine.games)
        self.title.show_word(text.game.upper(), theme.PINK)
        self.about.say(words(text.about))
        self.status.say(words(text.status))
        self.join.say(words(text.how_to_join))
        self.address.say(words(text.other_way))
        had_players = bool(self.crowd.players)
        if self.crowd.show_players(scene.view.present) and had_players:
            self._session.sounds.play("react")
        self._phones.setVisible((phones := phone_invitation(scene)) is not None)
        if phones:
            self.code.show_link(phones.link)
            self.phone_address.say(short_address(scene) if phones.address else "")
            self.remedy.say(words(phones.remedy))
