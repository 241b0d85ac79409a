"""Word Jumble on the big screen: the card, the clock and the race, from a watcher's view."""

from math import ceil

from lanwords.games.jumble.model import View
from lanwords.present.jumble import card, race
from lanwords.present.table import outcome
from lanwords.present.table.standings import summary
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.games.jumble.card import CardView
from ui.games.jumble.progress_cards import ProgressCards
from ui.style import theme
from ui.text.language import words
from ui.widgets.countdown_ring import HURRY, CountdownRing
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row


class BigRace(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._scene = session, session.scene
        self.card, self.players, self.countdown = (
            CardView(300, zoom=1.55),
            ProgressCards(zoom=1.28),
            CountdownRing(140),
        )
        self.news, self.winner = Paragraph(size=34, colour=theme.TEXT), Label("", 60, theme.PINK, bold=True)
        self._clock = Row(self.countdown, width=150)
        super().__init__(
            None,
            self.card,
            Row(self._clock, (Column(self.winner, self.news, gap=0), 1), gap=20),
            self.players,
            None,
            gap=14,
        )

    def show_scene(self, scene: Scene) -> None:
        self._scene, view = scene, scene.view
        game: View = view.game_view
        self.card.show_face(card.face(view, game)._replace(marked=()) if game.definition else card.face(view, game))
        self.players.show_players(view, game, columns=4)
        self._clock.setVisible(not game.ending)
        self.winner.setVisible(bool(game.ending))
        if game.ending:
            self._show_verdict(view)
        elif game.definition and not game.waiting:
            self.news.say(words(card.progress(game)), theme.MUTED)
        else:
            self.news.say(words(race.hint(view, game)), theme.TEXT)
        self.tick()

    def tick(self) -> None:
        now, game = self._session.now(), self._scene.view.game_view
        if game.definition is None:
            self.countdown.show_time(race.until_flip(self._scene, game, now), 0.0)
        elif (left := self._scene.seconds_left(now)) is None:
            self.countdown.show_time("", 0.0)
        else:
            self.countdown.show_time(str(ceil(left)), left / game.options.seconds, left <= HURRY)

    def _show_verdict(self, view: TableView) -> None:
        """At the end of a match its winner comes first, and the round's second."""
        before, match = self.winner.text, words(outcome.match_winners(view))
        self.winner.say(match or words(outcome.winners(view)))
        self.news.say(words(outcome.last_round(view)) if match else words(summary(view)), theme.TEXT)
        if match and not before:
            self._session.sounds.play("win")
        if self.winner.text != before:
            announce(self, f"{self.winner.text} {self.news.text}".strip())
