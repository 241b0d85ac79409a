"""What follows a round on the big screen, in any game: its winner, and then the standings or the podium."""

from PySide6.QtWidgets import QWidget

from lanwords.present.table import standings
from lanwords.present.table.podium import podium
from lanwords.present.table.reasons import Lead
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.common.podium import PodiumView
from ui.games.common.screens import SceneScreen
from ui.games.common.stage.race_bars import Bar, RaceBars
from ui.style import theme
from ui.text.language import words
from ui.widgets.label import Label
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row

ROUND_FOR, STANDINGS_FOR, PODIUM_FOR = 8.0, 6.0, 20.0
"""Each stays up so long, unless everybody has gone on to another round."""


class StageResults(SceneScreen):
    """Its subclass shows the `round`, and sets `done_at` when that has unfolded."""

    def __init__(self, session: Session, round: QWidget) -> None:
        assert session.scene is not None
        self._session, self._view = session, session.scene.view
        self.done_at = float("inf")
        self.lead, self.ranking = Label("", 38, theme.PINK, bold=True, align=CENTRE), RaceBars()
        self._how = Label("", 22, theme.MUTED, align=CENTRE)
        self.round, self.podium = round, PodiumView(session.sounds)
        self.standings = Column(self.lead, (Row(None, (self.ranking, 4), None), 1), self._how)
        super().__init__((round, 1), (self.standings, 1), (self.podium, 1))
        self._turn_to(round)

    @property
    def lingers(self) -> bool:
        scene = self._session.scene
        view = scene.view if scene else self._view
        if (view.running or view.starts_at is not None) and not any(one.at_results for one in view.present):
            return False
        stays = (
            PODIUM_FOR if podium(self._view) else ROUND_FOR + STANDINGS_FOR * bool(standings.summary(self._view))
        )
        return self._session.now() < self.done_at + stays

    def follow_standings(self, view: TableView) -> None:
        self._view = self._view.but(standings=view.standings, finalists=view.finalists)

    def tick(self) -> None:
        view, since = self._view, self._session.now() - self.done_at
        if since >= 0 and (shown := podium(view)):
            self.podium.show_podium(shown, since)
            self._turn_to(self.podium)
        elif since >= ROUND_FOR and (lead := standings.summary(view)):
            self.lead.say(words(lead))
            self._how.say(words(Lead.HOW_HEATS_COUNT()) if view.standings.tournament else "")
            rows = standings.rows(view)
            bars = [
                Bar(row.id, words(row.name), row.colour, row.points, "★" * (row.id in view.finalists))
                for row in rows
            ]
            self.ranking.show_bars(bars, is_ranked=True)
            self._turn_to(self.standings)
        else:
            self._turn_to(self.round)

    def _turn_to(self, page: QWidget) -> None:
        for other in (self.round, self.standings, self.podium):
            if other is not page:
                other.hide()
        page.setVisible(True)
