"""The end of a game: the stacks, the last card's answers, and revenge."""

from lanwords.games.jumble.model import View
from lanwords.present.jumble.card import answers, correction, why_it_ended
from lanwords.present.jumble.race import PODIUM_AFTER
from lanwords.present.table import outcome
from lanwords.present.table.frame import results_age
from lanwords.present.text import joined
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.common.after_game import AfterGame, EveningLine
from ui.games.common.podium import PodiumSheet
from ui.games.common.screens import SceneScreen
from ui.games.jumble.card import CardView
from ui.games.jumble.group_grid import GroupGrid
from ui.games.jumble.missed import MissedButton
from ui.games.jumble.progress_cards import ProgressCards
from ui.style import theme
from ui.text.language import words
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row


class ResultsScreen(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, view = session, session.scene.view
        self._podium_at: float | None = None
        self.groups = GroupGrid()
        self._others = Column(self.groups, height=190)
        self.headline = Label("", 44, bold=True, align=CENTRE)
        self.last_round = Label("", 22, bold=True, align=CENTRE)
        self.why = Paragraph(size=17, align=CENTRE)
        self.players, self.card = ProgressCards(zoom=1.12), CardView(150)
        self.evening, self.after = EveningLine(session), AfterGame(session)
        self.missed = MissedButton(session)
        buttons = Row(None, Column(None, self.missed), Column(self.after, width=380), None)
        heading = Column(self.headline, self.last_round, gap=0)
        page = Column(
            heading, self.why, self.players, self.card, self._others, self.evening, buttons, gap=12, width=960
        )
        super().__init__(None, Row(None, page, None), None)
        self.setFocusProxy(self.headline)  # not a button: the Enter that called Done must press nothing
        session.sounds.play("win" if outcome.is_my_win(view) else "end")
        self._show_game(view)
        self._show_verdict(view)

    def show_scene(self, scene: Scene) -> None:
        self._show_game(scene.view)
        self._show_verdict(scene.view)
        self.after.show_scene(scene)
        self.evening.show_view(scene.view)

    def tick(self) -> None:
        scene, now = self._session.scene, self._session.now()
        if scene and self._podium_at is None and outcome.match_winners(scene.view):
            self._podium_at = now + max(0.0, PODIUM_AFTER - results_age(scene, now))
        elif self._podium_at is not None and now >= self._podium_at and self.isEnabled():
            self._podium_at = float("inf")
            self._session.sheet_wanted.emit(PodiumSheet(self._session, now))

    def _show_game(self, view: TableView) -> None:
        """Even a game that is over can change, when halves of a table meet."""
        game: View = view.game_view
        self.why.say(words(joined(" ", why_it_ended(view, game), correction(game))))
        self.players.show_players(view, game, columns=4)
        if game.last:
            self.card.show_face(answers(view, game, game.last))
        self.card.setVisible(game.last is not None)
        self.groups.show_groups(
            view, [group for group in game.groups if group.players.keys() != game.players.keys()]
        )
        self._others.setVisible(bool(game.groups))
        self.missed.show_view(view)

    def _show_verdict(self, view: TableView) -> None:
        before, (headline, last_round) = self.headline.text, map(words, outcome.headlines(view))
        self.headline.say(headline, theme.PINK if last_round else theme.TEXT)
        self.last_round.say(last_round)
        self.last_round.setVisible(bool(last_round))
        if self.headline.text != before:
            announce(self, f"{self.headline.text} {self.last_round.text}".strip())
