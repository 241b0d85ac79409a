"""What the results of every game offer: the evening's standings, the lobby, and revenge."""

from PySide6.QtGui import QGuiApplication

from lanwords.present.league.reasons import LeagueNote
from lanwords.present.table.after_game import next_steps
from lanwords.present.table.standings import standings_line
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.common.action_button import ActionButton
from ui.games.common.standings import StandingsSheet
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row


class AfterGame(Column):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.invitation = Paragraph(size=16, colour=theme.PINK)
        self.back, self.revenge = ActionButton(session), ActionButton(session)
        super().__init__(self.invitation, Row((self.back, 2), (self.revenge, 3), gap=10), gap=8)

    def show_scene(self, scene: Scene) -> None:
        steps = next_steps(scene, self._session.client.engine.games)
        self.invitation.say(words(steps.note), theme.PINK if steps.is_news else theme.MUTED)
        self.invitation.setVisible(bool(steps.note))
        self.back.show_state(steps.back)
        self.revenge.show_state(steps.revenge)


class AfterLeagueDay(Row):
    """In place of `AfterGame`, under the results of a league's day."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._view: TableView | None = None
        self.copy = Button(tr("Copy"), self._copy)
        self.copy.setAccessibleDescription(tr("Your result, as text that spoils nothing"))
        super().__init__(
            (self.copy, 2), (Button(words(LeagueNote.BACK_TO_LEAGUE()), self._go_back, "primary"), 3), gap=10
        )

    def show_scene(self, scene: Scene) -> None:
        self._view = scene.view
        self.copy.setVisible(scene.view.me in scene.view.game_view.counts)

    def _copy(self) -> None:
        from lanwords.present.league.text import shared_result

        if self._view:
            QGuiApplication.clipboard().setText(words(shared_result(self._view)))
            self._session.noted.emit(tr("Your result is copied. It names no word, so it spoils nothing."))

    def _go_back(self) -> None:
        if self._view:
            session, id = self._session, self._view.id
            session.leave()
            session.leagues.page_wanted.emit(id)


class EveningLine(Row):
    """Who leads over the rounds so far."""

    def __init__(self, session: Session) -> None:
        self.text = Label("", 16, bold=True)
        self.more = Button(tr("Standings"), lambda: session.sheet_wanted.emit(StandingsSheet(session)), "link")
        super().__init__((self.text, 1), self.more, margin=8, fill=theme.PANEL)
        self.hide()

    def show_view(self, view: TableView) -> None:
        line = standings_line(view)
        self.text.say(
            f" {words(line.text)}" if line else "", theme.PINK if line and line.ends_match else theme.TEXT
        )
        self.setVisible(line is not None)
