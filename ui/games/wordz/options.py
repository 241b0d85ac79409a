"""The table's options for Wordz, in the lobby."""

from contextlib import suppress
from datetime import date

from lanwords.core.errors import Problem
from lanwords.games.wordz.boards.board import Board
from lanwords.games.wordz.boards.daily import board_of
from lanwords.games.wordz.model import Options
from lanwords.present import naming
from lanwords.table.actions import SetOptions
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.games.wordz.house import Ballot, HouseSheet
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button, Choice, Switch
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row

OPEN_FOR = 60
LENGTHS = (30, 60, 120, 180, 300)


def todays_board(session: Session, language: str) -> Board:
    return board_of(*date.today().timetuple()[:3], session.client.engine.library.lexicon(language))


class OptionsPanel(SceneScreen):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._length = Label("", 14, theme.MUTED)
        self.seconds = Choice(
            {s: naming.clock(s) for s in LENGTHS}, lambda s: self._set(seconds=s), tr("The length of a turn")
        )
        self.pace = Choice(
            {False: tr("All together"), True: tr("Own pace")},
            self._set_pace,
            tr("How turns begin"),
        )
        self._about_pace = Paragraph(tr("Everybody plays the same board when they have time."), 14)
        self.stay_open = Switch(tr("Stay open for an hour"), lambda on: self._set(open_minutes=OPEN_FOR * on))
        self.typing = Switch(tr("Words may be typed"), lambda on: self._set(typing=on))
        self.checking = Switch(tr("Check my words as I go"), lambda on: self._set(check_as_i_go=on))
        self.teams = Button(tr("Teams and scoring …"), self._show_teams, height=36, size=15)
        self.daily = Switch(tr("Board of the day"), self._set_daily)
        self.house = Button(tr("House list"), lambda: session.sheet_wanted.emit(HouseSheet(session)), "link")
        self.ballot = Ballot(session)
        switches = Column(
            self.stay_open, self.typing, self.checking, Row((self.daily, 1), self.house, gap=0), gap=0
        )
        super().__init__(
            self._length, self.seconds, self.pace, self._about_pace, switches, self.teams, self.ballot, gap=8
        )

    def show_scene(self, scene: Scene) -> None:
        self.ballot.show_scene(scene)
        if isinstance(options := self._session.options(), Options):
            self._length.say(tr("A turn lasts {time}", time=naming.clock(options.seconds)))
            self.seconds.show_value(options.seconds)
            self.pace.show_value(options.own_pace)
            self._about_pace.setVisible(options.own_pace)
            self.stay_open.setVisible(options.own_pace)
            self.stay_open.choose(options.open_minutes > 0)
            self.typing.choose(options.typing)
            self.checking.choose(options.check_as_i_go)
            self.pace.setVisible(not scene.view.standings.tournament)
            for control in (
                self.seconds,
                self.pace,
                self.stay_open,
                self.typing,
                self.checking,
                self.daily,
                self.teams,
            ):
                control.setEnabled(scene.view.may_set_up)
            self.daily.choose(self._has_todays_board(options))

    def _show_teams(self) -> None:
        from ui.games.wordz.teams import TeamsSheet

        self._session.sheet_wanted.emit(TeamsSheet(self._session))

    def _has_todays_board(self, options: Options) -> bool:
        """A table may also have a board from a file."""
        with suppress(Problem):
            return options.board is not None and options.board == todays_board(self._session, options.language)
        return False

    def _set_pace(self, own: bool) -> None:
        """Where others can come, the round waits for them: or the first to play would end it."""
        scene = self._session.scene
        self._set(own_pace=own, open_minutes=OPEN_FOR if own and scene and scene.address else 0)

    def _set_daily(self, on: bool) -> None:
        try:
            self._set(board=todays_board(self._session, self._session.options().language) if on else None)
        except Problem as problem:
            self._session.refused.emit(words(problem.message))

    def _set(self, **changes: object) -> None:
        if isinstance(options := self._session.options(), Options):
            self._session.client.submit(SetOptions("wordz", options.but(**changes)))
