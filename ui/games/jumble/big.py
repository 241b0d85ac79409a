"""Word Jumble on the big screen: the card, the clock and the race, or each group's. It has a watcher's view."""

from math import ceil

from lanwords.games.jumble.model import View
from lanwords.present.jumble import card, race
from lanwords.present.table import outcome
from lanwords.present.table.frame import results_age
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.games.common.stage.results import StageResults
from ui.games.jumble.card import CardView
from ui.games.jumble.draw import DrawView
from ui.games.jumble.group_grid import GroupGrid
from ui.games.jumble.missed import MissedButton
from ui.games.jumble.progress_cards import ProgressCards
from ui.style import theme
from ui.text.language import words
from ui.widgets.countdown_ring import HURRY, CountdownRing
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row


class BigRace(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._scene = session, session.scene
        self.card, self.draw, self.players = CardView(300, zoom=1.55), DrawView(300), ProgressCards(zoom=1.28)
        self.countdown, self.groups = CountdownRing(140), GroupGrid()
        self.news, self.winner = Paragraph(size=34, colour=theme.TEXT), Label("", 52, theme.PINK, True, CENTRE)
        self._clock = Row(Row(self.countdown, width=150), (self.news, 1), gap=20)
        self._one_game = Column(None, self.card, self.draw, self._clock, self.players, None, gap=14)
        super().__init__(self.winner, (self._one_game, 1), (self.groups, 1))

    def show_scene(self, scene: Scene) -> None:
        self._scene, view = scene, scene.view
        game: View = view.game_view
        before, is_over = self.winner.text, view.phase == "results"
        self.winner.say(words(outcome.winners(view)) if is_over else "")
        self.winner.setVisible(is_over)
        if self.winner.text != before:
            announce(self, self.winner.text)
        self.groups.show_groups(view, game.groups)
        self._one_game.setVisible(not game.groups)
        if not game.groups:
            self.draw.show_draw(card.draw(view, game), "")
            self.card.show_face(card.face(view, game))
            self.card.setVisible(not self.draw.drawn)
            self.players.show_players(view, game, columns=4)
            self._clock.setVisible(not is_over)
            is_racing = game.definition is not None and not game.waiting
            self.news.say(words(card.progress(view) if is_racing else race.hint(view, game)))
            self.tick()

    def tick(self) -> None:
        now, game = self._session.now(), self._scene.view.game_view
        if game.definition is None:
            self.countdown.show_time(race.until_flip(self._scene, game, now), 0.0)
        elif (left := self._scene.seconds_left(now)) is None:
            self.countdown.show_time("", 0.0)
        else:
            self.countdown.show_time(str(ceil(left)), left / game.options.seconds, left <= HURRY)


class BigResults(StageResults):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self.race = BigRace(session)
        self.missed = MissedButton(session)
        super().__init__(session, Column((self.race, 1), Row(None, self.missed, None)))
        self.done_at = (
            session.now() - min(results_age(session.scene, session.now()), race.PODIUM_AFTER) + race.PODIUM_AFTER
        )
        session.sounds.play("end" if outcome.match_winners(session.scene.view) else "win")

    def show_scene(self, scene: Scene) -> None:
        self.race.show_scene(scene)
        self.missed.show_view(scene.view)
        self.follow_standings(scene.view)
