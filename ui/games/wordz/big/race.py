"""A turn of Wordz on the big screen: the clock, a race of word counts, and the board once all have begun."""

from lanwords.games.wordz.model import View
from lanwords.present import naming
from lanwords.present.table.sides import sides
from lanwords.present.wordz.turn import big_screen_caption
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.games.common.stage.race_bars import Bar, RaceBars
from ui.games.wordz.board.letters import WalkView
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.countdown_ring import HURRY, CountdownRing
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE, RIGHT
from ui.widgets.panel import Column, Row

FULL_AT_LEAST = 10


class BigRace(SceneScreen):
    """Those who watch a final see it too."""

    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._scene = session, session.scene
        self._ends_at, self._is_overtime = 0.0, False
        """The clock stays with those who began first. Only then does it go on to whoever began late."""
        self.countdown, self.bars, self.board = CountdownRing(400), RaceBars(), WalkView()
        self.clock, self.caption = Label("", 84, theme.BLUE, bold=True), Paragraph(size=26, align=CENTRE)
        legend = Label(tr("Words entered"), 24, theme.MUTED, bold=True, align=RIGHT)
        self._without_board = Column(None, self.countdown, None)
        race = Column(Row(self.clock, (legend, 1)), (self.bars, 1), gap=0)
        stage = Column((self.board, 1), (self._without_board, 1), self.caption, gap=0)
        super().__init__(Row((race, 1), (stage, 1), gap=30))

    def show_scene(self, scene: Scene) -> None:
        self._scene, view = scene, scene.view
        game: View = view.game_view
        bars = []
        for side in sides(view, game.counts):
            members = [view.player(member) for member in side.members]
            is_done, is_here = all(one.stage == "finished" for one in members), any(one.online for one in members)
            count = sum(game.counts[member] for member in side.members)
            bars.append(
                Bar(side.id, words(side.name), side.colour, count, "✓" if is_done else "" if is_here else "…")
            )
        self.bars.show_bars(bars, FULL_AT_LEAST)
        if game.board != self.board.board:
            self.board.show_walk(game.board, (), theme.PINK)
        self._without_board.setVisible(game.board is None)
        for part in (self.board, self.clock):
            part.setVisible(game.board is not None)
        self.tick()

    def tick(self) -> None:
        view = self._scene.view
        if view.game_view.paused:
            self._ends_at = 0.0
            self.caption.say(tr("Paused"))
            return
        is_running = any(one.stage == "playing" for one in view.players)
        now, last_end = self._session.now(), view.ends_at or view.game_view.ends_at * is_running
        if not self._scene.until(self._ends_at, now):
            self._is_overtime, self._ends_at = bool(self._ends_at), last_end or self._ends_at
        left = self._scene.until(min(self._ends_at, last_end), now)
        self.caption.say(words(big_screen_caption(self._scene, now, self._is_overtime)))
        self.countdown.show_time(naming.clock(left), left / view.game_view.options.seconds, 0 < left <= HURRY)
        self.clock.say(naming.clock(left), theme.PINK if 0 < left <= HURRY else theme.BLUE)
