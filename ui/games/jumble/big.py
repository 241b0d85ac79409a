"""Word Jumble on the big screen: the card, the clock and the race, from a watcher's view."""

from math import ceil

from lanwords.games.jumble.model import View
from lanwords.protocol.scene import Scene
from ui import theme, wording
from ui.games.jumble import telling
from ui.games.jumble.card import CardView
from ui.games.jumble.rivals import Rivals
from ui.games.screens import SceneScreen
from ui.language import tr
from ui.screens.standings import summary
from ui.session import Session
from ui.widgets.dial import HURRY, Dial
from ui.widgets.label import Paragraph
from ui.widgets.panel import Row


class BigRace(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._scene = session, session.scene
        self.card, self.rivals, self.dial = CardView(300, zoom=1.55), Rivals(zoom=1.28), Dial(140)
        self.news = Paragraph(size=34, colour=theme.TEXT)
        super().__init__(
            None, self.card, Row(Row(self.dial, width=150), (self.news, 1), gap=20), self.rivals, None, gap=14
        )

    def show_scene(self, scene: Scene) -> None:
        self._scene, view = scene, scene.view
        game: View = view.game_view
        self.card.show_face(
            telling.face(view, game)._replace(marked=()) if game.definition else telling.face(view, game)
        )
        self.rivals.show_rivals(view, game, columns=4)
        if game.ending:
            evening = summary(view)
            self.news.say(f"{wording.winners(view)}\n{evening}".strip(), theme.PINK)
        elif game.definition and not game.waiting:
            self.news.say(
                tr("Card {round} · first to {goal}", round=game.round, goal=game.options.cards_to_win), theme.MUTED
            )
        else:
            self.news.say(telling.hint(view, game), theme.TEXT)
        self.tick()

    def tick(self) -> None:
        left = self._scene.seconds_left(self._session.now())
        if left is None:
            self.dial.show_time("", 0.0)
        else:
            self.dial.show_time(str(ceil(left)), left / self._scene.view.game_view.options.seconds, left <= HURRY)
