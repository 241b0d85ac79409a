"""A result that has come while the player was elsewhere, on the home screen."""

from lanwords.present.home.late_results import remark, scores
from lanwords.results.history.model import PastGame
from ui.app.late_results import LateResults
from ui.app.session import Session
from ui.screens.history import HistorySheet, phrases
from ui.style import theme
from ui.text import wording
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row


class ResultCard(Row):
    def __init__(self, session: Session, results: LateResults) -> None:
        self._session, self._results = session, results
        self.name, self.scores = Label("", 21, bold=True), Paragraph(size=16, colour=theme.TEXT)
        self.remark = Paragraph(size=15)
        self.see = Button(tr("See the result"), self._open, height=42)
        self.dismiss = Button("\N{MULTIPLICATION SIGN}", lambda: results.dismiss(self._game), "link")
        self.dismiss.setAccessibleName(tr("Dismiss"))
        lines = Column(self.name, self.scores, self.remark, gap=4)
        super().__init__((lines, 1), self.see, self.dismiss, gap=8, margin=14, fill=theme.PANEL)

    def show_game(self, game: PastGame) -> None:
        self._game = game
        self.name.say(wording.dotted(phrases.result(game), phrases.where(game)))
        self.scores.say(scores(game))
        self.remark.say(words(remark(game)))
        self.remark.setVisible(bool(self.remark.text))
        for button in (self.see, self.dismiss):
            button.setAccessibleDescription(f"{self.name.text}, {self.scores.text}")

    def _open(self) -> None:
        self._session.sheet_wanted.emit(HistorySheet(self._session, open_at=self._game.key))
