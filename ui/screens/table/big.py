"""The big screen for a projector: how to join, and who is here. The games add their race and their results."""

from lanwords.table.model import MAX_PLAYERS
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.screens.table.choices import match_title
from ui.style import theme
from ui.text import wording
from ui.text.language import tr
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE
from ui.widgets.player_grid import PlayerGrid


def how_to_join(scene: Scene) -> str:
    if _is_full(scene):
        return tr("This table is full")
    if scene.code:
        return tr(
            "Open LAN Words, join {table} and type the code {code}",
            table=wording.table(scene.view.name),
            code=scene.code,
        )
    return tr("Open LAN Words and press Play now")


def footer(scene: Scene) -> str:
    """Under a game or its results."""
    view = scene.view
    people = [one for one in view.present if not one.bot]
    waited = [one.name for one in people if not one.ready]
    if not view.running and 0 < len(waited) < len(people):
        return tr("Waiting for {names}.", names=wording.names(waited))
    return wording.dotted(how_to_join(scene), "" if _is_full(scene) else scene.address)


def _is_full(scene: Scene) -> bool:
    return len(scene.view.present) >= MAX_PLAYERS


def by_address(scene: Scene) -> str:
    if _is_full(scene):
        return tr("Press Play now to open another")
    return tr("or join by address: {address}", address=scene.address) if scene.address else ""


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
        super().__init__(self.title, self.join, self.address, (self.crowd, 1), self.start, too)

    def show_scene(self, scene: Scene) -> None:
        rounds = scene.view.standings.length if scene.view.phase == "lobby" else 0
        self.title.say(
            wording.dotted(self._session.game_titles[scene.view.next_game], match_title(rounds) if rounds else "")
        )
        self.start.say("" if scene.view.own_pace else tr("Play begins when everybody has pressed Ready."))
        self.join.say(how_to_join(scene))
        self.address.say(by_address(scene))
        self.crowd.show_players(scene.view.present)
